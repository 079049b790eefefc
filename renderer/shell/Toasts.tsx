import { Alert, Button, Snackbar } from '@mui/material';
import { useEffect } from 'react';
import { useTranslate } from '../i18n/use-language';
import { undo } from '../session/edit';
import { useSession } from '../session/session-state';
import { useApp } from './app-state';

const dismiss = (): void => useApp.setState({ toast: undefined });

export function Toasts() {
  const t = useTranslate();
  const toast = useApp((app) => app.toast);
  // After another edit, its Undo would take back that one.
  useEffect(() => {
    if (toast?.action?.run !== undo) return undefined;
    return useSession.subscribe((now, before) => now.undo.at(-1) !== before.undo.at(-1) && dismiss());
  }, [toast]);
  if (!toast) return null;
  const { id, message, tone, action } = toast;
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <Snackbar
      key={id}
      open
      autoHideDuration={tone === 'error' ? 12_000 : action ? 7000 : 3500}
      onClose={(_, reason) => reason === 'timeout' && dismiss()}
      // Over the top bar: lower down it would hide a timeline, a hand of cards or the row being typed in.
      anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
      sx={{ '&&': { top: 2 }, maxWidth: 600 }}
    >
      <Alert
        severity={tone}
        onClose={dismiss}
        action={action && <Button onClick={act}>{t(action.label)}</Button>}
        sx={{
          border: 1,
          borderColor: 'divider',
          boxShadow: 6,
          bgcolor: 'background.paper',
          color: 'text.primary',
          py: 0.25,
        }}
      >
        {t(message)}
      </Alert>
    </Snackbar>
  );
}
