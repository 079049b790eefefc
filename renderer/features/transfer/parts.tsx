// The pieces that both dialogs are made of.
import {
  Box,
  Button,
  CircularProgress,
  Dialog,
  DialogActions,
  DialogTitle,
  Typography,
  type ButtonProps,
} from '@mui/material';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { closeDialog } from '../../kit/app-state';
import { useFolderChoice } from '../../kit/choose-folder';
import { FailureAlert } from '../../kit/FailureAlert';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';

export const TransferLine = styled('div')(({ theme }) => ({
  display: 'flex',
  alignItems: 'baseline',
  gap: 10,
  padding: '8px 14px',
  borderBottom: `1px solid ${theme.palette.divider}`,
  overflowWrap: 'anywhere',
}));

export const TransferPanel = styled('div')(({ theme }) => ({
  flex: 1,
  minWidth: 0,
  minHeight: 0,
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  border: `1px solid ${theme.palette.divider}`,
  borderRadius: 8,
}));

export const WaitingNote = ({ label }: { label: Text }) => (
  <Box sx={{ flex: 1, display: 'grid', placeItems: 'center' }}>
    <CircularProgress size={28} aria-label={useTranslate()(label)} />
  </Box>
);

export const LargeDialog = ({ title, isFull, children }: { title: Text; isFull?: boolean; children: ReactNode }) => (
  <Dialog
    open
    fullWidth
    maxWidth={false}
    onClose={closeDialog}
    transitionDuration={100}
    slotProps={{
      paper: {
        sx: isFull
          ? { m: 2, width: '100%', maxWidth: 1600, height: 1000, maxHeight: 'calc(100% - 32px)' }
          : { maxWidth: 1040, height: 640 },
      },
    }}
  >
    <DialogTitle noWrap sx={{ flex: 'none' }}>
      {useTranslate()(title)}
    </DialogTitle>
    {children}
  </Dialog>
);

interface FooterProps {
  note?: ReactNode;
  action?: Text;
  /** Without it the action is off. If it throws, the dialog stays open and shows why. It also stays open for false. */
  onAction?: () => Promise<void | boolean>;
}

export function Footer({ note, action, onAction }: FooterProps) {
  const t = useTranslate();
  const [{ isBusy, failure }, setState] = useState<{ isBusy?: boolean; failure?: unknown }>({});
  const act = (): void => {
    setState({ isBusy: true });
    onAction?.().then(
      (isDone) => (isDone === false ? setState({}) : closeDialog()),
      (error: unknown) => setState({ failure: error }),
    );
  };
  return (
    <Box sx={{ flex: 'none', pt: 1.5 }}>
      {failure !== undefined && (
        <Box sx={{ px: 3, pb: 1 }}>
          <FailureAlert failure={failure} />
        </Box>
      )}
      <DialogActions>
        <Typography component="div" color="textSecondary" sx={{ flex: 1 }}>
          {note}
        </Typography>
        <Button color="inherit" onClick={closeDialog}>
          {t(shellMessages.cancel)}
        </Button>
        {action && (
          <Button variant="contained" disabled={!onAction} loading={isBusy} onClick={act}>
            {t(action)}
          </Button>
        )}
      </DialogActions>
    </Box>
  );
}

export function FolderButton({
  label,
  onChoose,
  ...button
}: ButtonProps & { label: Text; onChoose: (folder: string) => void }) {
  const t = useTranslate();
  const [choose, dialog] = useFolderChoice(onChoose);
  return (
    <>
      <Button {...button} onClick={choose}>
        {t(label)}
      </Button>
      {dialog}
    </>
  );
}
