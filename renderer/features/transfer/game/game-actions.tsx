import { TextField } from '@mui/material';
import { useState } from 'react';
import { Failure } from '#shared/base/failure';
import type { SkillEdit } from '#shared/lock/entries';
import { openDialog } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { call } from '../../../kit/host/host';
import { useTranslate } from '../../../kit/use-language';
import { useSession } from '../../../session/session-state';
import { ProposeDialog } from '../../lock/ProposeDialog';
import { linkedGameMessages as messages } from './messages';

const inWorkspace = () => ({ root: useSession.getState().root });

export const trustGame = (): Promise<null> => call('game.trust', inWorkspace());

export const proposeGame = (edits: readonly SkillEdit[]): void =>
  openDialog(<ProposeDialog edits={edits} note={messages.proposeNote} />);

export async function proposeCover(target: string, retire: boolean): Promise<void> {
  const edits = await call('game.cover', { ...inWorkspace(), target, retire });
  if (edits.length === 0) throw new Failure('refused', messages.alreadyCovered);
  openDialog(<ProposeDialog edits={edits} />);
}

export function CoverDialog() {
  const t = useTranslate();
  const [target, setTarget] = useState('');
  // The proposal's dialog takes this one's place, and must not be closed with it.
  const next = () => proposeCover(target, false).then(() => false);
  return (
    <FormDialog wide title={messages.coverTitle} action={messages.next} disabled={target.trim() === ''} onSubmit={next}>
      <TextField
        autoFocus
        label={t(messages.target)}
        helperText={t(messages.targetHelp)}
        value={target}
        onChange={(event) => setTarget(event.target.value)}
      />
    </FormDialog>
  );
}
