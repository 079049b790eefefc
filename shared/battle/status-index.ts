// A unit keeps its statuses in arrays, by these positions.
import { isStatusId, statusDefaults, type StatusId } from '../schema/tables/statuses';

export const statusIds: readonly StatusId[] = Object.keys(statusDefaults).filter(isStatusId);

/** -1 for a word that is no status. */
export const statusIndex = (id: string): number => statusIds.findIndex((known) => known === id);
export const statusIdAt = (index: number): StatusId => statusIds[index] as StatusId;

export const STRENGTH = statusIndex('STRENGTH');
export const WEAKNESS = statusIndex('WEAKNESS');
export const HASTE = statusIndex('HASTE');
export const SLOW = statusIndex('SLOW');
export const SHIELD = statusIndex('SHIELD');
export const POISON = statusIndex('POISON');
export const REGEN = statusIndex('REGEN');
export const STUN = statusIndex('STUN');
export const ROOT = statusIndex('ROOT');
export const BERSERK = statusIndex('BERSERK');
export const EVASION = statusIndex('EVASION');
export const UNHEALABLE = statusIndex('UNHEALABLE');
