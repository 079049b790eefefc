import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import type { MergeSide } from '#shared/base/json/merge';
import type { Language } from '#shared/base/text';
import type { UpdateChoices, UpdateConflict } from '#shared/transfer/git/merge-report';
import { mostAtOnce, mergeSides } from '#shared/transfer/git/merge-versions';
import type { Workspace } from '#shared/workspace/workspace';
import { shellMessages } from '../../../kit/messages';
import { useLanguage } from '../../../kit/use-language';
import type { RemoteQuestion } from '../../../session/remote-state';
import { useWorkspace } from '../../../session/session-state';
import { viewOfConflict, type ConflictView } from '../conflict-view';
import { ConflictCard } from '../ConflictCard';
import { changeMessages, conflictMessages } from '../messages';
import { fateMessages, updateConflictMessages as messages } from './messages';

function viewOf(workspace: Workspace, conflict: UpdateConflict, language: Language): ConflictView {
  const { path, texts, deletedBy, images, question } = conflict;
  if (texts) return viewOfConflict(workspace, { path, ...texts }, language);
  const show = (side: MergeSide) =>
    (question?.options[side] ?? (side === deletedBy ? fateMessages.remove : messages.wholeVersion[side]))[language];
  const editsOf = (side: MergeSide) => question?.edits[side].map((edit) => edit[language]) ?? [];
  const label = (question?.label ?? (images ? changeMessages.image : conflictMessages.wholeFile))[language];
  return {
    edits: { mine: editsOf('mine'), theirs: editsOf('theirs') },
    disputes: [{ key: '', label, images, mine: show('mine'), theirs: show('theirs') }],
    showsSource: false,
  };
}

const forTheRest = { mine: conflictMessages.restMine, theirs: conflictMessages.restTheirs };

/** Nothing is chosen at first, so that a teammate's work is never dropped by a habitual click. */
export function UpdateConflictDialog({ conflicts, answer }: Extract<RemoteQuestion, { kind: 'choices' }>) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const [chosen, setChosen] = useState<UpdateChoices>({});
  const page = useMemo(
    () =>
      conflicts.slice(0, mostAtOnce).map((conflict) => ({ ...conflict, view: viewOf(workspace, conflict, language) })),
    [conflicts, workspace, language],
  );
  const isComplete = page.every(({ id, view }) => view.disputes.every(({ key }) => chosen[id]?.[key]));

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      onClose={(_, reason) => reason === 'escapeKeyDown' && answer()}
      transitionDuration={100}
    >
      <DialogTitle>{messages.title[language]}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary">{messages.intro[language]}</Typography>
        {page.map(({ id, path, uncommitted, view }) => (
          <ConflictCard
            key={id}
            path={path}
            note={uncommitted ? messages.uncommitted : undefined}
            view={view}
            sideNames={messages.sides}
            sideOf={(key) => chosen[id]?.[key]}
            onChoose={(key, side) => setChosen({ ...chosen, [id]: { ...chosen[id], [key]: side } })}
          />
        ))}
        {conflicts.length > page.length && (
          <Typography color="textSecondary" sx={{ mt: 2 }}>
            {messages.more(conflicts.length - page.length)[language]}
          </Typography>
        )}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" sx={{ mr: 'auto' }} onClick={() => answer()}>
          {shellMessages.cancel[language]}
        </Button>
        {mergeSides.map((side) => (
          <Button
            key={side}
            color="inherit"
            onClick={() => answer(Object.fromEntries(conflicts.map(({ id }) => [id, { '': side, ...chosen[id] }])))}
          >
            {(Object.keys(chosen).length > 0 ? forTheRest : messages.everywhere)[side][language]}
          </Button>
        ))}
        <Button variant="contained" disabled={!isComplete} onClick={() => answer(chosen)}>
          {messages.apply[language]}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
