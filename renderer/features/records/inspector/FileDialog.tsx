import { Box, Button, Dialog, DialogActions, DialogTitle, Typography } from '@mui/material';
import { useState } from 'react';
import type { Place } from '#shared/base/json/read';
import { successorOf } from '#shared/workspace/successor';
import { entriesInFile } from '#shared/workspace/workspace';
import { closeDialog } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { fileDraftKey } from '../../../session/drafts';
import { useSession, useWorkspace } from '../../../session/session-state';
import { jsonEditorMessages as messages } from './messages';
import { FileEditor } from './FileEditor';

/** A record's file moves with its id and its pool. */
function useMovingPath(opened: string): string {
  const workspace = useWorkspace();
  const [last, setLast] = useState({ workspace, path: opened });
  if (last.workspace === workspace) return last.path;
  const [entry] = workspace.files.has(last.path) ? [] : entriesInFile(last.workspace, last.path);
  const path = (entry && successorOf(last.workspace, workspace, entry)?.file) ?? last.path;
  setLast({ workspace, path });
  return path;
}

/** Opens any data file at a line, a broken one above all. */
export function FileDialog({ path: opened, place }: { path: string; place: Place }) {
  const t = useTranslate();
  const path = useMovingPath(opened);
  const isWhole = useSession(
    ({ workspace, drafts }) => workspace.files.get(path)?.document !== undefined && !drafts.has(fileDraftKey(path)),
  );
  return (
    <Dialog open fullWidth disableAutoFocus maxWidth="md" transitionDuration={0} onClose={closeDialog}>
      <DialogTitle>{path}</DialogTitle>
      <Box sx={{ height: '62vh', borderTop: 1, borderBottom: 1, borderColor: 'divider' }}>
        <FileEditor path={path} reveal={place} />
      </Box>
      <DialogActions sx={{ py: 1.5 }}>
        {isWhole && (
          <Typography color="success" sx={{ flex: 1 }}>
            {t(messages.mended)}
          </Typography>
        )}
        <Button variant="contained" onClick={closeDialog}>
          {t(shellMessages.close)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
