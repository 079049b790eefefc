// Effects that move a unit.
import type { EffectOf } from '../../rules/effects';
import { placeWorth } from '../ai/worth';
import { canWalkTo, distanceTo, walkTo, slide } from '../board';
import type { CompiledEffect } from '../compiled';
import { onCaster, onTarget, within } from '../landing';
import { ROOT } from '../status-index';
import type { EffectContext, EffectRule } from './rule';

function sliding(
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

export const push: EffectRule<'PUSH'> = (effect, context) => sliding(effect, context, 'push');

export const pull: EffectRule<'PULL'> = (effect, context) => sliding(effect, context, 'pull');

export const move: EffectRule<'MOVE'> = ({ amount }) => ({
  landing: onCaster,
  run(battle, caster) {
    const { aimX, aimY } = battle;
    if (battle.isLane || distanceTo(caster, aimX, aimY) === 0) return;
    if (caster.has(ROOT)) battle.emit?.({ type: 'prevented', unit: caster.id, what: 'walking', by: 'ROOT' });
    else if (canWalkTo(battle, caster, aimX, aimY, amount)) walkTo(battle, caster, aimX, aimY, amount);
  },
  worth: (battle, caster) =>
    battle.isLane || caster.has(ROOT) || battle.target
      ? 0
      : placeWorth(battle, caster, battle.aimX, battle.aimY) - placeWorth(battle, caster, caster.x, caster.y),
  traits: { walks: amount },
});
