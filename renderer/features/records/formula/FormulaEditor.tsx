import { alpha, Box, Paper, Popper, TextField, Typography } from '@mui/material';
import { useId, useMemo, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Span } from '#shared/base/span';
import { text } from '#shared/base/text';
import { completeExpression } from '#shared/rules/expression/complete';
import type { Kind } from '#shared/schema/kind';
import { nameOf } from '#shared/workspace/entry';
import { valueText } from '#shared/workspace/field-text';
import type { FormulaColumn } from '#shared/workspace/formulas/compile';
import { tryFormula } from '#shared/workspace/formulas/trial';
import { entriesOf, findEntry } from '#shared/workspace/workspace';
import { chordOf } from '../../../kit/keys';
import { OptionList } from '../../../kit/OptionList';
import { monospace } from '../../../kit/theme';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { viewOf } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';

const messages = {
  formula: text('Formula', '수식'),
  help: text(
    'Type a column to see what can be written. A dot looks inside a reference: reward.price * 2',
    '열 이름을 입력하면 쓸 수 있는 것이 나옵니다. 점을 찍으면 참조 안의 값을 읽습니다: reward.price * 2',
  ),
  results: text('Results', '결과'),
  empty: text('empty', '비어 있음'),
};

const mostTried = 4;
const around = 24;

/** The place of a fault, with a little of what stands around it. */
const Place = ({ source, span: { start, end } }: { source: string; span: Span }) => (
  <Box
    component="span"
    sx={{ display: 'block', fontFamily: monospace, color: 'text.secondary', whiteSpace: 'pre-wrap' }}
  >
    {start > around && '…'}
    {source.slice(Math.max(0, start - around), start)}
    <Box
      component="mark"
      sx={({ palette }) => ({
        color: 'text.primary',
        bgcolor: alpha(palette.error.main, 0.2),
        borderBottom: `2px solid ${palette.error.main}`,
      })}
    >
      {source.slice(start, end) || ' '}
    </Box>
    {source.slice(end, end + around)}
    {end + around < source.length && '…'}
  </Box>
);

interface Props {
  kind: Kind;
  /** As it is being edited, under the key by which the table has it now. */
  column: FormulaColumn;
  onChange(formula: string): void;
}

export function FormulaEditor({ kind, column, onChange }: Props) {
  const [t, language, workspace, listId] = [useTranslate(), useLanguage(), useWorkspace(), useId()];
  const { formula } = column;
  const [box, setBox] = useState<HTMLTextAreaElement | null>(null);
  /** Where suggestions are open. */
  const [caret, setCaret] = useState<number>();
  const [highlighted, setHighlighted] = useState(0);
  const { fault, scope, resultFor } = useMemo(() => tryFormula(workspace, kind, column), [workspace, kind, column]);

  const { start = 0, end = 0, suggestions = [] } = caret === undefined ? {} : completeExpression(formula, caret, scope);
  const isOpen =
    suggestions.length > 0 && !(suggestions.length === 1 && suggestions[0]?.insert === formula.slice(start, end));
  const suggestAt = (place: number | undefined): void => {
    setCaret(place);
    setHighlighted(0);
  };

  const choose = (at: number): void => {
    const { insert = '' } = suggestions[at] ?? {};
    const after = start + insert.length;
    flushSync(() => onChange(formula.slice(0, start) + insert + formula.slice(end)));
    box?.setSelectionRange(after, after);
    suggestAt(insert.endsWith('(') ? after : undefined);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = (by: number) => () => setHighlighted((highlighted + by + suggestions.length) % suggestions.length);
    const open = () => suggestAt(box?.selectionStart);
    const accept = () => choose(highlighted);
    const submit = () => box?.form?.requestSubmit();
    const isTyped = suggestions[highlighted]?.insert === formula.slice(start, end);
    const keys: Partial<Record<string, () => void>> = isOpen
      ? {
          ArrowDown: step(1),
          ArrowUp: step(-1),
          Enter: isTyped ? submit : accept,
          Escape: () => suggestAt(undefined),
          ...(caret !== start && { Tab: accept }),
        }
      : { ArrowDown: open, Enter: submit };
    const run = keys[chordOf(event)];
    if (!run && /^(?:Arrow|Home|End)/.test(event.key)) suggestAt(undefined);
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  };

  const selected = findEntry(workspace, kind, viewOf(kind).active?.key ?? '');
  const tried = [...new Set([selected ?? [], entriesOf(workspace, kind).slice(0, mostTried)].flat())].slice(
    0,
    mostTried,
  );
  // Half a name is no error yet.
  const shownFault = formula.trim() === '' || isOpen ? undefined : fault;

  return (
    <div>
      <TextField
        fullWidth
        multiline
        label={t(messages.formula)}
        value={formula}
        inputRef={setBox}
        error={shownFault !== undefined}
        helperText={
          shownFault ? (
            <>
              <Place source={formula} span={shownFault.span} />
              {t(shownFault.text)}
            </>
          ) : (
            t(messages.help)
          )
        }
        slotProps={{
          htmlInput: {
            spellCheck: false,
            style: { fontFamily: monospace },
            'aria-autocomplete': 'list',
            'aria-controls': isOpen ? listId : undefined,
            'aria-activedescendant': isOpen ? `${listId}-${highlighted}` : undefined,
          },
        }}
        onChange={({ target }) => {
          onChange(target.value);
          const place = target.selectionStart ?? 0;
          // After a space or a sign, Enter still means that she is done.
          suggestAt(/[\p{L}\p{N}_.[]$/u.test(target.value.slice(0, place)) ? place : undefined);
        }}
        onClick={() => suggestAt(formula === '' ? 0 : undefined)}
        onBlur={() => suggestAt(undefined)}
        onKeyDown={onKeyDown}
      />
      {isOpen && (
        <Popper open role="presentation" anchorEl={box} placement="bottom-start" sx={{ zIndex: 'tooltip' }}>
          <Paper elevation={6} sx={{ mt: 1.5, minWidth: 240, '& b': { fontFamily: monospace } }}>
            <OptionList
              id={listId}
              options={suggestions.map(({ label, detail }) => ({ label, hint: t(detail) === label ? '' : t(detail) }))}
              highlighted={highlighted}
              maxHeight={220}
              onChoose={choose}
            />
          </Paper>
        </Popper>
      )}
      {!fault && tried.length > 0 && (
        <Box
          role="status"
          aria-label={t(messages.results)}
          sx={{ mt: 1, px: 1.5, py: 1, borderRadius: 1, bgcolor: 'action.hover' }}
        >
          {tried.map((entry) => {
            const result = resultFor(entry);
            const weight = { fontWeight: entry === selected ? 650 : 400 };
            return (
              <Box key={entry.key} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
                <Typography noWrap sx={weight}>
                  {t(nameOf(entry))}
                </Typography>{' '}
                <Typography noWrap sx={weight} color={result === undefined ? 'textSecondary' : undefined}>
                  {result === undefined ? t(messages.empty) : valueText(workspace, column, result, language)}
                </Typography>
              </Box>
            );
          })}
        </Box>
      )}
    </div>
  );
}
