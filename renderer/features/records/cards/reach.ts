import type { Text } from '#shared/base/text';
import { radiusOf } from '#shared/rules/effects';
import type { Target } from '#shared/rules/targets';
import type { Card } from '#shared/schema/tables/cards';
import { rangeText } from '#shared/schema/types/numbers';
import { cardMessages as messages } from './messages';

/** Where a card can be aimed and what it covers, in tiles. */
export interface Reach {
  /** Undefined when the card is not aimed at a tile. */
  range?: readonly [number, number];
  radius?: number;
  aroundCaster?: number;
}

const unaimed: Partial<Record<Target, Text>> = messages.reachOf;
const largest = (values: (number | undefined)[]): number | undefined =>
  values.filter((value) => value !== undefined).sort((a, b) => b - a)[0];

export function reachOf({ effects, range, target }: Card): Reach {
  // MOVE walks its own distance, whatever the card's range.
  const steps =
    target === 'tile'
      ? largest(
          effects.map((effect) =>
            effect.type === 'MOVE' && typeof effect.amount === 'number' ? effect.amount : undefined,
          ),
        )
      : undefined;
  return {
    range: unaimed[target] ? undefined : steps === undefined ? range : [0, steps],
    radius: largest(effects.map((effect) => radiusOf(effect, effects))),
    aroundCaster: largest(effects.map((effect) => ('aroundCaster' in effect ? effect.aroundCaster : undefined))),
  };
}

export const reachText = (card: Card): Text =>
  unaimed[card.target] ?? messages.range(rangeText(reachOf(card).range ?? card.range));
