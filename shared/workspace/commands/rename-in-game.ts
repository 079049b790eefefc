import { Failure } from '../../base/failure';
import { asObject, isList, isObject, type Json } from '../../base/json/value';
import { fileStem, inGame } from '../../base/paths';
import { isText } from '../../schema/column';
import { findColumn } from '../../schema/table';
import { gameSourceOf } from '../../storage/game/source';
import type { Address, Entry } from '../entry';
import { isGamesKey, whyReadOnly } from '../game-records';
import { entriesInFile, findEntry, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { newIdFault } from './new-ids';
import { followRename } from './rename';
import { requireEntry } from './set-fields';
import { fileBeside } from './write-game';
import { writeRecords } from './write-records';

/** It has a file of its own in a game, so what refers to it is known only to the host. */
export const hasGameFile = ({ table: { storage } }: Entry): boolean => storage.in === 'game' && !storage.file;

/** The files that refer to the record follow it, so the host must have brought them all into the workspace first. */
export const renameGameFile =
  (address: Address, name: string): Command =>
  (workspace) => {
    const before = requireEntry(workspace, address);
    const movesTo = fileBeside(before.file, name.normalize('NFC').trim());
    if (movesTo === before.file) return [];
    const id = fileStem(movesTo);
    const fault = newIdFault(workspace, before.kind, id, before);
    if (fault) throw new Failure('invalid', fault);
    const move: Command = (current) =>
      writeRecords(current, [{ kind: before.kind, before, after: { id, raw: before.raw }, movesTo }]);
    return inSequence(move, followRename(before, id))(workspace);
  };

function without(value: Json | undefined, paths: ReadonlySet<Json | undefined>): Json | undefined {
  if (isList(value)) return value.filter((item) => !paths.has(item)).map((item) => without(item, paths) ?? null);
  if (!isObject(value)) return paths.has(value) ? null : value;
  const kept = Object.entries(value).filter(([key]) => !paths.has(key));
  return Object.fromEntries(kept.map(([key, part]) => [key, without(part, paths)]));
}

/** The records that stand in these files of the workspace. */
export const entriesInGameFiles = (workspace: Workspace, files: readonly string[]): Entry[] =>
  files
    .flatMap((file) => entriesInFile(workspace, file).filter(hasGameFile))
    .flatMap(({ kind, id }) => findEntry(workspace, kind, id) ?? []);

/** Takes the references to `doomed` out of the records in `files`. */
export const removeGameUses =
  (doomed: readonly Entry[], files: readonly string[]): Command =>
  (workspace) => {
    const paths = new Set(doomed.map(({ file }) => inGame(file)));
    const edits = entriesInGameFiles(workspace, files).map((before) => {
      const source = gameSourceOf(before.table);
      const values = Object.entries(before.raw).map(([key, value]) => {
        const column = findColumn(before.table, key);
        const isKept = !source || !isGamesKey(source, key) || !column || isText(column) || whyReadOnly(before, [key]);
        return [key, isKept ? value : without(value, paths)];
      });
      return { kind: before.kind, before, after: { id: before.id, raw: asObject(Object.fromEntries(values)) } };
    });
    return writeRecords(workspace, edits);
  };
