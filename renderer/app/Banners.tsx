import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { trustFolder } from '../features/changes/git-actions';
import { gitMessages } from '../features/changes/messages';
import { LockBanners } from '../features/lock/LockBanners';
import { GameFolderBanner } from '../features/records/game/GameFolderBanner';
import { inBackground } from '../kit/app-state';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { useConnection } from '../kit/host/connection';
import { shellMessages as messages } from '../kit/messages';
import { bannerStyle as banner } from '../kit/theme';
import { useTranslate } from '../kit/use-language';
import { catchUp } from '../session/lifecycle';
import { faultMessages } from '../session/messages';
import { useNavigation } from '../session/navigation';
import { useIsArriving, useSession } from '../session/session-state';
import { FormatBanner } from './FormatBanner';
import { HeldBanners } from './HeldBanners';
import { windowMessages } from './messages';

/** What the user must know on every screen. */
export function Banners() {
  const t = useTranslate();
  const saveFailure = useSession((session) => session.saveFailure);
  const unwritten = useSession((session) => session.unwritten);
  const isUntrusted = useSession(({ git }) => git?.status === 'untrusted');
  const isArriving = useIsArriving();
  const onChanges = useNavigation((state) => state.screen === 'changes');
  const [postponed, setPostponed] = useState(false);
  const isForeign = useConnection((connection) => connection === 'foreign');
  const cause = isForeign ? faultMessages.foreignHost : saveFailure?.text;
  const trouble = cause ? windowMessages.saveFailed(cause) : unwritten && windowMessages.writeFailed(unwritten);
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
      <GameFolderBanner />
      <FormatBanner />
      <ErrorBoundary shape="bar">{!isArriving && <LockBanners />}</ErrorBoundary>
      {isUntrusted && !postponed && !onChanges && (
        <Alert
          severity="info"
          sx={banner}
          action={
            <>
              <Button color="inherit" onClick={() => setPostponed(true)}>
                {t(windowMessages.notNow)}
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
