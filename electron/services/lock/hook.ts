// The pre-commit hook. Each workspace of a repository has its own marked block in it.
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { manifestFile } from '#shared/base/paths';
import { makeFolder, renameFile, replaceFile } from '../disk/durable';
import { writeFailure } from '../disk/errors';
import type { Repository } from '../git/repository';
import { git } from '../git/run';
import { productFolder } from '../product';
import { lockedFolders } from './revisions';

const shellLine = /^#![^\n]*[/ ](?:ba|da|k|z)?sh\b[^\n]*\n/;
const endMark = '# <<< cardwright\n';

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
const program = (path: string): string => quoted(path.replaceAll(sep, '/'));

/** Git runs a hook in the top folder of whichever worktree commits. A git GUI may have no node on its PATH. */
function blockFor(prefix: string): string {
  const [node, cli] = [process.execPath, join(productFolder, 'dist', 'cli', 'cardwright.js')].map(program);
  const folders = lockedFolders.map((folder) => quoted(prefix + folder)).join(' ');
  const verify = `-C ${quoted(`./${prefix}`)} sot verify --staged`;
  return `# >>> cardwright ${JSON.stringify(`./${prefix}`)}
if [ -f ${quoted(`./${prefix}${manifestFile}`)} ] &&
  ! git --literal-pathspecs diff --cached --quiet --no-ext-diff --no-textconv -- ${folders}; then
  if [ -f ${node} ] && [ -f ${cli} ]; then
    ${node} ${cli} ${verify} || exit 1
  else
    cardwright ${verify} || exit 1
  fi
fi
${endMark}`;
}

/** The script is handled as bytes, since someone else's may be in any encoding. */
function withBlock(script: string, prefix: string): string {
  const block = Buffer.from(blockFor(prefix)).toString('latin1');
  const found = script.indexOf(block.slice(0, block.indexOf('\n') + 1));
  const end = script.indexOf(endMark, found);
  if (found >= 0 && end >= 0) return script.slice(0, found) + block + script.slice(end + endMark.length);
  // At the top, since the rest may well end in `exit` or `exec`.
  return script.replace(shellLine, (line) => line + block);
}

const chainTo = (kept: string): string => `#!/bin/sh
kept="$(dirname "$0")/${basename(kept)}"
if [ -x "$kept" ]; then exec "$kept" "$@"; fi
`;

function freeName(file: string): string {
  for (let number = 1; ; number++) {
    const name = `${file}.before-cardwright${number > 1 ? `-${number}` : ''}`;
    if (!existsSync(name)) return name;
  }
}

export interface Installed {
  file: string;
  changed: boolean;
  /** Where the earlier hook has gone, if it could not take the block itself. */
  kept?: string;
}

async function install(file: string, prefix: string): Promise<Installed> {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  const runs = stats?.isFile() && (process.platform === 'win32' || (stats.mode & 0o100) !== 0);
  const existing = runs ? readFileSync(file, 'latin1') : '';
  // A shell script keeps its name, by which hook managers such as husky find their work.
  const kept = stats && !shellLine.test(existing) ? freeName(file) : undefined;
  const script = withBlock(kept ? chainTo(kept) : existing || '#!/bin/sh\n', prefix);
  if (script === existing) return { file, changed: false };
  makeFolder(dirname(file));
  if (kept) await renameFile(file, kept);
  try {
    const mode = stats && !kept ? stats.mode & 0o777 : 0o755;
    await replaceFile(file, Buffer.from(script, 'latin1'), { temporary: `${file}.${process.pid}.tmp`, mode });
  } catch (error) {
    if (kept) await renameFile(kept, file);
    throw error;
  }
  return { file, changed: true, kept };
}

export async function installHook({ top, prefix }: Repository): Promise<Installed> {
  const file = resolve(top, await git(top, ['rev-parse', '--git-path', 'hooks']), 'pre-commit');
  return install(file, prefix).catch((error) => Promise.reject(writeFailure(file, error)));
}
