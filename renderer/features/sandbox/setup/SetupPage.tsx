import { Alert, Box, Button, Typography } from '@mui/material';
import { useMemo } from 'react';
import { GiCrossedSwords } from 'react-icons/gi';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { lineups } from '#shared/battle/sandbox/arena';
import { arenaFaults } from '#shared/battle/sandbox/arena-faults';
import { setupOfEncounter } from '#shared/battle/sandbox/encounter-setup';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf } from '#shared/workspace/workspace';
import { keepFocus } from '../../../kit/keep-focus';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { openBattle, showBattle } from '../battle/opening';
import { LaneScene } from '../encounters/LaneScene';
import { ArenaTheme } from '../look/ArenaTheme';
import { isOfRun, shownBattle, useSandbox } from '../sandbox-state';
import { ScenarioList } from '../scenarios/ScenarioList';
import { BoardEditor } from './BoardEditor';
import { EncounterList } from './EncounterList';
import { GoldButton } from './GoldButton';
import { LineupPanel } from './LineupPanel';
import { setupMessages as messages } from './messages';
import { NoUnits } from './NoUnits';
import { PresetAndSeed, SandboxBar } from './SandboxBar';
import { SaveButtons } from './SaveButtons';
import { useEncounter, useSetup, type ShownEncounter } from './setup-state';

const mostFaults = 3;

function BattleSetup({ shown }: { shown: ShownEncounter }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { key, encounter, saved, isEdited, hasGivenWay } = shown;
  const waiting = useSandbox((state) =>
    [shownBattle(state), ...state.battles.toReversed()].find((kept) => kept && !isOfRun(kept)),
  );
  const faults = useMemo(
    () => [
      ...arenaFaults(workspace, encounter),
      ...planBattle(gameDataOf(workspace), setupOfEncounter(workspace, encounter)).faults,
    ],
    [workspace, encounter],
  );
  const warnings = [...new Set(faults.map(({ message }) => t(message)))];
  const title = saved ? nameOf(saved) : messages.custom;
  const start = (): void => {
    const { preset, seed } = useSetup.getState();
    openBattle({ is: 'setup', key }, { preset, seed });
  };
  return (
    <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
      <EncounterList chosen={key} />
      <ArenaTheme sx={{ flex: 1, minWidth: 0, p: 2, pt: 1.25, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <Typography noWrap component="h1" sx={{ fontSize: 20, fontWeight: 750 }}>
            {t(title)}
          </Typography>
          <Typography noWrap color="warning" sx={{ mr: 'auto', flex: 'none' }}>
            {isEdited && t(messages.edited)}
          </Typography>
          <SaveButtons shown={shown} />
        </Box>
        {encounter.mode === 'grid' ? <BoardEditor shown={shown} /> : <LaneScene arena={encounter} size={104} />}
        {hasGivenWay && <Alert severity="info">{t(messages.gaveWay)}</Alert>}
        {warnings.length > 0 && (
          <Alert severity="warning">
            {warnings.slice(0, mostFaults).map((warning) => (
              <div key={warning}>{warning}</div>
            ))}
          </Alert>
        )}
        <Box sx={{ display: 'flex', justifyContent: 'center', gap: 2 }}>
          <GoldButton
            startIcon={<GiCrossedSwords />}
            disabled={lineups.some((lineup) => encounter[lineup].length === 0)}
            onClick={start}
          >
            {t(messages.start)}
          </GoldButton>
          {waiting && (
            <Button color="inherit" onClick={() => showBattle(waiting)}>
              {t(messages.resume)}
            </Button>
          )}
        </Box>
      </ArenaTheme>
      <Box
        sx={{
          width: 'clamp(270px, 22vw, 360px)',
          flex: 'none',
          overflowY: 'auto',
          borderLeft: 1,
          borderColor: 'divider',
        }}
      >
        {lineups.map((lineup) => (
          <LineupPanel key={lineup} shown={shown} lineup={lineup} />
        ))}
      </Box>
    </Box>
  );
}

export function SetupPage() {
  const tab = useSetup((state) => state.tab);
  const hasUnits = entriesOf(useWorkspace(), 'units').length > 0;
  const shown = useEncounter();
  return (
    <Box onClickCapture={keepFocus} sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
      <SandboxBar tab={tab}>{tab === 'setup' && <PresetAndSeed />}</SandboxBar>
      {tab === 'scenarios' ? <ScenarioList /> : hasUnits && shown ? <BattleSetup shown={shown} /> : <NoUnits />}
    </Box>
  );
}
