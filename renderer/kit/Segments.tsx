import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { Text } from '#shared/base/text';
import { useTranslate } from './use-language';

interface Props<Value extends string> {
  label: Text;
  value: Value;
  choices: Partial<Record<Value, Text>>;
  fullWidth?: boolean;
  onChange(value: Value): void;
}

/** One of a few choices, all in view. */
export function Segments<Value extends string>({ label, value, choices, fullWidth, onChange }: Props<Value>) {
  const t = useTranslate();
  return (
    <ToggleButtonGroup
      exclusive
      color="primary"
      aria-label={t(label)}
      value={value}
      fullWidth={fullWidth}
      onChange={(_, chosen: Value | null) => chosen && onChange(chosen)}
    >
      {Object.entries<Text | undefined>(choices).map(([key, name]) => (
        <ToggleButton key={key} value={key} sx={{ whiteSpace: 'nowrap' }}>
          {name && t(name)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
