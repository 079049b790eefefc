import Insights from '@mui/icons-material/Insights';
import { Box, Button, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { addFirstEncounter } from '#shared/battle/sandbox/stand-ins';
import { builtIn } from '#shared/schema/built-in';
import { entriesOf } from '#shared/workspace/workspace';
import { EmptyState } from '../../kit/EmptyState';
import { ErrorBoundary } from '../../kit/ErrorBoundary';
import { keepFocus } from '../../kit/keep-focus';
import { useTranslate } from '../../kit/use-language';
import { tryEdit } from '../../session/edit';
import { useUses } from '../../session/game-parts';
import { screenNames } from '../../session/navigation';
import { useSession } from '../../session/session-state';
import { ProblemsPanel } from '../records/problems/ProblemsPanel';
import { BattleTab } from './BattleTab';
import { CompareTab } from './CompareTab';
import { FindingsTab } from './findings/FindingsTab';
import { GoTo } from './GoTo';
import { setLab, useLab, type LabTab } from './lab-state';
import { MatrixTab } from './MatrixTab';
import { labMessages as messages, labTabNames } from './messages';
import { PoolsTab } from './pools/PoolsTab';
import { RankingTab } from './RankingTab';
import { RunsTab } from './RunsTab';
import { SweepTab } from './SweepTab';

function WithEncounters({ children }: { children: ReactNode }) {
  const t = useTranslate();
  const hasEncounters = useSession(({ workspace }) => entriesOf(workspace, 'encounters').length > 0);
  if (hasEncounters) return children;
  return (
    <EmptyState icon={Insights} title={messages.noEncounters} detail={messages.noEncountersDetail}>
      <Button variant="contained" onClick={() => tryEdit(addFirstEncounter)}>
        {t(messages.addEncounter)}
      </Button>
      <GoTo kind="encounters" />
    </EmptyState>
  );
}

const simulated = (tab: ReactNode): ReactNode => <WithEncounters>{tab}</WithEncounters>;

const tabs: Partial<Record<LabTab, ReactNode>> = {
  battle: simulated(<BattleTab />),
  compare: simulated(<CompareTab />),
  sweep: simulated(<SweepTab />),
  ranking: simulated(<RankingTab />),
  matrix: simulated(<MatrixTab />),
  runs: simulated(<RunsTab />),
  pools: <PoolsTab />,
  findings: <FindingsTab />,
};

/** Loaded when first shown, since the charts are large. */
export default function BalanceScreen() {
  const t = useTranslate();
  const uses = useUses();
  const tab = useLab((lab) => lab.tab);
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      <Box
        sx={{
          height: 49,
          px: 2,
          flex: 'none',
          display: 'flex',
          alignItems: 'center',
          gap: 2,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Typography variant="h6" component="h1" sx={{ flex: 'none' }}>
          {t(screenNames.balance)}
        </Typography>
        <Tabs
          value={tab}
          variant="scrollable"
          sx={{ alignSelf: 'flex-end', '& [role=tab]': { height: 48 } }}
          onChange={(_, chosen: LabTab) => setLab({ tab: chosen })}
        >
          {Object.entries(labTabNames)
            .filter(([name]) => name in tabs && (name !== 'runs' || uses.has('runs')))
            .map(([name, label]) => (
              <Tab
                key={name}
                value={name}
                label={t(name === 'pools' && !uses.has('classes') ? builtIn.cards.name : label)}
              />
            ))}
        </Tabs>
      </Box>
      <Box
        role="tabpanel"
        onClickCapture={keepFocus}
        aria-label={t(labTabNames[tab])}
        sx={{ flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' }}
      >
        <ErrorBoundary key={tab}>{tabs[tab]}</ErrorBoundary>
      </Box>
      <ProblemsPanel />
    </Box>
  );
}
