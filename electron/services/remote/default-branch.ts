// One git calls a repository's first branch `master`, and another `main`. The team's is the server's default.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ignoreError } from '../disk/errors';
import type { Repository } from '../git/repository';
import { askGit, git } from '../git/run';
import { askServer, type RemoteTask } from './network';
import { troubleIn } from './trouble';
import { addressOf, type Upstream } from './upstream';

const isFirstBranch = async ({ top }: Repository, branch: string): Promise<boolean> =>
  ['master', 'main'].includes(branch) || branch === (await askGit(top, ['config', 'init.defaultBranch']));

async function wasFetched({ gitFolder }: Repository, branch: string): Promise<boolean> {
  const fetched = await readFile(join(gitFolder, 'FETCH_HEAD'), 'utf8').catch(ignoreError);
  return fetched?.includes(`\tbranch '${branch}' of `) ?? false;
}

/** An empty server names its default only to a clone. An old one does not, and the clone then starts on `otherwise`. */
async function defaultOfEmpty(top: string, address: string, otherwise: string, task: RemoteTask) {
  const folder = await mkdtemp(join(tmpdir(), 'cardwright-empty-'));
  try {
    const args = ['-c', `init.defaultBranch=${otherwise}`, 'clone', '--bare', '--template=', '--', address, folder];
    const { ok } = await askServer(top, args, task);
    return ok ? await git(top, ['--git-dir', folder, 'symbolic-ref', '--short', 'HEAD']) : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true }).catch(ignoreError);
  }
}

/**
 * After a fetch: if this is a first branch that the server lacks, makes the server's default its upstream. Any other
 * branch keeps its own name, as does this one if the default has a branch of its own here.
 */
export async function followDefaultBranch(repository: Repository, upstream: Upstream, task: RemoteTask): Promise<void> {
  const { top } = repository;
  const { branch, remote, remoteBranch } = upstream;
  if ((await wasFetched(repository, remoteBranch)) || !(await isFirstBranch(repository, branch))) return;
  const address = await addressOf(repository, upstream);
  const answer = await askServer(top, ['ls-remote', '--symref', '--', remote, 'HEAD', remoteBranch], task);
  if (!answer.ok) throw troubleIn(address, answer).failure;
  if (answer.stdout.includes(`\trefs/heads/${remoteBranch}\n`)) return;

  const isEmpty = (await git(top, ['for-each-ref', '--count=1', `refs/remotes/${remote}`])) === '';
  const named = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(answer.stdout)?.[1];
  const wanted = named ?? (isEmpty ? await defaultOfEmpty(top, address, branch, task) : undefined);
  if (wanted === undefined || wanted === remoteBranch) return;
  const ref = `refs/heads/${wanted}`;
  if (wanted !== branch && (await askGit(top, ['rev-parse', '--quiet', '--verify', ref])) !== null) return;
  await git(top, ['config', '--replace-all', `branch.${branch}.remote`, remote]);
  await git(top, ['config', '--replace-all', `branch.${branch}.merge`, ref]);
}
