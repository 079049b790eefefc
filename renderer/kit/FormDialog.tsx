import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import type { Text } from '#shared/base/text';
import { closeDialog } from './app-state';
import { FailureAlert } from './FailureAlert';
import { chordOf } from './keys';
import { shellMessages as messages } from './messages';
import { useTranslate } from './use-language';

interface Props {
  title: Text;
  action: Text;
  cancel?: Text;
  /** For a dialog without a box to type in. */
  focusesAction?: boolean;
  disabled?: boolean;
  destructive?: boolean;
  /** `md` is wider still. */
  wide?: boolean | 'md';
  /** Its height changes as it is filled in, so it hangs from the top, where its controls stay under the pointer. */
  grows?: boolean;
  children: ReactNode;
  /** If it throws, the dialog stays open and shows why. It also stays open for false. */
  onSubmit(): void | Promise<void | boolean>;
  onClose?: () => void;
}

export function FormDialog({
  title,
  action,
  cancel = messages.cancel,
  disabled,
  destructive,
  focusesAction = destructive,
  wide,
  grows,
  children,
  onSubmit,
  onClose = closeDialog,
}: Props) {
  const t = useTranslate();
  const [failure, setFailure] = useState<unknown>();
  const [busy, setBusy] = useState(false);

  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    event.stopPropagation();
    if (disabled || busy) return;
    // The value behind such a box is not what it shows.
    const unreadable = event.currentTarget.querySelector<HTMLElement>('[data-unreadable=true] :is(input, textarea)');
    if (unreadable) return unreadable.focus();
    setBusy(true);
    try {
      setFailure(undefined);
      if ((await onSubmit()) !== false) onClose();
    } catch (error) {
      setFailure(error);
    }
    setBusy(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (chordOf(event) === 'Ctrl+Enter') void submit(event);
  };

  return (
    <Dialog
      open
      fullWidth
      maxWidth={wide === true ? 'sm' : wide || 'xs'}
      onClose={onClose}
      onKeyDown={onKeyDown}
      transitionDuration={100}
      slotProps={grows ? { container: { sx: { alignItems: 'flex-start', pt: 3 } } } : undefined}
    >
      <form onSubmit={(event) => void submit(event)} style={{ display: 'contents' }}>
        <DialogTitle>{t(title)}</DialogTitle>
        <DialogContent sx={{ '&&': { pt: 1 }, display: 'flex', flexDirection: 'column', gap: 2 }}>
          {children}
          {failure !== undefined && <FailureAlert failure={failure} />}
        </DialogContent>
        <DialogActions>
          <Button color="inherit" onClick={onClose}>
            {t(cancel)}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={destructive ? 'error' : 'primary'}
            autoFocus={focusesAction}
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
