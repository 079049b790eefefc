// Whole lane runs. In their sums a victory is a clear, `turns` is the floor reached and `plays` the battles won.
import { joinTexts, type Text } from '../base/text';
import type { Policy } from '../battle/ai/policies';
import { planBattle } from '../battle/plan';
import { aiRunStep } from '../battle/run/play-run';
import { heroId, planRun, type RunPlan } from '../battle/run/run-plan';
import { isOver, type Run } from '../battle/run/run-state';
import { battleOf, startRun } from '../battle/run/run-steps';
import { setupSchema, type Preset } from '../battle/setup';
import { LoopTally, type Tally } from '../battle/tally';
import { nameOf } from '../workspace/entry';
import { findEntry, nameOfId, type Workspace } from '../workspace/workspace';
import { cautionsOf, noteLoops, type ArmPlayer } from './battle-player';
import { histogramIn, record } from './histogram';
import { decksOf } from './matchup';
import { balanceText } from './messages';
import type { Arm } from './study';

/** Its set-up is never played. It lists everyone and everything that can come up, so that the data is narrowed to them. */
export function runArmOf(
  workspace: Workspace,
  id: string,
  deckKey: string | undefined,
  preset: Preset,
): { arm: Arm; title: Text } | undefined {
  const entry = findEntry(workspace, 'runs', id);
  const deck = decksOf(workspace).find(({ key }) => key === deckKey);
  const plan = entry && planRun(workspace, entry.value, { hero: deck?.hero, preset });
  if (!plan || (deckKey && !deck)) return undefined;
  const { data, ...run } = { ...plan, deck: [...(deck?.cards ?? plan.deck)] };
  const fights = new Map(
    run.floors.flat().flatMap((node) => node.fights.map(({ encounter, enemies }) => [encounter, enemies] as const)),
  );
  const units = [
    {
      id: heroId,
      unit: run.hero,
      side: 'hero' as const,
      deck: [...run.deck, ...run.cardPool],
      relics: [...run.relics, ...run.relicPool],
    },
    ...[...fights.values()].flat().map((unit, index) => ({ ...unit, id: String(index) })),
  ];
  return {
    arm: { data, run, setup: { ...setupSchema.parse({ mode: 'lane', preset }), units } },
    title: joinTexts([nameOf(entry), deck?.name ?? nameOfId(workspace, 'units', run.hero)], ' — '),
  };
}

/** `fighting` is the run as it went into its last battle. */
function playThrough(plan: RunPlan, policy: Policy, seed: number, tally?: Tally): { run: Run; fighting: Run } {
  let run = startRun(plan, seed);
  let fighting = run;
  for (; !isOver(run); run = aiRunStep(plan, run, policy, tally)) if (run.phase.is === 'battle') fighting = run;
  return { run, fighting };
}

export function runPlayer({ data, setup }: Arm, route: NonNullable<Arm['run']>, policy: Policy): ArmPlayer {
  const plan = { ...route, data };
  const idleFloors = route.floors.flatMap((floor, index) =>
    floor.some(({ node, fights }) => node !== 'shop' && node !== 'rest' && fights.length === 0) ? [index + 1] : [],
  );
  const cautions = cautionsOf(planBattle(data, setup), [
    ...(idleFloors.length > 0 ? [balanceText.idleFloors(idleFloors)] : []),
    ...(route.cardPool.length === 0 ? [balanceText.noCardsOffered] : []),
  ]);
  const tally = new LoopTally();
  return {
    begin: (sums) => void Object.assign(sums, { cautions, ofRuns: true }),
    play(seed, sums) {
      const { run, fighting } = playThrough(plan, policy, seed, tally);
      for (const { kind, id } of run.loops ?? []) tally.fired('loops', `${kind}/${id}`);
      noteLoops(tally, sums);
      const isClear = run.phase.is === 'clear';
      if (!isClear && fighting.phase.is === 'battle')
        record(histogramIn(sums.counts.lostTo, fighting.phase.fight.encounter), run.path.length, seed);
      return {
        ending: isClear ? 'victory' : 'defeat',
        turns: run.path.length,
        plays: run.victories,
        hpLeft: isClear ? run.hp : 0,
      };
    },
  };
}

/** A run's last battle: its encounter, and its set-up with its own seed. */
export function lastBattleOf({ data, run }: Arm, policy: Policy, seed: number) {
  const plan = run && { ...run, data };
  const fighting = plan && playThrough(plan, policy, seed).fighting;
  const setup = fighting && battleOf(plan, fighting);
  return setup && fighting.phase.is === 'battle' ? { key: fighting.phase.fight.encounter, setup } : undefined;
}
