// The git that is installed on this PC.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { findProgram } from '../programs';
import { gitText, setUpText } from './messages';

/** The newest option in use is `rev-parse --end-of-options`. */
const oldest = { major: 2, minor: 30 };

const checked = new Map<string, Promise<string>>();

export const findGit = (): string | null =>
  findProgram('git', process.env.ProgramFiles ? [join(process.env.ProgramFiles, 'Git', 'cmd')] : []);

/** A git that names no version is left to fail in its own words. */
function checkVersion(program: string): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, ['--version'], { windowsHide: true }, (_, stdout) => {
      const [version = '', major, minor] = /(\d+)\.(\d+)[.\d]*\b/.exec(stdout) ?? [];
      if ((Number(major) - oldest.major || Number(minor) - oldest.minor) < 0)
        reject(new Failure('refused', setUpText.tooOld(version, `${oldest.major}.${oldest.minor}`, program)));
      else resolve(program);
    });
  });
}

/** Its full path. One that is too old is asked again each time, so that an upgrade counts at once. */
export function requireGit(): Promise<string> {
  const program = findGit();
  if (program === null) return Promise.reject(new Failure('refused', gitText.notInstalled));
  const check = checked.get(program) ?? checkVersion(program);
  checked.set(program, check);
  check.catch(() => checked.delete(program));
  return check;
}
