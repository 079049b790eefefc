// Electron lets some of Node's file calls see inside an archive. This does so for the plainest of them, and
// leaves the rest to fail, so that the app comes to depend on no more than these.
import fs from 'node:fs';
import { relative, sep } from 'node:path';
import { extractFile, statFile } from '@electron/asar';

/** @type {(archive: string) => import('./electron-stand-in').Packed} */
export function packedIn(archive) {
  /** @type {(path: unknown) => path is string} */
  const isInside = (path) => typeof path === 'string' && path.startsWith(archive + sep);

  /** @param {string} path */
  function entryAt(path) {
    try {
      return statFile(archive, relative(archive, path));
    } catch {
      throw Object.assign(new Error(`ENOENT, ${path} not found`), { code: 'ENOENT' });
    }
  }
  /** @param {string} path */
  function stat(path) {
    const entry = entryAt(path);
    const mode = 'files' in entry ? fs.constants.S_IFDIR : fs.constants.S_IFREG;
    return Object.assign(fs.statSync(archive), { mode, size: 'size' in entry ? entry.size : 0 });
  }
  /** @param {string} path */
  function list(path) {
    const entry = entryAt(path);
    if ('files' in entry) return Object.keys(entry.files);
    throw Object.assign(new Error('ENOTDIR, not a directory'), { code: 'ENOTDIR' });
  }
  /** @param {string} path */
  function read(path) {
    entryAt(path);
    return extractFile(archive, relative(archive, path));
  }

  /**
   * A call with options goes to Node, and so fails.
   * @type {(inside: (path: string) => unknown, outside: (...args: never[]) => unknown) => (...args: never[]) => unknown}
   */
  const either =
    (inside, outside) =>
    (...args) =>
      args.length === 1 && isInside(args[0]) ? inside(args[0]) : outside(...args);
  const readFile = either((path) => Promise.resolve(path).then(read), fs.promises.readFile);
  return {
    archive,
    read,
    modules: {
      fs: {
        ...fs,
        statSync: either(stat, fs.statSync),
        lstatSync: either(stat, fs.lstatSync),
        readdirSync: either(list, fs.readdirSync),
        readFileSync: either(read, fs.readFileSync),
      },
      'fs/promises': { ...fs.promises, readFile },
    },
  };
}
