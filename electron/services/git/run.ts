import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { Failure } from '#shared/base/failure';
import { isTrusted } from '../config/preferences';
import { ignoreError } from '../disk/errors';
import { gitText } from './messages';
import { knownFailureIn } from './causes';
import { noteGit } from './leftovers';
import { requireGit } from './program';

export interface GitOptions {
  input?: string | Buffer;
  /** An index file to use in place of the repository's own. */
  index?: string;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  /** What git and its hooks said, short enough to show. */
  complaint: string;
}

/** Set when Cardwright is itself started by a hook, and would point git at that hook's repository. */
const inheritedLocation = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS)$/i;

/** Windows needs the first for a path of over 260 characters. With the second, macOS's git composes names as we do. */
export const ownSettings = ['core.longpaths=true', 'core.precomposeUnicode=true'];

export const asOptions = (settings: readonly string[]): string[] => settings.flatMap((setting) => ['-c', setting]);

export function environment(top: string, index?: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !inheritedLocation.test(name))),
    // Were `top` not a sound repository, git would go on to one above it, which nobody has trusted.
    GIT_CEILING_DIRECTORIES: dirname(top),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_INDEX_FILE: index,
  };
}

export const commandIn = (args: readonly string[]): string =>
  args[0] === '-c' ? commandIn(args.slice(2)) : (args[0] ?? '');

/**
 * A typed command may use git in a repository that nobody has trusted. Only making a commit then runs that
 * repository's programs: reading is kept from its file monitor, and from fetching what a partial clone lacks.
 */
function restraints(top: string, command: string): { settings: string[]; env?: NodeJS.ProcessEnv } {
  if (command === 'commit' || isTrusted(top)) return { settings: [] };
  return { settings: ['core.fsmonitor='], env: { GIT_ALLOW_PROTOCOL: 'none' } };
}

/** Runs git in the top folder of a repository. */
export async function tryGit(
  top: string,
  args: readonly string[],
  { input, index }: GitOptions = {},
): Promise<GitResult> {
  const program = await requireGit();
  const command = commandIn(args);
  const { settings, env } = restraints(top, command);
  const note = noteGit(top, command, index);
  return new Promise((resolve) => {
    const child = execFile(
      program,
      [...asOptions([...ownSettings, ...settings]), ...args],
      {
        cwd: top,
        env: { ...environment(top, index), ...env },
        encoding: 'buffer',
        maxBuffer: Infinity,
        windowsHide: true,
      },
      (error, stdout, stderr) => {
        if (!error?.signal) note?.ended();
        const silence = typeof error?.code === 'string' ? error.message : '';
        resolve({ ok: error === null, stdout, complaint: stderr.toString().trim().slice(-2000) || silence });
      },
    );
    note?.started(child.pid);
    // Git may exit without reading its input; its exit code tells why.
    child.stdin?.on('error', ignoreError).end(input);
  });
}

export async function gitBytes(top: string, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  const { ok, stdout, complaint } = await tryGit(top, args, options);
  if (!ok) throw knownFailureIn(top, complaint) ?? new Failure('io', gitText.failed(commandIn(args), complaint));
  return stdout;
}

export const git = async (top: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  (await gitBytes(top, args, options)).toString().replace(/\n$/, '');

/** The answer to a question that git meets with a failure when there is none. */
export async function askGit(top: string, args: readonly string[]): Promise<string | null> {
  const { ok, stdout } = await tryGit(top, args);
  return ok ? stdout.toString().trim() : null;
}

export const literal = (path: string): string => `:(literal)${path}`;

export const splitAtNul = (output: string): string[] => output.split('\0').filter((field) => field !== '');

export const joinWithNul = (fields: readonly string[]): string => fields.map((field) => `${field}\0`).join('');
