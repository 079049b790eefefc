import { own, sameJson, type Json } from '#shared/base/json/value';
import type { Item } from '#shared/lock/items';
import { lockedValuesOfEntry } from '#shared/lock/locked';
import type { Log } from '#shared/lock/log';
import { latestValues } from '#shared/lock/versions';
import type { Entry } from '#shared/workspace/entry';
import { findEntry } from '#shared/workspace/workspace';
import { useSession } from '../../../session/session-state';
import { useLocalLog, useTeamLog } from '../../lock/lock-state';

/** The skill as its file has it. Undefined for the draft of a new one. */
export const useSavedSkill = ({ key }: Entry): Entry<'skills'> | undefined =>
  useSession(({ workspace }) => findEntry(workspace, 'skills', key));

const pendingItems = new WeakMap<Log, Item[]>();

export function usePendingItems({ id }: Entry): Item[] {
  const log = useTeamLog();
  const pending = pendingItems.get(log) ?? log.items.filter(({ status }) => status === 'pending');
  pendingItems.set(log, pending);
  return pending.filter(({ proposed }) => proposed.some(({ skill }) => skill === id));
}

export interface FieldState {
  value: Json | undefined;
  /** Set where `value` is a draft. The two differ only where the file has drifted. */
  draftOver?: { locked: Json | undefined; saved: Json | undefined };
  /** The latest proposal that waits on this field. */
  proposal?: { author: string; value: Json | undefined };
}

export function useFieldState(skill: Entry, field: string): FieldState {
  const saved = useSavedSkill(skill);
  const value = own(lockedValuesOfEntry(skill), field);
  const inFile = saved && saved !== skill ? own(lockedValuesOfEntry(saved), field) : value;
  const locked = own(latestValues(useLocalLog().lineage(skill.id)) ?? { [field]: inFile }, field);
  const proposals = usePendingItems(skill).flatMap(({ proposed, proposal: { author } }) =>
    proposed
      .flatMap((step) => (step.skill === skill.id ? step.fields : []))
      .flatMap((change) => (change.field === field ? [{ author, value: change.new }] : [])),
  );
  return {
    value,
    draftOver: sameJson(value, inFile) ? undefined : { locked, saved: inFile },
    proposal: proposals.at(-1),
  };
}
