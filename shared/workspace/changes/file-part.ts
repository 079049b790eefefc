import { transplant } from '../../base/json/transplant';
import type { Schema } from '../../schema/schema';
import type { FileChange } from '../../storage/files';
import { inSequence, type Command } from '../commands/command';
import { writeRecords } from '../commands/write-records';
import { emptyWorkspace, findEntry, withFiles } from '../workspace';
import type { RecordChange } from './compare';

/** What some of `file`'s record changes make of its old text. Each record is spelled as in the new text. */
export function partOfFile(
  schema: Schema,
  { path, from, to }: FileChange,
  changes: readonly RecordChange[],
): FileChange {
  // On its own, so that a renamed record keeps its place among the comments.
  const rename: Command = (workspace) =>
    writeRecords(
      workspace,
      changes.flatMap(({ kind, before, after }) =>
        before && after ? { kind, before, after: { id: after.id, raw: before.raw } } : [],
      ),
    );
  const write: Command = (workspace) =>
    writeRecords(
      workspace,
      changes.map(({ kind, before, after }) => ({
        kind,
        before: before && after ? findEntry(workspace, kind, after.id) : before,
        after,
      })),
    );
  const written = inSequence(rename, write)(withFiles(emptyWorkspace(schema), [{ path, text: from }]))[0]?.to ?? from;
  const places = changes.flatMap(({ after }) => (after ? [after.at] : []));
  return { path, from, to: written && to ? places.reduce((text, at) => transplant(text, to, at), written) : written };
}
