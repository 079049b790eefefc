import { delimiter, isAbsolute, join } from 'node:path';
import { isFile } from './disk/paths';

/** Windows looks in the working folder before PATH, so programs are always started by their full path. */
export function findProgram(name: string, otherFolders: readonly string[] = []): string | null {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  return (
    [...folders, ...otherFolders]
      .filter((folder) => isAbsolute(folder))
      .map((folder) => join(folder, file))
      .find(isFile) ?? null
  );
}
