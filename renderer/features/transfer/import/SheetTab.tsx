// One sheet at a time: the guesses about it as a whole, its picture, and what becomes of the selected cell.
import HelpOutlined from '@mui/icons-material/HelpOutlined';
import { Box, Button, Checkbox, FormControlLabel, Tab, Tabs, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { text, type Text } from '#shared/base/text';
import type { ImportPlan } from '#shared/transfer/import/plan';
import type { Reading } from '#shared/transfer/import/reading';
import type { Correction, RowReading, SheetReading } from '#shared/transfer/import/sheet-reading';
import { columnLetter } from '#shared/transfer/sheets/grid';
import { Dropdown } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { TransferPanel } from '../parts';
import type { Correct } from './choices';
import { ColumnChoices, destinationName, offeredFor } from './ColumnChoices';
import { HeldSides, type Answers } from './HeldList';
import { marksOfSheet, toneNames, type CellTone } from './sheet-marks';
import { SheetPicture, toneStyles, type CellPlace } from './SheetPicture';
import { TargetTable } from './TargetTable';
import type { PreviewState } from './use-preview';

const messages = {
  sheets: text('Sheets', '시트'),
  headers: text('Headers', '머리글'),
  headersIn: (lines: readonly number[]): Text =>
    lines.length === 0
      ? text('None', '없음')
      : text(`${lines.length > 1 ? 'Rows' : 'Row'} ${lines.join(' and ')}`, `${lines.join(', ')}행`),
  onlyDoubtful: (count: number) => text(`Only rows to check (${count})`, `확인할 행만 (${count})`),
  startOver: text('Start over', '처음 추측으로'),
  hint: text('Click a cell to see what becomes of it.', '칸을 누르면 어떻게 읽히는지 보여 줍니다.'),
  asks: text('It has a question', '질문이 있습니다'),
};

const mostHeaderChoices = 12;

function HeaderChoice({
  sheet: { rows, headerLines },
  onChange,
}: {
  sheet: SheetReading;
  onChange: (lines: number[]) => void;
}) {
  const lines = rows.slice(0, mostHeaderChoices).map(({ line }) => line);
  const pairs = lines.slice(1).map((line, at) => [lines[at] ?? 0, line]);
  const offered = new Map(
    [[], ...lines.map((line) => [line]), ...pairs, headerLines].map((each) => [each.join(), each]),
  );
  return (
    <Box sx={{ width: 130, flex: 'none', display: 'grid' }}>
      <Dropdown
        label={messages.headers}
        value={headerLines.join()}
        options={[...offered].map(([value, each]) => ({ value, label: messages.headersIn(each) }))}
        onChange={(value) => onChange(offered.get(value) ?? [])}
      />
    </Box>
  );
}

function Legend({ tones }: { tones: readonly CellTone[] }) {
  const t = useTranslate();
  return tones.map((tone) => (
    <Box
      key={tone}
      sx={({ palette }) => ({
        ...toneStyles(palette)[tone],
        flex: 'none',
        px: 1,
        borderRadius: '4px',
        fontSize: 11.5,
        lineHeight: '22px',
      })}
    >
      {toneNames[tone] && t(toneNames[tone])}
    </Box>
  ));
}

interface Props extends Pick<PreviewState, 'choices' | 'onChoices'> {
  reading: Reading;
  plan: ImportPlan;
  onCorrect: Correct;
  onAnswers: (answers: Answers) => void;
}

function OneSheet({ sheet, reading, plan, choices, onChoices, onCorrect, onAnswers }: Props & { sheet: SheetReading }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const [active, setActive] = useState<CellPlace>();
  const [menu, setMenu] = useState<{ at: number; anchor: HTMLElement }>();
  const [isFiltered, setFiltered] = useState(false);
  const marks = useMemo(() => marksOfSheet(sheet, plan, reading.held), [sheet, plan, reading]);
  const doubtful = useMemo(() => sheet.rows.filter(marks.needsLook), [sheet, marks]);
  const names = useMemo(() => {
    const offered = offeredFor(workspace, sheet);
    return sheet.columns.map(({ destination }) => destinationName(offered, destination));
  }, [workspace, sheet]);

  const correction = choices.corrections[sheet.key];
  const correct = (change: Correction): void => onCorrect(sheet.key, change);
  const revise = (make: (old: Correction) => Correction): void =>
    onChoices((old) => ({
      ...old,
      corrections: { ...old.corrections, [sheet.key]: make(old.corrections[sheet.key] ?? {}) },
    }));
  const isTicked = ({ line, use }: RowReading): boolean => correction?.rows?.[line] ?? use !== 'passed';
  // Ticking many rows gives back those that she left out, and takes in no title or comment.
  const tick = (rows: readonly RowReading[], isOn: boolean): void => {
    const wanted = rows.filter(
      (row) => isTicked(row) !== isOn && (!isOn || rows.length === 1 || correction?.rows?.[row.line] === false),
    );
    correct({ rows: Object.fromEntries(wanted.map(({ line }) => [line, isOn])) });
  };
  const row = active && sheet.rows.find(({ line }) => line === active.line);
  const note = row && marks.noteOn(row);
  const [held, column] = [row && marks.heldAt(row, active.at), menu && sheet.columns[menu.at]];
  return (
    <>
      <Box sx={{ flex: 'none', pt: 1, pb: 1.25, display: 'flex', alignItems: 'center', gap: 1.25 }}>
        <TargetTable
          sheet={sheet}
          onTable={(table) => correct({ table })}
          onName={(table) => revise((old) => ({ ...old, table }))}
        />
        <HeaderChoice sheet={sheet} onChange={(headerLines) => correct({ headerLines })} />
        {Object.keys(correction ?? {}).length > 0 && (
          <Button onClick={() => revise(() => ({}))}>{t(messages.startOver)}</Button>
        )}
        {(doubtful.length > 0 || isFiltered) && (
          <FormControlLabel
            label={t(messages.onlyDoubtful(doubtful.length))}
            control={<Checkbox checked={isFiltered} onChange={(_, isOn) => setFiltered(isOn)} />}
            sx={{ '&&': { ml: 'auto', mr: 0 }, whiteSpace: 'nowrap' }}
          />
        )}
      </Box>
      <TransferPanel>
        <SheetPicture
          sheet={sheet}
          rows={isFiltered ? doubtful : sheet.rows}
          {...{ marks, names, active, isTicked }}
          onActive={setActive}
          onTick={tick}
          onColumn={(at, anchor) => setMenu({ at, anchor })}
        />
        <Box
          role="status"
          sx={{
            flex: 'none',
            minHeight: 40,
            px: 1.5,
            py: 0.5,
            display: 'flex',
            alignItems: 'center',
            gap: 1,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          {row && <Typography sx={{ flex: 'none', fontWeight: 650 }}>{columnLetter(active.at) + row.line}</Typography>}
          {held ? (
            <HeldSides value={held} answers={choices.answers ?? {}} onAnswers={onAnswers} />
          ) : (
            <Typography
              color={row ? undefined : 'textSecondary'}
              sx={{ flex: 1, maxHeight: 60, overflow: 'hidden', overflowWrap: 'anywhere' }}
            >
              {t(row ? marks.fateOf(row, active.at) : messages.hint)}
              {note && (
                <Box component="span" sx={{ display: 'block', color: 'warning.main' }}>
                  {t(note)}
                </Box>
              )}
            </Typography>
          )}
          {!row && (
            <Legend
              tones={[
                'new',
                'changed',
                ...(reading.held.length > 0 ? (['asked', 'kept'] as const) : []),
                'left',
                'failed',
              ]}
            />
          )}
        </Box>
      </TransferPanel>
      {menu && column && (
        <ColumnChoices
          {...{ workspace, sheet, column, ...menu }}
          onCorrect={correct}
          onClose={() => setMenu(undefined)}
        />
      )}
    </>
  );
}

export function SheetTab(props: Props) {
  const t = useTranslate();
  const { guesses } = props.reading;
  const [key, setKey] = useState<string>();
  const sheet = guesses.find((other) => other.key === key) ?? guesses[0];
  const titleOf = ({ place }: SheetReading): string => place.sheet ?? place.file;
  if (!sheet) return null;
  return (
    <>
      <OneSheet key={sheet.key} sheet={sheet} {...props} />
      {guesses.length > 1 && (
        <Tabs
          variant="scrollable"
          aria-label={t(messages.sheets)}
          value={sheet.key}
          onChange={(_, next: string) => setKey(next)}
          sx={{ flex: 'none' }}
        >
          {guesses.map((each) => (
            <Tab
              key={each.key}
              value={each.key}
              label={
                guesses.some((other) => other !== each && titleOf(other) === titleOf(each))
                  ? `${titleOf(each)}:${each.place.line ?? 1}`
                  : titleOf(each)
              }
              icon={
                each.questions.length > 0 ? <HelpOutlined color="warning" titleAccess={t(messages.asks)} /> : undefined
              }
              iconPosition="end"
              sx={{ minHeight: 36, textDecoration: each.table ? undefined : 'line-through' }}
            />
          ))}
        </Tabs>
      )}
    </>
  );
}
