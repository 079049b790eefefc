// Whether any program has a file open. Each system has its own way to ask.
import { execFile } from 'node:child_process';
import { closeSync, constants, openSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { errorCode, ifPossible } from './errors';

/** libuv's UV_FS_O_EXLOCK, which Node passes on but does not name. */
const unshared = 0x1000_0000;

function isOpenOnWindows(file: string): boolean {
  try {
    closeSync(openSync(file, constants.O_RDONLY | unshared));
    return false;
  } catch (error) {
    return errorCode(error) === 'EBUSY';
  }
}

function isOpenOnLinux(file: string): boolean {
  const real = ifPossible(() => realpathSync(file));
  const namesIn = (folder: string): string[] => ifPossible(() => readdirSync(folder)) ?? [];
  const hasOpen = (pid: string): boolean =>
    namesIn(`/proc/${pid}/fd`).some((fd) => ifPossible(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) === real);
  return real !== undefined && namesIn('/proc').some((name) => /^\d+$/.test(name) && hasOpen(name));
}

export function isOpenAnywhere(file: string): Promise<boolean> {
  if (process.platform === 'darwin')
    return new Promise((resolve) => execFile('/usr/sbin/lsof', ['-t', '--', file], (_, pids) => resolve(pids !== '')));
  return Promise.resolve(process.platform === 'win32' ? isOpenOnWindows(file) : isOpenOnLinux(file));
}
