import KeyOutlined from '@mui/icons-material/KeyOutlined';
import { Box, Button, Tab, Tabs, Typography } from '@mui/material';
import { inBackground } from '../../kit/app-state';
import { HeaderBar } from '../../kit/HeaderBar';
import { call } from '../../kit/host/host';
import { useTranslate } from '../../kit/use-language';
import { screenNames, showApprovals, useNavigation, type ApprovalsView } from '../../session/navigation';
import { callLock } from '../lock/lock-actions';
import { useInboxCount, useOwnKey } from '../lock/lock-state';
import { GameTab } from '../transfer/game/GameTab';
import { ApproversTab } from './ApproversTab';
import { Inbox } from './Inbox';
import { LogTab } from './LogTab';
import { approvalMessages as messages } from './messages';

const pages = { inbox: Inbox, log: LogTab, approvers: ApproversTab, game: GameTab };
const tabs: readonly ApprovalsView['tab'][] = ['inbox', 'log', 'game', 'approvers'];

function KeyStatus() {
  const t = useTranslate();
  const key = useOwnKey();
  if (!key) return null;
  return (
    <Box
      sx={{
        ml: 'auto',
        minWidth: 0,
        display: 'flex',
        alignItems: 'center',
        gap: 0.75,
        color: key.unlocked ? 'success.main' : 'text.secondary',
      }}
    >
      <KeyOutlined />
      <Typography noWrap>{t((key.unlocked ? messages.signingAs : messages.keyLocked)(key.name))}</Typography>
      {key.unlocked && (
        <Button
          color="inherit"
          sx={{ flex: 'none', color: 'text.secondary' }}
          onClick={() => inBackground(callLock((root) => call('sot.forgetSigner', { root })))}
        >
          {t(messages.forgetSigner)}
        </Button>
      )}
    </Box>
  );
}

export function ApprovalsScreen() {
  const t = useTranslate();
  const tab = useNavigation(({ approvals }) => approvals.tab);
  const count = useInboxCount();
  const Shown = pages[tab];
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      <HeaderBar sx={{ gap: 2.5 }}>
        <Box sx={{ flex: 'none' }}>
          <Typography variant="h6" component="h1" sx={{ lineHeight: 1.2 }}>
            {t(screenNames.approvals)}
          </Typography>
          <Typography variant="caption" component="p" color="textSecondary">
            {t(messages.whoDecides)}
          </Typography>
        </Box>
        <Tabs
          value={tab}
          onChange={(_, chosen: ApprovalsView['tab']) => showApprovals({ tab: chosen })}
          sx={{ flex: 'none', '& button': { height: 48 } }}
        >
          {tabs.map((name) => (
            <Tab
              key={name}
              value={name}
              label={t(messages.tabs[name]) + (name === 'inbox' && count > 0 ? ` (${count})` : '')}
            />
          ))}
        </Tabs>
        <KeyStatus />
      </HeaderBar>
      <Shown />
    </Box>
  );
}
