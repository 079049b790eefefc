// A kept battle, played out on the workspace as it is now, and how it stood before the last edits.
import { sameJson } from '#shared/base/json/value';
import { joinTexts, type Text } from '#shared/base/text';
import { gameDataOf, type GameData } from '#shared/battle/data';
import { replay, type Replay } from '#shared/battle/replay';
import { withRenames, type NewId, type Rename } from '#shared/battle/sandbox/renames';
import { heroHp } from '#shared/battle/start';
import type { BattleView } from '#shared/battle/view';
import type { Workspace } from '#shared/workspace/workspace';
import { renamedBattle, type KeptBattle } from '../kept-battle';
import { preparedAgain, type BattleSources } from '../staging';
import { isAction, playScript, stepsTaken, type PlayedScript } from './script';

export interface OpenBattle {
  kept: KeptBattle;
  workspace: Workspace;
  data: GameData;
  whole: PlayedScript;
  /** `whole.played`, or the start of it after stepping back. */
  now: Replay;
  /** The battle as it stood before the edits that have been made since the last action. */
  beforeEdit?: { now: Replay; whole: Replay };
  /** Its source is gone, so its set-up is the last that could be read. */
  isAdrift?: boolean;
}

export const viewAtEnd = ({ taken, opening }: Replay): BattleView => (taken.at(-1) ?? opening).view;

const outcomeOf = ({ battle }: Replay): string =>
  [battle.result, battle.heroTurns, battle.heroPlays, heroHp(battle)].join();

/** With what is kept of it brought into line with what has been played. */
export function recorded(open: OpenBattle): OpenBattle {
  const { kept, whole, now } = open;
  const { script, played } = whole;
  const position = now === played ? undefined : now.taken.length;
  const billing = kept.billing && { outcome: outcomeOf(played), ...kept.billing };
  return { ...open, kept: { ...kept, script: [...script], position, result: played.battle.result, billing } };
}

export const upTo = ({ data, kept, whole: { played } }: Omit<OpenBattle, 'now'>, count: number): Replay =>
  count >= played.taken.length ? played : replay(data, kept.setup, stepsTaken(played, 0, Math.max(0, count)));

export function performed(kept: KeptBattle, workspace: Workspace): OpenBattle {
  const data = gameDataOf(workspace);
  const open = { kept, workspace, data, whole: playScript(data, kept.setup, kept.script) };
  return recorded({ ...open, now: upTo(open, kept.position ?? Infinity) });
}

/** The same steps on the data and the source as they are now. `last` is how it was played before, if it has been. */
export function followed(kept: KeptBattle, last: OpenBattle | undefined, world: BattleSources): OpenBattle {
  const { title, setup, isAdrift } = preparedAgain(kept, world);
  if (last?.data === gameDataOf(world.workspace) && sameJson(setup, last.kept.setup))
    return {
      ...last,
      workspace: world.workspace,
      isAdrift,
      kept: sameJson(title, kept.title) ? kept : { ...kept, title },
    };
  const open = performed({ ...kept, title, setup }, world.workspace);
  const isOverturned = (kept.result ?? 'ongoing') !== 'ongoing' && open.kept.result !== kept.result;
  return {
    ...open,
    kept: { ...open.kept, isRetried: kept.isRetried === true || isOverturned },
    isAdrift,
    beforeEdit: last && (last.beforeEdit ?? { now: last.now, whole: last.whole.played }),
  };
}

/** As it was last played but under the new ids, so that the next replay does not take a new id for a difference. */
export const renamedOpen = (open: OpenBattle, newId: NewId, renames: readonly Rename[]): OpenBattle =>
  performed(renamedBattle(open.kept, newId), withRenames(open.workspace, renames));

export const battleTitleOf = ({ kept: { title, billing }, whole }: OpenBattle): Text =>
  billing?.outcome === outcomeOf(whole.played) ? joinTexts([title, billing.label], ' · ') : title;

export const isAssisted = ({ kept, now }: OpenBattle): boolean =>
  kept.isRetried === true || now.taken.some(({ step }) => !isAction(step));
