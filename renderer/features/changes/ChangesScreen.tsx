import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Button, Checkbox, Typography } from '@mui/material';
import { useEffect, useMemo, useState } from 'react';
import type { GitState } from '#shared/contract/calls';
import { EmptyState } from '../../kit/EmptyState';
import { HeaderBar } from '../../kit/HeaderBar';
import { useTranslate } from '../../kit/use-language';
import { changeItems } from '../../session/change-items';
import { useChanges } from '../../session/derived';
import { usesPart } from '../../session/game-parts';
import { screenNames, showScreen } from '../../session/navigation';
import { useSavedWorkspace, useSession, type SessionState } from '../../session/session-state';
import { ProblemsPanel } from '../records/problems/ProblemsPanel';
import { ChangeDetail } from './ChangeDetail';
import { ChangeList } from './ChangeList';
import { useCommit } from './commit-state';
import { CommitBox } from './CommitBox';
import { GitNotice } from './GitNotice';
import { changeMessages as messages } from './messages';
import { send, useUpstream } from './remote/actions';
import { remoteMessages } from './remote/messages';
import { changeSlots } from './slots';
import { useTicks } from './use-ticks';

function NoChanges({ stamp }: { stamp: string }) {
  const t = useTranslate();
  const hasUnsent = (useUpstream()?.ahead ?? 0) > 0;
  return (
    <EmptyState icon={TaskAlt} title={messages.none} detail={messages.noneDetail(stamp)}>
      {(hasUnsent || usesPart('cards')) && (
        <Button
          variant={hasUnsent ? 'contained' : 'outlined'}
          onClick={() => (hasUnsent ? void send() : showScreen('cards'))}
        >
          {t(hasUnsent ? remoteMessages.sendToTeam : messages.goToCards)}
        </Button>
      )}
    </EmptyState>
  );
}

function Changes({
  git,
  head,
}: {
  git: Extract<GitState, { status: 'ready' }>;
  head: NonNullable<SessionState['head']>;
}) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const changes = useChanges();
  const [selectedKey, setSelectedKey] = useState<string>();
  const items = useMemo(
    () => (changes ? changeItems(changes, git, { head, workspace }) : []),
    [changes, git, head, workspace],
  );
  const ticks = useTicks(items, head.files, workspace);

  const selected = items.find(({ key }) => key === selectedKey) ?? items[0];
  if (!selected) return <NoChanges stamp={git.head?.stamp ?? ''} />;

  const hasAll = ticks.excluded.size === 0;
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
            indeterminate={!hasAll && ticks.included.length > 0}
            slotProps={{ input: { 'aria-label': t(messages.includeAll) } }}
            onChange={() => ticks.tickAll(!hasAll)}
          />
          <Typography variant="h6" component="h1">
            {t(screenNames.changes)}
          </Typography>
          <Typography color="textSecondary">{items.length}</Typography>
        </HeaderBar>
        <ChangeList items={items} selected={selected} ticks={ticks} onSelect={({ key }) => setSelectedKey(key)} />
        <CommitBox git={git} ticks={ticks} />
      </Box>
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
        <ChangeDetail item={selected} head={selected.schema ? head.files : (changes?.base ?? head.files)} />
        {changeSlots.draw((slots) => slots.belowChange?.(selected))}
      </Box>
    </Box>
  );
}

export function ChangesScreen() {
  const git = useSession((session) => session.git);
  const head = useSession((session) => session.head);
  useEffect(() => () => useCommit.setState({ isAsked: false }), []);
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      {git && git.status !== 'ready' ? (
        <GitNotice git={git} />
      ) : git && head ? (
        <Changes git={git} head={head} />
      ) : (
        <Box sx={{ flex: 1 }} />
      )}
      <ProblemsPanel />
    </Box>
  );
}
