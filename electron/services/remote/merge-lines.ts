import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ignoreError } from '../disk/errors';
import type { Repository } from '../git/repository';
import { git, gitBytes, splitAtNul, tryGit } from '../git/run';
import { isOrdinaryFile, storeBlob, type GitBlob } from './trees';

/** A team marks the files that lines cannot merge, such as Unity's scenes, as binary or gives them a tool. */
async function mergesByLine(top: string, path: string): Promise<boolean> {
  const [, , driver = ''] = splitAtNul(await git(top, ['check-attr', '-z', 'merge', '--', path]));
  return ['unspecified', 'set', 'text'].includes(driver);
}

/** Git's line merge of a file that is not data, such as the game's code. Undefined unless it is clean. */
export async function mergeLines(
  repository: Repository,
  path: string,
  { base, mine, theirs }: Record<'base' | 'mine' | 'theirs', GitBlob>,
): Promise<GitBlob | undefined> {
  const { top } = repository;
  if (!base || !mine || !theirs || ![base, mine, theirs].every(isOrdinaryFile)) return undefined;
  if (!(await mergesByLine(top, path))) return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'cardwright-merge-'));
  try {
    const ids = [mine.id, base.id, theirs.id];
    for (const id of ids) await writeFile(join(folder, id), await gitBytes(top, ['cat-file', 'blob', id]));
    const { ok, stdout } = await tryGit(top, ['merge-file', '--stdout', ...ids.map((id) => join(folder, id))]);
    return ok ? await storeBlob(repository, stdout, mine.mode === base.mode ? theirs.mode : mine.mode) : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true }).catch(ignoreError);
  }
}
