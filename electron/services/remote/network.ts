// Runs the git commands that talk to a server. None can wait for a terminal.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import { serverText } from '#shared/contract/remote-messages';
import { ignoreError } from '../disk/errors';
import { noteGit } from '../git/leftovers';
import { requireGit } from '../git/program';
import { asOptions, commandIn, environment, ownSettings } from '../git/run';
import { withoutSecrets } from './address';
import { logins, loginOptionsOf } from './logins';

export interface RemoteTask {
  signal: AbortSignal;
  /** Nobody asked for it, so it may not ask for a password, and ends if the server falls silent. */
  background?: boolean;
  /** In place of the login that the repository has been given. */
  signIn?: ReturnType<typeof loginOptionsOf>;
}

export interface RemoteAnswer {
  ok: boolean;
  /** The server was silent for too long. */
  stalled: boolean;
  stdout: string;
  complaint: string;
}

const isWindows = process.platform === 'win32';
/** The user's own errands end only when the user says so: Git LFS, a hook or a sign-in may be silent for any time. */
const backgroundSilenceMs = 45_000;

/** Failures are told apart by git's English words. ssh must ask through a window, or not at all. */
const always = { LANGUAGE: 'en', SSH_ASKPASS_REQUIRE: 'force' };
/** Helpers and agents still give what they have stored. */
const withoutWindows = { GIT_ASKPASS: '', SSH_ASKPASS: '', GCM_INTERACTIVE: 'never' };
const backgroundSettings = ['credential.interactive=false', 'gc.auto=0', 'maintenance.auto=false'];

const noise = /^(?:remote: )?(?:[\w ]+: +\d+(?:%|, done)|Total \d|Delta compression|Cloning into|hint:)|^remote:$|^$/;

function complaintIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]/).filter((line) => !noise.test(line.trim()));
  return withoutSecrets(lines.map((line) => line.trimEnd()).join('\n')).slice(-2000);
}

/** With the ssh and the helpers that it started. */
function stop({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (isWindows) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    execFile(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true }, ignoreError);
    return;
  }
  try {
    process.kill(-pid);
  } catch {
    // It has just ended by itself.
  }
}

/** `top` is a trusted repository, or the empty folder of a clone. */
export async function askServer(top: string, args: readonly string[], task: RemoteTask): Promise<RemoteAnswer> {
  const { signal, background, signIn = loginOptionsOf(logins.get(top)) } = task;
  const program = await requireGit();
  const cancelled = new Failure('refused', serverText.cancelled);
  if (signal.aborted) throw cancelled;
  const settings = [
    ...ownSettings,
    'protocol.ext.allow=never',
    ...signIn.settings,
    ...(background ? backgroundSettings : []),
  ];
  const note = noteGit(top, commandIn(args));

  return new Promise((resolve, reject) => {
    const child = spawn(program, [...asOptions(settings), ...args], {
      cwd: top,
      env: { ...environment(top), ...always, ...signIn.env, ...(background && withoutWindows) },
      stdio: ['ignore', 'pipe', 'pipe'],
      // In a session of its own, nothing that git starts can open the terminal.
      detached: !isWindows,
      windowsHide: true,
    });
    note?.started(child.pid);
    const output = { stdout: '', stderr: '' };
    let stalled = false;
    const giveUp = (): void => {
      stop(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const stall = (): void => {
      stalled = true;
      giveUp();
    };
    const silence = background ? setTimeout(stall, backgroundSilenceMs) : undefined;
    signal.addEventListener('abort', giveUp);
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (chunk: string) => {
        output[name] = (output[name] + chunk).slice(-100_000);
        silence?.refresh();
      });
    }
    child.on('error', (error) => (output.stderr += error.message));
    child.on('close', (code) => {
      clearTimeout(silence);
      signal.removeEventListener('abort', giveUp);
      // A git that was stopped may have left its locks.
      if (code !== null && !stalled && !signal.aborted) note?.ended();
      if (!task.signIn && /Authentication failed/.test(output.stderr)) logins.delete(top);
      if (signal.aborted && code !== 0) reject(cancelled);
      else resolve({ ok: code === 0, stalled, stdout: output.stdout, complaint: complaintIn(output.stderr) });
    });
  });
}
