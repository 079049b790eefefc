import { Checkbox, FormControlLabel } from '@mui/material';
import { useTranslate } from '../../kit/use-language';
import { useUpstream } from '../changes/remote/actions';
import { useSigning } from './lock-actions';
import { proposeMessages as messages } from './messages';

export function SendOption() {
  const t = useTranslate();
  const checked = useSigning((signing) => signing.sendsAtOnce);
  if (!useUpstream()) return null;
  return (
    <FormControlLabel
      label={t(messages.sendNow)}
      control={<Checkbox checked={checked} onChange={(_, sendsAtOnce) => useSigning.setState({ sendsAtOnce })} />}
    />
  );
}
