import { Box, Checkbox, Chip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { CallOutput } from '#shared/contract/calls';
import { exportMessages } from '#shared/transfer/messages';
import { useTranslate } from '../../kit/use-language';
import { VirtualList } from '../../kit/VirtualList';
import { withItem } from './ask-host';
import { exportDialogMessages as messages } from './messages';
import { TransferLine } from './parts';
import { CodeNote } from './sync/CodeNote';

interface Props extends Partial<CallOutput<'transfer.previewFolder'>> {
  agreed?: ReadonlySet<string>;
  onAgreed?: (agreed: ReadonlySet<string>) => void;
}

const tones = { created: 'success', updated: 'primary', removed: 'error' } as const;

/** One list of all that an export would do: what it asks first, then the files, then what it leaves out. */
export function ExportReport({
  questions = [],
  files = [],
  skipped = [],
  notes = [],
  agreed = new Set(),
  onAgreed,
}: Props) {
  const t = useTranslate();
  const described = (title: string, details: readonly Text[]) => (
    <Box sx={{ flex: 1 }}>
      <Typography>{title}</Typography>
      {details.map((detail, index) => (
        <Typography key={index} color="textSecondary" sx={{ whiteSpace: 'pre-wrap' }}>
          {t(detail)}
        </Typography>
      ))}
    </Box>
  );
  const section = <Item,>(
    name: keyof typeof messages.sections,
    items: readonly Item[],
    draw: (item: Item) => ReactNode,
  ) => {
    const heading = () => (
      <TransferLine sx={{ fontWeight: 600, bgcolor: 'action.hover' }}>
        {t(messages.counted(messages.sections[name], items.length))}
      </TransferLine>
    );
    return items.length === 0 ? [] : [heading, ...items.map((item) => () => draw(item))];
  };
  const plain = (words: Text) => <TransferLine sx={{ whiteSpace: 'pre-wrap' }}>{t(words)}</TransferLine>;
  const withCode = (note: Text) => {
    const [words = '', ...code] = t(note).split('\n');
    return (
      <TransferLine sx={{ display: 'block' }}>
        <CodeNote words={words} code={code.join('\n') || undefined} />
      </TransferLine>
    );
  };
  const rows = [
    ...section('questions', questions, ({ id, text, details }) => (
      <label style={{ cursor: 'pointer' }}>
        <TransferLine sx={{ alignItems: 'flex-start' }}>
          <Checkbox
            checked={agreed.has(id)}
            onChange={(_, isAgreed) => onAgreed?.(withItem(agreed, id, isAgreed))}
            sx={{ m: '-5px' }}
          />
          {described(t(text), details)}
        </TransferLine>
      </label>
    )),
    ...section('files', files, ({ path, change, details }) => (
      <TransferLine>
        <Chip
          variant="outlined"
          color={tones[change]}
          label={t(exportMessages[change])}
          sx={{ width: 76, flex: 'none' }}
        />
        {described(path, details)}
      </TransferLine>
    )),
    ...section('skipped', skipped, plain),
    ...section('notes', notes, withCode),
  ];
  return (
    <VirtualList label={messages.title} items={rows}>
      {(draw) => draw()}
    </VirtualList>
  );
}
