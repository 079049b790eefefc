import { useMemo } from 'react';
import type { Committed } from '#shared/workspace/changes/against-head';
import type { Workspace } from '#shared/workspace/workspace';
import { notify } from '../../kit/app-state';
import type { ChangeItem } from '../../session/change-items';
import { isUnticked, marksOf, planCommit, type CommitPlan } from './commit-plan';
import { useCommit } from './commit-state';
import { changeMessages as messages } from './messages';
import { heldBack, needsOf, withNeededChanges } from './needs';

export interface Ticks {
  included: ChangeItem[];
  /** What stays out, each with the unticked item that is the reason: itself, or one that it needs. */
  excluded: ReadonlyMap<ChangeItem, ChangeItem>;
  plan: CommitPlan;
  tick(item: ChangeItem, isTicked: boolean): void;
  tickAll(isTicked: boolean): void;
  /** After a commit: forgets the message, and the unticks of changes that are no more. */
  startNext(): void;
}

export function useTicks(items: readonly ChangeItem[], head: Committed, workspace: Workspace): Ticks {
  const kept = useCommit((state) => state.unticked);
  const needs = useMemo(() => needsOf(items, head, workspace), [items, head, workspace]);
  return useMemo(() => {
    const marks = new Set(kept);
    const unticked = items.filter((item) => isUnticked(item, marks));
    const excluded = heldBack(needs, unticked);
    const included = items.filter((item) => !excluded.has(item));
    const plan = planCommit(included, [...excluded.keys()], marks, head, workspace);
    // A file's unticked comments have no line while one of its records has.
    const unlisted = plan.parts.map(({ path }) => path).filter((path) => marks.has(path));
    const keepOut = (out: readonly ChangeItem[], others = unlisted): void =>
      useCommit.setState({ unticked: [...new Set([...out.flatMap(marksOf), ...others])] });
    return {
      included,
      excluded,
      plan,
      tick(item, isTicked) {
        if (!isTicked) return keepOut([...unticked, item]);
        const coming = withNeededChanges(needs, [item]);
        keepOut(unticked.filter((other) => !coming.has(other)));
        const [first, ...more] = unticked.filter((other) => other !== item && coming.has(other));
        if (first) notify(messages.tickedToo(item.title, first.title, more.length));
      },
      tickAll: (isTicked) => keepOut(isTicked ? [] : items, []),
      startNext() {
        keepOut(unticked);
        useCommit.setState({ message: undefined });
      },
    };
  }, [items, needs, kept, head, workspace]);
}
