import type { Command } from '#shared/workspace/commands/command';
import { inBackground } from '../../../kit/app-state';
import { call } from '../../../kit/host/host';
import { edit } from '../../../session/edit';
import { useSession, type UndoStep } from '../../../session/session-state';
import { refreshSync } from './sync-state';

/** By a step's changes, which stay the same array as it moves between undo and redo. */
const marks = new WeakMap<UndoStep['changes'], string>();

/**
 * An edit that takes values from a game. `mark` is the host's, from before it: undo gives it back, so that those values
 * count as changed in the game again, and no push replaces them unasked.
 */
export function editFromGame(command: Command, mark: string): void {
  const before = useSession.getState().undo.at(-1);
  edit(command);
  const step = useSession.getState().undo.at(-1);
  if (step && step !== before) marks.set(step.changes, mark);
}

useSession.subscribe(({ root, undo, redo, autosaver }, before) => {
  const [undone, redone] = [redo, undo].map((steps) => steps.at(-1)?.changes);
  const mark = undone && redo.length > before.redo.length ? marks.get(undone) : undefined;
  const rewind = async (): Promise<void> => {
    await autosaver?.exchange();
    if (mark !== undefined) await call('sync.rewind', { root, mark });
    await refreshSync();
  };
  if (mark !== undefined || (redone && redo.length < before.redo.length && marks.has(redone))) inBackground(rewind());
});
