import { asObject } from '../base/json/value';
import { limits } from '../base/limits';
import { text, type Text } from '../base/text';
import type { Amount } from '../rules/dice';
import { meanOf } from '../rules/distribution';
import { isHelpful } from '../rules/effects';
import { actionWords, findWord, type Action, type Formula } from '../rules/tree';
import type { Measure } from '../rules/words/word';
import type { Table } from '../schema/table';
import type { Card } from '../schema/tables/cards';
import type { Entry } from './entry';
import { remembering } from '../base/remember';

export const measures: readonly Measure[] = ['damage', 'shield', 'healing'];

/** Undefined where a number is worked out in battle. What depends on a condition or an event is not counted. */
function rollsIn(actions: readonly Action[], measure: Measure): Amount[] | undefined {
  const parts = actions.map((action): Formula[] | undefined => {
    if (action.type === 'REPEAT') {
      const once = rollsIn(action.do, measure);
      const isFew = typeof action.times === 'number' && action.times * (once?.length ?? 0) <= limits.effectsPerCard;
      if (once?.length === 0) return [];
      return once && isFew ? Array.from({ length: Number(action.times) }, () => once).flat() : undefined;
    }
    // The action that shields has the id of the status that it gives.
    if (
      measure === 'shield' &&
      'stacks' in action &&
      'status' in action &&
      isHelpful(action.type) &&
      findWord('action', action.status)?.counts === measure
    )
      return [action.stacks ?? 1];
    const isCounted = actionWords[action.type].counts === measure && !('comboOnly' in action && action.comboOnly);
    const hurtsSelf = measure === 'damage' && 'to' in action && asObject(action.to).type === 'self';
    return isCounted && !hurtsSelf && 'amount' in action ? [action.amount] : [];
  });
  const rolls = parts.flatMap((part) => part ?? [undefined]);
  return rolls.every((roll) => typeof roll === 'number' || typeof roll === 'string') ? rolls : undefined;
}

/** What the card itself rolls for one unit, before stacks, combos, statuses and conditions. */
export const rollsOf = ({ effects }: Card, measure: Measure): Amount[] => rollsIn(effects, measure) ?? [];

/** Undefined for a card that does none of it. */
export function meanMeasure(card: Card, measure: Measure): number | undefined {
  const rolls = rollsOf(card, measure);
  return rolls.length === 0 ? undefined : rolls.reduce<number>((sum, roll) => sum + meanOf(roll), 0);
}

/** Infinity for a card that gives some of it for free. */
export function meanPerEnergy(card: Card, measure: Measure): number | undefined {
  const mean = card.costsX ? undefined : meanMeasure(card, measure);
  return mean === undefined || mean === 0 ? mean : mean / card.cost;
}

export const measureTitles: Record<Measure, Text> = {
  damage: text('Damage', '피해'),
  shield: text('Shield', '방어도'),
  healing: text('Healing', '회복'),
};

/** The numbers that a formula can read of a table's records, besides their columns. */
export const measuresOf = ({ role }: Table) =>
  (role === 'cards' ? measures : []).map((key) => {
    // Thousands of rows may ask about one card.
    const known = remembering<number | undefined>();
    const read = (entry: Entry) =>
      entry.kind === 'cards' ? known(entry.value, [], () => meanMeasure(entry.value, key)) : undefined;
    return { key, name: measureTitles[key], read };
  });
