import { realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Failure } from '#shared/base/failure';
import { workspaceText } from '../workspace/messages';

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** The one spelling of a path, whatever links, case or short names it was reached by. */
export function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** The same for a file that may not exist yet. */
export function canonicalPlace(path: string): string {
  const full = resolve(path);
  return statOf(full) || dirname(full) === full ? canonical(full) : join(canonicalPlace(dirname(full)), basename(full));
}

/** The path from `folder`, with forward slashes, or null if it lies outside. Both are canonical. */
export function pathWithin(folder: string, path: string): string | null {
  const steps = relative(folder, path).split(sep);
  return steps[0] === '..' || isAbsolute(steps.join(sep)) ? null : steps.join('/');
}

export function existingFolder(path: string): string {
  if (!isFolder(path)) throw new Failure('invalid', workspaceText.notAFolder(resolve(path)));
  return canonical(path);
}

/** The nearest folder that passes `test`, from `start` upwards. */
export function findUpwards(start: string, test: (folder: string) => boolean): string | null {
  if (test(start)) return start;
  return dirname(start) === start ? null : findUpwards(dirname(start), test);
}
