import { own, valueAt, type JsonPath } from '../base/json/value';
import { builtIn, roleOf } from '../schema/built-in';
import { hasPart, holdsRules, partsOf, typeOf, type Column } from '../schema/column';
import type { Site } from '../schema/column-type';
import { baseColumnOf, originOf } from '../schema/inheritance';
import { isBuiltIn, type Kind } from '../schema/kind';
import { storedColumnsOf, type Table } from '../schema/table';
import { fieldContent, type Entry } from './entry';
import type { Rows } from './rows';
import { storedTables, type Workspace } from './workspace';

/** Its paths lie within the record that refers. */
export interface Reference extends Site {
  id: string;
  /** Its base holds it, and that is where it is changed. */
  isInherited?: true;
}

export interface Use extends Reference {
  by: Entry;
}

/** The tables that a record of this one can name. */
export const referredKinds = (table: Table): Kind[] => [
  ...new Set(storedColumnsOf(table).flatMap((column) => typeOf(column).targets?.(column) ?? [])),
];

/**
 * Without its bases: a based record is a new entry whenever its base is, so nothing need watch its whole table.
 * Nor the cards that rules name: they are written by id, and there may be thousands.
 */
export const watchedKinds = (table: Table): Kind[] => [
  ...new Set(
    storedColumnsOf(table).flatMap((column) =>
      column === baseColumnOf(table)
        ? []
        : (typeOf(column).targets?.(column) ?? []).filter((kind) => kind !== 'cards' || !holdsRules(column)),
    ),
  ),
];

export const reservedIdOf = (kind: Kind): string | undefined =>
  isBuiltIn(kind) ? roleOf(builtIn[kind])?.reservedId : undefined;

function referencesIn(entry: Entry, column: Column): Reference[] {
  const type = typeOf(column);
  if (!type.sites || entry.foreignKeys?.includes(column.key)) return [];
  const isInherited = originOf(entry, column.key) === 'inherited';
  const stored = own(isInherited ? (entry.inherited ?? {}) : entry.raw, column.key) ?? column.default;
  if (stored === undefined) return [];
  // Without it the field would go back to its default, or be missing.
  const isNeeded = column.type === 'reference' && (column.default !== undefined || column.required || column.base);
  return type.sites(stored, column, [column.key]).flatMap((site) => {
    const id = valueAt(stored, site.path.slice(1));
    if (typeof id !== 'string' || id === '' || id === reservedIdOf(site.to)) return [];
    return { ...site, id, removable: isNeeded ? undefined : site.removable, ...(isInherited && { isInherited }) };
  });
}

const cache = new WeakMap<Entry, readonly Reference[]>();

/** Read from what is stored, so that a field with a fault elsewhere in it still has its references renamed. */
export function referencesOf(entry: Entry): readonly Reference[] {
  let references = cache.get(entry);
  if (!references) {
    references = storedColumnsOf(entry.table).flatMap((column) => referencesIn(entry, column));
    cache.set(entry, references);
  }
  return references;
}

const tablesThatName = (workspace: Workspace, kind: Kind): Rows[] =>
  workspace.schema.tables.flatMap((table) =>
    referredKinds(table).includes(kind) ? storedTables(workspace).rows(table.id) : [],
  );

export function usesOf(workspace: Workspace, kind: Kind, ids: ReadonlySet<string>): Use[] {
  const uses: Use[] = [];
  for (const { entries } of tablesThatName(workspace, kind)) {
    for (const by of entries) {
      for (const reference of referencesOf(by)) {
        if (reference.to === kind && ids.has(reference.id)) uses.push({ ...reference, by });
      }
    }
  }
  return uses;
}

const counts = new WeakMap<Rows, Map<string, number>>();

function usersIn(rows: Rows): Map<string, number> {
  let users = counts.get(rows);
  if (users) return users;
  counts.set(rows, (users = new Map<string, number>()));
  for (const by of rows.entries) {
    for (const target of new Set(referencesOf(by).map(({ to, id }) => `${to}/${id}`)))
      users.set(target, (users.get(target) ?? 0) + 1);
  }
  return users;
}

/** How many records name this one. */
export const userCount = (workspace: Workspace, { kind, id }: Entry): number =>
  tablesThatName(workspace, kind).reduce((sum, rows) => sum + (usersIn(rows).get(`${kind}/${id}`) ?? 0), 0);

/** The images that a record names, and where. */
export const imagesIn = (entry: Entry): { image: string; path: JsonPath }[] =>
  entry.table.columns
    .filter((column) => hasPart(column, ({ type }) => type === 'image'))
    .flatMap((column) => partsOf(column, fieldContent(entry, column.key), [column.key]))
    .flatMap(({ shape, value, path }) =>
      shape.type === 'image' && typeof value === 'string' ? { image: value, path } : [],
    );
