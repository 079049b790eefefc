import { Failure } from '../../base/failure';
import { styleOf } from '../../base/json/print';
import { hasCommentsOf } from '../../base/json/read';
import { rewriteJson } from '../../base/json/rewrite';
import { asList, asObject, own, sameJson, withKey, type JsonObject } from '../../base/json/value';
import { rootFiles } from '../../base/paths';
import { keyOrderOf, sharedFileOf } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import { parseFile } from '../../storage/parse-file';
import { storageOf } from '../../storage/records';
import type { Committed } from '../changes/against-head';
import type { RecordChange } from '../changes/compare';
import type { Entry } from '../entry';
import { filesOfEntry } from '../game-records';
import { commandMessages as messages } from '../messages';
import { entriesOf, tableOf, textOf, withFiles, type Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { newIdFault } from './new-ids';
import { redirectReferences, renameRecord } from './rename';
import { hasGameFile } from './rename-in-game';
import { requireEntry } from './set-fields';
import { assertWritable, writeRecords } from './write-records';

/** The committed text with the line ends that the working file has, which `autocrlf` may have changed. */
function committedText(head: Committed, workspace: Workspace, path: string): string | null {
  const [committed, working] = [head.get(path)?.text ?? null, textOf(workspace, path)];
  const converted = working !== null && styleOf(working).eol === '\r\n' && !committed?.includes('\r');
  return committed !== null && converted ? committed.replaceAll('\n', '\r\n') : committed;
}

export const revertFile =
  (head: Committed, path: string): Command =>
  (workspace) => {
    assertWritable(workspace, path);
    const fault = head.get(path)?.fault;
    if (fault) throw new Failure('invalid', messages.unreadableCommitted(path, fault));
    const [from, to] = [textOf(workspace, path), committedText(head, workspace, path)];
    return from === to ? [] : [{ path, from, to }];
  };

const withoutEmpties = (object: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(object).filter(([, value]) => ![{}, [], ''].some((empty) => sameJson(value, empty))),
  );

/** What a file says, apart from the traces of an edit taken back: an emptied section, a relic last in its pool. */
function gistOf(path: string, text: string): JsonObject | undefined {
  const { document } = parseFile(path, text);
  if (!document || !rootFiles.includes(path)) return document;
  const relicPool = asList(document.relicPool)
    .map((id) => JSON.stringify(id))
    .sort();
  return withoutEmpties({ ...document, relicPool, statuses: withoutEmpties(asObject(document.statuses)) });
}

/** A file that says the same as the committed one again gets its very text back, so that git sees no change. */
export const withCommittedTexts =
  (head: Committed, command: Command): Command =>
  (workspace) =>
    command(workspace).map((change): FileChange => {
      const { path, to } = change;
      if (to === null) return change;
      const committed = committedText(head, workspace, path);
      const [now, then] = [to, committed ?? '{}'].map((text) => gistOf(path, text));
      return now && sameJson(now, then) && hasCommentsOf(committed ?? '', to) ? { ...change, to: committed } : change;
    });

/** A change knows only the files that differ, so its keys do not tell two records with one id apart. */
const currentOf = (workspace: Workspace, entry: Entry): Entry =>
  entriesOf(workspace, entry.kind).find(({ id, file }) => id === entry.id && file === entry.file) ??
  requireEntry(workspace, entry);

const withFieldsOf = (before: Entry, current: Entry, keys: readonly string[]): JsonObject =>
  keys.reduce((raw, key) => withKey(raw, key, own(before.raw, key), keyOrderOf(before.table)), current.raw);

/** Back into the very file that it was committed in, even one that is not named for it. */
const restoreOwnFile =
  (before: Entry, after: Entry): Command =>
  (workspace) => {
    const current = currentOf(workspace, after);
    const { kind, id, file } = before;
    const fault = id === current.id ? undefined : newIdFault(workspace, kind, id, current);
    if (fault) throw new Failure('invalid', fault);
    if (file !== current.file && workspace.files.has(file)) throw new Failure('invalid', messages.fileTaken(file));
    const from = textOf(workspace, current.file) ?? '{}';
    const restored = { id: current.id, raw: withFieldsOf(before, current, keyOrderOf(current.table)) };
    const document = storageOf(current.table).write(
      asObject(workspace.files.get(current.file)?.document),
      current,
      restored,
    );
    const to = rewriteJson(from, asObject(document));
    return inSequence(
      () => [{ path: current.file, from, to: null }],
      () => [{ path: file, from: null, to }],
      redirectReferences(kind, current.id, id),
    )(workspace);
  };

/** A record with a file of its own gets that file's committed text, so that nothing of the edit is left in it. */
function revertInGame(head: Committed, { kind, before, after }: RecordChange, only?: readonly string[]): Command {
  const restoreFiles = (entry: Entry): Command =>
    inSequence(...filesOfEntry(entry).map((path) => revertFile(head, path)));
  const edit: Command = (workspace) => {
    const current = after && currentOf(workspace, after);
    const keys = (only ?? keyOrderOf(tableOf(workspace, kind))).filter((key) => key !== 'id');
    const raw = before && current ? withFieldsOf(before, current, keys) : before?.raw;
    const id = current && (hasGameFile(current) || only?.includes('id') === false) ? current.id : before?.id;
    // The committed text is what a value that goes back should be spelled as.
    const path = before?.file ?? '';
    const [text, original] = [textOf(workspace, path), committedText(head, workspace, path) ?? undefined];
    const guided =
      text === null || workspace.files.get(path)?.fault ? workspace : withFiles(workspace, [{ path, text, original }]);
    return writeRecords(guided, [{ kind, before: current, after: raw && id !== undefined ? { id, raw } : undefined }]);
  };
  if (!before || !hasGameFile(before)) return edit;
  if (!after) return restoreFiles(before);
  const moveBack: Command = (workspace) => {
    const current = currentOf(workspace, after);
    const moved = { kind, before: current, after: { id: before.id, raw: current.raw }, movesTo: before.file };
    return current.file === before.file || only?.includes('id') === false ? [] : writeRecords(workspace, [moved]);
  };
  const ownValues: Command = (workspace) =>
    after.ownFile && after.ownFile !== before.ownFile ? revertFile(head, after.ownFile)(workspace) : [];
  return only ? inSequence(edit, moveBack) : inSequence(moveBack, ownValues, restoreFiles(before));
}

/** Takes back a whole change, or only the given fields of it. */
export function revertRecord(
  head: Committed,
  { kind, before, after }: RecordChange,
  only?: readonly string[],
): Command {
  const entry = before ?? after;
  if (entry?.table.storage.in === 'game') return revertInGame(head, { kind, before, after, fields: [] }, only);
  const hasOwnFile = entry !== undefined && sharedFileOf(entry.table) === undefined;
  if (!before || !after) {
    return before && hasOwnFile
      ? revertFile(head, before.file)
      : withCommittedTexts(head, (workspace) => writeRecords(workspace, [{ kind, before: after, after: before }]));
  }
  if (hasOwnFile && !only) return withCommittedTexts(head, restoreOwnFile(before, after));

  const keys: readonly string[] = only ?? keyOrderOf(after.table);
  const restoreFields: Command = (workspace) => {
    const current = currentOf(workspace, after);
    const raw = withFieldsOf(
      before,
      current,
      keys.filter((key) => key !== 'id'),
    );
    return writeRecords(workspace, [{ kind, before: current, after: { id: current.id, raw } }]);
  };
  const restoreId: Command = (workspace) => renameRecord(currentOf(workspace, after), before.id)(workspace);
  return withCommittedTexts(head, keys.includes('id') ? inSequence(restoreFields, restoreId) : restoreFields);
}
