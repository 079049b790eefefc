// The fields that a column and a nested part have in common.
import { Box, TextField } from '@mui/material';
import { useMemo } from 'react';
import type { Text } from '#shared/base/text';
import { hasPart, typeOf, type Column, type Shape } from '#shared/schema/column';
import { convertValue, fits, isBlank } from '#shared/workspace/commands/convert-value';
import { ValueInput } from '../form/ValueInput';
import { withShape, type ColumnContext } from './draft';
import { InputRow, TickOption } from './inputs';
import { retyped } from './labels';
import { columnWords as words } from './messages';

export interface ColumnFieldProps extends ColumnContext {
  column: Column;
  onChange(column: Column): void;
}

/** The column as another type, with as much of its default as that can hold. */
export function asShape({ column, workspace, language }: ColumnFieldProps, shape: Shape): Column {
  const next = withShape(column, shape);
  if (column.default === undefined || next.default !== undefined) return next;
  const carried = convertValue({ workspace, language, lose: () => undefined }, column, next, column.default);
  return { ...next, default: carried !== undefined && fits(next, carried) ? carried : undefined };
}

/** The form has no control for a shape that is still being made. */
const isUnfinished = (shape: Shape): boolean =>
  shape.type === 'record' || Object.values(shape).some((option) => Number.isNaN(option));

export function ValueRules({ column, onChange, isPart }: ColumnFieldProps & { isPart?: boolean }) {
  const offered = useMemo(
    (): Column => ({
      ...column,
      ...('choices' in column && { choices: column.choices.filter(({ value }) => value !== '') }),
      name: words.default,
      help: undefined,
      default: undefined,
      required: undefined,
      alwaysStored: undefined,
    }),
    [column],
  );
  const hasDefault =
    !column.inferred && !(column.unique && column.default === undefined) && !hasPart(column, isUnfinished);
  const canRepeat = !isPart && typeOf(column).blank !== false;
  return (
    <InputRow>
      {hasDefault && (
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <ValueInput
            column={offered}
            value={column.default}
            onChange={(value) => onChange({ ...column, default: isBlank(column, value) ? undefined : value })}
          />
        </Box>
      )}
      {typeOf(column).blank !== false && (
        <TickOption
          label={words.required}
          value={column.required}
          disabled={column.fixed && column.alwaysStored && column.required}
          onChange={(required) => onChange({ ...column, required })}
        />
      )}
      {canRepeat && (
        <TickOption label={words.unique} value={column.unique} onChange={(unique) => onChange({ ...column, unique })} />
      )}
    </InputRow>
  );
}

export function HelpAndKey({ column, language, onChange, keptKey }: ColumnFieldProps & { keptKey?: Text }) {
  return (
    <InputRow>
      <TextField
        label={words.help[language]}
        value={column.help?.[language] ?? ''}
        helperText={words.helpHelp[language]}
        onChange={({ target }) => onChange({ ...column, help: retyped(column.help, language, target.value) })}
      />
      <TextField
        label={words.key[language]}
        value={column.key}
        helperText={(keptKey ?? words.keyHelp)[language]}
        slotProps={{ htmlInput: { readOnly: keptKey !== undefined } }}
        onChange={({ target }) => onChange({ ...column, key: target.value })}
      />
    </InputRow>
  );
}
