import { expect, onTestFinished, test, vi } from 'vitest';
import { askGitOnce } from '../../../../electron/services/git/remembered';
import { consented, requireRepository } from '../../../../electron/services/git/repository';
import { askGit } from '../../../../electron/services/git/run';
import { Sandbox } from '../../../support/sandbox';

test('git is asked once, and again as soon as anything that the answer rests on has moved', async () => {
  const pc = new Sandbox();
  onTestFinished(() => pc.dispose());
  const commit = () => pc.git('commit', '--allow-empty', '-m', 'More');
  pc.git('init');
  commit();
  pc.publish();
  const [repository, ask] = [await requireRepository(pc.root, consented), vi.fn(askGit)];
  const args = ['rev-parse', 'HEAD', '@{upstream}', '--abbrev-ref', 'HEAD', '@{upstream}'];
  const moves = [
    commit,
    () => pc.git('push'),
    () => pc.git('pack-refs', '--all'),
    () => [commit(), pc.git('pack-refs', '--all')],
    () => pc.git('switch', '-c', 'other', '--track', 'origin/main'),
    () => pc.git('branch', '--set-upstream-to', 'main'),
  ];
  for (const move of moves) {
    move();
    ask.mockClear();
    const answer = () => askGitOnce(repository, ask, args, 'refs/remotes/origin/main');
    expect([await answer(), await answer()]).toEqual(Array(2).fill(pc.git(...args)));
    expect(ask).toHaveBeenCalledOnce();
  }
});
