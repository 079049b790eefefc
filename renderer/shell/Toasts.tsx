import { Alert, Button, Snackbar } from '@mui/material';
import { memo, useDeferredValue, useEffect } from 'react';
import { useTranslate } from '../i18n/use-language';
import { undo } from '../session/edit';
import { useSession } from '../session/session-state';
import { useApp, type Toast } from './app-state';

const dismiss = (): void => useApp.setState({ toast: undefined });

export function Toasts() {
  const toast = useApp((app) => app.toast);
  // After another edit, its Undo would take back that one.
  useEffect(() => {
    if (toast?.action?.run !== undo) return undefined;
    return useSession.subscribe((now, before) => now.undo.at(-1) !== before.undo.at(-1) && dismiss());
  }, [toast]);
  // What it tells of is painted first.
  const shown = useDeferredValue(toast);
  return toast && shown && <ShownToast key={shown.id} toast={shown} />;
}

const ShownToast = memo(function ShownToast({ toast: { message, tone, action } }: { toast: Toast }) {
  const t = useTranslate();
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <Snackbar
      open
      slotProps={{ transition: { appear: false } }}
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
});
