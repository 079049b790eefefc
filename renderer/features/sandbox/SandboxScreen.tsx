import { useUses } from '../../session/game-parts';
import { BattlePage } from './battle/BattlePage';
import { RunPage } from './run/RunPage';
import { shownBattle, useSandbox } from './sandbox-state';
import { SetupPage } from './setup/SetupPage';

export function SandboxScreen() {
  const page = useSandbox((state) => (state.page === 'battle' && !shownBattle(state) ? 'setup' : state.page));
  const hasRuns = useUses().has('runs');
  if (page === 'battle') return <BattlePage />;
  return page === 'run' && hasRuns ? <RunPage /> : <SetupPage />;
}
