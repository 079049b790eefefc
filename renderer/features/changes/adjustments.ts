// What the window does when a merge has given one of the user's records another id.
import { joinTexts } from '#shared/base/text';
import type { Adjustment } from '#shared/transfer/git/merge-report';
import { findEntry, type Workspace } from '#shared/workspace/workspace';
import { notify } from '../../kit/app-state';
import { showRecord, updateView, viewOf } from '../../session/navigation';
import { savedWorkspace, useSession } from '../../session/session-state';
import { markOf } from './commit-plan';
import { useCommit } from './commit-state';
import { adjustmentMessages as messages, changeMessages } from './messages';

const mostTold = 2;

/**
 * The old id is a teammate's record now, so her selection and her untick go to the new one. `before` is the workspace
 * from before the merge. It tells her at once, since what follows may fail, and returns what it told.
 */
export async function followAdjustments(before: Workspace, adjustments: readonly Adjustment[]) {
  await useSession.getState().autosaver?.exchange();
  const moves = adjustments.flatMap(({ kind, id, newId }) => {
    const [old, now] = [findEntry(before, kind, id), findEntry(savedWorkspace(), kind, newId ?? '')];
    return old && now ? [{ old, now, active: viewOf(kind).active }] : [];
  });
  for (const { old, now, active } of moves)
    if (active?.key === old.key) updateView(now.kind, { active: { ...active, key: now.key }, corner: undefined });
  const marks = new Map(moves.map(({ old, now }) => [markOf(old), markOf(now)]));
  useCommit.setState(({ unticked }) => ({ unticked: unticked.map((mark) => marks.get(mark) ?? mark) }));

  const told = adjustments
    .slice(0, mostTold)
    .map(({ name, id, newId }) => (newId === undefined ? messages.kept(name) : messages.renamed(name, id, newId)));
  if (adjustments.length > mostTold) told.push(messages.more(adjustments.length - mostTold));
  const [first] = adjustments;
  const message = joinTexts(told, ' ');
  const action = first && {
    label: changeMessages.show,
    run: () => showRecord({ kind: first.kind, key: first.newId ?? first.id }),
  };
  notify(message, action);
  return { message, action };
}
