// Before texts are merged, each record gets one id in all three versions, and no two records share one. It is done by
// renaming as the user would, so that whatever names a record, on either side, follows it.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import type { MergeSide } from '../../base/json/merge';
import { sameJson } from '../../base/json/value';
import { isSkillFile } from '../../base/paths';
import { verbatim } from '../../base/text';
import { isText } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { changesAgainst } from '../../workspace/changes/against-head';
import { differingFields, filesOfChange, type RecordChange } from '../../workspace/changes/compare';
import { mergeWords as words } from './messages';
import { firstFreeId } from '../../workspace/commands/new-ids';
import { renameRecord } from '../../workspace/commands/rename';
import { nameOf, type Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import { entriesOf, findEntry, withChanges, type Workspace } from '../../workspace/workspace';
import type { Adjustment } from './merge-report';
import { asCommitted, otherSide, mergeSides, type Ask, type Versions } from './merge-versions';

/** A record that has an id which the base lacks. */
interface Arrival {
  entry: Entry;
  oldId?: string;
}

/** A record renamed and edited at once looks like one gone and one come, but its users name the second in the first's place. */
function replacedBy(entry: Entry, changes: readonly RecordChange[]): Entry | undefined {
  const oldIds = changes.flatMap(({ before, after }) => {
    if (!before || !after) return [];
    const places = referencesOf(after).filter(({ to, id }) => to === entry.kind && id === entry.id);
    return referencesOf(before).flatMap(({ path, id }) => (places.some((at) => sameJson(at.path, path)) ? id : []));
  });
  const isAlike = (old: Entry): boolean =>
    differingFields(old, entry).filter(
      (key) => key !== 'id' && !old.table.columns.some((column) => column.key === key && isText(column)),
    ).length <= 1;
  return changes.find(
    ({ kind, before, after }) =>
      kind === entry.kind && before && !after && oldIds.includes(before.id) && isAlike(before),
  )?.before;
}

/** A skill's id is the lock's to give. */
function arrivalsIn(versions: Versions, side: MergeSide): Arrival[] {
  const changes = changesAgainst(asCommitted(versions.base), versions[side]).records;
  const hasLosses = changes.some(({ after }) => !after);
  return changes.flatMap((change) => {
    const { before, after } = change;
    if (!after || before?.id === after.id || filesOfChange(change).some(isSkillFile)) return [];
    return [{ entry: after, oldId: (before ?? (hasLosses ? replacedBy(after, changes) : undefined))?.id }];
  });
}

/** Renames the record in those of the versions that have it. If one of them refuses, none is changed. */
function renamedIn(versions: Versions, which: readonly (keyof Versions)[], kind: Kind, from: string, to: string) {
  const rename = (workspace: Workspace): Workspace =>
    findEntry(workspace, kind, from)
      ? withChanges(workspace, renameRecord({ kind, key: from }, to)(workspace))
      : workspace;
  try {
    return which.reduce((sofar, name): Versions => ({ ...sofar, [name]: rename(versions[name]) }), versions);
  } catch (error) {
    if (error instanceof Failure) return versions;
    throw error;
  }
}

const duplicateId = /(?:_copy|Copy)(?:_\d+)?$/;

/** Two people who import the same record, or add the same missing one, have made one record and not two. */
function areTwoRecords(mine: Arrival, theirs: Arrival): boolean {
  const [own, other] = [mine.entry, theirs.entry];
  if (own.id === other.id && differingFields(own, other).length === 0) return false;
  if (mine.oldId !== undefined || theirs.oldId !== undefined) return mine.oldId !== theirs.oldId;
  return own.file !== other.file || duplicateId.test(own.id) || foldId(nameOf(own).en) !== foldId(nameOf(other).en);
}

interface Adjusted {
  versions: Versions;
  adjustments: Adjustment[];
}

/** Gives my record an id that no version has. */
function movedAside({ versions, adjustments }: Adjusted, entry: Entry): Adjusted {
  const { kind, id } = entry;
  const taken = [versions.base, versions.theirs].flatMap((version) => entriesOf(version, kind).map((it) => it.id));
  const newId = firstFreeId(versions.mine, kind, id.replace(/_\d+$/, ''), new Set(taken.map(foldId)));
  const renamed = renamedIn(versions, ['mine'], kind, id, newId);
  const made = renamed === versions ? [] : [{ kind, id, name: nameOf(entry), newId }];
  return { versions: renamed, adjustments: [...adjustments, ...made] };
}

/** Their side already has these of my records under new ids, and other records under the old ones. */
function caughtUpWith(start: Versions, earlier: readonly Adjustment[]): Adjusted {
  let state: Adjusted = { versions: start, adjustments: [] };
  for (const { kind, id, newId } of earlier) {
    if (newId === undefined) continue;
    const inTheWay = findEntry(state.versions.mine, kind, newId);
    if (inTheWay) state = movedAside(state, inTheWay);
    state = { ...state, versions: renamedIn(state.versions, ['base', 'mine'], kind, id, newId) };
  }
  return state;
}

/** Where both sides gave one id to different records, mine gets another, since theirs is already shared. */
export function separateRecords(start: Versions, earlier: readonly Adjustment[]): Adjusted {
  const state = caughtUpWith(start, earlier);
  const keyOf = ({ entry }: Arrival): string => `${entry.kind}/${foldId(entry.id)}`;
  const theirs = new Map(arrivalsIn(state.versions, 'theirs').map((arrival) => [keyOf(arrival), arrival]));
  return arrivalsIn(state.versions, 'mine').reduce((sofar, mine) => {
    const rival = theirs.get(keyOf(mine));
    return rival && areTwoRecords(mine, rival) ? movedAside(sofar, mine.entry) : sofar;
  }, state);
}

/** Makes each side's renames in the base and on the other side too. */
export function shareRenames(start: Versions, ask: Ask): Versions {
  const renames = { mine: arrivalsIn(start, 'mine'), theirs: arrivalsIn(start, 'theirs') };
  let versions = start;
  for (const side of mergeSides) {
    for (const { entry, oldId } of renames[side]) {
      const [{ kind, id }, other] = [entry, otherSide(side)];
      if (oldId === undefined) continue;
      const rival = renames[other].find((arrival) => arrival.entry.kind === kind && arrival.oldId === oldId)?.entry;
      // Against a deletion it stays a change, and so a choice.
      if (!rival && findEntry(start[other], kind, oldId))
        versions = renamedIn(versions, ['base', other], kind, oldId, id);
      if (!rival || side === 'theirs') continue;

      const ids = { mine: id, theirs: rival.id };
      const winner = id === rival.id ? side : ask(whichId(entry, oldId, ids));
      if (!winner) continue;
      const agreed = renamedIn(versions, [otherSide(winner)], kind, ids[otherSide(winner)], ids[winner]);
      versions = renamedIn(agreed, ['base'], kind, oldId, ids[winner]);
    }
  }
  return versions;
}

const whichId = (entry: Entry, oldId: string, { mine, theirs }: Record<MergeSide, string>) => ({
  id: ['id', entry.kind, oldId, mine, theirs].join('\n'),
  path: entry.file,
  deletedBy: null,
  question: {
    label: words.idOf(nameOf(entry)),
    edits: { mine: [words.newId(oldId, mine)], theirs: [words.newId(oldId, theirs)] },
    options: { mine: verbatim(mine), theirs: verbatim(theirs) },
  },
});
