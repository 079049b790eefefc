import { MenuItem, TextField } from '@mui/material';
import { memo } from 'react';
import type { Text } from '#shared/base/text';
import { choiceName, type Choice as SchemaChoice } from '#shared/schema/types/choice';
import { useTranslate } from './use-language';
import { useLatest } from './use-latest';
import { useSameJson } from './use-same-json';

export interface Option {
  value: string;
  label: Text;
}

export const optionsOf = (choices: Readonly<Record<string, Text>>): Option[] =>
  Object.entries(choices).map(([value, label]) => ({ value, label }));

export const choiceOptions = (choices: readonly SchemaChoice[] = []): Option[] =>
  choices.map((choice) => ({ value: choice.value, label: choiceName(choice) }));

interface Props {
  label: Text;
  value: string;
  options: readonly Option[];
  onChange(value: string): void;
}

const Select = memo(function Select({ label, value, options, onChange }: Props) {
  const t = useTranslate();
  const isKnown = options.some((option) => option.value === value);
  return (
    <TextField
      select
      label={t(label)}
      value={value}
      error={!isKnown}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    >
      {!isKnown && <MenuItem value={value}>{value}</MenuItem>}
      {options.map((option) => (
        <MenuItem key={option.value} value={option.value}>
          {t(option.label)}
        </MenuItem>
      ))}
    </TextField>
  );
});

/** A value that is not among the options, such as a deleted record's id, is shown as it is and marked. */
export function Choice({ label, value, options, onChange }: Props) {
  return (
    <Select label={useSameJson(label)} value={value} options={useSameJson(options)} onChange={useLatest(onChange)} />
  );
}
