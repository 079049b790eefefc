import { TextField } from '@mui/material';
import { useState, type KeyboardEvent } from 'react';
import type { Text } from '#shared/base/text';
import { clamp } from '../../../kit/drag';
import { useTranslate } from '../../../kit/use-language';

interface Props {
  label: Text;
  value: number;
  least: number;
  most: number;
  width: number;
  onChange(value: number): void;
}

/** Entered on Enter or on leaving, since the 1 on the way to 12 would cut a board down. */
export function WholeInput({ label, value, least, most, width, onChange }: Props) {
  const t = useTranslate();
  const [typed, setTyped] = useState<string>();
  const digits = typed?.normalize('NFKC').trim() ?? String(value);
  const isWhole = /^\d+$/.test(digits);
  const enter = (change = 0): void => {
    const next = clamp(Number(digits) + change, least, most);
    if (isWhole && next !== value) onChange(next);
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const change = { Enter: 0, ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === 'Escape') setTyped(undefined);
    if (change === undefined) return;
    event.preventDefault();
    enter(change);
  };
  return (
    <TextField
      label={t(label)}
      value={typed ?? value}
      error={!isWhole}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => typed !== undefined && enter()}
      onKeyDown={onKeyDown}
      slotProps={{ htmlInput: { inputMode: 'numeric' } }}
      sx={{ width, flex: 'none' }}
    />
  );
}
