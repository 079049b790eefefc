import { Box } from '@mui/material';
import { monospace } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';
import { useLock } from '../lock/lock-state';
import { approvalMessages as messages } from './messages';

export const Hash = ({ children, title }: { children: string; title?: string }) => (
  <Box
    component="code"
    title={title}
    sx={{
      px: 0.6,
      py: '1px',
      fontFamily: monospace,
      fontSize: 11,
      borderRadius: 0.75,
      bgcolor: 'action.selected',
      color: 'text.primary',
    }}
  >
    {children}
  </Box>
);

/** The commit that brought an entry in. */
export function Stamp({ path }: { path: string }) {
  const t = useTranslate();
  const stamp = useLock(({ stamps }) => stamps[path]);
  return stamp === undefined ? (
    <i title={t(messages.noStampHelp)}>{t(messages.noStamp)}</i>
  ) : (
    <Hash title={t(messages.stampHelp)}>{stamp}</Hash>
  );
}
