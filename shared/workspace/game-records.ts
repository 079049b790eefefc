// The records that live in a game's own files.
import { own, type JsonPath } from '../base/json/value';
import { inGame, isGameFile, underGame } from '../base/paths';
import type { Text } from '../base/text';
import { findColumn, type Table } from '../schema/table';
import { engines } from '../storage/game/engines';
import { boundStorageOf, gameSourceOf, type GameSource } from '../storage/game/source';
import { holds, tablesAt } from '../storage/records';
import type { Entry } from './entry';
import { entriesInFile, findEntry, type Workspace } from './workspace';

/** `path` leads from the game's folder. Undefined if no table has a record there. */
export function entryAtFile(workspace: Workspace, path: string): Entry | undefined {
  const file = underGame(path);
  if (tablesAt(workspace.schema, file).every(({ storage }) => 'file' in storage)) return undefined;
  const [entry] = entriesInFile(workspace, file);
  return entry && findEntry(workspace, entry.kind, entry.id);
}

/** Of a table of a game's classes, without opening the files that the host has seen. Undefined for any other. */
export function countInGame(workspace: Workspace, table: Table): number | undefined {
  const { game, file } = boundStorageOf(table) ?? {};
  if (!game || file !== undefined) return undefined;
  return [...workspace.files.keys()].filter((path) => {
    if (!holds(table, path) || !isGameFile(path)) return false;
    const known = game.model.records[inGame(path)];
    return known ? !known.isDamaged : entriesInFile(workspace, path).some(({ kind }) => kind === table.id);
  }).length;
}

/** With a game's companions of it, and the file of its values of the team's own columns. */
export function filesOfEntry({ table, file, ownFile }: Entry): string[] {
  const { game, file: sheet } = boundStorageOf(table) ?? {};
  const companions = game && !sheet && isGameFile(file) ? engines[game.engine].companionsOf(inGame(file)) : [];
  return [file, ...companions.map(underGame), ...(ownFile === undefined ? [] : [ownFile])];
}

export const isGamesKey = ({ columns }: GameSource, key: unknown): boolean =>
  columns.some((column) => column.key === key && column.type !== 'id');

/** The game declares the column. */
export const isFromGame = (table: Table, key: string): boolean =>
  gameSourceOf(table)?.columns.some((column) => column.key === key) ?? false;

/** Why a record's value at `path` cannot be edited, where its game is the cause. */
export function whyReadOnly(entry: Pick<Entry, 'table' | 'id' | 'raw' | 'readOnly'>, path: JsonPath): Text | undefined {
  const source = gameSourceOf(entry.table);
  return source && isGamesKey(source, path[0]) ? source.whyReadOnly(entry, path) : undefined;
}

/** False for a column that only other classes of its table have. */
export const hasColumn = ({ table, raw }: Pick<Entry, 'table' | 'raw'>, key: string): boolean =>
  table.storage.in !== 'game' ||
  own(raw, key) !== undefined ||
  findColumn({ ...table, columns: table.storage.columnsFor(raw) }, key) !== undefined;
