import { Box, Checkbox, FormControlLabel, styled, TextField } from '@mui/material';
import { useState } from 'react';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { valueMessages } from '#shared/base/value-messages';
import { readNumber } from '#shared/schema/types/numbers';
import { useTranslate } from '../../../kit/use-language';

export const InputRow = styled(Box)({ display: 'flex', alignItems: 'flex-start', gap: 12 });

/** NaN for what is no number, which no column can be saved with. */
function numberIn(typed: string): number | undefined {
  try {
    return typed.trim() === '' ? undefined : readNumber(typed.trim());
  } catch (error) {
    if (error instanceof Failure) return NaN;
    throw error;
  }
}

interface NumberProps {
  label: Text;
  value: number | undefined;
  onChange(value: number | undefined): void;
}

export function NumberOption({ label, value, onChange }: NumberProps) {
  const t = useTranslate();
  const [typed, setTyped] = useState('');
  return (
    <TextField
      label={t(label)}
      value={Object.is(numberIn(typed), value) ? typed : (value ?? '')}
      error={Number.isNaN(value)}
      helperText={Number.isNaN(value) && t(valueMessages.notNumber(typed))}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(numberIn(target.value));
      }}
    />
  );
}

interface TickProps {
  label: Text;
  value: boolean | undefined;
  onChange(value: boolean | undefined): void;
  disabled?: boolean;
}

export function TickOption({ label, value, onChange, disabled }: TickProps) {
  return (
    <FormControlLabel
      sx={{ flex: 'none', mr: 0, height: 36 }}
      label={useTranslate()(label)}
      disabled={disabled}
      control={<Checkbox checked={value === true} onChange={(_, isOn) => onChange(isOn || undefined)} />}
    />
  );
}
