// Abilities that an action gives a unit for a time, or for their next few uses.
import { limits } from '../../base/limits';
import type { Grant } from '../compiled';
import type { Fighter } from '../state';
import { Hook } from './hooks';

function setGrants(unit: Fighter, grants: readonly Grant[]): void {
  for (const { ability } of unit.grants) unit.values[ability.slot] = 0;
  for (const { ability } of grants) unit.values[ability.slot] = 1;
  unit.grants = grants;
}

export function addGrant(unit: Fighter, grant: Grant): void {
  if (unit.grants.length < limits.cardsInBattle) setGrants(unit, [...unit.grants, grant]);
}

export function spendGrant(unit: Fighter, used: Grant): void {
  if (used.uses === Infinity) return;
  setGrants(
    unit,
    unit.grants.flatMap((grant) => (grant !== used ? grant : grant.uses > 1 ? { ...grant, uses: grant.uses - 1 } : [])),
  );
}

export function endTurnGrants(unit: Fighter): void {
  setGrants(
    unit,
    unit.grants.filter(({ isForTurn }) => !isForTurn),
  );
}

/** The cost of its next card is changed, and that of later ones is not. */
export const hasDiscount = ({ grants }: Fighter): boolean =>
  grants.some(({ ability, uses }) => ability.hook === Hook.cost && uses < Infinity);
