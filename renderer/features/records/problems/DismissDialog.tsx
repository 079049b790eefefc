import { TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { dismiss, earlierReason } from '#shared/checks/dismissal';
import type { Problem } from '#shared/checks/problem';
import { notify } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { edit, undo } from '../../../session/edit';
import { currentWorkspace } from '../../../session/session-state';
import { findingMessages as messages } from './messages';

export function DismissDialog({ problem }: { problem: Problem }) {
  const t = useTranslate();
  const [reason, setReason] = useState(() => earlierReason(currentWorkspace(), problem) ?? '');
  const submit = (): void => {
    edit(dismiss(problem, reason));
    notify(messages.wasDismissed, { label: shellMessages.undo, run: undo });
  };
  return (
    <FormDialog
      wide
      title={messages.dismissTitle}
      action={messages.dismiss}
      disabled={!reason.trim()}
      onSubmit={submit}
    >
      <Typography sx={{ overflowWrap: 'anywhere' }}>{t(problem.message)}</Typography>
      <TextField
        autoFocus
        label={t(messages.reason)}
        value={reason}
        helperText={t(messages.reasonHelp)}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
