// Edited records of a game become the texts of its own files, and of the workspace's for the team's own columns.
import { Failure } from '../../base/failure';
import { foldId, idFault } from '../../base/ids';
import { printJson } from '../../base/json/print';
import { rewriteJson } from '../../base/json/rewrite';
import { keysOf, own, sameJson, type JsonObject } from '../../base/json/value';
import { extensionOf, fileStem, inGame, isGameFile, underGame } from '../../base/paths';
import type { Table } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import type { GameFile } from '../../storage/game/engine';
import { engines } from '../../storage/game/engines';
import { placeFor } from '../../storage/game/family';
import { gameMessages } from '../../storage/game/messages';
import { classKey } from '../../storage/game/model';
import { boundStorageOf, type BoundStorage } from '../../storage/game/source';
import { familyOf } from '../../storage/game/tables';
import type { StoredRecord } from '../../storage/records';
import { isGamesKey } from '../game-records';
import { commandMessages as messages } from '../messages';
import { textOf, type Workspace } from '../workspace';
import { assertReadable, type RecordEdit } from './record-edit';

/** The texts that an edit leaves, over those of the workspace. */
class Texts {
  private readonly written = new Map<string, string | null>();
  private taken?: Set<string>;

  constructor(private readonly workspace: Workspace) {}

  get(path: string): string | null {
    const text = this.written.get(path);
    if (text !== undefined) return text;
    assertReadable(this.workspace, path);
    return textOf(this.workspace, path);
  }

  set(path: string, text: string | null): void {
    this.written.set(path, text);
  }

  /** For a file that is new. `replaced` may differ from it in case alone. */
  add(path: string, text: string, replaced?: string): void {
    const { files, schema } = this.workspace;
    this.taken ??= new Set([...files.keys(), ...(schema.game?.paths.map(underGame) ?? [])].map(foldId));
    const isFree = !this.taken.has(foldId(path)) || foldId(path) === foldId(replaced ?? '');
    if (!isFree && this.written.get(path) !== null) throw new Failure('invalid', messages.fileTaken(path));
    this.taken.add(foldId(path));
    this.set(path, text);
  }

  changes(): FileChange[] {
    const all = Array.from(this.written, ([path, to]) => ({ path, from: textOf(this.workspace, path), to }));
    return all.filter(({ from, to }) => from !== to);
  }
}

/** A record's file and its companions. */
function filesOf(texts: Texts, { game }: BoundStorage, file: string): GameFile[] {
  return [inGame(file), ...engines[game.engine].companionsOf(inGame(file))].flatMap((path) => {
    const text = texts.get(underGame(path));
    return text === null ? [] : { path, text };
  });
}

/** The file beside `file` for a record of this id, which may start with the names of the folders that it is in. */
export function fileBeside(file: string, id: string): string {
  const folders = file.split('/').slice(0, -1);
  const said = folders.map((_, at) => `${folders.slice(at).join('.')}.`).find((start) => id.startsWith(start)) ?? '';
  const fault = idFault(id.slice(said.length));
  if (fault) throw new Failure('invalid', fault);
  return [...folders, `${id.slice(said.length)}.${extensionOf(file)}`].join('/');
}

/** Makes, moves or deletes the record's files, and returns where it is then. */
function placeRecord(workspace: Workspace, texts: Texts, table: Table, storage: BoundStorage, edit: RecordEdit) {
  const { before, after, copyOf, movesTo } = edit;
  const [{ game }, engine] = [storage, engines[storage.game.engine]];
  const put = (files: readonly GameFile[], olds: readonly GameFile[] = []): void => {
    for (const { path } of olds) texts.set(underGame(path), null);
    for (const [at, { path, text }] of files.entries())
      texts.add(underGame(path), text, underGame(olds[at]?.path ?? ''));
  };
  if (!after) {
    put([], before ? filesOf(texts, storage, before.file) : []);
    return undefined;
  }
  if (before && movesTo === undefined) {
    if (before.id !== after.id) throw new Failure('refused', gameMessages.renameByItself);
    return before.file;
  }
  if (before && movesTo !== undefined) {
    const [olds, from, to] = [filesOf(texts, storage, before.file), inGame(before.file), inGame(movesTo)];
    put(engine.move(olds, to, game.model), olds);
    const words = engine.wordsFor(from, game.model);
    for (const path of [...workspace.files.keys(), movesTo].filter(isGameFile)) {
      const text = workspace.files.get(path)?.fault ? null : texts.get(path);
      if (text !== null && words.some((word) => text.includes(word)))
        texts.set(path, engine.follow({ path: inGame(path), text }, from, to, game.model));
    }
    return movesTo;
  }
  if (copyOf) {
    const file = fileBeside(copyOf.file, after.id);
    put(engine.copy(filesOf(texts, storage, copyOf.file), inGame(file), game.model));
    return file;
  }
  const family = familyOf(game, table.from ?? {});
  const className = [after.raw[classKey], ...family.classes].find((name) => typeof name === 'string');
  if (className === undefined) throw new Failure('refused', gameMessages.noClass(family.name));
  const fault = idFault(after.id);
  if (fault) throw new Failure('invalid', fault);
  const file = placeFor(game, family, className, after.id);
  put(engine.create(inGame(file), className, game.model));
  return file;
}

/** A record has a file of the workspace only while one of the team's own columns has a value. */
function writeOwnValues(workspace: Workspace, texts: Texts, storage: BoundStorage, edit: RecordEdit, file = ''): void {
  const { before, after } = edit;
  const ownPart = (record: StoredRecord | undefined): JsonObject =>
    Object.fromEntries(
      Object.entries(record?.raw ?? {}).filter(([key]) => key !== 'id' && !isGamesKey(storage.source, key)),
    );
  const [values, old] = [ownPart(after), before?.ownFile];
  const hasMoved = before?.id !== after?.id;
  if (!hasMoved && sameJson(values, ownPart(before))) return;
  const template = old === undefined ? null : texts.get(old);
  if (old !== undefined) texts.set(old, null);
  if (!after || keysOf(values).length === 0) return;
  const document = { id: after.id, ...storage.source.marksOf(file), ...values };
  const text = template === null ? printJson(document) : rewriteJson(template, document);
  const proper = `${storage.folder}/${encodeURIComponent(after.id)
    .replace(/%[0-7]\w|[*]/g, '_')
    .replace(/(?:%\w\w)+/g, decodeURIComponent)}`;
  // A file of that name may be another record's, or one that has lost its record.
  const isFree = (path: string): boolean => !idFault(fileStem(path)) && texts.get(path) === null && path !== old;
  const free = (number: number): string => {
    const path = number === 1 ? `${proper}.json` : `${storage.folder}/record_${workspace.files.size + number}.json`;
    return isFree(path) ? path : free(number + 1);
  };
  texts.set(old !== undefined && !hasMoved ? old : free(1), text);
}

/** `edits` are all of tables whose rows are a game's files. */
export function writeGameRecords(workspace: Workspace, edits: readonly RecordEdit[]): FileChange[] {
  const texts = new Texts(workspace);
  for (const table of workspace.schema.tables) {
    const [mine, storage] = [edits.filter(({ kind }) => kind === table.id), boundStorageOf(table)];
    if (mine.length === 0) continue;
    if (!storage) throw new Failure('refused', gameMessages.notAtHand);
    const rewrite = (path: string, some: readonly RecordEdit[]): void => {
      const text = texts.get(path);
      if (text === null) throw new Failure('refused', gameMessages.fileGone(inGame(path)));
      texts.set(path, storage.source.rewrite({ path, text, original: workspace.files.get(path)?.original }, some));
    };
    if (storage.file !== undefined) rewrite(storage.file, mine);
    for (const edit of mine) {
      const { before, after } = edit;
      if (before && after && !sameJson(own(before.raw, classKey), own(after.raw, classKey)) && !storage.file)
        throw new Failure('refused', gameMessages.keepsClass);
      const file = storage.file ?? placeRecord(workspace, texts, table, storage, edit);
      // Its references to itself have followed it.
      const isOnlyMoved = edit.movesTo !== undefined && sameJson(before?.raw, after?.raw);
      if (file !== undefined && storage.file === undefined && !isOnlyMoved) rewrite(file, [edit]);
      writeOwnValues(workspace, texts, storage, edit, file);
    }
  }
  const [changes, { game }] = [texts.changes(), workspace.schema];
  if (game && !game.isConfirmed && changes.some(({ path }) => isGameFile(path)))
    throw new Failure('refused', gameMessages.unconfirmed(game.folder), 'confirmGame');
  return changes;
}
