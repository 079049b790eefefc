// A family of classes, or a CSV file, as the rows of a table. Paths here are the workspace's.
import type { JsonObject, JsonPath } from '../../base/json/value';
import type { Text } from '../../base/text';
import { isUsableKey, type Column } from '../../schema/column';
import type { GameStorage, Table } from '../../schema/table';
import type { StoredEdit, StoredRecord } from '../records';
import type { Game } from './catalog';

export interface GameSourceFile {
  path: string;
  text: string;
  /** Its text before the first edit that was made here. */
  original?: string;
}

export interface GameSource {
  /** The id's first. */
  columns: readonly Column[];
  /** What a record of its class is read by, and what a changed value is judged by. */
  columnsFor(raw: JsonObject): readonly Column[];
  strictColumnsFor(raw: JsonObject): readonly Column[];
  /** Why `to` cannot take the place of `from`. What `first` had may always come back. */
  faultIn(from: JsonObject, to: JsonObject, first?: JsonObject): Text | undefined;
  /** The file of a record that has one to itself, by its id or its path in the game. */
  fileOf(id: string): string | undefined;
  /** What a new record starts from. */
  blank: JsonObject;
  /** Whether its records may stand in this file. */
  holds(path: string): boolean;
  read(file: GameSourceFile): (StoredRecord & { at: JsonPath })[];
  /** The file's text after edits of records that stand in it. */
  rewrite(file: GameSourceFile, edits: readonly StoredEdit[]): string;
  /** Under the names that the game gives them. */
  valuesOf(raw: JsonObject): JsonObject;
  /** The key of the column that holds what the game calls `name`. */
  keyOf(raw: JsonObject, name: string): string | undefined;
  /** The other way round. */
  nameOf(key: string): string | undefined;
  /** Why the record's value at `path`, which starts with one of these columns' keys, cannot be edited. */
  whyReadOnly(record: StoredRecord, path: JsonPath): Text | undefined;
  /** What the workspace's own values say of their record, so that they find it when its file has moved. */
  marksOf(path: string): JsonObject;
  /** Its ids are whole numbers, so a new record gets the next. */
  isNumbered?: boolean;
  idMarked(marks: JsonObject): string | undefined;
}

/** A table whose game is at hand. */
export interface BoundStorage extends GameStorage {
  game: Game;
  source: GameSource;
}

export const boundStorageOf = ({ storage }: Table): BoundStorage | undefined =>
  storage.in === 'game' && 'source' in storage ? (storage as BoundStorage) : undefined;

export const gameSourceOf = (table: Table): GameSource | undefined => boundStorageOf(table)?.source;

/** The game's own name, unless the table needs that key for something else. */
export function claimKey(name: string, taken: Set<string>): string {
  let key = name.trim().slice(0, 90) || 'column';
  while (taken.has(key) || !isUsableKey(key)) key += '_';
  taken.add(key);
  return key;
}
