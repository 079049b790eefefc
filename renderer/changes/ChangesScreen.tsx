import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Button, Checkbox, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { ChangeImpact } from '../balance/Impact';
import { changeMessages as messages } from '../i18n/changes';
import { remoteMessages } from '../i18n/remote';
import { screenNames } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { ProblemsPanel } from '../problems/ProblemsPanel';
import { send, useUpstream } from '../remote/actions';
import { useChanges } from '../session/derived';
import { useSavedWorkspace, useSession } from '../session/session-state';
import { showScreen } from '../shell/navigation';
import { EmptyState } from '../widgets/EmptyState';
import { HeaderBar } from '../widgets/HeaderBar';
import { changeItems, type ChangeItem } from './change-items';
import { ChangeDetail } from './ChangeDetail';
import { ChangeList } from './ChangeList';
import { CommitBox } from './CommitBox';
import { GitNotice } from './GitNotice';

function NoChanges({ stamp }: { stamp: string }) {
  const t = useTranslate();
  const hasUnsent = (useUpstream()?.ahead ?? 0) > 0;
  return (
    <EmptyState icon={TaskAlt} title={messages.none} detail={messages.noneDetail(stamp)}>
      <Button
        variant={hasUnsent ? 'contained' : 'outlined'}
        onClick={() => (hasUnsent ? void send() : showScreen('cards'))}
      >
        {t(hasUnsent ? remoteMessages.sendToTeam : messages.goToCards)}
      </Button>
    </EmptyState>
  );
}

function Changes() {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const git = useSession((session) => session.git);
  const head = useSession((session) => session.head);
  const changes = useChanges();
  const [selectedKey, setSelectedKey] = useState<string>();
  // Git commits whole files, so the records of one file go in or stay out together.
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const items = useMemo(
    () => (git?.status === 'ready' && changes ? changeItems(changes, git, { head, workspace }) : []),
    [changes, git, head, workspace],
  );
  const included = useMemo(
    () => items.filter(({ files }) => !files.some((file) => leftOut.has(file))),
    [items, leftOut],
  );

  if (git && git.status !== 'ready') return <GitNotice git={git} />;
  if (!git || !head) return <Box sx={{ flex: 1 }} />;
  const selected = items.find(({ key }) => key === selectedKey) ?? items[0];
  if (!selected) return <NoChanges stamp={git.head?.stamp ?? ''} />;

  const include = ({ files }: ChangeItem, isIncluded: boolean): void =>
    setLeftOut(new Set(isIncluded ? [...leftOut].filter((file) => !files.includes(file)) : [...leftOut, ...files]));
  const hasAll = included.length === items.length;
  return (
    <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
      <Box
        sx={{
          width: 'clamp(380px, 33vw, 560px)',
          flex: 'none',
          display: 'flex',
          flexDirection: 'column',
          borderRight: 1,
          borderColor: 'divider',
        }}
      >
        <HeaderBar sx={{ px: 1 }}>
          <Checkbox
            checked={hasAll}
            indeterminate={!hasAll && included.length > 0}
            slotProps={{ input: { 'aria-label': t(messages.includeAll) } }}
            onChange={() => setLeftOut(new Set(hasAll ? items.flatMap(({ files }) => files) : []))}
          />
          <Typography variant="h6" component="h1">
            {t(screenNames.changes)}
          </Typography>
          <Typography color="textSecondary">{items.length}</Typography>
        </HeaderBar>
        <ChangeList
          items={items}
          selected={selected}
          isIncluded={({ files }) => !files.some((file) => leftOut.has(file))}
          onSelect={({ key }) => setSelectedKey(key)}
          onInclude={include}
        />
        <CommitBox git={git} items={included} leftOut={leftOut} />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
        <ChangeDetail item={selected} head={head.files} />
        <ChangeImpact change={selected.record} />
      </Box>
    </Box>
  );
}

export const ChangesScreen = () => (
  <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
    <Changes />
    <ProblemsPanel />
  </Box>
);
