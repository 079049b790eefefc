import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Refresh from '@mui/icons-material/Refresh';
import { Box, Button, Chip, TextField } from '@mui/material';
import { useState } from 'react';
import { text } from '#shared/base/text';
import type { SentSource } from '#shared/contract/transfer';
import { linkKindsFor } from '#shared/storage/links';
import { inBackground } from '../../../kit/app-state';
import { EmptyState } from '../../../kit/EmptyState';
import { chooseFiles } from '../../../kit/files';
import { call } from '../../../kit/host/host';
import { useTranslate } from '../../../kit/use-language';
import { savedWorkspace, useSession } from '../../../session/session-state';
import { offerGame } from '../../records/game/OpenGameDialog';
import { askFormats } from '../ask-host';
import { importDialogMessages } from '../messages';
import { FolderButton, TransferPanel } from '../parts';
import { sentFile, sentFolder } from '../sent-sources';
import { useAnswer } from '../use-answer';

const messages = {
  ...importDialogMessages,
  address: text('Link to a Google Sheet, a CSV file or a workbook', 'Google 스프레드시트, CSV 파일, 통합 문서의 링크'),
  fetch: text('Fetch', '받아 오기'),
  again: (name: string) => text(`Fetch ${name} again`, `${name} 다시 받아 오기`),
};

const askAddresses = () => call('transfer.addresses', { root: useSession.getState().root });

interface Props {
  /** The one that was last tried, so that a slip in it can be mended. */
  address?: string;
  onChoose: (sources: Promise<SentSource[]>, address?: string) => void;
}

export function SourceChoice({ address = '', onChoose }: Props) {
  const t = useTranslate();
  const formats = useAnswer(askFormats).value?.imports;
  const recent = useAnswer(askAddresses).value ?? [];
  const [typed, setTyped] = useState(address);
  const choose = async (): Promise<void> => {
    const files = await chooseFiles('', true);
    if (files.length > 0) onChoose(Promise.all(files.map(sentFile)));
  };
  // A game is opened as tables, unless this workspace keeps records of its own for one.
  const takeFolder = async (folder: string): Promise<void> => {
    const { uses } = savedWorkspace().schema;
    const isMapped = linkKindsFor(uses).some((kind) => kind !== 'relics');
    if (!isMapped && (await call('content.isGame', { folder }))) offerGame(folder);
    else onChoose(Promise.resolve([sentFolder(folder)]));
  };
  const fetchFrom = (link: string): void =>
    onChoose(
      call('transfer.fetch', { root: useSession.getState().root, address: link }).then((source) => [source]),
      link,
    );
  const row = { display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 0.75 };
  return (
    <TransferPanel sx={{ border: '2px dashed', borderColor: 'divider' }}>
      <EmptyState icon={FileDownloadOutlined} title={messages.dropHere} detail={messages.previewFirst}>
        <Box sx={{ display: 'flex', gap: 1 }}>
          <Button autoFocus variant="contained" onClick={() => inBackground(choose())}>
            {t(messages.chooseFiles)}
          </Button>
          <FolderButton
            variant="outlined"
            label={messages.chooseFolder}
            onChoose={(folder) => inBackground(takeFolder(folder))}
          />
        </Box>
        <Box
          component="form"
          onSubmit={(event) => {
            event.preventDefault();
            fetchFrom(typed.trim());
          }}
          sx={{ mt: 3, width: 520, display: 'flex', gap: 1 }}
        >
          <TextField label={t(messages.address)} value={typed} onChange={({ target }) => setTyped(target.value)} />
          <Button type="submit" variant="outlined" disabled={typed.trim() === ''} sx={{ flex: 'none' }}>
            {t(messages.fetch)}
          </Button>
        </Box>
        <Box sx={{ ...row, mt: 0.5 }}>
          {recent.map(({ address: link, name }) => (
            <Button key={link} title={link} startIcon={<Refresh />} onClick={() => fetchFrom(link)}>
              {t(messages.again(name))}
            </Button>
          ))}
        </Box>
        <Box sx={{ ...row, mt: 2.5, minHeight: 22 }}>
          {formats?.map(({ name }) => (
            <Chip key={name.en} label={t(name)} />
          ))}
        </Box>
      </EmptyState>
    </TransferPanel>
  );
}
