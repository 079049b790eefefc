// How a changed column is written in the manifest: a team's own in full, and a built-in one by what differs.
import { Failure } from '../../base/failure';
import { asList, asObject, keysOf, own, sameJson, withKey, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { verbatim } from '../../base/text';
import { firstFault } from '../../rules/faults';
import { standardColumn } from '../../schema/built-in';
import { targetOfColumn, traitsSchema, type Column, type Shape } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { hasSchema, plainTable, tableSchema } from '../../schema/schema';
import { findColumn, keyOrderOf, type Table } from '../../schema/table';
import type { Choice } from '../../schema/types/choice';
import { problemMessages } from '../messages';
import { tableOf, type Workspace } from '../workspace';
import { editTable, storedColumn, unlistedTable } from './add-to-schema';
import type { Command } from './command';
import { type Renamed } from './convert-value';
import { columnMessages as messages } from './schema-messages';

/** The built-in column that the key stands for, whatever the team has made of it. Every table has the id. */
export const originalColumn = (table: Table, key: string): Column | undefined =>
  table.role ? standardColumn(table, key) : findColumn(plainTable(table.id), key);

export function storedTable(workspace: Workspace, kind: Kind): JsonObject {
  const manifest = workspace.files.get(manifestFile)?.document;
  const tables = hasSchema(manifest) ? asList(manifest?.tables).map(asObject) : [];
  return tables.find(({ id }) => id === kind) ?? unlistedTable(tableOf(workspace, kind));
}

const listedIn = (stored: JsonObject): JsonObject[] => asList(stored.columns).map(asObject);

export const listingOf = (workspace: Workspace, kind: Kind, key: string): JsonObject | undefined =>
  listedIn(storedTable(workspace, kind)).find((listed) => listed.key === key);

export const isSameType = (a: Shape, b: Shape): boolean =>
  a.type === b.type &&
  targetOfColumn(a) === targetOfColumn(b) &&
  (a.type !== 'list' || b.type !== 'list' || isSameType(a.of, b.of));

/** Takes each `from` out, at any depth, and notes it in `was` if files could hold it. */
export function withRenamesNoted(column: Renamed<Column>, isStored: boolean): Column {
  const noteOn = ({ from, was = [] }: Renamed<Choice | Column>, now: string) => ({
    from: undefined,
    ...(isStored &&
      from !== undefined &&
      from !== now && { was: [...was.filter((name) => name !== now && name !== from), from] }),
  });
  const inside = (shape: Shape): object => ({
    ...('choices' in shape && {
      choices: shape.choices.map((choice) => ({ ...choice, ...noteOn(choice, choice.value) })),
    }),
    ...(shape.type === 'list' && { of: { ...shape.of, ...inside(shape.of) } }),
    ...(shape.type === 'record' && { columns: shape.columns.map((part) => withRenamesNoted(part, isStored)) }),
  });
  return { ...column, ...noteOn(column, column.key), ...inside(column) };
}

/** Both versions of a column, with the choices of parts that are off: she cannot have meant to remove those. */
export function withHiddenChoices(stored: JsonObject, shown: Column, edited: Column): [Column, Column] {
  const whole = findColumn(tableSchema.parse(stored), shown.key);
  if (shown.type !== 'choice' || whole?.type !== 'choice') return [shown, edited];
  const noneHidden = { hiddenChoices: undefined };
  if (edited.type !== 'choice') return [whole, { ...edited, ...noneHidden }];
  const { hiddenChoices = [] } = shown;
  const choices = sameJson(shown.choices, edited.choices) ? whole.choices : [...edited.choices, ...hiddenChoices];
  return [whole, { ...edited, choices, ...noneHidden }];
}

/** The manifest is laid over a built-in column, so what she has taken away must be said outright. */
export const overStandard = (standard: Column, column: Column): Column => ({
  ...standard,
  ...Object.fromEntries(Object.entries(column).filter(([, value]) => value !== undefined)),
  help: column.help ?? (standard.help && verbatim('')),
  required: column.required ?? (standard.required && false),
  unique: column.unique ?? (standard.unique && false),
});

/** Without what only a built-in column can be. */
export function asOwnColumn(column: Column): Column {
  const builtInOnly = ['alwaysStored', 'inferred', 'readOnly', 'nullable', 'open', 'fixed', 'part', 'whenOff'];
  return { ...column, ...Object.fromEntries(builtInOnly.map((trait) => [trait, undefined])) };
}

export function patchOf(standard: Column, column: Column): JsonObject {
  const [plain, changed] = [storedColumn(standard), storedColumn(column)];
  // A name that reads like the key is left out of a whole column, where that goes without saying.
  const said = { ...changed, name: changed.name ?? (plain.name && column.key) };
  return Object.fromEntries(
    Object.entries(said).filter(([key, value]) => key === 'key' || !sameJson(value, own(plain, key))),
  );
}

/** Listing the last of the built-in columns makes the list their order, which must then be the one that they had. */
function inSameOrder(table: Table, listed: JsonObject[]): JsonObject[] {
  const isComplete = plainTable(table.id).columns.every(
    ({ key, part }) => part ?? listed.some((column) => column.key === key),
  );
  if (table.isOrdered || !isComplete) return listed;
  const order = keyOrderOf(plainTable(table.id)).filter((key) => key !== 'id');
  const placeOf = ({ key }: JsonObject): number => {
    const at = order.findIndex((each) => each === key);
    return key === 'id' ? order.length + 1 : at < 0 ? order.length : at;
  };
  return listed.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** What the manifest says of the table once `listing` stands for the column of this key, or nothing does. */
export function withListing(stored: JsonObject, table: Table, key: string, listing?: JsonObject): JsonObject {
  const listed = listedIn(stored);
  const at = listed.findIndex((column) => column.key === key);
  const old = findColumn(table, key);
  const known = new Set(['removed', 'type', ...Object.keys(traitsSchema.shape), ...Object.keys(old ?? {})]);
  // Keys that we do not know are someone else's data.
  const foreign = Object.entries(listed[at] ?? {}).filter(([name]) => !known.has(name));
  const entry = listing && { ...listing, ...Object.fromEntries(foreign) };
  const saysNothing = !entry || (keysOf(entry).length === 1 && !table.isOrdered);
  const columns = listed.toSpliced(at < 0 ? listed.length : at, 1, ...(saysNothing ? [] : [entry]));
  const newKey = listing?.removed ? undefined : listing?.key;
  const titled =
    table.title === key && newKey !== key ? withKey(stored, 'title', newKey, ['title', 'was', 'columns']) : stored;
  return { ...titled, columns: inSameOrder(table, columns) };
}

/** Says at once why the manifest could not hold it, before any record is looked at. */
export function assertStorable(stored: JsonObject): void {
  const { error } = tableSchema.safeParse(stored);
  if (!error) return;
  const { path, message } = firstFault(error, stored);
  throw new Failure('invalid', path.includes('default') ? problemMessages.inField(messages.default, message) : message);
}

export const storeTable =
  (kind: Kind, stored: JsonObject): Command =>
  (workspace) => {
    const before = storedTable(workspace, kind);
    return sameJson({ columns: [], ...before }, { columns: [], ...stored })
      ? []
      : editTable(kind, () => stored)(workspace);
  };
