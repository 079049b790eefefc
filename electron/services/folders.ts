import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { CallOutput } from '#shared/contract/calls';
import { documentsFolder } from './config/locations';
import { readFailure } from './disk/errors';
import { existingFolder, isFolder } from './disk/paths';
import { isWorkspace } from './workspace/manifest';

const listed = (path: string) => ({ name: basename(path) || path, path, isWorkspace: isWorkspace(path) });

const drives = (): string[] =>
  process.platform === 'win32' ? Array.from('CDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`) : ['/'];

function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isFile() && !/^[.$]/.test(entry.name))
      .map((entry) => join(folder, entry.name))
      .filter(isFolder)
      .sort(new Intl.Collator(undefined, { numeric: true }).compare);
  } catch (error) {
    throw readFailure(folder, error);
  }
}

/** What a page needs to draw a folder dialog. It shows the names of folders, never of files. */
export function browseFolder(wanted: string | null, defaultParent: string): CallOutput<'folders.browse'> {
  const path = existingFolder(wanted ?? (isFolder(defaultParent) ? defaultParent : homedir()));
  const places = new Set([homedir(), documentsFolder(), defaultParent, ...drives()]);
  return {
    path,
    parent: dirname(path) === path ? null : dirname(path),
    isWorkspace: isWorkspace(path),
    folders: subfolders(path).map(listed),
    places: [...places].filter(isFolder).map(listed),
  };
}
