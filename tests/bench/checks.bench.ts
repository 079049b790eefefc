import { test } from '@playwright/test';
import { checkWorkspace, reviewInSteps } from '#shared/checks/check';
import { logOf } from '#shared/lock/log';
import { setFields } from '#shared/workspace/commands/set-fields';
import { withChanges } from '#shared/workspace/workspace';
import { percentile, report } from './figures';
import { generatedCardId } from './generated-cards';
import { generatedWorkspace, large, small, workspaceIn } from './generated-workspace';

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const edits = 60;

test('the checks', () => {
  for (const size of [small, large]) {
    let workspace = workspaceIn(generatedWorkspace(size));
    const tell = (what: string, value: number, unit = 'ms') => report(`${size.cards} cards: ${what}`, value, unit);
    tell(
      `replay of ${size.logEntries} approvals`,
      timed(() => logOf(workspace)),
    );

    const [review, steps] = [reviewInSteps(workspace), new Array<number>()];
    for (let isDone = false; !isDone;) steps.push(timed(() => (isDone = review.next().done === true)));
    tell(
      'all checks, the first time',
      steps.reduce((sum, step) => sum + step),
    );
    tell('its longest step', Math.max(...steps));

    const times = Array.from({ length: edits }, (_, index) => {
      const key = generatedCardId(Math.floor((size.cards * 0.8 * index) / edits));
      const values = index % 2 === 0 ? { cost: 5 + (index % 3) } : { name: `Renamed ${index}` };
      workspace = withChanges(workspace, setFields([{ kind: 'cards', key }], values)(workspace));
      return timed(() => checkWorkspace(workspace));
    });
    tell('after one edit, median', percentile(times, 0.5));
    tell('after one edit, 95th percentile', percentile(times, 0.95));
    tell('findings', checkWorkspace(workspace).length, '');
  }
});
