import { Alert } from '@mui/material';
import { useState } from 'react';
import { verbatim } from '#shared/base/text';
import { driftCause } from '#shared/lock/drift';
import { baselineFile } from '#shared/lock/entries';
import { forksOf } from '#shared/lock/log';
import { titleOf } from '#shared/lock/summary';
import { problemMessages } from '#shared/workspace/messages';
import { entriesOf } from '#shared/workspace/workspace';
import { inBackground } from '../../kit/app-state';
import { Banner } from '../../kit/Banner';
import { call } from '../../kit/host/host';
import { bannerStyle } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';
import { showApprovals, useNavigation } from '../../session/navigation';
import { savedWorkspace, useSession } from '../../session/session-state';
import { proposeDrift, restoreDrifts } from './drift-actions';
import { reviewDrift } from './DriftDialog';
import { GameBanner } from './GameBanner';
import { IncomingBanner } from './IncomingBanner';
import { callLock } from './lock-actions';
import { useDrift, useLocalLog, useLock, useLogFaults } from './lock-state';
import { useIsLogRead } from './log-reading';
import { driftMessages as messages, proposeMessages } from './messages';
import { PassphraseDialog } from './PassphraseDialog';
import { VerdictBanner } from './VerdictBanner';

function DriftBanner() {
  const t = useTranslate();
  const drifts = useDrift();
  const [first] = drifts;
  // Against a log that lacks an approval, it is the approved value that seems to have drifted.
  const isLogWhole = useLock(({ losses }) => losses.length === 0);
  if (!first || !isLogWhole) return null;
  const cause = problemMessages.inRecord(verbatim(titleOf(first)), driftCause(first, savedWorkspace()));
  // One click may settle only what the banner itself has spelled out.
  const actions =
    drifts.length === 1 && first.type === 'changed'
      ? [
          { label: messages.restore, run: () => restoreDrifts(drifts) },
          { label: messages.propose, run: () => proposeDrift(drifts) },
        ]
      : [{ label: messages.review, run: reviewDrift }];
  return (
    <Banner severity="error" actions={actions}>
      {t(messages.banner(cause, drifts.length - 1))}
    </Banner>
  );
}

/** The inbox lists the same, with the ways out. */
function LogBanner() {
  const t = useTranslate();
  const [fault] = useLogFaults();
  const forks = forksOf(useLocalLog()).map(({ skill }) => titleOf({ skill, name: '' }));
  const onInbox = useNavigation(({ screen, approvals }) => screen === 'approvals' && approvals.tab === 'inbox');
  // A team that makes no skills may delete the sample's, and need not hear of that on every screen.
  const isEmpty = useSession(
    ({ workspace }) => workspace.lockFiles.length + entriesOf(workspace, 'skills').length === 0,
  );
  const isUnused = useLock(({ losses }) => isEmpty && losses.every(({ file }) => file === baselineFile));
  if (onInbox || isUnused || (!fault && forks.length === 0)) return null;
  return (
    <Banner
      severity={fault ? 'error' : 'warning'}
      actions={[{ label: proposeMessages.show, run: () => showApprovals({ tab: 'inbox' }) }]}
    >
      {t(fault ? messages.logDamaged(fault.message) : messages.forked(forks))}
    </Banner>
  );
}

function RootBanner() {
  const t = useTranslate();
  const { root } = useLocalLog().trust;
  // A root that history can bring back is lost, not replaced, and the inbox has the way out.
  const isSame = useLock(({ formerRoot, losses }) => (root ? formerRoot === root.hash : losses.length > 0));
  if (useLock((lock) => lock.formerRoot) === null || isSame) return null;
  const accept = (): void => inBackground(callLock((folder) => call('sot.acceptRoot', { root: folder })));
  return (
    <Banner severity="warning" actions={[{ label: messages.acceptRoot, run: accept }]}>
      {t(messages.rootChanged(root?.name))}
    </Banner>
  );
}

/** What became of an action that was cut short. */
function NoticeBanner() {
  const t = useTranslate();
  const notice = useLock((lock) => lock.notice);
  const [dismissed, setDismissed] = useState<string>();
  if (!notice || notice.en === dismissed) return null;
  return (
    <Alert severity="warning" sx={bannerStyle} onClose={() => setDismissed(notice.en)}>
      {t(notice)}
    </Alert>
  );
}

function BannersOfLog() {
  return (
    <>
      <RootBanner />
      <LogBanner />
      <DriftBanner />
      <GameBanner />
      <VerdictBanner />
      <IncomingBanner />
    </>
  );
}

/** What the lock has to say on every screen. */
export function LockBanners() {
  const isLogRead = useIsLogRead();
  return (
    <>
      <NoticeBanner />
      {isLogRead && <BannersOfLog />}
      <PassphraseDialog />
    </>
  );
}
