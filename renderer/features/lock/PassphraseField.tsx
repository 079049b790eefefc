import { TextField } from '@mui/material';
import type { Text } from '#shared/base/text';
import { useTranslate } from '../../kit/use-language';
import { keyMessages as messages } from './messages';

interface Props {
  value: string;
  label?: Text;
  help?: Text;
  error?: boolean;
  autoFocus?: boolean;
  onChange(value: string): void;
}

export function PassphraseField({ label = messages.passphrase, help, onChange, ...field }: Props) {
  const t = useTranslate();
  return (
    <TextField
      {...field}
      type="password"
      label={t(label)}
      helperText={help && t(help)}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
