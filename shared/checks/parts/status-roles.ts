// What a status is to the checks, as its hint and its abilities say.
import { own } from '../../base/json/value';
import { hintOf } from '../../battle/ai/hints';
import type { Ability } from '../../rules/tree';
import { columnsIn } from '../../rules/walk';
import type { PlayStyle, Status } from '../../schema/tables/statuses';
import type { Entry } from '../../workspace/entry';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';

/** The status that SHIELD gives. */
export const shieldIdOf = (workspace: Workspace): string | undefined =>
  entriesOf(workspace, 'statuses').find(({ value }) => value.absorbs)?.id;

export type StatusRole = Status &
  ReturnType<typeof hintOf> & {
    /** It does more than its hint tells, which may be a drawback. */
    isMixed: boolean;
  };

const roles = new WeakMap<Status, StatusRole>();

export function statusRoleOf(workspace: Workspace, id: string | undefined): StatusRole | undefined {
  const status = id === undefined ? undefined : findEntry(workspace, 'statuses', id)?.value;
  if (!status) return undefined;
  const role = roles.get(status) ?? {
    ...status,
    ...hintOf(status),
    isMixed: status.kind !== 'status' || status.abilities.length + Number(status.absorbs) > 1,
  };
  roles.set(status, role);
  return role;
}

const ownTurnStyles: readonly PlayStyle[] = ['moreDamage', 'damageFactor', 'delayFactor', 'noWalking'];

/** It changes nothing except during its holder's own turn. */
export const actsOnOwnTurn = ({ playsAs, abilities }: StatusRole): boolean =>
  ownTurnStyles.includes(playsAs) && abilities.every(({ type }) => type !== 'trigger');

const barredBy = (ability: Ability) =>
  ability.type === 'prevent' && !ability.if && !ability.limit && ability.do.length === 0 ? ability.attempt : undefined;

/** Whether it always keeps this status from its holder, or without one, healing. */
export const keepsAway = ({ abilities }: StatusRole, status?: string): boolean =>
  abilities
    .map(barredBy)
    .some((attempt) =>
      status === undefined
        ? attempt?.type === 'healing' && attempt.who.type === 'self'
        : attempt?.type === 'receiving' && attempt.who.type === 'self' && attempt.status === status && !attempt.sign,
    );

/** Whether its Value is all that it goes by, and is the one that changes nothing. */
export function hasIdleValue({ value: status, fields }: Entry<'statuses'>): boolean {
  const [only, other] = status.abilities;
  if (!only) return status.absorbs && status.value === 0;
  if (other || !columnsIn('ability', own(fields, 'abilities')).some(({ key }) => key === 'value')) return false;
  if (only.type === 'multiply') return only.value === 1 && only.do.length === 0;
  const perStack: readonly PlayStyle[] = ['moreDamage', 'damageOverTime', 'healingOverTime', 'dodging'];
  return status.value === 0 && perStack.includes(hintOf(status).playsAs);
}
