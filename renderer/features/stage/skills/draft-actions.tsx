import { stageFileOf } from '#shared/base/paths';
import { editsOfDrafts } from '#shared/lock/drafts';
import type { Command } from '#shared/workspace/commands/command';
import { entriesOf, findEntry, textOf } from '#shared/workspace/workspace';
import { notify, openDialog } from '../../../kit/app-state';
import { enterPendingText } from '../../../kit/focus';
import { shellMessages } from '../../../kit/messages';
import { patchDrafts } from '../../../session/drafts';
import { tryEdit, undo } from '../../../session/edit';
import { lockedDraftKey } from '../../../session/locked-drafts';
import { currentWorkspace, savedWorkspace, useSession } from '../../../session/session-state';
import { ProposeDialog } from '../../lock/ProposeDialog';
import { useStage } from '../stage-state';
import { skillScreenMessages as messages } from './messages';

function filesOf(skills: readonly string[]): string[] {
  const entries = [savedWorkspace(), currentWorkspace()].flatMap((workspace) => entriesOf(workspace, 'skills'));
  return [...new Set(entries.filter(({ id }) => skills.includes(id)).map(({ file }) => file))];
}

/** Those of skills that were only ever drafts. One that is committed may be a waiting proposal's. */
const orphanedStageFiles = (skills: readonly string[]): string[] =>
  skills
    .filter((id) => !findEntry(savedWorkspace(), 'skills', id))
    .map(stageFileOf)
    .filter((path) => savedWorkspace().files.has(path) && !useSession.getState().head?.files.has(path));

export function discardDrafts(skills: readonly string[]): void {
  const backToSaved: Command = (drafted) => [
    ...filesOf(skills).map((path) => ({ path, from: textOf(drafted, path), to: textOf(savedWorkspace(), path) })),
    ...orphanedStageFiles(skills).map((path) => ({ path, from: textOf(drafted, path), to: null })),
  ];
  if (tryEdit(backToSaved)) notify(messages.discarded, { label: shellMessages.undo, run: undo });
}

export function proposeDrafts(): void {
  enterPendingText();
  const edits = editsOfDrafts(savedWorkspace(), currentWorkspace());
  const forget = (skills: readonly string[], proposal: string): void => {
    patchDrafts(new Map(filesOf(skills).map((path) => [lockedDraftKey(path), undefined])));
    // Or the stage would jump back to the locked box, as if the work were lost.
    useStage.setState({ proposal });
  };
  if (edits.length > 0) openDialog(<ProposeDialog subject="drafts" edits={edits} onDone={forget} />);
}
