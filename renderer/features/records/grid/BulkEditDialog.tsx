import { Box, TextField, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { Failure } from '#shared/base/failure';
import type { Json } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { isNumeric, isText, ownTypes, typeOf, type Column } from '#shared/schema/column';
import { compareRecords } from '#shared/workspace/changes/compare';
import { describeChange } from '#shared/workspace/changes/describe';
import { enterCells, type CellRow } from '#shared/workspace/commands/enter-cells';
import { valueText } from '#shared/workspace/field-text';
import { problemMessages } from '#shared/workspace/messages';
import { nameOfId, withChanges } from '#shared/workspace/workspace';
import { explain } from '../../../kit/app-state';
import { Dropdown } from '../../../kit/Dropdown';
import { FormDialog } from '../../../kit/FormDialog';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { enterRows } from '../../../session/cells';
import { useWorkspace } from '../../../session/session-state';
import { ValueInput } from '../form/ValueInput';
import { tableMessages as messages } from '../messages';
import { bulkTexts, operationsOf, type Operation } from './bulk-edit';
import { takesOneChoice } from './cell-completions';
import type { CellContext } from './column';
import { selectedRows, type GridModel } from './grid-model';

const mostShown = 6;

interface Plan {
  rows: CellRow[];
  lines: string[];
  changed: number;
  fault?: Text;
}

function planOf(
  model: GridModel,
  reading: CellContext,
  field: Column,
  operation: Operation,
  given: Json | undefined,
): Plan {
  const { kind } = model;
  const { workspace, language } = reading;
  try {
    const entries = selectedRows(model);
    const value = typeOf(field).values(field).safeParse(given).data;
    const typed =
      isTyped(field) && typeof given === 'string'
        ? given
        : value === undefined
          ? ''
          : valueText(workspace, field, value, language);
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

/** These are quicker typed, and a number may be one to add, which its column's limits do not bind. */
const isTyped = (field: Column): boolean =>
  !ownTypes.includes(field.type) ||
  isNumeric(field) ||
  isText(field) ||
  field.type === 'dice' ||
  field.type === 'range';

/** Any value may be asked for, and none too. */
const asOperand = (field: Column): Column => ({
  ...field,
  name: messages.value,
  default: undefined,
  required: false,
  alwaysStored: false,
});

export function BulkEditDialog({ model }: { model: GridModel }) {
  const t = useTranslate();
  const fields = model.table.columns.filter(({ type, readOnly }) => type !== 'id' && !readOnly);
  const [key, setKey] = useState<string | undefined>(model.columns[model.active.column]?.field?.key);
  const [chosen, setChosen] = useState('');
  const [given, setGiven] = useState<Json>();
  // Choosing a value may add the record that it names.
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const field = fields.find((candidate) => candidate.key === key) ?? fields[0];
  const operations = field ? operationsOf(field) : [];
  const operation = operations.find((candidate) => candidate === chosen) ?? operations[0] ?? 'set';
  const plan = useMemo(
    () => field && planOf(model, { workspace, language }, field, operation, given),
    [model, workspace, language, field, operation, given],
  );
  if (!field || !plan) return null;

  const chooseField = (next: string): void => {
    setKey(next);
    setGiven(undefined);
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
        <Dropdown
          label={messages.field}
          value={field.key}
          options={fields.map((each) => ({ value: each.key, label: each.name }))}
          onChange={chooseField}
        />
        <Dropdown
          label={messages.how}
          value={operation}
          options={operations.map((value) => ({ value, label: messages.operations[value] }))}
          onChange={setChosen}
        />
        {!isTyped(field) ? (
          <Box sx={{ minWidth: 0, gridColumn: takesOneChoice(field) ? undefined : '1 / -1' }}>
            <ValueInput column={asOperand(field)} value={given} onChange={setGiven} />
          </Box>
        ) : (
          <TextField
            autoFocus
            label={t(messages.value)}
            value={given ?? ''}
            error={plan.fault !== undefined}
            onChange={({ target }) => setGiven(target.value)}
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
