// A workspace's tables: the built-in ones, with what its manifest says laid over them, and then the team's own.
import { z } from 'zod';
import { foldId, idFault } from '../base/ids';
import { asList, asObject, type JsonObject } from '../base/json/value';
import { limits } from '../base/limits';
import { ownFolder } from '../base/paths';
import { text, verbatim } from '../base/text';
import { valueMessages as messages } from '../base/value-messages';
import { gameParts, partsOn, usesSchema, type Switches, type Uses } from '../rules/game-parts';
import { builtIn } from './built-in';
import { checkDefault, columnSchema, hasDistinctKeys, readWith, traitsSchema, typeOf, type Column } from './column';
import { labelSchema, saying } from './column-type';
import { hideParts } from './hide-parts';
import { asKind, builtInKinds, isBuiltIn, type Kind } from './kind';
import { findColumn, type Table } from './table';
import { tableRoleSchema } from './table-role';
import { commonColumns } from './tables/role';

export interface Schema {
  tables: readonly Table[];
  byId: ReadonlyMap<string, Table>;
  uses: Uses;
}

/** The tables that the game has, for whatever lists them. */
export const shownTables = ({ tables }: Schema): Table[] => tables.filter(({ isHidden }) => !isHidden);

/** The first format whose manifest has `tables`. In an earlier one, a key of that name is someone else's data. */
export const schemaFormat = 2;

/** A table with nothing said about it. */
export const plainTable = (id: Kind): Table =>
  isBuiltIn(id)
    ? builtIn[id]
    : {
        id,
        name: verbatim(id),
        one: text('record', '항목'),
        columns: [{ ...commonColumns.id, key: 'id' }],
        title: 'id',
        storage: { in: 'files', folder: `${ownFolder}/${id}` },
      };

/** Why a built-in column cannot take the options of `changed`: the sandbox could not read all of their values. */
function widens(standard: Column, changed: Column): boolean {
  if ('choices' in standard && 'choices' in changed && !standard.open)
    return changed.choices.some(({ value }) => !standard.choices.some((choice) => choice.value === value));
  return standard.type === 'list' && changed.type === 'list' && changed.of.type !== standard.of.type;
}

/** With a `type` it is the team's own column. Without one, it changes the built-in column of that key. */
function columnIn(plain: Table): z.ZodType<Column | { key: string; removed: true }> {
  return z.looseObject({ key: z.string(), removed: z.boolean().optional() }).transform((stored, context) => {
    const standard = findColumn(plain, stored.key);
    const refuse = (why: typeof messages.missing): never => {
      context.addIssue({ code: 'custom', ...saying(why) });
      return z.NEVER;
    };
    if (standard?.fixed && (stored.removed || 'type' in stored)) return refuse(messages.fixedColumn(standard.name));
    if (plain.storage.in === 'numbers' && !standard) return refuse(messages.noOwnColumns(plain.name));
    if (stored.removed) return { key: stored.key, removed: true as const };
    if (!standard || 'type' in stored) return readWith(columnSchema, stored, context);

    const traits = readWith(traitsSchema, stored, context);
    const options = readWith(typeOf(standard).options, { ...standard, ...stored }, context);
    const column = { ...standard, ...traits, ...options } as Column;
    if (context.issues.length === 0) checkDefault(column, context);
    return widens(standard, column) ? refuse(messages.closedChoices(standard.name)) : column;
  });
}

export const headingSchema = z.looseObject({
  id: z.string().superRefine((id, context) => {
    const fault = idFault(id);
    if (fault) context.addIssue({ code: 'custom', ...saying(fault) });
  }),
  name: labelSchema.optional(),
  one: labelSchema.optional(),
  title: z.string().optional(),
  from: z.union([z.object({ class: z.string() }), z.object({ file: z.string() })]).optional(),
  role: tableRoleSchema.optional(),
  order: z.array(z.string()).optional(),
  was: z.array(z.string()).optional(),
});

export const tableSchema: z.ZodType<Table> = headingSchema.transform((stored, context): Table => {
  const plain = plainTable(asKind(stored.id));
  const columnsSchema = z
    .array(columnIn(plain))
    .max(limits.columns)
    .refine(hasDistinctKeys, saying(messages.repeatedKey));
  const { columns: listed = [] } = readWith(z.object({ columns: columnsSchema.optional() }), stored, context);

  const said = new Map(listed.map((column) => [column.key, column]));
  const isOrdered = plain.columns.every(({ key, part }) => said.has(key) || part !== undefined);
  // Until the manifest lists every built-in column, those keep their places and the team's follow them.
  // It need not list those of a part, which may have been off when they were put in order.
  const all = isOrdered
    ? [...listed, ...plain.columns.filter(({ key }) => !said.has(key))]
    : [
        ...plain.columns.map((column) => said.get(column.key) ?? column),
        ...listed.filter(({ key }) => !findColumn(plain, key)),
      ];
  const columns = all.filter((column) => 'type' in column);
  const title =
    [stored.title, 'name'].find((key) => columns.some((column) => column.key === key && !typeOf(column).isComputed)) ??
    'id';
  return {
    ...plain,
    name: stored.name ?? plain.name,
    one: stored.one ?? plain.one,
    columns,
    title,
    isOrdered,
    was: stored.was,
    ...(stored.role && !plain.role && { plays: stored.role }),
    ...(stored.from && !plain.role && { from: { ...stored.from, title: stored.title, order: stored.order } }),
  };
});

export const tablesSchema = z
  .array(tableSchema)
  .max(limits.tables)
  .refine((tables) => {
    const ids = new Set([...builtInKinds, ...tables.map(({ id }) => id)]);
    const isOnce = new Set(tables.map(({ id }) => id)).size === tables.length;
    return isOnce && new Set([...ids].map(foldId)).size === ids.size;
  }, saying(messages.repeatedTable));

export const hasSchema = (manifest: JsonObject | undefined): boolean => Number(manifest?.format) >= schemaFormat;

/** What was read from a table's records stays good for as long as the table is the same object. */
const known = new Map<string, Table>();

function readTable(stored: JsonObject): Table {
  const spelling = JSON.stringify(stored);
  const table = known.get(spelling) ?? tableSchema.parse(stored);
  known.set(spelling, table);
  return table;
}

const seen = new WeakMap<Table, Map<string, Table>>();

function asUsed(table: Table, uses: Uses): Table {
  const key = gameParts.map((part) => Number(uses.has(part))).join('');
  const versions = seen.get(table) ?? new Map<string, Table>();
  const version = versions.get(key) ?? hideParts(table, uses);
  seen.set(table, versions.set(key, version));
  return version;
}

export const switchesIn = (manifest: JsonObject | undefined): Switches =>
  hasSchema(manifest) ? usesSchema.parse(manifest?.uses ?? {}) : {};

/** `manifest` has passed `tablesSchema`, as every manifest that could be read has. */
export function readSchema(manifest: JsonObject | undefined): Schema {
  const stated = hasSchema(manifest) ? asList(manifest?.tables).map(asObject).map(readTable) : [];
  const uses = partsOn(switchesIn(manifest));
  const byId = new Map(
    [...Object.values(builtIn), ...stated].map((table): [string, Table] => [table.id, asUsed(table, uses)]),
  );
  return { tables: [...byId.values()], byId, uses };
}
