import { alpha, Chip } from '@mui/material';
import { isAmended, isUnsent, statusText, type Item, type ProposalStatus } from '#shared/lock/items';
import { useTranslate } from '../../kit/use-language';
import { useLock, useLogFaults } from '../lock/lock-state';
import { approvalMessages as messages } from './messages';

export const statusColors = {
  pending: 'info',
  stale: 'warning',
  altered: 'error',
  withdrawn: 'secondary',
  rejected: 'error',
  approved: 'success',
} as const satisfies Record<ProposalStatus, string>;

export function StatusMark({ item, brief }: { item: Item; brief?: boolean }) {
  const t = useTranslate();
  const unsent = useLock((lock) => lock.unsent);
  const isLogSound = useLogFaults().length === 0;
  const color = item.status === 'pending' && isUnsent(item, unsent) ? 'warning' : statusColors[item.status];
  return (
    <Chip
      component="span"
      label={t(!brief && isAmended(item) ? messages.amended : statusText(item, unsent, isLogSound))}
      sx={({ palette }) => ({
        flex: 'none',
        height: 20,
        fontSize: 11.5,
        fontWeight: 650,
        color: palette[color].main,
        bgcolor: alpha(palette[color].main, 0.12),
      })}
    />
  );
}
