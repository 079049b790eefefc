// An image that is new, changed or deleted.
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import type { Text } from '#shared/base/text';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import type { ChangeStatus } from '../../session/change-items';
import { useSession } from '../../session/session-state';
import { useArt } from '../records/images';
import { requestImageRevert } from './git-actions';
import { changeMessages as messages } from './messages';

interface Props {
  path: string;
  status: ChangeStatus;
}

function Side({ url, caption }: { url: string | undefined; caption: Text }) {
  const t = useTranslate();
  return (
    <Box component="figure" sx={{ m: 0, minWidth: 0, textAlign: 'center' }}>
      {url && <Box component="img" src={url} alt="" sx={{ maxWidth: '100%', maxHeight: '50vh' }} />}
      <Typography component="figcaption" variant="body2" color="textSecondary">
        {t(caption)}
      </Typography>
    </Box>
  );
}

function Committed({ path }: { path: string }) {
  const commit = useSession(({ head }) => head?.commit);
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    // One under Git LFS cannot be read, and has only its caption.
    if (commit) call('git.readArt', { root: useSession.getState().root, commit, path }).then(setUrl, () => undefined);
  }, [commit, path]);
  return <Side url={url} caption={messages.committedSide} />;
}

export function ImageChange({ path, status }: Props) {
  const url = useArt(path);
  return (
    <Box sx={{ flex: 1, minHeight: 0, p: 3, display: 'flex', alignItems: 'center', justifyContent: 'center', gap: 2 }}>
      {status !== 'added' && <Committed key={path} path={path} />}
      {status === 'changed' && <ArrowForward color="action" />}
      {status !== 'removed' && <Side url={url} caption={messages.workingSide} />}
    </Box>
  );
}

/** Undo holds texts only, so this asks first. */
export function RevertImageDialog({ path, status }: Props) {
  const t = useTranslate();
  return (
    <FormDialog
      destructive
      title={messages.revertImage}
      action={messages.revert}
      onSubmit={() => requestImageRevert(path)}
    >
      <Typography>{t((status === 'added' ? messages.imageIsDeleted : messages.imageIsReplaced)(path))}</Typography>
    </FormDialog>
  );
}
