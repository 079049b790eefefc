import Close from '@mui/icons-material/Close';
import { Alert, Button, IconButton, Snackbar } from '@mui/material';
import { memo, useDeferredValue, useEffect } from 'react';
import { dismissToast, takeToastAction, toastChord, useApp, type Toast } from '../kit/app-state';
import { KeyHint } from '../kit/KeyHint';
import { shellMessages as messages } from '../kit/messages';
import { useTranslate } from '../kit/use-language';
import { undo } from '../session/edit';
import { useSession } from '../session/session-state';

/** Too narrow for a message between the top bar's buttons. It then lies over the status bar's folder name. */
const narrow = '@media (max-width: 1159px)';

// Over the top bar, between its buttons: lower down it would hide a timeline, a hand of cards or the row being typed in.
const place = {
  '&&': { top: 2, left: 0, right: 0, transform: 'none' },
  display: 'grid',
  gridTemplateColumns: 'minmax(260px, 1fr) minmax(0, auto) minmax(500px, 1fr)',
  pointerEvents: 'none',
  [narrow]: { '&&': { top: 'auto', bottom: 0 }, gridTemplateColumns: 'minmax(380px, 1fr) minmax(0, auto) 96px' },
};

const look = {
  gridColumn: 2,
  maxWidth: 720,
  minHeight: 40,
  py: 0,
  border: 1,
  borderColor: 'divider',
  boxShadow: 6,
  bgcolor: 'background.paper',
  color: 'text.primary',
  pointerEvents: 'auto',
  // Two lines still fit in the bar.
  '& .MuiAlert-message': { py: 0.25 },
  [narrow]: { minHeight: 26, '& .MuiAlert-icon, & .MuiAlert-action, & button': { py: 0, minHeight: 0 } },
};

export function Toasts() {
  const toast = useApp((app) => app.toast);
  // After another edit, its Undo would take back that one.
  useEffect(() => {
    if (toast?.action?.run !== undo) return undefined;
    return useSession.subscribe((now, before) => now.undo.at(-1) !== before.undo.at(-1) && dismissToast());
  }, [toast]);
  // What it tells of is painted first.
  const shown = useDeferredValue(toast);
  return toast && shown && <ShownToast key={shown.id} toast={shown} />;
}

const ShownToast = memo(function ShownToast({ toast: { message, tone, action } }: { toast: Toast }) {
  const t = useTranslate();
  const buttons = (
    <>
      {action && (
        <Button aria-keyshortcuts={toastChord} onClick={takeToastAction} sx={{ gap: 0.75 }}>
          {t(action.label)}
          <span aria-hidden>
            <KeyHint chord={toastChord} />
          </span>
        </Button>
      )}
      <IconButton aria-label={t(messages.close)} onClick={dismissToast}>
        <Close />
      </IconButton>
    </>
  );
  return (
    <Snackbar
      open
      slotProps={{ transition: { appear: false } }}
      autoHideDuration={tone === 'error' ? 12_000 : action ? 7000 : 3500}
      onClose={(_, reason) => reason === 'timeout' && dismissToast()}
      anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
      sx={place}
    >
      <Alert severity={tone} action={buttons} sx={look}>
        {t(message)}
      </Alert>
    </Snackbar>
  );
});
