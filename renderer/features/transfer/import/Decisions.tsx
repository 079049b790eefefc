// Beside the preview: what the reader could not know, and what the import would add to the workspace's own lists.
import { Box, Button, Checkbox, TextField, Typography } from '@mui/material';
import { alpha } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { snakeCase } from '#shared/base/ids';
import { countOf, joinTexts, text, verbatim, type Text } from '#shared/base/text';
import { folderColumnOf } from '#shared/storage/records';
import type { ImportPlan } from '#shared/transfer/import/plan';
import type { Reading } from '#shared/transfer/import/reading';
import type { SheetReading, WordMeaning } from '#shared/transfer/import/sheet-reading';
import { termKey, unknownTermName } from '#shared/transfer/import/unknown-terms';
import { nameOf } from '#shared/workspace/entry';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { entriesOf, findEntry, tableOf, type Workspace } from '#shared/workspace/workspace';
import { Dropdown } from '../../../kit/Dropdown';
import { useTranslate } from '../../../kit/use-language';
import { withItem } from '../ask-host';
import { importDialogMessages } from '../messages';
import type { Correct, ImportChoices } from './choices';

const messages = {
  ...importDialogMessages,
  decisions: text('To decide', '정할 것'),
  words: text('Words that are new here', '처음 보는 낱말'),
  unread: text('Leave it unread', '읽지 않기'),
  asNew: { statuses: text('A new status', '새 상태'), elements: text('A new element', '새 속성') },
  durations: text('How many turns?', '몇 턴 동안?'),
  durationsHelp: text('The text does not say how long these last.', '설명에 지속 시간이 적혀 있지 않습니다.'),
  inRows: (rows: number) => text(countOf(rows, 'row'), `${rows}행`),
  more: (count: number) => text(`and ${count} more`, `외 ${count}개`),
};

const mostListed = 100;

function Group({ title, help, children }: { title: Text; help?: Text; children: ReactNode }) {
  const t = useTranslate();
  return (
    <Box role="group" aria-label={t(title)} sx={{ display: 'grid', gap: 1.25 }}>
      <div>
        <Typography sx={{ fontWeight: 650 }}>{t(title)}</Typography>
        {help && (
          <Typography variant="caption" color="textSecondary" component="p">
            {t(help)}
          </Typography>
        )}
      </div>
      {children}
    </Box>
  );
}

interface SheetProps {
  sheet: SheetReading;
  onCorrect: Correct;
}

function Questions({ sheet, onCorrect }: SheetProps) {
  const t = useTranslate();
  return sheet.questions.map(({ text: question, options, assumed }) => (
    <Box
      key={question.en}
      role="group"
      aria-label={t(question)}
      sx={({ palette }) => ({
        p: 1.25,
        display: 'grid',
        gap: 0.5,
        borderRadius: '8px',
        bgcolor: alpha(palette.warning.main, 0.1),
      })}
    >
      <Typography sx={{ mb: 0.5, overflowWrap: 'anywhere' }}>{t(question)}</Typography>
      {options.map(({ label, correction }, at) => (
        <Button
          key={at}
          variant={at === assumed ? 'contained' : 'outlined'}
          aria-pressed={at === assumed}
          onClick={() => onCorrect(sheet.key, correction)}
          sx={{ whiteSpace: 'normal', bgcolor: at === assumed ? undefined : 'background.paper' }}
        >
          {t(label)}
        </Button>
      ))}
    </Box>
  ));
}

function Words({ sheet, onCorrect, workspace }: SheetProps & { workspace: Workspace }) {
  const vocabulary = vocabularyOf(workspace);
  const valueOf = (meaning: WordMeaning | null): string => (meaning ? `${meaning.kind}/${meaning.id}` : '');
  const kinds = ['statuses', 'elements'] as const;
  const known = kinds.flatMap((kind) =>
    vocabulary[kind].map(({ id, name }) => ({ meaning: { kind, id }, label: name })),
  );
  return (
    <Group title={messages.words}>
      {sheet.words.slice(0, mostListed).map(({ written, meaning, isNew }) => {
        const made = kinds.map((kind) => {
          const id = kind === 'statuses' ? snakeCase(written).toUpperCase() : snakeCase(written);
          return { meaning: isNew && meaning?.kind === kind ? meaning : { kind, id }, label: messages.asNew[kind] };
        });
        const fresh = made.filter((one) => !known.some((other) => valueOf(other.meaning) === valueOf(one.meaning)));
        const offered = [...fresh, { meaning: null, label: messages.unread }, ...known];
        return (
          <Dropdown
            key={written}
            label={verbatim(written)}
            value={valueOf(meaning)}
            options={offered.map((each) => ({ value: valueOf(each.meaning), label: each.label }))}
            onChange={(value) =>
              onCorrect(sheet.key, {
                words: { [written]: offered.find((each) => valueOf(each.meaning) === value)?.meaning ?? null },
              })
            }
          />
        );
      })}
    </Group>
  );
}

function Durations({ sheet, onCorrect }: SheetProps) {
  const t = useTranslate();
  const [typed, setTyped] = useState<{ status: string; text: string }>();
  return (
    <Group title={messages.durations} help={messages.durationsHelp}>
      {sheet.durations.map(({ status, name, turns, lines }) => (
        <TextField
          key={status}
          type="number"
          label={t(joinTexts([name, messages.inRows(lines.length)], ' · '))}
          value={typed?.status === status ? typed.text : turns}
          onChange={({ target: { value } }) => {
            setTyped({ status, text: value });
            if (/^\d{1,3}$/.test(value)) onCorrect(sheet.key, { turns: { [status]: Number(value) } });
          }}
          onBlur={() => setTyped(undefined)}
          slotProps={{ htmlInput: { min: 0, max: 999 } }}
        />
      ))}
    </Group>
  );
}

/** The column that files its records in folders, as a card's pool does, if some row leaves it open. */
function openFolderColumn(workspace: Workspace, { records }: Reading) {
  for (const { kind, id, values } of records) {
    const column = folderColumnOf(tableOf(workspace, kind));
    const isOpen = column && values[column.key] === undefined && !(id && findEntry(workspace, kind, id));
    if (isOpen && column.type === 'reference' && !tableOf(workspace, column.to).isHidden) return column;
  }
  return undefined;
}

interface Props {
  workspace: Workspace;
  reading: Reading;
  plan: ImportPlan;
  pool: ImportChoices['pool'];
  declined: ReadonlySet<string>;
  onCorrect: Correct;
  onPool: (pool: string | undefined) => void;
  onDeclined: (declined: ReadonlySet<string>) => void;
}

export function Decisions({ workspace, reading, plan, pool, declined, onCorrect, onPool, onDeclined }: Props) {
  const t = useTranslate();
  const { unknown } = plan;
  const folder = openFolderColumn(plan.workspace, reading);
  const sheets = reading.guesses.filter(
    ({ questions, words, durations }) => questions.length + words.length + durations.length > 0,
  );
  if (!folder && unknown.length === 0 && sheets.length === 0) return null;
  return (
    <Box
      component="aside"
      aria-label={t(messages.decisions)}
      sx={{
        width: 250,
        flex: 'none',
        pt: 1,
        display: 'grid',
        gridTemplateColumns: '100%',
        alignContent: 'start',
        gap: 2,
        overflowY: 'auto',
      }}
    >
      {sheets.map((sheet) => (
        <Box key={sheet.key} sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
          {reading.guesses.length > 1 && (
            <Typography noWrap variant="caption" color="textSecondary" sx={{ mb: -1.5 }}>
              {sheet.place.sheet ?? `${sheet.place.file}:${sheet.place.line ?? 1}`}
            </Typography>
          )}
          <Questions sheet={sheet} onCorrect={onCorrect} />
          {sheet.words.length > 0 && <Words sheet={sheet} onCorrect={onCorrect} workspace={workspace} />}
          {sheet.durations.length > 0 && <Durations sheet={sheet} onCorrect={onCorrect} />}
        </Box>
      ))}
      {folder && (
        <Dropdown
          label={messages.folderFor(folder.name)}
          value={pool ?? ''}
          options={[
            { value: '', label: messages.automatic },
            ...entriesOf(workspace, folder.to).map((entry) => ({ value: entry.id, label: nameOf(entry) })),
          ]}
          onChange={(chosen) => onPool(chosen || undefined)}
        />
      )}
      {unknown.length > 0 && (
        <Group title={messages.unknown} help={messages.unknownHelp}>
          <Box sx={{ minWidth: 0, mt: -0.75 }}>
            {unknown.slice(0, mostListed * 3).map((term) => (
              <Box
                key={termKey(term)}
                component="label"
                sx={{ display: 'flex', alignItems: 'center', gap: 0.5, cursor: 'pointer' }}
              >
                <Checkbox
                  checked={!declined.has(termKey(term))}
                  onChange={(_, isAdded) => onDeclined(withItem(declined, termKey(term), !isAdded))}
                />
                <Typography noWrap sx={{ flex: 1 }}>
                  {t(unknownTermName(term))}
                </Typography>
                <Typography variant="caption" color="textSecondary">
                  {t(tableOf(plan.workspace, term.kind).one)} · {t(messages.uses(term.uses))}
                </Typography>
              </Box>
            ))}
            {unknown.length > mostListed * 3 && t(messages.more(unknown.length - mostListed * 3))}
          </Box>
        </Group>
      )}
    </Box>
  );
}
