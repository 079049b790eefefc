import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, Chip } from '@mui/material';
import { useCallback, useState } from 'react';
import { fileStem } from '#shared/base/paths';
import type { SentSource } from '#shared/contract/transfer';
import { inBackground } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { FailureAlert } from '../../kit/FailureAlert';
import { chooseFiles } from '../../kit/files';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import { askFormats, whenSaved } from './ask-host';
import type { Answers } from './HeldList';
import { ImportPreview } from './ImportPreview';
import { importDialogMessages as messages } from './messages';
import { FolderButton, Footer, LargeDialog, TransferPanel, WaitingNote } from './parts';
import { sentFile, sentFolder } from './sent-sources';
import { TableChoice } from './TableChoice';
import { useAnswer } from './use-answer';

type Sources = Promise<SentSource[]>;

function SourceChoice({ onChoose }: { onChoose: (sources: Sources) => void }) {
  const t = useTranslate();
  const formats = useAnswer(askFormats).value?.imports;
  const choose = async (): Promise<void> => {
    const files = await chooseFiles('', true);
    if (files.length > 0) onChoose(Promise.all(files.map(sentFile)));
  };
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
            onChoose={(folder) => onChoose(Promise.resolve([sentFolder(folder)]))}
          />
        </Box>
        <Box sx={{ mt: 3, minHeight: 22, display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 0.75 }}>
          {formats?.map(({ name }) => (
            <Chip key={name.en} label={t(name)} />
          ))}
        </Box>
      </EmptyState>
    </TransferPanel>
  );
}

export function ImportDialog({ given }: { given?: Sources }) {
  const [request, setRequest] = useState<{
    sources?: Sources;
    pool?: string;
    table?: string;
    answers?: Answers;
  }>({
    sources: given,
  });
  const { value, failure, isWaiting } = useAnswer(
    useCallback(async () => {
      const sources = await request.sources;
      if (!sources) return undefined;
      const read = await whenSaved((root) => call('transfer.read', { ...request, root, sources }));
      return { sources, read, table: request.table };
    }, [request]),
  );
  const [isNaming, setNaming] = useState(false);
  const [first, ...others] = value?.sources ?? [];
  return (
    <LargeDialog title={first ? messages.titleOf(first.name, others.length) : messages.title}>
      <div data-takes-drops hidden />
      {value?.read.takesTable && first && (
        <TableChoice
          stem={fileStem(first.name).slice(0, 50)}
          reading={value.read.reading}
          table={request.table}
          onChange={(table) => setRequest({ sources: request.sources, table })}
          onPending={setNaming}
        />
      )}
      {value ? (
        <ImportPreview
          key={value.table}
          {...value.read}
          pool={request.pool}
          answers={request.answers ?? {}}
          isStale={isWaiting || isNaming}
          onChange={(choices) => setRequest({ ...request, ...choices })}
        />
      ) : (
        <>
          <Box sx={{ flex: 1, minHeight: 0, px: 3, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
            {failure !== undefined && <FailureAlert failure={failure} />}
            {isWaiting && request.sources ? (
              <WaitingNote label={messages.reading} />
            ) : (
              <SourceChoice onChoose={(sources) => setRequest({ sources })} />
            )}
          </Box>
          <Footer />
        </>
      )}
    </LargeDialog>
  );
}
