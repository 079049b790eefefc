// Whom an effect lands on.
import type { Card } from '../schema/tables/cards';
import { distanceTo } from './board';
import type { Landing } from './compiled';
import type { Battle, Fighter } from './state';

export const everywhere = 1 << 16;

export const within = (on: Landing['on'], radius: number, aroundCaster = false): Landing => ({
  on,
  radius,
  aroundCaster,
});
export const onCaster = within('caster', 0);

export function onTarget({ target }: Card): Landing {
  if (target === 'self') return onCaster;
  if (target === 'allEnemies') return within('opponents', everywhere, true);
  return target === 'allAllies' ? within('allies', everywhere, true) : within('target', 0);
}

/** For what a card with no unit as its target does to its caster instead. */
export const onTargetOrCaster = (card: Card): Landing =>
  card.target === 'area' || card.target === 'tile' || card.target === 'none' ? onCaster : onTarget(card);

export const onAllyOrCaster = (card: Card): Landing =>
  card.target === 'ally' || card.target === 'allAllies' ? onTarget(card) : onCaster;

/** With the card aimed as the battle says. */
export function landsOn(
  battle: Battle,
  caster: Fighter,
  { on, radius, aroundCaster }: Landing,
  unit: Fighter,
): boolean {
  if (!unit.alive) return false;
  if (on === 'caster') return unit === caster;
  if (on === 'target') return unit === battle.target;
  const isOnSide = (unit.side === caster.side) === (on === 'allies');
  if (battle.isLane) return isOnSide;
  if (!isOnSide && on !== 'everyone') return false;
  return (aroundCaster ? distanceTo(unit, caster.x, caster.y) : distanceTo(unit, battle.aimX, battle.aimY)) <= radius;
}
