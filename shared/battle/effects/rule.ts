// What the rule of an effect is, and what the rules share.
import { cardRadius, type AnyEffect, type EffectOf, type EffectType } from '../../rules/effects';
import type { Card } from '../../schema/tables/cards';
import { stacksGained } from '../bonuses';
import type { Bonuses, CompiledEffect, Landing } from '../compiled';
import type { GameData } from '../data';
import { elementIndex } from '../elements';
import { within } from '../landing';
import type { Preset } from '../setup';

export interface EffectContext {
  card: Card;
  data: GameData;
  preset: Preset;
}

/** Called once for each effect of a card, so whatever it works out costs a battle nothing. */
export type EffectRule<Type extends EffectType> = (effect: EffectOf<Type>, context: EffectContext) => CompiledEffect;

export const inArea = (on: Landing['on'], { radius }: AnyEffect, { card }: EffectContext): Landing =>
  within(on, radius ?? cardRadius(card.effects), card.target === 'area' && card.range[1] === 0);

/** The stacks that the card itself brings to a bonus, for the AI to count on. */
export const ownStacks = (bonuses: Bonuses | undefined, { card, data }: EffectContext): number =>
  stacksGained(data, { element: elementIndex(data, card.element), elementCount: card.elementCount }, bonuses);
