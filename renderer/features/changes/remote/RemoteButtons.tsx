import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import { Box, Button } from '@mui/material';
import { useTranslate } from '../../../kit/use-language';
import { useRemote } from '../../../session/remote-state';
import { useSession } from '../../../session/session-state';
import { getUpdates, send, useUpstream } from './actions';
import { remoteMessages as messages } from './messages';

const buttons = [
  { name: 'getUpdates', icon: ArrowDownward, waiting: 'behind', run: getUpdates },
  { name: 'send', icon: ArrowUpward, waiting: 'ahead', run: send },
] as const;

const badge = {
  ml: 0.75,
  px: 0.6,
  minWidth: 17,
  fontSize: 11,
  lineHeight: '17px',
  borderRadius: 9,
  color: 'primary.contrastText',
  bgcolor: 'primary.main',
};

/** Without a remote there is only Send, which asks for an address. */
export function RemoteButtons() {
  const t = useTranslate();
  const upstream = useUpstream();
  const activity = useRemote((remote) => remote.activity);
  const isOnBranch = useSession(({ git }) => git?.status === 'ready' && git.branch !== null);
  if (!isOnBranch) return null;
  return (
    <Box sx={{ display: 'flex', gap: 0.5, mr: 0.5 }}>
      {buttons
        .filter(({ name }) => upstream !== undefined || name === 'send')
        .map(({ name, icon: ButtonIcon, waiting, run }) => {
          const count = upstream?.[waiting] ?? 0;
          return (
            <Button
              key={name}
              title={count > 0 ? t(messages[waiting](count)) : undefined}
              color={count > 0 ? 'primary' : 'inherit'}
              startIcon={<ButtonIcon />}
              loading={activity === name}
              loadingPosition="start"
              disabled={activity !== undefined}
              onClick={() => void run()}
              sx={{ px: 1, flex: 'none' }}
            >
              {t(messages[name])}
              {count > 0 && (
                <Box component="span" sx={badge}>
                  {count}
                </Box>
              )}
            </Button>
          );
        })}
    </Box>
  );
}
