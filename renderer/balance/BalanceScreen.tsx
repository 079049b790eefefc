import Insights from '@mui/icons-material/Insights';
import { Box, Button, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { addFirstEncounter } from '#shared/sandbox/stand-ins';
import { entriesOf } from '#shared/workspace/workspace';
import { labMessages as messages, labTabNames } from '../i18n/balance';
import { screenNames } from '../i18n/shell';
import { useTranslate } from '../i18n/use-language';
import { ProblemsPanel } from '../problems/ProblemsPanel';
import { tryEdit } from '../session/edit';
import { useSession } from '../session/session-state';
import { ErrorBoundary } from '../shell/ErrorBoundary';
import { EmptyState } from '../widgets/EmptyState';
import { keepFocus } from '../widgets/keep-focus';
import { BattleTab } from './BattleTab';
import { CompareTab } from './CompareTab';
import { FindingsTab } from './findings/FindingsTab';
import { GoTo } from './GoTo';
import { setLab, useLab, type LabTab } from './lab-state';
import { MatrixTab } from './MatrixTab';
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
            .filter(([name]) => name in tabs)
            .map(([name, label]) => (
              <Tab key={name} value={name} label={t(label)} />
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
