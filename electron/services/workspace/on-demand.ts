// A workspace for one command, which reads a file only when the command looks into it.
import { join } from 'node:path';
import { spellingsOf } from '#shared/base/composed';
import { catalogFile, isGameFile } from '#shared/base/paths';
import { readSchema } from '#shared/schema/schema';
import type { FileChange } from '#shared/storage/files';
import { fileOnDemand, type FileContent } from '#shared/storage/parse-file';
import { emptyWorkspace, withParsedFiles, type Workspace } from '#shared/workspace/workspace';
import type { GameFiles } from '../game/content/game-files';
import { markIfAuthentic } from '../lock/signatures';
import { listData, scanArt, standsForFolder } from './scan';
import { readListed, Tree } from './tree';

/** `backlog` is what the journal has yet to write. It is good only for as long as the caller holds the mutex. */
export function workspaceOnDemand(root: string, backlog: readonly FileChange[], game?: GameFiles): Workspace {
  const readInGame = game?.reader();
  const tree = new Tree(root);
  const onDisk = (path: string) => (standsForFolder(path) ? tree.read(path) : readListed(join(root, path)));
  const journalled = new Map(backlog.map(({ path, to }) => [path, to]));
  const read = (path: string): FileContent => {
    const waiting = journalled.get(path);
    if (readInGame && typeof waiting !== 'string' && (isGameFile(path) || path === catalogFile)) {
      const state = readInGame(path);
      return { ...state, text: state.text ?? '' };
    }
    const found = typeof waiting === 'string' ? ({ kind: 'file', text: waiting } as const) : onDisk(path);
    if (found.kind !== 'file') return { text: '', fault: found.kind === 'fault' ? found.fault : undefined };
    return { text: found.text, authentic: markIfAuthentic({ path, text: found.text }).authentic };
  };
  const listed = [...listData(root), ...(game?.paths() ?? [])];
  const all = journalled.size === 0 ? listed : [...new Set([...listed, ...journalled.keys()])];
  const paths = all.filter((path) => journalled.get(path) !== null);
  const art = new Set(scanArt(root).flatMap(({ path }) => spellingsOf(path)));
  const files = paths.map((path) => fileOnDemand(path, read));
  return withParsedFiles({ ...emptyWorkspace(readSchema(undefined)), art }, files, []);
}
