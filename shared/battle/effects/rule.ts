import type { EffectOf, EffectType } from '../../rules/effects';
import type { Card } from '../../schema/tables/cards';
import type { CompiledEffect } from '../compiled';
import type { GameData } from '../data';
import type { Preset } from '../setup';

export interface EffectContext {
  card: Card;
  data: GameData;
  preset: Preset;
}

/** Called once for each effect of a card, so whatever it works out costs a battle nothing. */
export type EffectRule<Type extends EffectType> = (effect: EffectOf<Type>, context: EffectContext) => CompiledEffect;
