import { Button } from '@mui/material';
import type { Exemption } from '#shared/base/failure';
import { inBackground } from '../../../kit/app-state';
import { call } from '../../../kit/host/host';
import { useTranslate } from '../../../kit/use-language';
import { refreshGit } from '../../../session/git';
import { remoteMessages as messages } from './messages';

export function ExemptButton({ exemption, onDone }: { exemption: Exemption; onDone?: () => void }) {
  const t = useTranslate();
  const exempt = () => inBackground(call('git.exempt', exemption).then(refreshGit).then(onDone));
  return (
    <Button variant="outlined" color="inherit" onClick={exempt}>
      {t(messages.exempt[exemption.from])}
    </Button>
  );
}
