import { Box, Typography } from '@mui/material';
import { useDeferredValue, useEffect } from 'react';
import { joinTexts } from '#shared/base/text';
import { findEntry } from '#shared/workspace/workspace';
import { ErrorBoundary } from '../../../kit/ErrorBoundary';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { Inspector } from '../../records/inspector/Inspector';
import { ArenaView } from './Arena';
import { followEdits, useBattle } from './battle-state';
import { BattleLog } from './BattleLog';
import { BattleTabs } from './BattleTabs';
import { BattleToolbar } from './BattleToolbar';
import { battleMessages as messages } from './messages';
import { viewAtEnd, type OpenBattle } from './open-battle';
import { ToolsPanel } from './ToolsPanel';

function SidePanel({ open }: { open: OpenBattle }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const [panel, inspected] = [useBattle((state) => state.panel), useBattle((state) => state.inspected)];
  if (panel === 'edit') {
    const { active, units } = viewAtEnd(open.now);
    const { kind, key } = inspected ?? {
      kind: 'cards',
      key: units.find(({ id }) => id === active)?.hand[0]?.card ?? '',
    };
    return <Inspector entry={findEntry(workspace, kind, key)} />;
  }
  return (
    <Box
      component="aside"
      aria-label={t(messages.panels[panel])}
      sx={{
        width: 'clamp(290px, 23vw, 400px)',
        flex: 'none',
        display: 'flex',
        flexDirection: 'column',
        borderLeft: 1,
        borderColor: 'divider',
      }}
    >
      {panel === 'log' ? <BattleLog open={open} /> : <ToolsPanel open={open} />}
      {panel === 'log' && open.now.taken.length === 0 && (
        <Typography variant="body2" color="textSecondary" sx={{ p: 1.5, whiteSpace: 'pre-line' }}>
          {t(open.now.battle.isLane ? messages.howToPlay : joinTexts([messages.howToWalk, messages.howToPlay], '\n'))}
        </Typography>
      )}
    </Box>
  );
}

export function BattlePage() {
  const open = useBattle((state) => state.open);
  // The typed key is painted first, and the battle follows.
  const workspace = useWorkspace();
  const isSettled = useDeferredValue(workspace) === workspace;
  useEffect(() => {
    if (isSettled) followEdits();
  }, [workspace, isSettled]);
  if (!open) return null;
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      <BattleTabs />
      <BattleToolbar open={open} />
      <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
        <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
          <ErrorBoundary>
            <ArenaView open={open} />
          </ErrorBoundary>
        </Box>
        <SidePanel open={open} />
      </Box>
    </Box>
  );
}
