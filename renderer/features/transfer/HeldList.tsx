import { Box, Button, Chip, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import type { HeldValue } from '#shared/transfer/import/reading';
import type { HeldAnswer } from '#shared/transfer/sync/import';
import { useTranslate } from '../../kit/use-language';
import { VirtualList } from '../../kit/VirtualList';
import { importDialogMessages as messages } from './messages';
import { TransferLine } from './parts';
import { sideWordsOf, syncMessages } from './sync/messages';

export type Answers = Readonly<Record<string, HeldAnswer>>;

interface Props {
  held: readonly HeldValue[];
  answers: Answers;
  onAnswers: (answers: Answers) => void;
}

const sides = [
  ['here', messages.keepOurs],
  ['game', messages.takeTheirs],
] as const;

/** The values that an import would replace a change made here with, each beside that change. Questions come first. */
export function HeldList({ held, answers, onAnswers }: Props) {
  const t = useTranslate();
  const listed = held.toSorted((one, other) => Number(one.row.side === 'here') - Number(other.row.side === 'here'));
  const open = held.filter(({ id, answer }) => (answers[id] ?? answer) === undefined);
  const answerOpen = (side: HeldAnswer) =>
    onAnswers({ ...answers, ...Object.fromEntries(open.map(({ id }) => [id, side])) });
  return (
    <>
      <TransferLine sx={{ flex: 'none', alignItems: 'center', bgcolor: 'action.hover' }}>
        <Typography sx={{ flex: 1 }}>{t(messages.heldHelp(open.length))}</Typography>
        {sides.map(([side]) => (
          <Button key={side} sx={{ flex: 'none' }} disabled={open.length === 0} onClick={() => answerOpen(side)}>
            {t(messages.forTheRest[side])}
          </Button>
        ))}
      </TransferLine>
      <VirtualList label={messages.tabs.held} items={listed}>
        {({ id, record, row, answer }) => (
          <TransferLine sx={{ alignItems: 'center' }}>
            <Box sx={{ width: 190, flex: 'none', overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 600 }}>{t(record.name)}</Typography>
              <Typography color="textSecondary">{t(row.label)}</Typography>
            </Box>
            <ToggleButtonGroup
              exclusive
              fullWidth
              color="primary"
              aria-label={`${t(record.name)}, ${t(row.label)}`}
              value={answers[id] ?? answer ?? null}
              onChange={(_, side: HeldAnswer | null) => side && onAnswers({ ...answers, [id]: side })}
              sx={{ flex: 1, minWidth: 0 }}
            >
              {sides.map(([side, title]) => (
                <ToggleButton key={side} value={side} sx={{ display: 'block', textAlign: 'left', px: 1.5 }}>
                  <Box component="span" sx={{ display: 'block', fontSize: 11.5 }}>
                    {t(title)}
                  </Box>{' '}
                  <Box component="span" sx={{ color: 'text.primary', fontWeight: 600, overflowWrap: 'anywhere' }}>
                    {t(row[side] ?? syncMessages.absent)}
                  </Box>
                </ToggleButton>
              ))}
            </ToggleButtonGroup>
            <Box sx={{ width: 130, flex: 'none', textAlign: 'right' }}>
              <Chip
                variant="outlined"
                color={row.side === 'here' ? 'primary' : 'warning'}
                label={t(sideWordsOf(row))}
                sx={{ height: 'auto', py: 0.25, '& .MuiChip-label': { whiteSpace: 'normal' } }}
              />
              {row.base && (
                <Typography noWrap variant="body2" color="textSecondary" title={t(row.base)} sx={{ mt: 0.25 }}>
                  {t(syncMessages.was(row.base))}
                </Typography>
              )}
            </Box>
          </TransferLine>
        )}
      </VirtualList>
    </>
  );
}
