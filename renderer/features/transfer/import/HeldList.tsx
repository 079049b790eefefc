import { Box, Button, Chip, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { countOf, text, type Text } from '#shared/base/text';
import type { HeldValue } from '#shared/transfer/import/reading';
import type { HeldAnswer } from '#shared/transfer/sync/import';
import { useTranslate } from '../../../kit/use-language';
import { VirtualList } from '../../../kit/VirtualList';
import { importDialogMessages } from '../messages';
import { TransferLine } from '../parts';
import { sideWordsOf, syncMessages } from '../sync/messages';

export type Answers = Readonly<Record<string, HeldAnswer>>;

const sourceOf = ({ cell }: HeldValue): Text => (cell ? text('sheet', '시트') : text('game', '게임'));

const messages = {
  help: (open: number, { en, ko }: Text) =>
    open === 0
      ? text(
          `What you changed here stays, unless you choose the ${en}’s value.`,
          `${ko} 값을 고르지 않는 한 여기서 바꾼 값은 그대로 남습니다.`,
        )
      : text(`Choose a side for ${countOf(open, 'value')}.`, `값 ${open}개는 어느 쪽을 쓸지 골라 주세요.`),
  keepOurs: text('Keep ours', '여기 값 유지'),
  take: ({ en, ko }: Text) => text(`Take the ${en}’s`, `${ko} 값 받기`),
  oursForTheRest: text('Ours for the rest', '나머지는 여기 값으로'),
  theirsForTheRest: ({ en, ko }: Text) => text(`The ${en}’s for the rest`, `나머지는 ${ko} 값으로`),
  deleteAll: (count: number) => text(`Delete ${countOf(count, 'record')}`, `${count}개 삭제`),
  lostRow: { here: text('Keep it', '남겨 두기'), game: text('Delete it here too', '여기서도 삭제') },
  deletedHere: { here: text('Leave it deleted', '삭제한 채로 두기'), game: text('Bring it back', '되살리기') },
  causes: {
    lostRow: text('Deleted in the sheet', '시트에서 삭제됨'),
    lostChangedRow: text('Deleted in the sheet, changed here', '시트에서 삭제, 여기서 바뀜'),
    deletedHere: text('Deleted here', '여기서 삭제됨'),
    deletedEditedRow: text('Deleted here, changed in the sheet', '여기서 삭제, 시트에서 바뀜'),
    respelled: text('Respelled by a spreadsheet', '스프레드시트가 바꾼 표기'),
    unknown: text('Either may be newer', '어느 쪽이 새 값인지 모름'),
  },
};

const isLostRow = ({ cell, row }: HeldValue): boolean => cell !== undefined && row.game === null;

function causeOf(value: HeldValue): Text {
  const [{ cell, row }, { causes }] = [value, messages];
  if (isLostRow(value)) return row.side === 'game' ? causes.lostRow : causes.lostChangedRow;
  if (cell && row.here === null) return row.side === 'both' ? causes.deletedEditedRow : causes.deletedHere;
  return cell?.isRespelled ? causes.respelled : cell && row.side === 'unknown' ? causes.unknown : sideWordsOf(row);
}

interface Props {
  answers: Answers;
  onAnswers: (answers: Answers) => void;
}

/** Both values, of which she picks one. */
export function HeldSides({ value, answers, onAnswers }: Props & { value: HeldValue }) {
  const t = useTranslate();
  const { id, record, row, answer, cell } = value;
  const ofRow = isLostRow(value) ? messages.lostRow : cell && row.here === null ? messages.deletedHere : undefined;
  const titles = { here: messages.keepOurs, game: messages.take(sourceOf(value)) };
  return (
    <ToggleButtonGroup
      exclusive
      fullWidth
      color="primary"
      aria-label={`${t(record.name)}, ${t(row.label)}`}
      value={answers[id] ?? answer ?? null}
      onChange={(_, side: HeldAnswer | null) => side && onAnswers({ ...answers, [id]: side })}
      sx={{ flex: 1, minWidth: 0 }}
    >
      {(['here', 'game'] as const).map((side) => (
        <ToggleButton key={side} value={side} sx={{ display: 'block', textAlign: 'left', px: 1.5 }}>
          {!ofRow && (
            <Box component="span" sx={{ display: 'block', fontSize: 11.5 }}>
              {t(titles[side])}{' '}
            </Box>
          )}
          <Box component="span" sx={{ color: 'text.primary', fontWeight: 600, overflowWrap: 'anywhere' }}>
            {t(ofRow?.[side] ?? row[side] ?? syncMessages.absent)}
          </Box>
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

/** The values that an import would replace a change made here with, each beside that change. Questions come first. */
export function HeldList({ held, answers, onAnswers }: Props & { held: readonly HeldValue[] }) {
  const t = useTranslate();
  const rank = (value: HeldValue): number => (isLostRow(value) ? 1 : value.row.side === 'here' ? 2 : 0);
  const listed = held.toSorted((one, other) => rank(one) - rank(other));
  const open = held.filter(({ id, answer }) => (answers[id] ?? answer) === undefined);
  // A deletion is never part of "the rest".
  const [values, lost] = [open.filter((value) => !isLostRow(value)), open.filter(isLostRow)];
  const answerAll = (all: readonly HeldValue[], side: HeldAnswer) => ({
    disabled: all.length === 0,
    sx: { flex: 'none' },
    onClick: () => onAnswers({ ...answers, ...Object.fromEntries(all.map(({ id }) => [id, side])) }),
  });
  if (!held[0]) return null;
  const source = sourceOf(held[0]);
  return (
    <>
      <TransferLine sx={{ flex: 'none', alignItems: 'center', bgcolor: 'action.hover' }}>
        <Typography sx={{ flex: 1 }}>{t(messages.help(open.length, source))}</Typography>
        <Button {...answerAll(open, 'here')}>{t(messages.oursForTheRest)}</Button>
        <Button {...answerAll(values, 'game')}>{t(messages.theirsForTheRest(source))}</Button>
        {lost.length > 1 && (
          <Button color="error" {...answerAll(lost, 'game')}>
            {t(messages.deleteAll(lost.length))}
          </Button>
        )}
      </TransferLine>
      <VirtualList label={importDialogMessages.tabs.held} items={listed}>
        {(value) => {
          const { record, row } = value;
          return (
            <TransferLine sx={{ alignItems: 'center' }}>
              <Box sx={{ width: 190, flex: 'none', overflowWrap: 'anywhere' }}>
                <Typography sx={{ fontWeight: 600 }}>{t(record.name)}</Typography>
                <Typography color="textSecondary">{t(row.label)}</Typography>
              </Box>
              <HeldSides value={value} answers={answers} onAnswers={onAnswers} />
              <Box sx={{ width: 160, flex: 'none', textAlign: 'right' }}>
                <Chip
                  variant="outlined"
                  color={row.side === 'here' ? 'primary' : 'warning'}
                  label={t(causeOf(value))}
                  sx={{ height: 'auto', py: 0.25, '& .MuiChip-label': { whiteSpace: 'normal' } }}
                />
                {row.base && (
                  <Typography noWrap variant="body2" color="textSecondary" title={t(row.base)} sx={{ mt: 0.25 }}>
                    {t(syncMessages.was(row.base))}
                  </Typography>
                )}
              </Box>
            </TransferLine>
          );
        }}
      </VirtualList>
    </>
  );
}
