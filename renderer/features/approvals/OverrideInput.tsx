import { MenuItem, TextField } from '@mui/material';
import { isList, type Json } from '#shared/base/json/value';
import { fieldLabel, shownValue } from '#shared/lock/shown-value';
import { lockedValueText } from '#shared/lock/summary';
import { describedField } from '#shared/lock/values';
import { choiceOptions } from '../../kit/Dropdown';
import { useTranslate } from '../../kit/use-language';
import { approvalMessages as messages } from './messages';
import { readOverride } from './overrides';

interface Props {
  field: string;
  proposed: Json | undefined;
  text: string;
  onChange(text: string): void;
}

export function OverrideInput({ field, proposed, text, onChange }: Props) {
  const t = useTranslate();
  const described = describedField(field);
  const { fault, edit } = readOverride(field, proposed, text);
  // A pair can be typed in many ways, and what is signed must be plain to see.
  const reading = isList(edit?.new) ? `= ${t(lockedValueText(edit.new))}` : undefined;
  const label = { 'aria-label': `${t(messages.columns.yours)}: ${t(fieldLabel(field))}` };
  const choices = described && 'choices' in described ? choiceOptions(described.choices) : undefined;
  return (
    <TextField
      select={choices !== undefined}
      value={text}
      placeholder={t(lockedValueText(proposed))}
      error={fault !== undefined}
      helperText={fault ? t(fault) : reading}
      onChange={({ target }) => onChange(target.value)}
      slotProps={choices ? { select: { displayEmpty: true, SelectDisplayProps: label } } : { htmlInput: label }}
      sx={{ width: 140, '& input, & [role=combobox]': { py: '5px' } }}
    >
      {choices && [
        <MenuItem key="" value="">
          {t(shownValue(field, proposed))}
        </MenuItem>,
        ...choices
          .filter(({ value }) => value !== lockedValueText(proposed).en)
          .map(({ value, label }) => (
            <MenuItem key={value} value={value}>
              {t(label)}
            </MenuItem>
          )),
      ]}
    </TextField>
  );
}
