import { MenuItem, TextField } from '@mui/material';
import { memo } from 'react';
import type { Text } from '#shared/base/text';
import { choiceName, type Choice as SchemaChoice } from '#shared/schema/types/choice';
import { Dot } from './Dot';
import { useTranslate } from './use-language';
import { useLatest } from './use-latest';
import { useSameJson } from './use-same-json';

export interface DropdownOption {
  value: string;
  label: Text;
  color?: string;
}

export const optionsOf = (choices: Readonly<Record<string, Text>>): DropdownOption[] =>
  Object.entries(choices).map(([value, label]) => ({ value, label }));

export const choiceOptions = (choices: readonly SchemaChoice[] = []): DropdownOption[] =>
  choices.map((choice) => ({ value: choice.value, label: choiceName(choice), color: choice.color }));

interface Props {
  label: Text;
  value: string;
  options: readonly DropdownOption[];
  hidesLabel?: boolean;
  required?: boolean;
  help?: Text;
  /** What is wrong with the value. */
  trouble?: Text;
  onChange(value: string): void;
}

const Select = memo(function Select({ label, value, options, hidesLabel, required, help, trouble, onChange }: Props) {
  const note = trouble ?? help;
  // A required value, or a new item of a list, that has not been chosen yet.
  const isAwaited = value === '' && (required ?? hidesLabel);
  const t = useTranslate();
  const isKnown = options.some((option) => option.value === value);
  return (
    <TextField
      select
      label={hidesLabel ? undefined : t(label)}
      helperText={note && t(note)}
      value={value}
      error={trouble !== undefined || (!isKnown && !isAwaited)}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{
        select: { displayEmpty: true },
        inputLabel: { shrink: true, required },
        htmlInput: { 'aria-label': hidesLabel ? t(label) : undefined },
      }}
    >
      {!isKnown && <MenuItem value={value}>{value}</MenuItem>}
      {options.map((option) => (
        <MenuItem key={option.value} value={option.value}>
          <span>
            {option.color && <Dot color={option.color} />}
            {t(option.label)}
          </span>
        </MenuItem>
      ))}
    </TextField>
  );
});

/** A value that is not among the options, such as a deleted record's id, is shown as it is and marked. */
export function Dropdown({ label, options, onChange, ...rest }: Props) {
  return <Select {...rest} label={useSameJson(label)} options={useSameJson(options)} onChange={useLatest(onChange)} />;
}
