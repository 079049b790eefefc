import { lstatSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import { artFolder, dataFolders, isArtFile, isDataFile, rootFiles } from '#shared/base/paths';
import { composedNamesIn } from '../disk/composed';
import { readFailure } from '../disk/errors';
import { isFolder } from '../disk/paths';
import { workspaceText } from './messages';
import { fromError, fromStats, linkedFolder, type Located } from './tree';

/** The path under which a folder that cannot be entered is reported. */
const everythingIn = (folder: string): string => `${folder}/*.json`;

export const standsForFolder = (path: string): boolean => path.endsWith(everythingIn(''));

/** Whether workspace files could lie in a folder of this path. */
export const isContentFolder = (path: string): boolean => isDataFile(everythingIn(path)) || isArtFile(`${path}/*.png`);

/** Changes whenever the file does. */
export const signatureOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => `${ino}-${size}-${mtimeMs}-${ctimeMs}`;

const mostFiles = limits.records + rootFiles.length;

type Visit = (path: string, located: Located) => void;
/** Says whether it has dealt with the path by its name alone. */
type Take = (path: string) => boolean;

// A directory entry's own type would save the lstat, but it calls OneDrive's files links.
function walk(root: string, path: string, visit: Visit, take?: Take): void {
  if (take?.(path)) return;
  const full = join(root, path);
  let stats: Stats;
  let names: string[];
  try {
    stats = lstatSync(full);
    names = stats.isDirectory() && isContentFolder(path) ? composedNamesIn(full) : [];
  } catch (error) {
    visit(isFolder(full) ? everythingIn(path) : path, fromError(error));
    return;
  }
  if (stats.isSymbolicLink() && isFolder(full)) visit(everythingIn(path), linkedFolder(path));
  else visit(path, fromStats(stats));
  for (const name of names) walk(root, `${path}/${name}`, visit, take);
}

function walkFrom(root: string, tops: readonly string[], visit: Visit, take?: Take): void {
  let names: string[];
  try {
    names = composedNamesIn(root);
  } catch (error) {
    throw readFailure(root, error);
  }
  for (const top of tops) if (names.includes(top)) walk(root, top, visit, take);
}

export function scanData(root: string): Map<string, Located> {
  const found = new Map<string, Located>();
  walkFrom(root, [...rootFiles, ...dataFolders], (path, located) => {
    if (isDataFile(path)) found.set(path, located);
    if (found.size > mostFiles) throw new Failure('invalid', workspaceText.tooManyFiles(root));
  });
  return found;
}

/** The paths alone, without asking the disk about each file. */
export function listData(root: string): string[] {
  const paths: string[] = [];
  const visit: Visit = (path) => {
    if (isDataFile(path)) paths.push(path);
  };
  walkFrom(root, [...rootFiles, ...dataFolders], visit, (path) => isDataFile(path) && paths.push(path) > 0);
  if (paths.length > mostFiles) throw new Failure('invalid', workspaceText.tooManyFiles(root));
  return paths;
}

export interface ArtEntry {
  path: string;
  version: string;
}

export function scanArt(root: string): ArtEntry[] {
  const art: ArtEntry[] = [];
  walkFrom(root, [artFolder], (path, located) => {
    if (isArtFile(path) && located.kind === 'file') art.push({ path, version: signatureOf(located.stats) });
  });
  return art;
}
