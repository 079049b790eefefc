import VerifiedUserOutlined from '@mui/icons-material/VerifiedUserOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { entriesOf } from '#shared/workspace/workspace';
import { inBackground, notify, openDialog } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { card, Page } from '../../kit/Panes';
import { monospace } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';
import { useSession } from '../../session/session-state';
import { useLock, useOwnKey, useTeamLog } from '../lock/lock-state';
import { keyMessages } from '../lock/messages';
import { ApproverList } from './ApproverList';
import { NoLog } from './GoToSkills';
import { chooseKeyFile, EnrolDialog, saveKeyCopy } from './KeyDialogs';
import { approvalMessages as messages } from './messages';

function Panel({ title, detail, children }: { title: Text; detail: Text; children: ReactNode }) {
  const t = useTranslate();
  return (
    <Box component="section" aria-label={t(title)} sx={card}>
      <Typography variant="h6" component="h2">
        {t(title)}
      </Typography>
      <Typography color="textSecondary" sx={{ mb: 1.5 }}>
        {t(detail)}
      </Typography>
      {children}
    </Box>
  );
}

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

function OwnKeyPanel() {
  const t = useTranslate();
  const { requests } = useTeamLog();
  const asked = useLock((lock) => lock.keys).find((held) => requests.some(({ key }) => key === held.key));
  const held = useOwnKey() ?? asked;
  return (
    <Panel title={messages.myKey} detail={held ? messages.keyAt(held.file) : messages.noKey}>
      <Box sx={row}>
        {held ? (
          <Button variant="outlined" onClick={() => inBackground(saveKeyCopy(held.key))}>
            {t(keyMessages.saveCopy)}
          </Button>
        ) : (
          <>
            <Button variant="outlined" onClick={() => openDialog(<EnrolDialog as="request" />)}>
              {t(keyMessages.enrolTitles.request)}
            </Button>
            <Button variant="outlined" onClick={() => inBackground(chooseKeyFile())}>
              {t(keyMessages.useFile)}
            </Button>
          </>
        )}
        <Button
          color="inherit"
          sx={{ ml: 'auto', color: 'text.secondary' }}
          onClick={() => openDialog(<EnrolDialog as="newRoot" />)}
        >
          {t(messages.lostKey)}
        </Button>
      </Box>
    </Panel>
  );
}

export function ApproversTab() {
  const t = useTranslate();
  const { usable, baseline, trust } = useTeamLog();
  const hasSkills = useSession(({ workspace }) => entriesOf(workspace, 'skills').length > 0);
  const hadRoot = useLock(({ losses }) => losses.length > 0);
  const { root } = trust;
  if (!baseline && !hasSkills && !root && !hadRoot) return <NoLog />;
  if (!root) {
    const as = usable && !hadRoot ? 'first' : 'newRoot';
    return (
      <EmptyState icon={VerifiedUserOutlined} title={messages.noApprover} detail={keyMessages.enrolDetails[as]}>
        <Button variant="contained" onClick={() => openDialog(<EnrolDialog as={as} />)}>
          {t(keyMessages.enrolTitles[as])}
        </Button>
      </EmptyState>
    );
  }
  const copyRoot = (): void =>
    inBackground(navigator.clipboard.writeText(root.hash).then(() => notify(messages.copied)));
  return (
    <Box sx={{ flex: 1, minHeight: 0, display: 'flex', bgcolor: 'background.default' }}>
      <Page>
        <Panel title={messages.tabs.approvers} detail={messages.approversDetail}>
          <ApproverList />
        </Panel>
        <OwnKeyPanel />
        <Panel title={messages.root} detail={messages.rootDetail}>
          <Box sx={row}>
            <Typography sx={{ fontFamily: monospace, userSelect: 'all', overflowWrap: 'anywhere' }}>
              {root.hash}
            </Typography>
            <Button onClick={copyRoot}>{t(messages.copy)}</Button>
          </Box>
        </Panel>
      </Page>
    </Box>
  );
}
