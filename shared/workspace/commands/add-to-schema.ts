// New tables and columns. The manifest is edited as it is stored, so that it says only what differs from the built-in.
import { Failure } from '../../base/failure';
import { foldId, freeId, snakeCase } from '../../base/ids';
import { asList, asObject, withKey, type Json, type JsonObject } from '../../base/json/value';
import { text, type Text } from '../../base/text';
import { valueMessages as messages } from '../../base/value-messages';
import { isUsableKey, type Column, type Shape } from '../../schema/column';
import { isBuiltIn, type Kind } from '../../schema/kind';
import { schemaFormat } from '../../schema/schema';
import { findColumn, sectionsOf, type Table } from '../../schema/table';
import { commandMessages } from '../messages';
import { findTable, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { editManifest } from './edit-manifest';
import { raiseFormat } from './migrations';

/** Edits the manifest's `tables`, raising the format first if the workspace has had none. */
export const editTables = (edit: (tables: JsonObject[]) => JsonObject[]): Command =>
  inSequence(
    raiseFormat(schemaFormat),
    editManifest((manifest) => withKey(manifest, 'tables', edit(asList(manifest.tables).map(asObject)))),
  );

export function requireTable(workspace: Workspace, kind: Kind): Table {
  const table = findTable(workspace, kind);
  if (!table) throw new Failure('invalid', commandMessages.noSuchTable(kind));
  return table;
}

/** What the manifest would say of a table that it does not list: a built-in one, or one that a game has gained. */
export const unlistedTable = ({ id, name, from }: Table): JsonObject =>
  from ? { id, name: name.en, from: { class: from.class, file: from.file } } : { id };

/** Edits what the manifest says of one table, which for a built-in one may be nothing yet. */
export const editTable =
  (kind: Kind, edit: (stored: JsonObject, table: Table) => JsonObject): Command =>
  (workspace) => {
    const table = requireTable(workspace, kind);
    return editTables((tables) => {
      const at = tables.findIndex(({ id }) => id === kind);
      return at < 0 ? [...tables, edit(unlistedTable(table), table)] : tables.with(at, edit(tables[at] ?? {}, table));
    })(workspace);
  };

/** Words that read the same in both languages are written once. */
export const storedLabel = (label: Text): Json => (label.en === label.ko ? label.en : label);

/** A column, or the shape of a list's items, as the manifest holds it. */
export function storedColumn(shape: Shape & Partial<Column>): JsonObject {
  const { key, name, help, type, ...rest } = shape;
  // All that is not a label or another shape is JSON as it stands.
  const plain = rest as JsonObject;
  return {
    key,
    name: name && storedLabel(name) !== key ? storedLabel(name) : undefined,
    type,
    ...plain,
    // It follows from the type.
    readOnly: undefined,
    ...('unit' in shape && shape.unit && { unit: storedLabel(shape.unit) }),
    ...('choices' in shape && {
      choices: shape.choices.map((choice) => ({ ...choice, name: choice.name && storedLabel(choice.name) })),
    }),
    ...(shape.type === 'list' && { of: storedColumn(shape.of) }),
    ...(shape.type === 'record' && { columns: shape.columns.map(storedColumn) }),
    help: help && storedLabel(help),
  };
}

/** The keys of a record's file that are not columns. */
export const reservedKeysOf = (table: Table): string[] => ['dismissed', ...Object.keys(sectionsOf(table))];

const keyReserved = (key: string) =>
  text(
    `Cardwright uses the key "${key}" itself. Choose another.`,
    `"${key}" 키는 Cardwright가 씁니다. 다른 키를 고르세요.`,
  );

/** Why a new column cannot have this key, if it cannot. */
export function newKeyFault(table: Table, key: string): Text | undefined {
  if (!isUsableKey(key)) return messages.unusableKey;
  if (findColumn(table, key)) return messages.repeatedKey;
  return reservedKeysOf(table).includes(key) ? keyReserved(key) : undefined;
}

export const addColumns = (kind: Kind, columns: readonly Column[]): Command =>
  editTable(kind, (stored, table) => {
    const listed = asList(stored.columns).map(asObject);
    for (const { key } of columns) {
      const fault = newKeyFault(table, key);
      if (fault) throw new Failure('invalid', fault);
    }
    // A built-in column that was removed gives up its key.
    const kept = listed.filter(({ key }) => !columns.some((column) => column.key === key));
    // An id that stands last stays last.
    const end = table.isOrdered && kept.at(-1)?.key === 'id' ? kept.length - 1 : kept.length;
    return { ...stored, columns: kept.toSpliced(end, 0, ...columns.map(storedColumn)) };
  });

/** The id that a new table of this name gets. */
export function tableIdFor(workspace: Workspace, name: string): string {
  const taken = new Set(workspace.schema.tables.map(({ id }) => foldId(id)));
  return freeId(snakeCase(name) || 'table', (id) => taken.has(foldId(id)));
}

export const addTable = (id: string, name: string, columns: readonly Column[]): Command =>
  editTables((tables) => {
    if (isBuiltIn(id)) throw new Failure('invalid', messages.repeatedTable);
    return [...tables, { id, name, columns: columns.map(storedColumn) }];
  });
