import { Box } from '@mui/material';
import { useCallback, useMemo, useState } from 'react';
import type { Text } from '#shared/base/text';
import type { SentSource } from '#shared/contract/transfer';
import { FailureAlert } from '../../../kit/FailureAlert';
import { call } from '../../../kit/host/host';
import { whenSaved } from '../ask-host';
import { importDialogMessages as messages } from '../messages';
import { Footer, LargeDialog, WaitingNote } from '../parts';
import { useAnswer } from '../use-answer';
import type { ReadWith } from './choices';
import { ImportPreview } from './ImportPreview';
import { SourceChoice } from './SourceChoice';
import { usePreview } from './use-preview';

type Sources = Promise<SentSource[]>;

export function ImportDialog({ given }: { given?: Sources }) {
  const [{ sources, address }, setChosen] = useState<{ sources?: Sources; address?: string }>({ sources: given });
  const read = useMemo(
    (): ReadWith | undefined =>
      sources &&
      (async (choices) => {
        const sent = await sources;
        return whenSaved((root) => call('transfer.read', { ...choices, root, sources: sent }));
      }),
    [sources],
  );
  const { preview, failure, ...state } = usePreview(read);
  const [first, ...others] = useAnswer(useCallback(async () => sources, [sources])).value ?? [];
  return (
    <LargeDialog
      title={first && preview ? messages.titleOf(first.name, others.length) : messages.title}
      isFull={!!preview}
    >
      <div data-takes-drops hidden />
      {preview ? (
        <ImportPreview preview={preview} failure={failure} {...state} />
      ) : (
        <>
          <Box sx={{ flex: 1, minHeight: 0, px: 3, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
            {failure !== undefined && <FailureAlert failure={failure} />}
            {state.isStale && sources ? (
              <WaitingNote label={messages.reading} />
            ) : (
              <SourceChoice address={address} onChoose={(next, link) => setChosen({ sources: next, address: link })} />
            )}
          </Box>
          <Footer />
        </>
      )}
    </LargeDialog>
  );
}

/** For what the window reads by itself, such as a pasted block. */
export function PreviewDialog({ title, read }: { title: Text; read: ReadWith }) {
  const { preview, ...state } = usePreview(read);
  return (
    <LargeDialog title={title} isFull>
      {preview ? <ImportPreview preview={preview} {...state} /> : <WaitingNote label={messages.reading} />}
    </LargeDialog>
  );
}
