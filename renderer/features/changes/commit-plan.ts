// From the ticks in Changes to what the commit holds.
import { rewriteJson } from '#shared/base/json/rewrite';
import { withKey } from '#shared/base/json/value';
import { manifestFile, rootFiles } from '#shared/base/paths';
import { sharedFileOf } from '#shared/schema/table';
import type { FileChange } from '#shared/storage/files';
import { parseFile } from '#shared/storage/parse-file';
import type { Committed } from '#shared/workspace/changes/against-head';
import { statesOf } from '#shared/workspace/changes/carry';
import { partOfFile } from '#shared/workspace/changes/file-part';
import { manifestOf } from '#shared/workspace/changes/lineage';
import { withTables } from '#shared/workspace/changes/stored-tables';
import { tablesTakenFrom } from '#shared/workspace/changes/undo-schema';
import type { Entry } from '#shared/workspace/entry';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import type { ChangeItem } from '../../session/change-items';

/** An untick is kept as a mark: a file's path, or a place in a file that several records share. */
export const markOf = ({ kind, table, id, file }: Entry): string =>
  sharedFileOf(table) === undefined ? file : `${file}#${kind}#${id}`;

/** A record has one for where it was committed, which outlasts any edit, and one for where it is now. */
export function marksOf({ record, schema, key }: ChangeItem): string[] {
  if (schema) return [schema.before, schema.after].flatMap((table) => (table ? `table#${table.id}` : []));
  return record ? [record.before, record.after].flatMap((entry) => (entry ? markOf(entry) : [])) : [key];
}

/** The line of a whole shared file also holds whichever of its records were unticked. */
export const isUnticked = (item: ChangeItem, marks: ReadonlySet<string>): boolean =>
  marksOf(item).some((mark) => marks.has(mark)) ||
  (rootFiles.includes(item.key) && [...marks].some((mark) => mark.startsWith(`${item.key}#`)));

export interface CommitPlan {
  /** Committed as they are on the disk. */
  paths: string[];
  parts: FileChange[];
}

/** The committed manifest with the tables that are ticked, and with all else if its own line is. */
function partOfManifest(included: readonly ChangeItem[], from: string | null, workspace: Workspace): string {
  const [then, now = {}] = [parseFile(manifestFile, from ?? '{}').document, manifestOf(workspace)];
  const ids = new Set<string>(included.flatMap(({ schema }) => schema?.table.id ?? []));
  const hasRest = from === null || included.some(({ key }) => key === manifestFile);
  const rest = withKey((hasRest ? now : then) ?? {}, 'format', now.format, ['format', 'name']);
  const tables = tablesTakenFrom(then, now, (id) => ids.has(id));
  return rewriteJson((hasRest ? textOf(workspace, manifestFile) : from) ?? '{}', withTables(rest, tables));
}

/**
 * A shared file goes in part when one of its records stays out, or its comments were unticked. So does a file that a
 * change to its table rewrites, when its own edit stays out.
 */
export function planCommit(
  included: readonly ChangeItem[],
  excluded: readonly ChangeItem[],
  marks: ReadonlySet<string>,
  head: Committed,
  workspace: Workspace,
): CommitPlan {
  const filesOf = (items: readonly ChangeItem[]) => new Set([...new Set(items.map(({ files }) => files))].flat());
  const staying = filesOf(excluded);
  const rewritten = [...new Set(included.map(({ schema }) => schema?.carried ?? []))].flat();
  const carried = new Map(statesOf(rewritten).map(({ path, text }) => [path, text]));
  const isSplit = (path: string): boolean =>
    rootFiles.includes(path) ? staying.has(path) || marks.has(path) : carried.has(path) && staying.has(path);
  const partOf = (path: string): FileChange => {
    const from = head.get(path)?.text ?? null;
    if (path === manifestFile) return { path, from, to: partOfManifest(included, from, workspace) };
    const start = carried.has(path) ? (carried.get(path) ?? null) : from;
    if (!rootFiles.includes(path)) return { path, from, to: start };
    const records = included.flatMap((item) => (item.record && item.files.includes(path) ? item.record : []));
    return { ...partOfFile(workspace.schema, { path, from: start, to: textOf(workspace, path) }, records), from };
  };
  const files = [...filesOf(included)];
  return {
    // A record may have been moved with its table, and then deleted.
    paths: files.filter(
      (path) => !isSplit(path) && (!carried.has(path) || head.has(path) || workspace.files.has(path)),
    ),
    parts: files.filter(isSplit).map(partOf),
  };
}
