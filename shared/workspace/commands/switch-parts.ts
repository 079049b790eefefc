// "This game uses…": what switching parts off would hide, and the edit itself. No value is removed.
import { own, sameJson, withKey, type Json } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { isUnset } from '../../rules/read-tree';
import { findWord } from '../../rules/tree';
import { nodesIn, slotsIn } from '../../rules/walk';
import type { Sort } from '../../rules/words/word';
import { gameParts, withNeeded, type GamePart, type Switches } from '../../rules/game-parts';
import { defaultOf, isEmpty, typeOf, type Column } from '../../schema/column';
import { originOf } from '../../schema/inheritance';
import { schemaFormat, switchesIn } from '../../schema/schema';
import { findHidden, inheritedRecord, isFixed, keyOrderOf, type Table } from '../../schema/table';
import type { Entry } from '../entry';
import { referencesOf } from '../references';
import { partOfId } from '../shown-entries';
import { entriesOf, tableOf, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { editManifest } from './edit-manifest';
import { raiseFormat } from './migrations';
import { writeRecords, type RecordEdit } from './write-records';

export const switchesOf = ({ files }: Workspace): Switches => switchesIn(files.get(manifestFile)?.document);

/** An encounter made without the grid has no mode, and must not take the default one when the grid comes on. */
const keepingPlay =
  (before: Workspace): Command =>
  (workspace) => {
    const edits = workspace.schema.tables.flatMap((table) => {
      const pinned = table.columns.filter(
        ({ key }) => findHidden(tableOf(before, table.id), key)?.whenOff !== undefined,
      );
      return (pinned.length > 0 ? entriesOf(workspace, table.id) : []).flatMap((entry): RecordEdit[] => {
        const raw = pinned
          .filter(({ key }) => own(entry.raw, key) === undefined && originOf(entry, key) !== 'inherited')
          .reduce((sofar, { key, whenOff }) => withKey(sofar, key, whenOff, keyOrderOf(table)), entry.raw);
        return raw === entry.raw ? [] : [{ kind: table.id, before: entry, after: { id: entry.id, raw } }];
      });
    });
    return writeRecords(workspace, edits);
  };

/** The parts that `changes` does not name stay as they are. */
export const switchParts =
  (changes: Switches): Command =>
  (workspace) => {
    const old = switchesOf(workspace);
    const wanted = { ...old, ...changes };
    if (gameParts.every((part) => (old[part] ?? true) === (wanted[part] ?? true))) return [];
    // Only what was switched is written, so that two people's first switches merge too.
    const uses = Object.fromEntries(Object.entries(wanted).filter(([part, isOn]) => !isOn || part in old));
    return inSequence(
      raiseFormat(schemaFormat),
      editManifest((manifest) => withKey(manifest, 'uses', uses, ['format', 'name', 'links', 'uses', 'tables'])),
      keepingPlay(workspace),
    )(workspace);
  };

/** Switches on a part, and all that it needs. */
export const switchOn = (parts: readonly GamePart[]): Command =>
  switchParts(Object.fromEntries(parts.flatMap(withNeeded).map((part) => [part, true])));

const partsOfRules = (sort: Sort, trees: Json | undefined): (GamePart | undefined)[] => [
  ...nodesIn(sort, trees).map((visit) => findWord(visit.sort, visit.node.type)?.part),
  ...slotsIn(sort, trees).map(({ slot, value }) => {
    if (slot.is === 'node' && typeof value === 'string') return 'dice';
    return isUnset(slot, value) ? undefined : slot.part;
  }),
];

function partsOfValue(column: Column, value: Json | undefined): (GamePart | undefined)[] {
  if (isEmpty(value)) return [];
  const { sort } = typeOf(column);
  return [
    sameJson(value, column.whenOff ?? defaultOf(column)) ? undefined : column.part,
    column.type === 'choice' ? column.choices.find((choice) => choice.value === value)?.part : undefined,
    ...(sort ? partsOfRules(sort, value) : []),
  ];
}

const partsOfRecord = (workspace: Workspace, entry: Entry): (GamePart | undefined)[] => [
  entry.table.part,
  ...entry.table.columns.flatMap((column) => partsOfValue(column, own(entry.fields, column.key))),
  ...referencesOf(entry).map(({ to, id }) => partOfId(tableOf(workspace, to), id)),
  ...referencesOf(entry).map(({ to, id }) => inheritedRecord(tableOf(workspace, to), id) && ('sample' as const)),
];

export interface Users {
  table: Table;
  count: number;
}

/** For each part that is on, how many records of each table use it. */
export function usersOfParts(workspace: Workspace): Map<GamePart, Users[]> {
  const users = new Map<GamePart, Users[]>();
  for (const table of workspace.schema.tables) {
    const counts = new Map<GamePart, number>();
    for (const entry of table.role && !table.isHidden && !isFixed(table) ? entriesOf(workspace, table.id) : [])
      for (const part of new Set(inheritedRecord(table, entry.id) ? [] : partsOfRecord(workspace, entry)))
        if (part) counts.set(part, (counts.get(part) ?? 0) + 1);
    for (const [part, count] of counts) users.set(part, [...(users.get(part) ?? []), { table, count }]);
  }
  return users;
}
