// What several effects share.
import type { Amount } from '../../rules/dice';
import { cardRadius, hasKey, type AnyEffect, type EffectOf } from '../../rules/effects';
import { hitWorth, statusWorth } from '../ai/worth';
import { slide } from '../board';
import { compileBonuses, happens, stacksGained, withBonuses } from '../bonuses';
import type { CompiledEffect, Bonuses, Landing } from '../compiled';
import { elementIndex } from '../elements';
import { powerOf, strike } from '../hit';
import { onTarget, within } from '../landing';
import { compileRoll, newTerms, roll, type Terms } from '../numbers';
import type { Battle, Fighter } from '../state';
import { statusIndex } from '../status-index';
import { giveStatus } from '../statuses';
import type { EffectContext } from './rule';

export const inArea = (on: Landing['on'], { radius }: AnyEffect, { card }: EffectContext): Landing =>
  within(on, radius ?? cardRadius(card.effects), card.target === 'area' && card.range[1] === 0);

/** The stacks that the card itself brings to a bonus, for the AI to count on. */
export const ownStacks = (bonuses: Bonuses | undefined, { card, data }: EffectContext): number =>
  stacksGained(data, { element: elementIndex(data, card.element), elementCount: card.elementCount }, bonuses);

/** Where a hit's roll comes from. */
export interface HitSource {
  roll(battle: Battle, caster: Fighter, terms: Terms): number;
  mean(caster: Fighter): number;
  traits: { hit: number; shieldShare?: number };
}

export function rolled(amount: Amount): HitSource {
  const dice = compileRoll(amount);
  return {
    roll: (battle, caster, terms) => roll(battle, caster, dice, terms),
    mean: () => dice.mean,
    traits: { hit: dice.mean },
  };
}

export function hitting(
  effect: AnyEffect,
  context: EffectContext,
  landing: Landing,
  source: HitSource,
): CompiledEffect {
  const { lowHp } = effect;
  const isArea = hasKey(effect.type, 'radius');
  const bonuses = compileBonuses(effect, context.data);
  const gained = ownStacks(bonuses, context);
  return {
    landing,
    run(battle, caster, victim) {
      if (!happens(caster, bonuses)) return;
      const terms = newTerms(battle);
      const base = withBonuses(battle, caster, source.roll(battle, caster, terms), bonuses, terms);
      strike(battle, caster, victim, base, lowHp, isArea, terms);
    },
    worth(battle, caster, victim) {
      if (!happens(caster, bonuses)) return 0;
      const base = withBonuses(battle, caster, source.mean(caster), bonuses, undefined, gained);
      return hitWorth(battle, caster, victim, powerOf(battle, caster, victim, base, lowHp, undefined), isArea);
    },
    traits: { ...source.traits, bonuses },
  };
}

export function applying(
  { status: id, stacks, turns }: Omit<EffectOf<'BUFF'>, 'type'>,
  landing: Landing,
): CompiledEffect {
  const status = statusIndex(id);
  return {
    landing,
    run: (battle, caster, unit) => giveStatus(battle, unit, status, stacks, turns, caster.blueprint.classBit),
    worth: (battle, caster, unit) => statusWorth(battle, caster, unit, status, stacks, turns),
    traits: { gives: { status, stacks } },
  };
}

export function sliding(
  { amount, aroundCaster }: EffectOf<'PUSH' | 'PULL'>,
  { card }: EffectContext,
  how: 'push' | 'pull',
): CompiledEffect {
  return {
    landing: aroundCaster === undefined ? onTarget(card) : within('opponents', aroundCaster, true),
    run: (battle, caster, unit) => slide(battle, caster, unit, amount, how),
    worth(battle, caster, unit) {
      if (battle.isLane || unit.side === caster.side) return 0;
      // Whoever fights from further away gains by a push, and the other by a pull.
      const wantsRoom = caster.blueprint.style.distance >= unit.blueprint.style.distance;
      return wantsRoom === (how === 'push') ? 0.3 * Math.min(amount, 3) : 0;
    },
    traits: {},
  };
}
