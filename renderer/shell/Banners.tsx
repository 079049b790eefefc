import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { trustFolder } from '../changes/git-actions';
import { useConnection } from '../host/connection';
import { gitMessages } from '../i18n/changes';
import { faultMessages } from '../i18n/faults';
import { shellMessages as messages } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { LockBanners } from '../lock/LockBanners';
import { catchUp } from '../session/lifecycle';
import { useSession } from '../session/session-state';
import { inBackground } from './app-state';
import { ErrorBoundary } from './ErrorBoundary';
import { HeldBanners } from './HeldBanners';
import { useNavigation } from './navigation';
import { bannerStyle as banner } from './theme';

/** What the user must know on every screen. */
export function Banners() {
  const t = useTranslate();
  const saveFailure = useSession((session) => session.saveFailure);
  const unwritten = useSession((session) => session.unwritten);
  const isUntrusted = useSession(({ git }) => git?.status === 'untrusted');
  const onChanges = useNavigation((state) => state.screen === 'changes');
  const [postponed, setPostponed] = useState(false);
  const isForeign = useConnection((connection) => connection === 'foreign');
  const cause = isForeign ? faultMessages.foreignHost : saveFailure?.text;
  const trouble = cause ? messages.saveFailed(cause) : unwritten && messages.writeFailed(unwritten);
  return (
    <>
      {trouble && (
        <Alert
          severity="error"
          sx={banner}
          action={
            <Button color="inherit" onClick={() => catchUp(true)}>
              {t(messages.tryAgain)}
            </Button>
          }
        >
          {t(trouble)}
        </Alert>
      )}
      <HeldBanners />
      <ErrorBoundary shape="bar">
        <LockBanners />
      </ErrorBoundary>
      {isUntrusted && !postponed && !onChanges && (
        <Alert
          severity="info"
          sx={banner}
          action={
            <>
              <Button color="inherit" onClick={() => setPostponed(true)}>
                {t(messages.notNow)}
              </Button>
              <Button onClick={() => inBackground(trustFolder())}>{t(gitMessages.trust)}</Button>
            </>
          }
        >
          {t(gitMessages.details.untrusted)}
        </Alert>
      )}
    </>
  );
}
