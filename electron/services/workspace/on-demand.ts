// A workspace for one command, which reads a file only when the command looks into it.
import { spellingsOf } from '#shared/base/composed';
import { readSchema } from '#shared/schema/schema';
import type { FileChange } from '#shared/storage/files';
import { fileOnDemand, type FileContent } from '#shared/storage/parse-file';
import { emptyWorkspace, withParsedFiles, type Workspace } from '#shared/workspace/workspace';
import { markIfAuthentic } from '../sot/signatures';
import { listData, scanArt } from './scan';
import { Tree } from './tree';

/** `backlog` is what the journal has yet to write. It is good only for as long as the caller holds the mutex. */
export function workspaceOnDemand(root: string, backlog: readonly FileChange[]): Workspace {
  const tree = new Tree(root);
  const journalled = new Map(backlog.map(({ path, to }) => [path, to]));
  const read = (path: string): FileContent => {
    const waiting = journalled.get(path);
    const found = typeof waiting === 'string' ? ({ kind: 'file', text: waiting } as const) : tree.read(path);
    if (found.kind !== 'file') return { text: '', fault: found.kind === 'fault' ? found.fault : undefined };
    return { text: found.text, authentic: markIfAuthentic({ path, text: found.text }).authentic };
  };
  const paths = [...new Set([...listData(root), ...journalled.keys()])].filter((path) => journalled.get(path) !== null);
  const art = new Set(scanArt(root).flatMap(({ path }) => spellingsOf(path)));
  const files = paths.map((path) => fileOnDemand(path, read));
  return withParsedFiles({ ...emptyWorkspace(readSchema(undefined)), art }, files, []);
}
