// The commits that a simulation can be compared with.
import { Failure } from '#shared/base/failure';
import type { CallOutput } from '#shared/contract/calls';
import { balanceText } from '#shared/lab/messages';
import type { Repository } from '../git/repository';
import { askGit, literal, splitAtNul } from '../git/run';

type Commit = CallOutput<'git.commits'>[number];

const mostListed = 50;

async function logOf({ top }: Repository, args: readonly string[]): Promise<Commit[]> {
  const shape = ['-z', '--format=%H %h %aI %s', '--no-show-signature', '--no-color', '--encoding=UTF-8'];
  return splitAtNul((await askGit(top, ['log', ...shape, ...args])) ?? '').map((line) => {
    const [commit = '', stamp = '', date = '', ...subject] = line.split(' ');
    return { commit, stamp, date, subject: subject.join(' ') };
  });
}

export async function commitNamed(repository: Repository, ref: string): Promise<Commit> {
  const object = await askGit(repository.top, ['rev-parse', '--quiet', '--verify', '--end-of-options', ref]);
  const [commit] = object && /^[0-9a-f]+$/.test(object) ? await logOf(repository, ['--max-count=1', object, '--']) : [];
  if (!commit) throw new Failure('invalid', balanceText.unknownRef(ref));
  return commit;
}

/** The one that `ref` names or, without it, the latest that touched the workspace. */
export const commitsOf = async (repository: Repository, ref: string | null): Promise<Commit[]> =>
  ref === null
    ? logOf(repository, [`--max-count=${mostListed}`, 'HEAD', '--', literal(repository.prefix || '.')])
    : [await commitNamed(repository, ref)];
