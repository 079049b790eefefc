// Finds a record by what a person would type: its id or either of its names, in any case or width.
import { foldId, foldName, snakeCase } from '../base/ids';
import { fileStem } from '../base/paths';
import type { Kind } from '../schema/kind';
import type { Table } from '../schema/table';
import { holds } from '../storage/records';
import { nameOf, type Entry } from './entry';
import type { Rows } from './rows';
import { rowsOf, tableOf, type Workspace } from './workspace';

/** A table by its id or either of its names. */
export function tableNamed({ schema }: Workspace, word: string): Table | undefined {
  const isIt = (name: string): boolean => foldName(name) === foldName(word);
  return (
    schema.byId.get(word) ??
    schema.tables.find(({ id }) => isIt(id)) ??
    // A team's own table may have the name of a built-in one, and comes after it.
    schema.tables.findLast(({ name }) => isIt(name.en) || isIt(name.ko)) ??
    schema.byId.get(snakeCase(word))
  );
}

const indexes = new WeakMap<Rows, Map<string, Entry[]>>();

function indexOf(table: Rows): Map<string, Entry[]> {
  let index = indexes.get(table);
  if (index) return index;
  index = new Map();
  for (const entry of table.entries) {
    const { en, ko } = nameOf(entry);
    for (const word of new Set([entry.id, en, ko].map(foldName))) {
      if (!index.get(word)?.push(entry)) index.set(word, [entry]);
    }
  }
  indexes.set(table, index);
  return index;
}

/** An exact id wins. Otherwise there may be several, since names need not be unique. */
export function lookUp(workspace: Workspace, kind: Kind, word: string): readonly Entry[] {
  const table = rowsOf(workspace, kind);
  const exact = table.byKey.get(word);
  return exact ? [exact] : lookUpName(workspace, kind, word);
}

/** Every record of that name, even where it is also the id of one of them. */
export function lookUpName(workspace: Workspace, kind: Kind, name: string): readonly Entry[] {
  const named = indexOf(rowsOf(workspace, kind)).get(foldName(name)) ?? [];
  if (named.length < 2) return named;
  // Names that differ only in width are still told apart.
  const closest = named.filter((entry) =>
    [entry.id, ...Object.values(nameOf(entry))].map(foldId).includes(foldId(name)),
  );
  return closest.length > 0 ? closest : named;
}

/** The record, other than `except`, whose id is this one in any case. */
export const holderOfId = (workspace: Workspace, kind: Kind, id: string, except?: Entry): Entry | undefined =>
  indexOf(rowsOf(workspace, kind))
    .get(foldName(id))
    ?.find((entry) => entry !== except && foldId(entry.id) === foldId(id));

const unreadable = new WeakMap<Rows, Set<string>>();

/** The folded ids that files which cannot be read presumably hold, going by their names. */
export function unreadableIds(workspace: Workspace, kind: Kind): ReadonlySet<string> {
  const table = rowsOf(workspace, kind);
  let ids = unreadable.get(table);
  if (!ids) {
    const broken = [...workspace.files.values()].filter(
      (file) => holds(tableOf(workspace, kind), file.path) && file.fault,
    );
    ids = new Set(broken.map(({ path }) => foldId(fileStem(path))));
    unreadable.set(table, ids);
  }
  return ids;
}
