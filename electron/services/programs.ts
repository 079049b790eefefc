import { delimiter, isAbsolute, join } from 'node:path';
import { isFile } from './disk/paths';

/** Homebrew's on Apple silicon and on Intel, and MacPorts'. */
const macFolders = ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin'];

/** Finder gives an app only the system's folders, so git would find no `git-lfs`, credential helper or `gpg`. */
export function withMacFolders(path = '/usr/bin:/bin'): string {
  const folders = path.split(':');
  // As in a terminal, they come before Apple's git, which may only be an offer to install one.
  const at = folders.includes('/usr/bin') ? folders.indexOf('/usr/bin') : folders.length;
  return folders.toSpliced(at, 0, ...macFolders.filter((folder) => !folders.includes(folder))).join(':');
}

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
