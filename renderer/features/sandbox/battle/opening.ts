// Opening a battle, starting it again, going back to one that waits, and closing it.
import type { Text } from '#shared/base/text';
import type { Step } from '#shared/battle/steps';
import { findEntry } from '#shared/workspace/workspace';
import { notify } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { currentWorkspace } from '../../../session/session-state';
import { placeOf, type BattleSource, type KeptBattle } from '../kept-battle';
import { dropBattles, isOfRun, showPage, useSandbox } from '../sandbox-state';
import { stagingOf, trialSource, type PreparedBattle } from '../staging';
import { currentWorld, playBack, setOpen, thenOthers, currentBattle } from './battle-state';
import { battleMessages as messages } from './messages';
import { performed, upTo, type OpenBattle } from './open-battle';
import { play, stopPlayback } from './playback';
import { scheduleOf } from './schedule';
import { isAction, type Move } from './script';

/** Such a battle is never dropped without an offer to bring it back. */
export const isInProgress = ({ isPlayed, result }: KeptBattle): boolean => isPlayed === true && result === 'ongoing';

const isTool = (move: Move): move is Step => move !== 'others' && !('playOut' in move) && !isAction(move);

/** How many of the moves only prepare the battle. */
const preparations = (script: readonly Move[]): number =>
  [...script, 'others' as const].findIndex((move) => !isTool(move));

function begin(kept: KeptBattle, given: readonly Move[], isAtStart: boolean): void {
  const prepared = preparations(given);
  // What was played already lies ahead, to be watched or played otherwise.
  const position = isAtStart && prepared < given.length ? prepared : undefined;
  const open = performed({ ...kept, script: [...given, ...thenOthers()], position }, currentWorkspace());
  setOpen(open);
  if (given.length > 0 && position !== 0) return playBack(upTo(open, position ?? given.length), open.now);
  const frames = [open.now.opening, ...open.now.taken].flatMap((stepResult) => stepResult.frames);
  play(scheduleOf(frames[0]?.view ?? open.now.opening.view, frames));
}

export function showBattle(kept: KeptBattle): void {
  stopPlayback();
  setOpen(currentBattle(kept));
  showPage('battle');
}

/** A run's battle is only had back in the run that it was of. */
const offerBack = (message: Text, kept: KeptBattle): void =>
  notify(message, {
    label: shellMessages.undo,
    run: () => {
      if (!isOfRun(kept) || useSandbox.getState().battles.some(({ id }) => id === kept.id)) showBattle(kept);
    },
  });

let lastId = 0;

/** Battles in progress wait meanwhile. `label` is what the lab calls this one. */
export function openBattle(source: BattleSource, options: KeptBattle['options'] = {}, label?: Text): void {
  const staging = stagingOf(source, currentWorld());
  if (!staging) return;
  const { battles } = useSandbox.getState();
  const isReplaced = (other: KeptBattle): boolean => placeOf(other.source) === placeOf(source);
  const lost = battles.filter(isReplaced).findLast(isInProgress);
  dropBattles((other) => isReplaced(other) || !(isOfRun(other) || isInProgress(other)));
  lastId = Math.max(lastId, ...battles.map(({ id }) => id)) + 1;
  const { title, setup, script = [] } = staging;
  const kept = { id: lastId, source, options, title, setup: { ...setup, ...options }, script: [] };
  begin({ ...kept, billing: label && { label } }, script, source.is !== 'scenario');
  showPage('battle');
  if (lost) offerBack(messages.closed(lost.title), lost);
}

export function closeBattle(kept: KeptBattle): void {
  dropBattles(({ id }) => id === kept.id);
  const { battles, shown } = useSandbox.getState();
  const next = battles.at(-1);
  if (next && shown === kept.id) showBattle(next);
  if (isInProgress(kept)) offerBack(messages.closed(kept.title), kept);
}

/** A trial is arranged afresh for its record as that is now. */
function renewed(source: BattleSource): BattleSource {
  const entry = source.is === 'trial' && findEntry(currentWorkspace(), source.kind, source.key);
  return (entry && trialSource(currentWorkspace(), entry)) || source;
}

/** One click drops every step, so those of an unfinished battle can be had back. */
export function startAgain({ kept }: OpenBattle, seed?: number): void {
  const source = renewed(kept.source);
  const { title, setup, script = [] }: PreparedBattle = stagingOf(source, currentWorld()) ?? { ...kept, script: [] };
  const options = seed === undefined ? kept.options : { ...kept.options, seed };
  const isRetried = kept.isRetried === true || kept.isPlayed === true;
  // Other dice may not allow what anyone played, so only the preparations stay.
  const isReseeded = seed !== undefined || (source.is === 'scenario' && options.seed !== undefined);
  const given = isReseeded ? script.slice(0, preparations(script)) : script;
  begin({ ...kept, source, options, title, setup: { ...setup, ...options }, isPlayed: false, isRetried }, given, true);
  if (isInProgress(kept)) offerBack(messages.restarted, kept);
}

export const reseed = (open: OpenBattle): void => startAgain(open, open.kept.setup.seed + 1);
