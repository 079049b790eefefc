// What needs someone's hand besides proposals.
import { Box } from '@mui/material';
import { forksOf } from '#shared/lock/log';
import { titleOf } from '#shared/lock/summary';
import { openDialog } from '../../kit/app-state';
import { Banner } from '../../kit/Banner';
import { useTranslate } from '../../kit/use-language';
import { showApprovals } from '../../session/navigation';
import { useLocalLog, useLock, useOwnKey, useTeamLog } from '../lock/lock-state';
import { driftMessages, keyMessages, proposeMessages } from '../lock/messages';
import { EnrolDialog } from './KeyDialogs';
import { LogDamage } from './LogDamage';
import { approvalMessages as messages } from './messages';
import { SettleDialog } from './SettleDialog';

export function InboxNotices() {
  const t = useTranslate();
  const [local, team, isWhole] = [useLocalLog(), useTeamLog(), useLock(({ losses }) => losses.length === 0)];
  const isApprover = useOwnKey() !== undefined;
  return (
    <Box sx={{ flex: 'none', maxHeight: '35%', overflowY: 'auto' }}>
      <LogDamage />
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
      {local.usable && isWhole && !team.trust.root && (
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
