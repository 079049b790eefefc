// macOS keeps a name such as 기획 decomposed into its letters and finds it by either spelling, while its git reports
// it composed. Where both spellings lead to one file, Cardwright uses git's. Elsewhere they are two names, to git too.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { composeName } from '#shared/base/composed';
import { ifPossible } from './errors';

const identityOf = (file: string): bigint | undefined => ifPossible(() => lstatSync(file, { bigint: true }).ino);

/** `path` leads from `folder` to something that exists. */
export function composedPath(folder: string, path: string): string {
  const composed = composeName(path);
  if (composed === path) return path;
  const identity = identityOf(join(folder, composed));
  return identity !== undefined && identity === identityOf(join(folder, path)) ? composed : path;
}

export const composedNamesIn = (folder: string): string[] =>
  readdirSync(folder).map((name) => composedPath(folder, name));
