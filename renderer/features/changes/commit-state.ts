// The commit that the user is putting together.
import { z } from 'zod';
import { isBuiltIn } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { successorOf } from '#shared/workspace/successor';
import { entriesInFile, findEntry, type Workspace } from '#shared/workspace/workspace';
import { enterPendingText } from '../../kit/focus';
import { createKept } from '../../session/kept';
import { showScreen } from '../../session/navigation';
import { useSession } from '../../session/session-state';
import { markOf } from './commit-plan';
import { changeMessages as messages } from './messages';

interface CommitState {
  /** Undefined follows the suggestion. */
  message?: string;
  /** The marks of what is unticked. */
  unticked: readonly string[];
  /** The message box is to take the focus. */
  isAsked?: boolean;
}

export const useCommit = createKept<CommitState>(
  'commit',
  { unticked: [] },
  { message: z.string(), unticked: z.array(z.string()) },
);

/** For the palette. It stops short of committing, so that she sees what goes in. */
export const commitCommand = {
  label: messages.startCommit,
  run(): void {
    enterPendingText();
    showScreen('changes');
    useCommit.setState({ isAsked: true });
  },
};

function markedRecord(workspace: Workspace, mark: string): Entry | undefined {
  const [, kind = '', id = ''] = /^[^#]+#(\w+)#(.+)$/.exec(mark) ?? [];
  return isBuiltIn(kind)
    ? findEntry(workspace, kind, id)
    : entriesInFile(workspace, mark).find(({ at }) => at.length === 0);
}

// A new record that was unticked stays so under another id, or in another pool.
useSession.subscribe(({ workspace }, { workspace: before }) => {
  if (workspace === before) return;
  const { unticked } = useCommit.getState();
  const moved = unticked.flatMap((mark) => {
    const entry = markedRecord(before, mark);
    const successor = entry && successorOf(before, workspace, entry);
    return successor && markOf(successor) !== mark ? markOf(successor) : [];
  });
  if (moved.length > 0) useCommit.setState({ unticked: [...new Set([...unticked, ...moved])] });
});
