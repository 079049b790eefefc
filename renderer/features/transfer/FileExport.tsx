import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useCallback } from 'react';
import { verbatim, type Language, type Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { closeDialog } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { FailureAlert } from '../../kit/FailureAlert';
import { useTranslate } from '../../kit/use-language';
import { useNavigation } from '../../session/navigation';
import { askExport, saveExport } from './export-file';
import { ExportReport } from './ExportReport';
import { exportDialogMessages as messages } from './messages';
import { Footer, TransferPanel, WaitingNote } from './parts';
import { useAnswer } from './use-answer';

const shownBytes = 6000;

function showProblems(): void {
  closeDialog();
  useNavigation.setState({ problemsOpen: true });
}

function Incomplete({ fileName, skipped }: { fileName: string; skipped: Text[] }) {
  const t = useTranslate();
  return (
    <>
      <Alert
        severity="error"
        action={
          <Button color="inherit" onClick={showProblems} sx={{ whiteSpace: 'nowrap' }}>
            {t(messages.showProblems)}
          </Button>
        }
        sx={{ alignItems: 'center' }}
      >
        {t(messages.incomplete(fileName))}
      </Alert>
      <TransferPanel>
        <ExportReport skipped={skipped} />
      </TransferPanel>
    </>
  );
}

interface Props {
  format: string;
  language: Language;
  fileName: string;
  table?: Kind;
}

export function FileExport({ format, language, fileName, table }: Props) {
  const t = useTranslate();
  const { value, failure, isWaiting } = useAnswer(
    useCallback(async () => {
      const made = await askExport(format, language, table);
      return { ...made, start: new TextDecoder().decode(made.bytes.subarray(0, shownBytes), { stream: true }) };
    }, [format, language, table]),
  );
  const isWhole = value?.skipped.length === 0;
  const size = value && messages.size(Math.ceil(value.bytes.length / 1024));
  return (
    <>
      <Box sx={{ flex: 1, minHeight: 0, px: 3, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
        {value?.notes.map((note) => (
          <Alert key={note.en} severity="info">
            {t(note)}
          </Alert>
        ))}
        {failure !== undefined ? (
          <FailureAlert failure={failure} />
        ) : value && !isWhole ? (
          <Incomplete fileName={fileName} skipped={value.skipped} />
        ) : (
          <TransferPanel>
            {!value ? (
              <WaitingNote label={messages.title} />
            ) : value.start.includes('\0') ? (
              <EmptyState icon={DescriptionOutlined} title={verbatim(fileName)} detail={size} />
            ) : (
              <Typography
                component="pre"
                tabIndex={0}
                aria-label={fileName}
                sx={{
                  flex: 1,
                  p: 1.5,
                  overflow: 'auto',
                  font: '12px/1.7 monospace',
                  bgcolor: 'action.hover',
                  outlineOffset: -2,
                }}
              >
                {value.start + (value.bytes.length > shownBytes ? '…' : '')}
              </Typography>
            )}
          </TransferPanel>
        )}
      </Box>
      <Footer
        note={isWhole && size && `${fileName} · ${t(size)}`}
        action={messages.save}
        onAction={isWhole && !isWaiting ? () => saveExport(fileName, value) : undefined}
      />
    </>
  );
}
