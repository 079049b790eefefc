// The versions of one skill that the stage can show: what is locked, the draft, and the proposals that wait.
import { useMemo } from 'react';
import { sameJson, type JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { isLockInForce } from '#shared/lock/in-force';
import { lockedValuesOfEntry } from '#shared/lock/locked';
import { specOf } from '#shared/lock/read-values';
import { latestValues } from '#shared/lock/versions';
import type { Spec } from '#shared/stage/spec';
import type { Entry } from '#shared/workspace/entry';
import { useSameJson } from '../../kit/use-same-json';
import { savedWorkspace, useWorkspace } from '../../session/session-state';
import { useLocalLog } from '../lock/lock-state';
import { stageMessages as messages } from './messages';
import { usePendingItems, useSavedSkill } from './skills/use-field-state';

export interface SkillVersions {
  shown: Spec;
  name: Text;
  /** What is locked or, for a skill that is only a draft, that draft. It does not move during a drag. */
  settled: Spec;
  /** Whether `shown` differs from what is locked. */
  differs: boolean;
  proposals: { id: string; name: Text }[];
  /** The one shown. */
  proposal?: string;
}

/** `wanted` is a proposal's id. `dragged` are the values under a handle that has not been let go. */
export function useVersions(entry: Entry<'skills'>, wanted?: string, dragged?: JsonObject): SkillVersions {
  const [workspace, saved, log] = [useWorkspace(), useSavedSkill(entry), useLocalLog()];
  const proposals = usePendingItems(entry).flatMap(({ id, proposal, proposed }) => {
    const values = proposed.find(({ skill }) => skill === entry.id)?.after;
    return values ? [{ id, name: messages.proposalBy(proposal.author, id.slice(0, 4)), values }] : [];
  });
  const proposal = proposals.find(({ id }) => id === wanted);
  const locked = useSameJson(latestValues(log.lineage(entry.id)) ?? lockedValuesOfEntry(saved ?? entry));
  const values = useSameJson(proposal?.values ?? { ...lockedValuesOfEntry(entry), ...dragged });
  const differs = !sameJson(locked, values);
  return {
    shown: useMemo(() => specOf(workspace, entry.id, values), [workspace, entry.id, values]),
    settled: useMemo(() => specOf(workspace, entry.id, locked), [workspace, entry.id, locked]),
    name:
      proposal?.name ??
      (differs || !saved ? messages.draft : isLockInForce(savedWorkspace()) ? messages.locked : messages.unlocked),
    differs,
    proposals,
    proposal: proposal?.id,
  };
}
