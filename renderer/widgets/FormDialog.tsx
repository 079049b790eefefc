import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Text } from '#shared/i18n/text';
import { shellMessages as messages } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { closeDialog, explain } from '../shell/app-state';

interface Props {
  title: Text;
  action: Text;
  disabled?: boolean;
  destructive?: boolean;
  wide?: boolean;
  children: ReactNode;
  /** If it throws, the dialog stays open and shows why. */
  onSubmit(): void | Promise<void>;
  onClose?: () => void;
}

export function FormDialog({
  title,
  action,
  disabled,
  destructive,
  wide,
  children,
  onSubmit,
  onClose = closeDialog,
}: Props) {
  const t = useTranslate();
  const [failure, setFailure] = useState<Text>();
  const [busy, setBusy] = useState(false);

  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    event.stopPropagation();
    if (disabled || busy) return;
    setBusy(true);
    try {
      await onSubmit();
      onClose();
    } catch (error) {
      setFailure(explain(error));
    }
    setBusy(false);
  };

  return (
    <Dialog open fullWidth maxWidth={wide ? 'sm' : 'xs'} onClose={onClose} transitionDuration={100}>
      <form onSubmit={(event) => void submit(event)} style={{ display: 'contents' }}>
        <DialogTitle>{t(title)}</DialogTitle>
        <DialogContent sx={{ '&&': { pt: 1 }, display: 'flex', flexDirection: 'column', gap: 2 }}>
          {children}
          {failure && <Alert severity="error">{t(failure)}</Alert>}
        </DialogContent>
        <DialogActions>
          <Button color="inherit" onClick={onClose}>
            {t(messages.cancel)}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={destructive ? 'error' : 'primary'}
            autoFocus={destructive}
            disabled={disabled}
            loading={busy}
          >
            {t(action)}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
