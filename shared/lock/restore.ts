// The two ways out of drift.
import { inSequence, type Command } from '../workspace/commands/command';
import { assertWritable } from '../workspace/commands/write-records';
import { findEntry, textOf } from '../workspace/workspace';
import type { Drift } from './drift';
import type { SkillEdit } from './entries';
import { editsBetween, lockedValuesOfEntry, withEdits } from './locked';
import { skillText, writeSkill } from './skill-files';

type Committed = ReadonlyMap<string, { text: string | null }>;

const restoreOne =
  (drift: Drift, head: Committed | undefined): Command =>
  (workspace) => {
    const { skill, file: path } = drift;
    const from = textOf(workspace, path);
    assertWritable(workspace, path);
    if (drift.type === 'added') return [{ path, from, to: null }];
    if (drift.type === 'removed') {
      const template = workspace.files.get(path)?.document ? from : head?.get(path)?.text;
      return [{ path, from, to: skillText(skill, drift.approved, template) }];
    }
    const found = lockedValuesOfEntry(findEntry(workspace, 'skills', skill) ?? drift.entry);
    return writeSkill(workspace, skill, withEdits(found, [{ field: drift.field, new: drift.approved }]));
  };

/** `head` has the notes of a skill whose file is gone. Added files go first, since one may be in another's place. */
export const restoreDrift = (drifts: readonly Drift[], head?: Committed): Command =>
  inSequence(
    ...drifts
      .toSorted((a, b) => Number(b.type === 'added') - Number(a.type === 'added'))
      .map((drift) => restoreOne(drift, head)),
  );

/** A second file with a skill's id, or one that cannot be read, says nothing that could be proposed. */
export const canBeProposed = (drift: Drift, files: ReadonlyMap<string, { fault?: unknown }>): boolean =>
  drift.type === 'added' ? drift.entry.key === drift.skill : !files.get(drift.file)?.fault;

/** What would make the files' values the approved ones. */
export function editsOfDrift(drifts: readonly Drift[]): SkillEdit[] {
  const edits = new Map<string, SkillEdit>();
  for (const drift of drifts) {
    const edit = edits.get(drift.skill) ?? { skill: drift.skill, changes: [] };
    edits.set(drift.skill, edit);
    if (drift.type === 'changed') edit.changes.push({ field: drift.field, new: drift.found });
    else if (drift.type === 'removed') edit.retire = true;
    else
      Object.assign(edit, {
        changes: editsBetween({}, lockedValuesOfEntry(drift.entry)),
        notes: drift.entry.value.notes || undefined,
      });
  }
  return [...edits.values()];
}
