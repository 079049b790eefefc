// The one place where edited records become file texts.
import { Failure } from '../../base/failure';
import { foldId, idFault } from '../../base/ids';
import { printJson } from '../../base/json/print';
import { rewriteJson } from '../../base/json/rewrite';
import { sameJson, type JsonObject } from '../../base/json/value';
import { isGameFile, isLogFile, manifestFile } from '../../base/paths';
import { text } from '../../base/text';
import type { Kind } from '../../schema/kind';
import { readRecord } from '../../schema/read-record';
import { sharedFileOf } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import { folderColumnOf, storageOf } from '../../storage/records';
import { nameOf, type Entry } from '../entry';
import { commandMessages as messages, problemMessages } from '../messages';
import { columnBehind } from '../roles/played';
import { findTable, tableOf, textOf, type Workspace } from '../workspace';
import { assertReadable, type RecordEdit } from './record-edit';
import { withDueFormat } from './due-format';
import { assertValuesFree } from './unique-values';
import { writeGameRecords } from './write-game';

export { assertReadable, type RecordEdit };

/** Broken JSON may be replaced by mended text, but a file whose bytes could not be read is never overwritten. */
export function assertWritable(workspace: Workspace, path: string): void {
  if (isLogFile(path)) throw new Failure('refused', messages.logFile(path));
  if (isGameFile(path) || workspace.files.get(path)?.fault?.cause === 'unreadable-file')
    assertReadable(workspace, path);
}

function destinationOf(workspace: Workspace, { kind, before, after, relocate }: RecordEdit): string | undefined {
  if (!after) return undefined;
  const table = tableOf(workspace, kind);
  const storage = storageOf(table);
  const proper = storage.fileFor(after);
  if (before && !relocate && proper === storage.fileFor(before)) return before.file;
  if (sharedFileOf(table)) return proper;
  const column = folderColumnOf(table);
  const folder = column && after.raw[column.key];
  const folderFault = typeof folder === 'string' ? idFault(folder) : undefined;
  const fault = idFault(after.id) ?? (column && folderFault && problemMessages.inField(column.name, folderFault));
  if (fault) throw new Failure('invalid', fault);
  return proper;
}

/** Writing it anyway would add an empty entry for a status or a constant that the file leaves at its defaults. */
const changesNothing = ({ before, after, relocate, movesTo }: RecordEdit): boolean =>
  !relocate && movesTo === undefined && before?.id === after?.id && sameJson(before?.raw, after?.raw);

const followsRow = (row: Entry) =>
  text(
    `"${nameOf(row).en}" is a row of ${row.table.name.en}. Change it there.`,
    `"${nameOf(row).ko}" 항목은 ${row.table.name.ko} 표의 행입니다. 그 표에서 고쳐 주세요.`,
  );

/** A value that a played row has from one of its columns is written there. */
function throughRole(edit: RecordEdit): RecordEdit {
  const { before, after } = edit;
  if (!before?.standsFor) return edit;
  const row = before.standsFor;
  if (after?.id !== before.id) throw new Failure('refused', followsRow(row));
  const { fields } = readRecord(before.table, after.id, after.raw);
  const old = readRecord(before.table, before.id, before.raw).fields;
  const values = Object.keys({ ...old, ...fields }).flatMap((key) => {
    if (sameJson(fields[key], old[key])) return [];
    const column = columnBehind(before, key);
    if (column === undefined) throw new Failure('refused', followsRow(row));
    return [[column, fields[key]] as const];
  });
  return { kind: row.kind, before: row, after: { id: row.id, raw: { ...row.raw, ...Object.fromEntries(values) } } };
}

export function writeRecords(workspace: Workspace, wanted: readonly RecordEdit[]): FileChange[] {
  const edits = wanted.filter((edit) => !changesNothing(edit)).map(throughRole);
  // Its tables are unknown until it is mended, so a rename would miss what they refer to.
  if (textOf(workspace, manifestFile)?.includes('"tables"')) assertReadable(workspace, manifestFile);
  assertValuesFree(workspace, edits);
  const isInGame = ({ kind }: RecordEdit): boolean => tableOf(workspace, kind).storage.in === 'game';
  const inGame = edits.filter(isInGame);
  if (inGame.length === 0) return writeOwnRecords(workspace, edits);
  return [
    ...writeGameRecords(workspace, inGame),
    ...writeOwnRecords(
      workspace,
      edits.filter((edit) => !isInGame(edit)),
    ),
  ];
}

function writeOwnRecords(workspace: Workspace, edits: readonly RecordEdit[]): FileChange[] {
  /** `origin` is the file whose text, comments included, the document is written into. */
  const outputs = new Map<string, { document: JsonObject | undefined; origin: string | undefined }>();
  const arrivals: string[] = [];
  const writtenWhole = new Set<Kind>();

  for (const edit of edits) {
    const { kind, before, after } = edit;
    if (writtenWhole.has(kind)) continue;
    const table = findTable(workspace, kind);
    if (!table) throw new Failure('invalid', messages.noSuchTable(kind));
    const storage = storageOf(table);
    const origin = sharedFileOf(table) ?? before?.file;
    const destination = sharedFileOf(table) ?? destinationOf(workspace, edit);
    if (origin !== undefined) assertReadable(workspace, origin);
    const current = origin === undefined ? undefined : (outputs.get(origin) ?? workspace.files.get(origin))?.document;
    if (destination !== origin && origin !== undefined && !outputs.has(origin)) {
      outputs.set(origin, { document: undefined, origin });
    }
    if (destination === undefined) continue;
    if (destination !== origin) arrivals.push(destination);
    const whole = storage.writeAll?.(
      current ?? {},
      edits.filter((other) => other.kind === kind),
    );
    if (whole) writtenWhole.add(kind);
    outputs.set(destination, { document: whole ?? storage.write(current ?? {}, before, after), origin });
  }

  if (arrivals.length > 0) {
    const leaving = new Set(
      edits.flatMap((edit) => (destinationOf(workspace, edit) === edit.before?.file ? [] : [edit.before?.file])),
    );
    const taken = new Set([...workspace.files.keys()].filter((path) => !leaving.has(path)).map(foldId));
    for (const path of arrivals) {
      if (taken.has(foldId(path))) throw new Failure('invalid', messages.fileTaken(path));
      taken.add(foldId(path));
    }
  }

  const changes = [...outputs].flatMap(([path, { document, origin }]) => {
    const template = origin === undefined ? null : textOf(workspace, origin);
    const to =
      document === undefined ? null : template === null ? printJson(document) : rewriteJson(template, document);
    const from = textOf(workspace, path);
    return from === to ? [] : [{ path, from, to }];
  });
  const written = edits.flatMap(({ kind, after }) => (after ? { table: tableOf(workspace, kind), ...after } : []));
  return withDueFormat(workspace, changes, written);
}
