import MapOutlined from '@mui/icons-material/MapOutlined';
import { Box, Button, Chip, Typography } from '@mui/material';
import { useMemo } from 'react';
import { presetNames } from '#shared/battle/messages';
import type { RunPlan } from '#shared/battle/run/run-plan';
import { isOver, type Run } from '#shared/battle/run/run-state';
import { replanned } from '#shared/battle/run/run-steps';
import { createRecord } from '#shared/workspace/commands/create';
import { idFor } from '#shared/workspace/commands/new-ids';
import { EmptyState } from '../../../kit/EmptyState';
import { dropDown, MenuButton } from '../../../kit/MenuButton';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { usesPart } from '../../../session/game-parts';
import { currentWorkspace, useWorkspace } from '../../../session/session-state';
import { battleMessages } from '../battle/messages';
import { ArenaTheme } from '../look/ArenaTheme';
import { NoUnits } from '../setup/NoUnits';
import { PresetAndSeed, SandboxBar } from '../setup/SandboxBar';
import { runMessages as messages } from './messages';
import { abandonRun, letAiRun } from './run-actions';
import { planOf, recordOfRun, useRun } from './run-state';
import { RunHud, RunNewsList } from './RunHud';
import { RunScene } from './RunScenes';
import { RunStart } from './RunStart';

function addRun(): void {
  const map = ['combat', 'combat', 'elite', 'shop', 'rest', 'boss'].map((node) => [{ node }]);
  const values = { name: 'New Run', nameKo: usesPart('korean') ? '새 런' : undefined, map };
  tryEdit(createRecord('runs', idFor(currentWorkspace(), 'runs', values), values));
}

function RunControls({ plan, run }: { plan: RunPlan; run: Run }) {
  const t = useTranslate();
  const ai = [
    { label: messages.aiStep, run: () => letAiRun('step') },
    { label: messages.aiRest, run: () => letAiRun('end') },
  ];
  return (
    <>
      {run.isAssisted && (
        <Chip size="small" color="warning" variant="outlined" label={t(messages.assisted)} sx={{ mr: 1 }} />
      )}
      <Typography color="textSecondary" sx={{ mr: 1 }}>
        {usesPart('shipped') && `${t(presetNames[plan.preset])} · `}
        {t(battleMessages.seed(run.seed))}
      </Typography>
      <MenuButton {...dropDown} label={battleMessages.ai} disabled={isOver(run)} items={ai} />
      <Button color="inherit" disabled={isOver(run)} onClick={() => abandonRun(useRun.getState())}>
        {t(messages.abandon)}
      </Button>
    </>
  );
}

export function RunPage() {
  const t = useTranslate();
  const workspace = useWorkspace();
  const state = useRun();
  const plan = useMemo(() => planOf(workspace, state), [workspace, state]);
  const record = recordOfRun(workspace, state.key);
  const run = useMemo(() => plan && state.run && replanned(plan, state.run), [plan, state]);
  return (
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      <SandboxBar tab="run">{plan && run ? <RunControls plan={plan} run={run} /> : <PresetAndSeed />}</SandboxBar>
      {!record ? (
        <EmptyState icon={MapOutlined} title={messages.none} detail={messages.noneDetail}>
          <Button variant="contained" onClick={addRun}>
            {t(messages.add)}
          </Button>
        </EmptyState>
      ) : !plan ? (
        <NoUnits />
      ) : (
        <ArenaTheme sx={{ flex: 1, minHeight: 0, display: 'flex', flexDirection: 'column' }}>
          {run && <RunHud plan={plan} run={run} />}
          {run?.news && <RunNewsList run={run} />}
          {run ? <RunScene plan={plan} run={run} /> : <RunStart plan={plan} record={record} />}
        </ArenaTheme>
      )}
    </Box>
  );
}
