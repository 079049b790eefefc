// After texts are merged: a record that one side deleted may be one that the other side has begun to use.
import type { MergeSide } from '../../base/json/merge';
import { asObject, withValueAt } from '../../base/json/value';
import { isSkillFile } from '../../base/paths';
import { changeWords } from '../../workspace/changes/messages';
import { mergeWords as words } from './messages';
import { editUsers } from '../../workspace/commands/rename';
import { revertRecord } from '../../workspace/commands/revert';
import { writeRecords } from '../../workspace/commands/write-records';
import { nameOf, type Entry } from '../../workspace/entry';
import { usesOf, type Use } from '../../workspace/references';
import { scenariosUsing } from '../../workspace/scenario-references';
import { allEntries, findEntry, withChanges, type Workspace } from '../../workspace/workspace';
import type { Adjustment } from './merge-report';
import {
  asCommitted,
  bySide,
  otherSide,
  mergeSides,
  type Ask,
  type MergeQuestion,
  type Versions,
} from './merge-versions';

interface Loss {
  entry: Entry;
  /** The side that still has it. */
  holder: MergeSide;
}

const lossesIn = (versions: Versions, outcome: Workspace): Loss[] =>
  mergeSides.flatMap((holder) =>
    allEntries(versions[holder])
      .filter(
        ({ kind, id, file }) => !findEntry(outcome, kind, id) && !outcome.files.get(file)?.fault && !isSkillFile(file),
      )
      .map((entry) => ({ entry, holder })),
  );

/** What the side that deleted the record left broken is not the merge's doing. */
function brokenBy({ kind, id }: Entry, deleter: Workspace, outcome: Workspace) {
  const ids = new Set([id]);
  const userOf = ({ by }: Use): string => `${by.kind}/${by.id}`;
  const [users, scenarios] = [usesOf(deleter, kind, ids).map(userOf), scenariosUsing(deleter, kind, [id])];
  return {
    uses: usesOf(outcome, kind, ids).filter((use) => !users.includes(userOf(use))),
    breaksScenario: scenariosUsing(outcome, kind, [id]).some(({ path }) => scenarios.every((it) => it.path !== path)),
  };
}

function keepOrDelete({ entry, holder }: Loss, uses: readonly Use[]): MergeQuestion {
  const [name, users] = [nameOf(entry), [...new Set(uses.map(({ by }) => by))]];
  return {
    id: ['deletion', holder, ...[entry, ...users].map(({ kind, id }) => `${kind}/${id}`)].join('\n'),
    path: entry.file,
    deletedBy: otherSide(holder),
    question: {
      label: words.deletedButUsed(name),
      edits: bySide(
        holder,
        users.map((user) => words.usedBy(nameOf(user), name)),
        [changeWords.removed(entry.table, name)],
      ),
      options: bySide(holder, words.keep, words.takeOutOf(users.map(nameOf))),
    },
  };
}

/** The user chooses between the record and its uses. It stays unasked where a use cannot be taken out. */
export function mendDeletions(versions: Versions, merged: Workspace, ask: Ask) {
  const adjustments: Adjustment[] = [];
  let outcome = merged;
  const waiting = new Set(lossesIn(versions, merged));
  const unused: Loss[] = [];
  for (const loss of waiting) {
    waiting.delete(loss);
    const { entry, holder } = loss;
    const { uses, breaksScenario } = brokenBy(entry, versions[otherSide(holder)], outcome);
    const isNeeded = breaksScenario || uses.some(({ removable }) => !removable);
    if (!isNeeded && uses.length === 0) {
      unused.push(loss);
      continue;
    }
    const side = isNeeded ? holder : ask(keepOrDelete(loss, uses));
    if (side === holder) {
      // Another record may have been made the starting one since.
      const before: Entry = { ...entry, raw: { ...entry.raw, starting: undefined } };
      const restore = revertRecord(asCommitted(versions[holder]), { kind: entry.kind, before, fields: [] });
      outcome = withChanges(outcome, restore(outcome));
      if (isNeeded) adjustments.push({ kind: entry.kind, id: entry.id, name: nameOf(entry) });
      // It may use some of these.
      for (const other of unused.splice(0)) waiting.add(other);
    } else if (side) {
      const edits = editUsers(uses, (raw, { path, removable = path }) =>
        asObject(withValueAt(raw, removable, undefined)),
      );
      outcome = withChanges(outcome, writeRecords(outcome, edits));
    }
  }
  return { outcome, adjustments };
}
