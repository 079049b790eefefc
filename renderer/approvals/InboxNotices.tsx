// What needs someone's hand besides proposals.
import { Box } from '@mui/material';
import type { Problem } from '#shared/check/problem';
import { forksOf } from '#shared/sot/log';
import { titleOf } from '#shared/sot/summary';
import { isLogFile } from '#shared/workspace/paths';
import { approvalMessages as messages } from '../i18n/approvals';
import { driftMessages, keyMessages, proposeMessages } from '../i18n/lock';
import { useTranslate } from '../i18n/use-language';
import { mendLog } from '../lock/lock-actions';
import { useLocalLog, useOwnKey, useTeamLog } from '../lock/lock-state';
import { isLogProblem } from '../lock/LockBanners';
import { useChanges, useProblems } from '../session/derived';
import { useSession } from '../session/session-state';
import { inBackground, openDialog } from '../shell/app-state';
import { showApprovals } from '../shell/navigation';
import { Banner } from '../widgets/Banner';
import { EnrolDialog } from './KeyDialogs';
import { SettleDialog } from './SettleDialog';

function FaultNotice({ problem: { file, message } }: { problem: Problem }) {
  const t = useTranslate();
  const head = useSession((session) => session.head?.files);
  // Whatever the message names, it is the files that differ from the last commit that git can put back.
  const damaged = useChanges()?.files.filter((path) => isLogFile(path) && head?.has(path)) ?? [];
  const isVoid = useLocalLog().faults.some((fault) => fault.file === file && fault.isVoid);
  const remedy =
    damaged.length > 0
      ? { label: messages.putBack, paths: damaged }
      : isVoid && { label: messages.takeOut, paths: [file] };
  return (
    <Banner
      severity="error"
      actions={[remedy && { label: remedy.label, run: () => inBackground(mendLog(remedy.paths)) }]}
    >
      {t(message)}{' '}
      <Box component="span" sx={{ opacity: 0.75 }}>
        ({file})
      </Box>
    </Banner>
  );
}

export function InboxNotices() {
  const t = useTranslate();
  const [local, team, problems] = [useLocalLog(), useTeamLog(), useProblems()];
  const isApprover = useOwnKey() !== undefined;
  return (
    <Box sx={{ flex: 'none', maxHeight: '35%', overflowY: 'auto' }}>
      {problems
        .filter(isLogProblem)
        .slice(0, 20)
        .map((problem, index) => (
          <FaultNotice key={index} problem={problem} />
        ))}
      {forksOf(team).map((lineage) => (
        <Banner
          key={lineage.skill}
          severity="warning"
          actions={[
            isApprover && { label: messages.settle, run: () => openDialog(<SettleDialog lineage={lineage} />) },
          ]}
        >
          {t(driftMessages.forked([titleOf({ skill: lineage.skill, name: '' })]))}
        </Banner>
      ))}
      {team.requests.map(({ hash, name }) => (
        <Banner
          key={hash}
          severity="info"
          actions={[{ label: proposeMessages.show, run: () => showApprovals({ tab: 'approvers' }) }]}
        >
          {t(messages.request(name))}
        </Banner>
      ))}
      {local.usable && !team.trust.root && (
        <Banner
          severity="info"
          actions={[{ label: keyMessages.enrolTitles.first, run: () => openDialog(<EnrolDialog as="first" />) }]}
        >
          {t(messages.notEnrolled)}
        </Banner>
      )}
    </Box>
  );
}
