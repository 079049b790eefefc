import { Box, TextField, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import type { Column } from '#shared/schema/column';
import { compareRecords } from '#shared/workspace/changes/compare';
import { describeChange } from '#shared/workspace/changes/describe';
import { enterCells, type CellRow } from '#shared/workspace/commands/enter-cells';
import { problemMessages } from '#shared/workspace/messages';
import { nameOfId, withChanges } from '#shared/workspace/workspace';
import { explain } from '../../../kit/app-state';
import { Choice, choiceOptions, optionsOf, type Option } from '../../../kit/Choice';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { enterRows } from '../../../session/cells';
import { recordOptions } from '../inspector/record-options';
import { tableMessages as messages } from '../messages';
import { bulkTexts, operationsOf, type Operation } from './bulk-edit';
import { selectedRows, type GridModel } from './grid-model';

const mostShown = 6;

interface Plan {
  rows: CellRow[];
  lines: string[];
  changed: number;
  fault?: Text;
}

function planOf(model: GridModel, field: Column, operation: Operation, typed: string): Plan {
  const { kind, reading } = model;
  const { workspace, language } = reading;
  try {
    const entries = selectedRows(model);
    const texts = bulkTexts(entries, field, operation, typed, reading);
    const rows = entries.map(({ key }, index) => ({ key, texts: { [field.key]: texts[index] } }));
    const {
      changes,
      rejected: [rejection],
    } = enterCells(workspace, kind, rows);
    if (rejection)
      throw new Failure(
        'invalid',
        problemMessages.inRecord(nameOfId(workspace, kind, rejection.key), rejection.reason),
      );
    const records = compareRecords(workspace, withChanges(workspace, changes));
    return {
      rows,
      changed: records.length,
      lines: records.slice(0, mostShown).map((change) => describeChange(workspace, change, language)),
    };
  } catch (error) {
    return { rows: [], changed: 0, lines: [], fault: explain(error) };
  }
}

function choicesFor(field: Column, { reading }: GridModel): Option[] | undefined {
  const blank = { value: '', label: specialNames.nothing };
  if (field.type === 'choice') return [blank, ...choiceOptions(field.choices)];
  if (field.type === 'boolean') return optionsOf({ '': specialNames.no, true: specialNames.yes });
  return field.type === 'reference'
    ? [blank, ...choiceOptions(field.special), ...recordOptions(reading.workspace, field.to)]
    : undefined;
}

export function BulkEditDialog({ model }: { model: GridModel }) {
  const t = useTranslate();
  const fields = model.table.columns.filter(({ type, readOnly }) => type !== 'id' && !readOnly);
  const [key, setKey] = useState<string | undefined>(model.columns[model.active.column]?.field?.key);
  const [chosen, setChosen] = useState('');
  const [typed, setTyped] = useState('');
  const field = fields.find((candidate) => candidate.key === key) ?? fields[0];
  const operations = field ? operationsOf(field) : [];
  const operation = operations.find((candidate) => candidate === chosen) ?? operations[0] ?? 'set';
  const plan = useMemo(() => field && planOf(model, field, operation, typed), [model, field, operation, typed]);
  if (!field || !plan) return null;

  const choices = choicesFor(field, model);
  const chooseField = (next: string): void => {
    setKey(next);
    setTyped('');
  };
  return (
    <FormDialog
      wide
      title={messages.bulkTitle(model.table, selectedRows(model).length)}
      action={messages.apply}
      disabled={plan.changed === 0}
      onSubmit={() => void enterRows(model.kind, plan.rows)}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr 1.3fr', gap: 1.5 }}>
        <Choice
          label={messages.field}
          value={field.key}
          options={fields.map((each) => ({ value: each.key, label: each.name }))}
          onChange={chooseField}
        />
        <Choice
          label={messages.how}
          value={operation}
          options={operations.map((value) => ({ value, label: messages.operations[value] }))}
          onChange={setChosen}
        />
        {choices ? (
          <Choice label={messages.value} value={typed} options={choices} onChange={setTyped} />
        ) : (
          <TextField
            autoFocus
            label={t(messages.value)}
            value={typed}
            error={plan.fault !== undefined}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Box>
      <Box sx={{ height: 168, p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}>
        <Typography variant="subtitle2" component="p" color={plan.fault ? 'error' : 'textPrimary'}>
          {t(plan.fault ?? messages.willChange(plan.changed))}
        </Typography>
        {plan.lines.map((line, index) => (
          <Typography key={index} noWrap color="textSecondary">
            {line}
          </Typography>
        ))}
      </Box>
    </FormDialog>
  );
}
