import FolderOutlined from '@mui/icons-material/FolderOutlined';
import { Alert, Box, Typography } from '@mui/material';
import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Language } from '#shared/base/text';
import { dueFiles } from '#shared/transfer/export/outcome';
import { exportMessages } from '#shared/transfer/messages';
import { notify } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { FailureAlert } from '../../kit/FailureAlert';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import { useSession } from '../../session/session-state';
import { whenSaved } from './ask-host';
import { ExportReport } from './ExportReport';
import { exportDialogMessages as messages } from './messages';
import { FolderButton, Footer, TransferPanel, WaitingNote } from './parts';
import { refreshSync, useSync } from './sync/sync-state';
import { useAnswer } from './use-answer';

/** By workspace and format, while the window is open. */
const lastFolders = new Map<string, string>();

export function FolderExport({ format, language }: { format: string; language: Language }) {
  const t = useTranslate();
  const memory = `${useSession((session) => session.root)}\n${format}`;
  // A new object asks for a new preview, even of the same folder.
  const [chosenTarget, setTarget] = useState({ folder: lastFolders.get(memory) });
  // Someone else's link is not written through until the user has agreed to it, on the Sync screen.
  const linked = useSync(
    ({ views }) => views?.find(({ link }) => link.kind === format && link.isChosen && link.isReachable)?.link.path,
  );
  const target = useMemo(
    () => (chosenTarget.folder === undefined && linked ? { folder: linked } : chosenTarget),
    [chosenTarget, linked],
  );
  // An import may have made the link since the last look.
  useEffect(() => void (linked || refreshSync()), [linked]);
  const [agreed, setAgreed] = useState<ReadonlySet<string>>(new Set());
  const { folder } = target;
  const { value, failure, isWaiting } = useAnswer(
    useCallback(
      async () =>
        target.folder === undefined
          ? undefined
          : whenSaved((root) =>
              call('transfer.previewFolder', { root, format, language, folder: target.folder ?? '' }),
            ),
      [format, language, target],
    ),
  );
  const look = (chosen: string): void => {
    lastFolders.set(memory, chosen);
    setAgreed(new Set());
    setTarget({ folder: chosen });
  };
  const due = dueFiles(value?.files ?? [], agreed);
  const write = async (): Promise<void> => {
    if (folder === undefined || !value) return;
    const request = { format, language, folder, digest: value.digest, agreed: [...agreed] };
    try {
      notify(exportMessages.summary(await whenSaved((root) => call('transfer.updateFolder', { root, ...request }))));
    } catch (error) {
      look(folder);
      throw error;
    }
  };
  return (
    <>
      <Box sx={{ flex: 1, minHeight: 0, px: 3, display: 'flex', flexDirection: 'column', gap: 1 }}>
        {folder !== undefined && (
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <FolderOutlined color="action" />
            <Typography noWrap title={folder} sx={{ flex: 1 }}>
              {folder}
            </Typography>
            <FolderButton label={messages.otherFolder} onChoose={look} />
          </Box>
        )}
        {failure !== undefined ? (
          <FailureAlert failure={failure} />
        ) : (
          <TransferPanel>
            {folder === undefined ? (
              <EmptyState icon={FolderOutlined} title={messages.noFolder} detail={messages.noFolderDetail}>
                <FolderButton variant="contained" label={messages.chooseFolder} onChoose={look} />
              </EmptyState>
            ) : isWaiting || !value ? (
              <WaitingNote label={messages.title} />
            ) : (
              <>
                {value.files.length === 0 && (
                  <Alert square severity={value.skipped.length > 0 ? 'warning' : 'success'}>
                    {t(value.skipped.length > 0 ? messages.nothingToWrite : messages.upToDate)}
                  </Alert>
                )}
                <ExportReport {...value} files={due} agreed={agreed} onAgreed={setAgreed} />
              </>
            )}
          </TransferPanel>
        )}
      </Box>
      <Footer action={messages.update(due.length)} onAction={due.length > 0 && !isWaiting ? write : undefined} />
    </>
  );
}
