import { TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { dismiss, earlierReason } from '#shared/check/dismissal';
import type { Problem } from '#shared/check/problem';
import { findingMessages as messages } from '../i18n/problems';
import { shellMessages } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { edit, undo } from '../session/edit';
import { currentWorkspace } from '../session/session-state';
import { notify } from '../shell/app-state';
import { FormDialog } from '../widgets/FormDialog';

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
