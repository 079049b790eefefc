// The battle that shows, and what the user does in it.
import { z } from 'zod';
import { stepRefusalOf } from '#shared/battle/act';
import type { Origin } from '#shared/battle/events';
import { aiSteps, withSteps, type Replay } from '#shared/battle/replay';
import type { Step } from '#shared/battle/steps';
import type { UnitView } from '#shared/battle/view';
import type { Address } from '#shared/workspace/entry';
import { notify } from '../../../kit/app-state';
import { createKept } from '../../../session/kept';
import { currentWorkspace } from '../../../session/session-state';
import { renamedBattle, type KeptBattle } from '../kept-battle';
import { onRenames } from '../on-renames';
import { runInProgress, useRun } from '../run/run-state';
import { keepBattle, shownBattle, useSandbox } from '../sandbox-state';
import { useSetup } from '../setup/setup-state';
import type { BattleSources } from '../staging';
import { followed, recorded, renamedOpen, upTo, viewAtEnd, type OpenBattle } from './open-battle';
import { play, stopPlayback, usePlayback } from './playback';
import { scheduleOf } from './schedule';
import { extended, playScript, scriptUpTo, type Move } from './script';

const panelSchema = z.enum(['log', 'edit', 'tools']);

interface BattleState {
  open?: OpenBattle;
  panel: z.infer<typeof panelSchema>;
  inspected?: Address;
  /** Otherwise the user plays the enemies and summons of a grid battle too. */
  othersPlay: boolean;
}

export const useBattle = createKept<BattleState>(
  'battle',
  { panel: 'log', othersPlay: true },
  { othersPlay: z.boolean() },
);

/** How each kept battle was last played, so that one that has waited can say what edits did to it meanwhile. */
const lastPlayed = new WeakMap<KeptBattle, OpenBattle>();

export const currentWorld = (): BattleSources => ({
  workspace: currentWorkspace(),
  drafts: useSetup.getState().drafts,
  run: () => runInProgress(currentWorkspace(), useRun.getState()),
});

export const currentBattle = (kept: KeptBattle): OpenBattle => followed(kept, lastPlayed.get(kept), currentWorld());

export function setOpen(open: OpenBattle): void {
  const { kept } = open;
  lastPlayed.set(kept, open);
  if (!useSandbox.getState().battles.includes(kept)) keepBattle(kept);
  if (useBattle.getState().open?.kept.id !== kept.id) {
    const inspected = kept.source.is === 'trial' ? { kind: kept.source.kind, key: kept.source.key } : undefined;
    useBattle.setState({ inspected, panel: inspected ? 'edit' : 'log' });
    useSandbox.setState({ shown: kept.id });
  }
  useBattle.setState({ open });
}

/** Plays the battle so far again, if the workspace, its source or `options` have changed it. */
export function followEdits(options?: KeptBattle['options']): void {
  const kept = shownBattle(useSandbox.getState());
  if (!kept) return;
  const wanted = options ? { ...kept, options: { ...kept.options, ...options } } : kept;
  const open = followed(wanted, lastPlayed.get(kept), currentWorld());
  if (open.whole !== useBattle.getState().open?.whole) stopPlayback();
  setOpen(open);
}

export const thenOthers = (): Move[] => (useBattle.getState().othersPlay ? ['others'] : []);

export function playBack(from: Replay, to: Replay, sequel?: () => void): void {
  const frames = to.taken.slice(from.taken.length).flatMap((stepResult) => stepResult.frames);
  play(scheduleOf(viewAtEnd(from), frames), sequel);
}

/** What came after the place where the user stands is dropped. */
function proceed(moves: readonly Move[]): void {
  const { open } = useBattle.getState();
  if (!open || usePlayback.getState().beat) return;
  const { data, kept, now } = open;
  const isAtEnd = now === open.whole.played && !now.stopped;
  const sofar = isAtEnd ? open.whole : playScript(data, kept.setup, scriptUpTo(open.whole, now.taken.length));
  const whole = extended(sofar, moves);
  const marks = { isPlayed: true, isRetried: kept.isRetried === true || !isAtEnd };
  setOpen(recorded({ ...open, kept: { ...kept, ...marks }, whole, now: whole.played, beforeEdit: undefined }));
  playBack(now, whole.played);
}

export function takeStep(step: Step): void {
  const battle = useBattle.getState().open?.now.battle;
  const refusal = battle && !usePlayback.getState().beat && stepRefusalOf(battle, step);
  if (refusal) notify(refusal.message);
  else proceed([step, ...thenOthers()]);
}

export function letAiPlay(until: 'turn' | 'end'): void {
  const battle = useBattle.getState().open?.now.battle;
  const steps = battle ? aiSteps(battle, until) : [];
  if (steps.length > 0) proceed([...steps, ...thenOthers()]);
}

/** To just after that many steps. */
export function goToStep(count: number): void {
  const { open } = useBattle.getState();
  stopPlayback();
  if (open) setOpen(recorded({ ...open, now: upTo(open, count), beforeEdit: undefined }));
}

/** Shows the steps that lie ahead one after another, until the playback is stopped. */
export function watch(): void {
  const { open } = useBattle.getState();
  const [next, ...rest] = open?.whole.played.taken.slice(open.now.taken.length) ?? [];
  if (!open || !next) return;
  if (usePlayback.getState().speed === Infinity) return goToStep(Infinity);
  const now = rest.length > 0 ? withSteps(open.now, [next.step]) : open.whole.played;
  setOpen(recorded({ ...open, now, beforeEdit: undefined }));
  playBack(open.now, now, watch);
}

export const inspectInBattle = (inspected: Address): void => useBattle.setState({ inspected, panel: 'edit' });

export const inspectOrigin = ({ kind, id }: Origin): void => inspectInBattle({ kind, key: id });

export const inspectUnit = ({ record }: UnitView): void => inspectInBattle({ kind: record.kind, key: record.id });

onRenames((newId, renames) => {
  const battles = useSandbox.getState().battles.map((kept) => {
    const last = lastPlayed.get(kept);
    if (!last) return renamedBattle(kept, newId);
    const open = renamedOpen({ ...last, kept }, newId, renames);
    lastPlayed.set(open.kept, open);
    return open.kept;
  });
  stopPlayback();
  useSandbox.setState({ battles });
  const [shown, { inspected }] = [shownBattle(useSandbox.getState()), useBattle.getState()];
  useBattle.setState({
    open: shown && lastPlayed.get(shown),
    inspected: inspected && { ...inspected, key: newId(inspected.kind, inspected.key) },
  });
});
