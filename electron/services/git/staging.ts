// Paths here are relative to the repository's top. They travel on standard input, so there can be any number.
import { setTimeout as sleep } from 'node:timers/promises';
import { rawDiff } from './differences';
import { git, joinWithNul, literal, splitAtNul, type GitOptions } from './run';

const lockTries = 20;

/** An IDE's background `git status` may take the index's lock at any moment, and holds it briefly. */
async function changeIndex(top: string, args: readonly string[], options: GitOptions): Promise<string> {
  for (let tries = 1; ; tries++) {
    try {
      return await git(top, args, options);
    } catch (error) {
      if (tries === lockTries || !String(error).includes('index.lock')) throw error;
      await sleep(100);
    }
  }
}

const pathOf = (entry: string): string => entry.slice(entry.indexOf('\t') + 1);

/** The index's entries for `paths`, in the form that `setEntries` takes. */
export async function readIndexEntries(top: string, paths: readonly string[]): Promise<string[]> {
  const wanted = new Set(paths);
  return splitAtNul(await git(top, ['ls-files', '--stage', '-z'])).filter((entry) => wanted.has(pathOf(entry)));
}

/** Makes `entries` all that the index holds for `paths`. */
export async function setEntries(
  top: string,
  paths: readonly string[],
  entries: readonly string[],
  index?: string,
): Promise<void> {
  await changeIndex(top, ['update-index', '--force-remove', '-z', '--stdin'], { input: joinWithNul(paths), index });
  await changeIndex(top, ['update-index', '-z', '--index-info'], { input: joinWithNul(entries), index });
}

/** `gone` is removed by name: where case is ignored, git would find `strike.json` alive as `Strike.json`. */
export async function stage(
  top: string,
  present: readonly string[],
  gone: readonly string[],
  index?: string,
): Promise<void> {
  await changeIndex(top, ['update-index', '--force-remove', '-z', '--stdin'], { input: joinWithNul(gone), index });
  await changeIndex(top, ['update-index', '--add', '--replace', '-z', '--stdin'], {
    input: joinWithNul(present),
    index,
  });
}

/**
 * Makes the index hold what HEAD has for `paths`. Not with `git reset`: were Cardwright killed before it had sent the
 * paths, that would take back all that the user has staged.
 */
export async function unstage(top: string, paths: readonly string[]): Promise<void> {
  const wanted = new Set(paths);
  const entries = [...(await rawDiff(top, 'diff-index', ['--cached', 'HEAD']))]
    .filter(([path]) => wanted.has(path))
    // A mode of zero removes the entry.
    .map(([path, { before, after }]) => `${before?.mode ?? 0} ${(before ?? after)?.id} 0\t${path}`);
  if (entries.length > 0)
    await changeIndex(top, ['update-index', '-z', '--index-info'], { input: joinWithNul(entries) });
}

/** Returns the function that puts the index's entries for `paths` back as they are now. */
export async function rememberEntries(top: string, paths: readonly string[]): Promise<() => Promise<void>> {
  const wanted = new Set(paths);
  const entries = await readIndexEntries(top, paths);
  const intents = await git(top, ['diff-files', '--name-only', '-z', '--diff-filter=A']);
  // What `git add -N` marked cannot be written as an entry, only marked again.
  const intended = new Set(splitAtNul(intents).filter((path) => wanted.has(path)));
  const ordinary = entries.filter((entry) => !intended.has(pathOf(entry)));
  return async () => {
    await setEntries(top, paths, ordinary);
    if (intended.size === 0) return;
    const input = joinWithNul(Array.from(intended, literal));
    await changeIndex(top, ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'], {
      input,
    });
  };
}
