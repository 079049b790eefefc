import type { Committed } from '../changes/against-head';
import type { RecordChange } from '../changes/compare';
import type { FieldKey } from '../i18n/fields';
import { styleOf } from '../json/print';
import { sameComments } from '../json/read';
import { own, sameJson, withKey } from '../json/value';
import { keyOrderOf } from '../model/fields';
import type { FileChange } from '../workspace/files';
import { parseFile } from '../workspace/parse-file';
import { storageOf } from '../workspace/storage';
import { textOf, type Workspace } from '../workspace/workspace';
import { inSequence, type Command } from './command';
import { renameRecord } from './rename';
import { requireEntry } from './set-fields';
import { writeRecords } from './write-records';

/** The committed text with the line ends that the working file has, which `autocrlf` may have changed. */
function committedText(head: Committed, workspace: Workspace, path: string): string | null {
  const [committed, working] = [head.get(path)?.text ?? null, textOf(workspace, path)];
  return committed !== null && working !== null && styleOf(working).eol === '\r\n'
    ? committed.replace(/\r?\n/g, '\r\n')
    : committed;
}

export const revertFile =
  (head: Committed, path: string): Command =>
  (workspace) => [{ path, from: textOf(workspace, path), to: committedText(head, workspace, path) }];

/** A file that says the same as the committed one again gets its very text back, so that git sees no change. */
const settled =
  (head: Committed, command: Command): Command =>
  (workspace) =>
    command(workspace).map((change): FileChange => {
      const committed = committedText(head, workspace, change.path);
      if (change.to === null || committed === null) return change;
      const [now, then] = [change.to, committed].map((text) => parseFile(change.path, text).document);
      return now && sameJson(now, then) && sameComments(change.to, committed) ? { ...change, to: committed } : change;
    });

/** Takes back a whole change, or only the given fields of it. */
export function revertRecord(
  head: Committed,
  { kind, before, after, fields }: RecordChange,
  only?: readonly FieldKey[],
): Command {
  if (!before || !after) {
    const ownFile = storageOf[kind].sharedFile === undefined ? before?.file : undefined;
    return ownFile
      ? revertFile(head, ownFile)
      : settled(head, (workspace) => writeRecords(workspace, [{ kind, before: after, after: before }]));
  }
  const keys = only ?? fields;
  const restoreFields: Command = (workspace) => {
    const current = requireEntry(workspace, after);
    const raw = keys
      .filter((key) => key !== 'id')
      .reduce((result, key) => withKey(result, key, own(before.raw, key), keyOrderOf(kind)), current.raw);
    return writeRecords(workspace, [{ kind, before: current, after: { id: current.id, raw } }]);
  };
  return settled(head, keys.includes('id') ? inSequence(restoreFields, renameRecord(after, before.id)) : restoreFields);
}
