// A file that was written before a rename, or beside it, still uses the earlier key, choice or folder.
import { rewriteJson } from '../base/json/rewrite';
import {
  asList,
  asObject,
  isObject,
  own,
  valueAt,
  withKey,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../base/json/value';
import { isGameFile, ownFolder } from '../base/paths';
import { remembering } from '../base/remember';
import { hasPart, type Column, type Shape } from '../schema/column';
import type { Schema } from '../schema/schema';
import { keyOrderOf, type Table } from '../schema/table';
import type { FileState } from '../storage/files';
import { parseFile } from '../storage/parse-file';
import { storageOf, tablesAt } from '../storage/records';
import { itemShapeOf, withRenamedKey } from './commands/convert-value';

export interface EarlierName {
  /** Of the value, within the record. */
  path: JsonPath;
  /** It is the key that is out of date, and not a choice. */
  isKey: boolean;
  earlier: string;
  /** Today's key or choice. */
  now: string;
  /** The table's column that it is, or stands in. */
  column: Column;
}

type Found = Omit<EarlierName, 'column'>;

function inValue(shape: Shape, value: Json | undefined, path: JsonPath): Found[] {
  const item = itemShapeOf(shape);
  if (item) return asList(value).flatMap((each, at) => inValue(item, each, [...path, at]));
  if (shape.type === 'record')
    return shape.columns.flatMap((part) =>
      inField(
        part,
        shape.columns.map(({ key }) => key),
        asObject(value),
        path,
      ),
    );
  if (shape.type !== 'choice' || typeof value !== 'string' || shape.choices.some((choice) => choice.value === value))
    return [];
  const choice = shape.choices.find(({ was }) => was?.includes(value));
  return choice ? [{ path, isKey: false, earlier: value, now: choice.value }] : [];
}

/** A key that another column has been given since is that column's. */
function inField(column: Column, taken: readonly string[], holder: JsonObject, at: JsonPath): Found[] {
  const { key: now, was = [] } = column;
  const stale = was.filter((key) => own(holder, key) !== undefined && !taken.includes(key));
  return [
    ...stale.map((earlier) => ({ path: [...at, earlier], isKey: true, earlier, now })),
    ...inValue(column, own(holder, now), [...at, now]),
  ];
}

const isRenamed = (shape: Shape & Partial<Column>) =>
  shape.was ?? ('choices' in shape && shape.choices.some(({ was }) => was));
const renamedColumns = remembering<Column[]>();
const renamedColumnsOf = (table: Table): Column[] =>
  renamedColumns(table, [], () => table.columns.filter((column) => hasPart(column, isRenamed)));

export const earlierNamesIn = (table: Table, raw: JsonObject): EarlierName[] =>
  renamedColumnsOf(table).flatMap((column) =>
    inField(column, keyOrderOf(table), raw, []).map((found) => ({ ...found, column })),
  );

/** What already stands under today's key. */
export const rivalOf = (raw: JsonObject, { path, isKey, now }: EarlierName): Json | undefined =>
  isKey ? valueAt(raw, [...path.slice(0, -1), now]) : undefined;

/** With today's name in its place. It replaces a rival. */
export function withNewName(raw: JsonObject, { path, isKey, earlier, now }: EarlierName): JsonObject {
  const at = isKey ? path.slice(0, -1) : path;
  const holder = valueAt(raw, at);
  return asObject(
    withValueAt(raw, at, isObject(holder) ? withRenamedKey(withKey(holder, now, undefined), earlier, now) : now),
  );
}

/** With today's names wherever that replaces nothing. */
export function withNewNames(table: Table, raw: JsonObject): JsonObject {
  const next = earlierNamesIn(table, raw).find((name) => rivalOf(raw, name) === undefined);
  return next ? withNewNames(table, withNewName(raw, next)) : raw;
}

/** Where a file belongs that stands in the folder which its table had before. */
export function newPlaceOf(schema: Schema, path: string): { table: Table; path: string } | undefined {
  const [folder, id = '', ...rest] = path.split('/');
  if (folder !== ownFolder || schema.byId.has(id)) return undefined;
  const table = schema.tables.find(({ was }) => was?.includes(id));
  return table && { table, path: [folder, table.id, ...rest].join('/') };
}

/** The file in today's terms. */
export function withCurrentNames(schema: Schema, file: FileState): FileState {
  if (isGameFile(file.path)) return file;
  const path = newPlaceOf(schema, file.path)?.path ?? file.path;
  const tables = tablesAt(schema, path).filter((table) => renamedColumnsOf(table).length > 0);
  const document =
    file.text === null || tables.length === 0 ? undefined : parseFile(path, file.text, file.fault).document;
  if (file.text === null || !document) return { ...file, path };
  const renamed = tables.reduce((whole, table) => {
    const store = storageOf(table);
    return store.read(whole, path).reduce((sofar, record) => {
      const raw = withNewNames(table, record.raw);
      return raw === record.raw ? sofar : asObject(store.write(sofar, record, { id: record.id, raw }));
    }, whole);
  }, document);
  return { ...file, path, text: rewriteJson(file.text, renamed) };
}
