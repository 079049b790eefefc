import { Button } from '@mui/material';
import type { Exemption } from '#shared/failure';
import { call } from '../host/host';
import { remoteMessages as messages } from '../i18n/remote';
import { useTranslate } from '../i18n/use-language';
import { refreshGit } from '../session/git';
import { inBackground } from '../shell/app-state';

export function ExemptButton({ exemption, onDone }: { exemption: Exemption; onDone?: () => void }) {
  const t = useTranslate();
  const exempt = () => inBackground(call('git.exempt', exemption).then(refreshGit).then(onDone));
  return (
    <Button variant="outlined" color="inherit" onClick={exempt}>
      {t(messages.exempt[exemption.from])}
    </Button>
  );
}
