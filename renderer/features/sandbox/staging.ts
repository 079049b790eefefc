// What a battle's source comes to with the workspace as it is now.
import { freeId } from '#shared/base/ids';
import { fileStem } from '#shared/base/paths';
import { verbatim, type Text } from '#shared/base/text';
import { stepsOf } from '#shared/battle/run-scenario';
import { enemiesOf, type RunPlan } from '#shared/battle/run/run-plan';
import type { Run } from '#shared/battle/run/run-state';
import { battleOf } from '#shared/battle/run/run-steps';
import { setupOfEncounter } from '#shared/battle/sandbox/encounter-setup';
import { counterparts, draftedEncounter, type SetupDraft } from '#shared/battle/sandbox/setup-draft';
import { trialOf, type Triable } from '#shared/battle/sandbox/trial';
import { readScenario } from '#shared/battle/scenario';
import { setupSchema, type Setup } from '#shared/battle/setup';
import { matchupOf, withAddition } from '#shared/lab/matchup';
import { encounterSchema } from '#shared/schema/standalone';
import { nameOf } from '#shared/workspace/entry';
import { findEntry, nameOfId, type Workspace } from '#shared/workspace/workspace';
import type { Move } from './battle/script';
import type { BattleSource, KeptBattle } from './kept-battle';
import { setupMessages, trialMessages } from './setup/messages';

/** All that sources are read from. */
export interface BattleSources {
  workspace: Workspace;
  drafts: readonly SetupDraft[];
  run(): { plan: RunPlan; run: Run } | undefined;
}

export interface PreparedBattle {
  title: Text;
  setup: Setup;
  /** What comes before the user's own moves. */
  script?: readonly Move[];
}

/** Undefined if there is nobody to fight. */
export function trialSource(workspace: Workspace, entry: Triable): BattleSource | undefined {
  const trial = trialOf(workspace, entry);
  const { kind, key } = entry;
  return trial && { is: 'trial', kind, key, arena: encounterSchema.parse(trial.arena), steps: trial.steps };
}

/** Undefined if the source is gone, or cannot be read. */
export function stagingOf(source: BattleSource, world: BattleSources): PreparedBattle | undefined {
  const { workspace } = world;
  switch (source.is) {
    case 'setup': {
      const { encounter, saved } = draftedEncounter(workspace, source.key, world.drafts) ?? {};
      const title = saved ? nameOf(saved) : setupMessages.custom;
      return encounter && { title, setup: setupOfEncounter(workspace, encounter) };
    }
    case 'record': {
      const entry = findEntry(workspace, source.kind, source.key);
      const trial = entry && trialOf(workspace, entry);
      return trial && { title: nameOf(entry), setup: trial.setup };
    }
    case 'trial': {
      const title = trialMessages.trying(nameOfId(workspace, source.kind, source.key));
      return { title, setup: setupOfEncounter(workspace, source.arena), script: source.steps };
    }
    case 'scenario': {
      const { value } = readScenario(workspace.files.get(source.file)?.document ?? {});
      const title = verbatim(value?.name || fileStem(source.file));
      return value && { title, setup: setupSchema.parse(value), script: stepsOf(value) };
    }
    case 'run': {
      const { plan, run } = world.run() ?? {};
      const setup = plan && run && battleOf(plan, run);
      if (!setup || run.phase.is !== 'battle') return undefined;
      return { title: nameOfId(workspace, 'encounters', run.phase.fight.encounter), setup };
    }
    case 'study': {
      const matchup = withAddition(workspace, matchupOf(workspace, source.choice), source.added);
      return matchup && { title: matchup.title, setup: matchup.setup, script: [{ playOut: source.policy }] };
    }
    case 'studiedRun': {
      const entry = findEntry(workspace, 'encounters', source.key);
      if (!entry) return undefined;
      const units = [...source.setup.units.slice(0, 1), ...enemiesOf(workspace, entry.value)];
      return { title: nameOf(entry), setup: { ...source.setup, units }, script: [{ playOut: source.policy }] };
    }
  }
}

/** Steps name their targets by id, and luck follows from it, so whoever was in the battle before keeps theirs. */
function withIdsOf(earlier: Setup, setup: Setup): Setup {
  const anonymous = (units: Setup['units']) => units.map((unit) => ({ ...unit, id: undefined }));
  const [olds, news] = [anonymous(earlier.units), anonymous(setup.units)];
  const pairs = counterparts(news, olds);
  const inherited = news.map((unit) => earlier.units[olds.findIndex((old) => old === pairs.get(unit))]?.id);
  const taken = new Set(inherited);
  const units = setup.units.map((unit, at) => {
    const id = inherited[at] ?? (taken.has(unit.id) ? freeId(unit.unit, (other) => taken.has(other)) : unit.id);
    taken.add(id);
    return { ...unit, id };
  });
  return { ...setup, units };
}

/** The battle's title and set-up as its source has them now. */
export function preparedAgain(
  battle: KeptBattle,
  world: BattleSources,
): { title: Text; setup: Setup; isAdrift: boolean } {
  const staging = stagingOf(battle.source, world);
  // A scenario's ids are written in its file.
  const hasOwnIds = battle.source.is === 'scenario';
  const setup = !staging ? battle.setup : hasOwnIds ? staging.setup : withIdsOf(battle.setup, staging.setup);
  return { title: (staging ?? battle).title, setup: { ...setup, ...battle.options }, isAdrift: !staging };
}
