import Check from '@mui/icons-material/Check';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import { Divider, List, ListItemButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { Group } from '#shared/checks/groups';
import { isRuleInGame } from '#shared/checks/in-game';
import { auditText, designCheckNames } from '#shared/checks/messages';
import { useTranslate } from '../../../kit/use-language';
import { savedWorkspace } from '../../../session/session-state';
import { findingMessages as messages } from '../../records/problems/messages';
import { SeverityIcon } from '../../records/problems/SeverityIcon';

interface Props {
  groups: readonly Group[];
  dismissedCount: number;
  /** A rule, `all` or `dismissed`. */
  chosen: string;
  onChoose(chosen: string): void;
}

/** The checks that found nothing are listed too, so that it is plain what was looked for. */
export function CheckList({ groups, dismissedCount, chosen, onChoose }: Props) {
  const t = useTranslate();
  const item = (key: string, icon: ReactNode, title: Text, count: number) => (
    <ListItemButton
      key={key}
      selected={key === chosen}
      aria-current={key === chosen}
      onClick={() => onChoose(key)}
      sx={{ py: 0.625, px: 1.25, gap: 1, borderRadius: 1, color: count > 0 ? 'text.primary' : 'text.secondary' }}
    >
      {icon}
      <Typography noWrap component="span" title={t(title)} sx={{ flex: 1 }}>
        {t(title)}
      </Typography>
      <Typography component="span" variant="caption" color="textSecondary">
        {count || ''}
      </Typography>
    </ListItemButton>
  );
  const small = { fontSize: 16 };
  const passed = Object.entries(designCheckNames).filter(
    ([rule]) => isRuleInGame(savedWorkspace(), rule) && !groups.some((group) => group.rule === rule),
  );
  return (
    <List
      component="nav"
      aria-label={t(auditText.check)}
      sx={{ width: 300, flex: 'none', p: 1, overflowY: 'auto', borderRight: 1, borderColor: 'divider' }}
    >
      {item(
        'all',
        <FactCheckOutlined sx={small} />,
        messages.all,
        groups.reduce((sum, { problems }) => sum + problems.length, 0),
      )}
      {item('dismissed', <VisibilityOffOutlined sx={small} />, auditText.dismissed, dismissedCount)}
      <Divider sx={{ my: 0.75 }} />
      {groups.map(({ rule, severity, title, problems }) =>
        item(rule, <SeverityIcon severity={severity} />, title, problems.length),
      )}
      {passed.map(([rule, { title }]) => item(rule, <Check color="success" sx={small} />, title, 0))}
    </List>
  );
}
