import CloudDoneOutlined from '@mui/icons-material/CloudDoneOutlined';
import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import CloudSyncOutlined from '@mui/icons-material/CloudSyncOutlined';
import { Box, ButtonBase, type SxProps } from '@mui/material';
import { useState } from 'react';
import { joinTexts } from '#shared/base/text';
import { ActionMenu } from '../../../kit/ActionMenu';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { useRemote } from '../../../session/remote-state';
import { useSession } from '../../../session/session-state';
import { askToConnect, getUpdates, send, stopWaiting } from './actions';
import { remoteMessages as messages } from './messages';

const actions = [
  { label: messages.getUpdates, run: () => void getUpdates() },
  { label: messages.send, endsGroup: true, run: () => void send() },
  { label: messages.changeAddress, run: () => void askToConnect() },
];

/** The status bar's word on the team's repository. */
export function RemoteStatus({ sx }: { sx: SxProps }) {
  const t = useTranslate();
  const { upstream, trouble, activity } = useRemote();
  const isOnBranch = useSession(({ git }) => git?.status === 'ready' && git.branch !== null);
  const [anchor, setAnchor] = useState<HTMLElement>();
  if (!isOnBranch) return null;
  if (activity) {
    return (
      <ButtonBase sx={sx} onClick={stopWaiting}>
        <CloudSyncOutlined />
        {t(messages.working[activity])}
        <Box component="span" sx={{ color: 'primary.main' }}>
          {t(shellMessages.cancel)}
        </Box>
      </ButtonBase>
    );
  }
  if (!upstream) {
    return (
      <ButtonBase sx={sx} onClick={() => void askToConnect()}>
        <CloudOffOutlined />
        {t(messages.notConnected)}
      </ButtonBase>
    );
  }

  const waiting = (['ahead', 'behind'] as const).filter((way) => upstream[way] > 0);
  const StateIcon = trouble ? CloudOffOutlined : waiting.length > 0 ? CloudSyncOutlined : CloudDoneOutlined;
  return (
    <>
      <ButtonBase
        sx={sx}
        aria-haspopup="menu"
        title={[`${upstream.name} · ${upstream.url}`, ...(trouble ? [t(trouble.reason)] : [])].join('\n\n')}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <StateIcon color={trouble ? 'warning' : 'inherit'} />
        {trouble && (
          <Box component="span" sx={{ color: 'warning.main' }}>
            {t(messages.troubles[trouble.kind])}
          </Box>
        )}
        {waiting.length > 0 && (
          <Box component="span" sx={{ color: 'text.primary' }}>
            {t(
              joinTexts(
                waiting.map((way) => messages[way](upstream[way])),
                ' · ',
              ),
            )}
          </Box>
        )}
        {waiting.length === 0 && !trouble && t(messages.inStep)}
      </ButtonBase>
      {anchor && <ActionMenu anchorEl={anchor} items={actions} onClose={() => setAnchor(undefined)} />}
    </>
  );
}
