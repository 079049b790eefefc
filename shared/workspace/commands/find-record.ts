import { closestWord } from '../../base/closest-word';
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { fileStem, isGameFile, underGame } from '../../base/paths';
import { baseColumnOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { sharedFileOf, type Table } from '../../schema/table';
import { gameSourceOf } from '../../storage/game/source';
import { holds, storageOf } from '../../storage/records';
import type { Entry } from '../entry';
import { commandMessages as messages } from '../messages';
import { buildRows } from '../rows';
import { entriesInFile, entriesOf, tableOf, type Workspace } from '../workspace';
import { assertReadable } from './write-records';

/** Reads only the files named for the id, copies such as `strike (1).json` among them, and not the whole table. */
function recordNamedFor(workspace: Workspace, table: Table, id: string): Entry | undefined {
  if (baseColumnOf(table)) return undefined;
  const file = gameSourceOf(table)?.fileOf(id);
  if (file !== undefined) {
    assertReadable(workspace, file);
    const some = [...workspace.files.keys()].filter(
      (path) => path === file || (!isGameFile(path) && holds(table, path)),
    );
    return buildRows(
      table,
      new Map(some.flatMap((path) => [workspace.files.get(path) ?? []].flat().map((each) => [path, each]))),
    ).entries[0];
  }
  const wanted = foldId(id);
  const [entry, ...others] = [...workspace.files.keys()]
    .filter((path) => holds(table, path) && foldId(fileStem(path)).includes(wanted))
    .flatMap((path) => entriesInFile(workspace, path))
    .filter((found) => found.kind === table.id && foldId(found.id) === wanted);
  return entry && others.length === 0 && storageOf(table).fileFor(entry) === entry.file ? entry : undefined;
}

/** The one record with a typed id, in any case. Otherwise it throws, blaming a broken file where one may hold it. */
export function findRecord(workspace: Workspace, kind: Kind, id: string): Entry {
  const table = tableOf(workspace, kind);
  const named = recordNamedFor(workspace, table, id);
  if (named) return named;
  const entries = entriesOf(workspace, kind);
  const [entry, ...others] = entries.filter((candidate) => foldId(candidate.id) === foldId(id));
  const files = [entry, ...others].flatMap((found) => found?.file ?? []);
  if (others.length > 0) throw new Failure('invalid', messages.ambiguousId(id, files));
  if (entry) return entry;
  for (const path of workspace.files.keys()) {
    const mayHoldIt = sharedFileOf(table) !== undefined || foldId(fileStem(path)) === foldId(id);
    if (holds(table, path) && mayHoldIt) assertReadable(workspace, path);
  }
  // A game's file may be too damaged to tell its table.
  for (const path of (table.from?.class && workspace.schema.game?.model.unreadable) || [])
    if (path === id || foldId(fileStem(path)) === foldId(id)) assertReadable(workspace, underGame(path));
  const guess = closestWord(
    id,
    entries.map((known) => known.id),
  );
  throw new Failure('invalid', messages.noSuchRecord(table, id, guess));
}
