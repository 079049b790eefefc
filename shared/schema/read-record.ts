import type { z } from 'zod';
import { own, sameJson, type JsonObject } from '../base/json/value';
import { valueMessages } from '../base/value-messages';
import { faultsOf, type Fault } from '../rules/faults';
import { builtIn, roleOf, type RoleValue } from './built-in';
import { defaultOf, hasPart, isEmpty, partsOf, validatorOf, type Column } from './column';
import type { Kind } from './kind';
import { findColumn, inheritedRecord, type Table } from './table';

export interface RecordReading<K extends Kind = Kind> {
  /** By the table's columns, with defaults filled in. A field with a fault holds its default here. */
  fields: JsonObject;
  /** As the sandbox and the stage read it: where the team's column holds what they cannot use, the built-in default. */
  value: RoleValue<K>;
  faults: readonly Fault[];
}

export const faultOf = ({ faults }: Pick<RecordReading, 'faults'>, key: string): Fault | undefined =>
  faults.find(({ path }) => path[0] === key);

interface Reader {
  columns: readonly Column[];
  validator: z.ZodType<JsonObject>;
  /** The columns that are required or can hold something that is. */
  demanding: readonly Column[];
}

const readers = new WeakMap<readonly Column[], Reader>();

function readerOf(columns: readonly Column[]): Reader {
  const reader = readers.get(columns) ?? {
    columns,
    validator: validatorOf(columns),
    demanding: columns.filter((column) => hasPart(column, ({ required }) => required)),
  };
  readers.set(columns, reader);
  return reader;
}

export const validatorFor = (table: Table, id = ''): z.ZodType<JsonObject> => readerOf(columnsFor(table, id)).validator;

/** A validator is slow to build, and is kept for as long as its list of columns is. */
const narrowed = new WeakMap<Table, Map<string, readonly Column[]>>();

function columnsFor(table: Table, id: string): readonly Column[] {
  const role = roleOf(table);
  if (!role?.narrow) return table.columns;
  const byId = narrowed.get(table) ?? new Map<string, readonly Column[]>();
  let columns = byId.get(id);
  if (!columns) {
    columns = table.columns.map((column) => role.narrow?.(column, id) ?? column);
    if (columns.every((column, at) => column === table.columns[at])) return table.columns;
    narrowed.set(table, byId.set(id, columns));
  }
  return columns;
}

/** One bad field does not hide a record: the rest is read, so that the bad one can be mended in place. */
function readLeniently({ validator }: Reader, given: JsonObject, defaults: JsonObject | undefined) {
  const input = defaults ? { ...defaults, ...definedIn(given, []) } : given;
  const result = validator.safeParse(input);
  if (result.success) return { fields: result.data, faults: [] };
  const faults = faultsOf(result.error, input);
  return { fields: validator.parse({ ...defaults, ...definedIn(given, faults) }), faults };
}

const definedIn = (raw: JsonObject, faults: readonly Fault[]): JsonObject =>
  Object.fromEntries(Object.entries(raw).filter(([key, value]) => value !== undefined && !faultOf({ faults }, key)));

const roleReaders = new WeakMap<Table, Reader | undefined>();

/** Undefined where the table's own reading already gives the sandbox every value in the form that it needs. */
function roleReaderOf(table: Table): Reader | undefined {
  if (!table.role || roleReaders.has(table)) return roleReaders.get(table);
  const pairs = builtIn[table.role].columns.map((standard) => {
    const column = findColumn(table, standard.key);
    const isOpen = standard.open && column?.type === 'choice' && standard.type === 'choice';
    return { column, wanted: isOpen ? { ...standard, choices: [...standard.choices, ...column.choices] } : standard };
  });
  const limitsOf = (column: Column) => ({
    ...column,
    name: 0,
    help: 0,
    choices: 0,
    hiddenChoices: 0,
    unique: 0,
    required: 0,
    was: 0,
  });
  const fits = pairs.every(
    ({ column, wanted }) =>
      column && sameJson(limitsOf(column), limitsOf(wanted)) && defaultOf(column) === defaultOf(wanted),
  );
  const reader = fits ? undefined : readerOf(pairs.map(({ wanted }) => wanted));
  roleReaders.set(table, reader);
  return reader;
}

/** A part that is off has no say in play, whatever the record holds under its keys. */
function asPlayed({ role, hidden = [], replaced = [] }: Table, fields: JsonObject): JsonObject {
  if (!role || hidden.length + replaced.length === 0) return fields;
  const off = [...hidden, ...replaced.flatMap((key) => findColumn(builtIn[role], key) ?? [])];
  return { ...fields, ...Object.fromEntries(off.map(({ key, whenOff }) => [key, whenOff])) };
}

export function readRecord<K extends Kind>(table: Table<K>, id: string, raw: JsonObject): RecordReading<K> {
  const role = roleOf(table);
  const defaults = role?.fixed && Object.hasOwn(role.fixed, id) ? role.fixed[id] : inheritedRecord(table, id);
  const reader = readerOf(table.storage.in === 'game' ? table.storage.columnsFor(raw) : columnsFor(table, id));
  const read = readLeniently(reader, raw.id === id ? raw : { ...raw, id }, defaults);
  const faults: Fault[] = read.faults;
  const roleReader = roleReaderOf(table);
  const value = roleReader ? readLeniently(roleReader, asPlayed(table, read.fields), defaults).fields : read.fields;
  for (const column of reader.demanding) {
    if (faultOf(read, column.key) || role?.applies?.(column.key, value) === false) continue;
    // Where a game reads the file, a default is not enough.
    const held = own(column.alwaysStored && column.required ? raw : read.fields, column.key);
    for (const { shape, value: part, path } of partsOf(column, held, [column.key]))
      if (shape.required && isEmpty(part)) faults.push({ path, message: valueMessages.missing, isMissing: true });
  }

  for (const [key, inferred] of Object.entries(role?.infer?.(value) ?? {})) {
    // Both objects are new, and nobody has seen them yet.
    const holders = findColumn(table, key)?.inferred ? [value, read.fields] : [value];
    for (const holder of holders) if (holder[key] === undefined) Object.assign(holder, { [key]: inferred });
  }
  // The role's columns are those from which `Value` is derived.
  return { fields: read.fields, value: value as RoleValue<K>, faults };
}
