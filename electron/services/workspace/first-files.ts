// What a window shows of a large workspace while the rest is still being read.
import { catalogFile, rootFiles } from '#shared/base/paths';
import type { CallOutput } from '#shared/contract/calls';
import { mostSentWhole, screenful } from '#shared/contract/parts';
import { holds } from '#shared/storage/records';
import { findTable, type Workspace } from '#shared/workspace/workspace';

/** A workspace of no more files than this arrives whole about as soon. */
const mostAwaited = 3000;

/**
 * The root files and the start of one table, or nothing where that would save no time. `workspace` reads on demand, so
 * no other file is opened. Only all the rows can say which come first, so `topRows` are those that did last time.
 */
export function firstFiles(
  workspace: Workspace,
  kind: string,
  topRows: readonly string[],
): CallOutput<'workspace.firstFiles'> {
  const { files } = workspace;
  const asked = findTable(workspace, kind);
  const table = asked && !asked.isHidden ? asked : workspace.schema.tables.find(({ role }) => !role);
  if (!table || files.size <= mostAwaited) return null;
  const paths = [...files.keys()].filter((path) => holds(table, path));
  const known = topRows.filter((path) => files.has(path) && holds(table, path));
  const rows = paths.length <= mostSentWhole ? paths : known.length > 0 ? known : paths.sort().slice(0, screenful);
  const wanted = [...new Set([...rootFiles, catalogFile, ...rows])].flatMap((path) => files.get(path) ?? []);
  // What is wrong with a file is for the whole workspace to say.
  if (rows.length === 0 || wanted.some(({ fault }) => fault)) return null;
  return { table: table.id, files: wanted.map(({ path, text, original }) => ({ path, text, original })) };
}
