// Effects that take HP, and the one that gives it back.
import type { Amount } from '../../rules/dice';
import { hasKey, type AnyEffect } from '../../rules/effects';
import { healingWorth, hitWorth } from '../ai/worth';
import { compileBonuses, happens, withBonuses } from '../bonuses';
import type { CompiledEffect, Landing } from '../compiled';
import { afterHpLoss, powerOf, strike } from '../hit';
import { onTarget, onTargetOrCaster, onAllyOrCaster } from '../landing';
import { times, compileRoll, newTerms, roll, type Terms } from '../numbers';
import type { Battle, Fighter } from '../state';
import { SHIELD } from '../status-index';
import { heal as restore } from '../vitals';
import { inArea, ownStacks, type EffectContext, type EffectRule } from './rule';

/** Where a hit's roll comes from. */
interface HitSource {
  roll(battle: Battle, caster: Fighter, terms: Terms): number;
  mean(caster: Fighter): number;
  traits: { hit: number; shieldShare?: number };
}

function rolled(amount: Amount): HitSource {
  const dice = compileRoll(amount);
  return {
    roll: (battle, caster, terms) => roll(battle, caster, dice, terms),
    mean: () => dice.mean,
    traits: { hit: dice.mean },
  };
}

function hitting(effect: AnyEffect, context: EffectContext, landing: Landing, source: HitSource): CompiledEffect {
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

export const damage: EffectRule<'DAMAGE'> = (effect, context) =>
  hitting(effect, context, onTarget(context.card), rolled(effect.amount));

export const areaDamage: EffectRule<'AREA_DAMAGE'> = (effect, context) => {
  const landing = inArea(context.preset === 'shipped' ? 'everyone' : 'opponents', effect, context);
  return hitting(effect, context, landing, rolled(effect.amount));
};

export const shieldStrike: EffectRule<'SHIELD_STRIKE'> = (effect, context) => {
  const { multiplier } = effect;
  return hitting(effect, context, onTarget(context.card), {
    roll(_battle, caster, terms) {
      const shield = caster.stacksOf(SHIELD);
      const add = times(shield, multiplier);
      terms?.push({ kind: 'shieldStrike', add, shield, multiplier });
      return add;
    },
    mean: (caster) => caster.stacksOf(SHIELD) * multiplier,
    traits: { hit: 0, shieldShare: multiplier },
  });
};

export const sacrifice: EffectRule<'SACRIFICE'> = (effect, { card }) => {
  const dice = compileRoll(effect.amount);
  return {
    landing: onTargetOrCaster(card),
    run(battle, caster, unit) {
      const terms = newTerms(battle);
      const amount = roll(battle, caster, dice, terms);
      const hpLost = Math.min(amount, unit.hp - 1);
      if (hpLost < amount) terms?.push({ kind: 'lastHp', add: hpLost - amount });
      unit.hp -= hpLost;
      battle.emit?.({
        type: 'damage',
        unit: unit.id,
        by: caster.id,
        card: card.id,
        cause: 'sacrifice',
        amount,
        evaded: false,
        absorbed: 0,
        hpLost,
        terms: terms ?? [],
      });
      afterHpLoss(battle, unit, hpLost, 'sacrifice', caster);
    },
    worth: (_battle, caster, unit) => Math.min(dice.mean, unit.hp - 1) * (unit.side === caster.side ? -0.8 : 1),
    traits: {},
  };
};

export const heal: EffectRule<'HEAL'> = ({ amount }, { card }) => {
  const dice = compileRoll(amount);
  return {
    landing: onAllyOrCaster(card),
    run(battle, caster, unit) {
      const terms = newTerms(battle);
      restore(battle, unit, roll(battle, caster, dice, terms), terms);
    },
    worth: (_battle, _caster, unit) => healingWorth(unit, dice.mean),
    traits: {},
  };
};
