// Effects that give a status.
import type { EffectOf } from '../../rules/effects';
import { statusWorth } from '../ai/worth';
import { compileBonuses, happens, withBonuses } from '../bonuses';
import type { CompiledEffect, Landing } from '../compiled';
import { onAllyOrCaster, onTargetOrCaster, onCaster, onTarget } from '../landing';
import { compileRoll, newTerms, roll } from '../numbers';
import { SHIELD, statusIndex } from '../status-index';
import { giveStatus } from '../statuses';
import { inArea, ownStacks, type EffectRule } from './rule';

function applying({ status: id, stacks, turns }: Omit<EffectOf<'BUFF'>, 'type'>, landing: Landing): CompiledEffect {
  const status = statusIndex(id);
  return {
    landing,
    run: (battle, caster, unit) => giveStatus(battle, unit, status, stacks, turns, caster.blueprint.classBit),
    worth: (battle, caster, unit) => statusWorth(battle, caster, unit, status, stacks, turns),
    traits: { gives: { status, stacks } },
  };
}

export const buff: EffectRule<'BUFF'> = (effect, { card, preset }) =>
  applying(effect, preset === 'shipped' ? onTargetOrCaster(card) : onAllyOrCaster(card));

export const debuff: EffectRule<'DEBUFF'> = (effect, { card }) =>
  applying(effect, effect.self ? onCaster : onTarget(card));

export const areaBuff: EffectRule<'AREA_BUFF'> = (effect, context) =>
  applying(effect, inArea('allies', effect, context));

export const areaDebuff: EffectRule<'AREA_DEBUFF'> = (effect, context) =>
  applying(effect, inArea('opponents', effect, context));

export const shield: EffectRule<'SHIELD'> = (effect, context) => {
  const { turns } = effect;
  const dice = compileRoll(effect.amount);
  const bonuses = compileBonuses(effect, context.data);
  const gained = ownStacks(bonuses, context);
  return {
    landing: onCaster,
    run(battle, caster) {
      if (!happens(caster, bonuses)) return;
      const terms = newTerms(battle);
      const stacks = withBonuses(battle, caster, roll(battle, caster, dice, terms), bonuses, terms);
      giveStatus(battle, caster, SHIELD, stacks, turns, caster.blueprint.classBit, terms);
    },
    worth(battle, caster) {
      if (!happens(caster, bonuses)) return 0;
      return statusWorth(
        battle,
        caster,
        caster,
        SHIELD,
        withBonuses(battle, caster, dice.mean, bonuses, undefined, gained),
        turns,
      );
    },
    traits: { bonuses, gives: { status: SHIELD, stacks: dice.mean } },
  };
};
