// The engine resolves a step at once. This spreads its events over time, as the game would show them.
import { sameJson } from '#shared/base/json/value';
import type { BattleEvent } from '#shared/battle/events';
import type { ReplayFrame } from '#shared/battle/replay';
import type { BattleView } from '#shared/battle/view';

/** In seconds, at normal speed. */
export const timing = {
  strike: 0.35,
  popup: 0.6,
  death: 0.4,
  enemyHighlight: 0.45,
  enemyGap: 0.15,
  beforeHero: 0.45,
  enemyCard: 0.3,
  walk: 0.09,
  notice: 0.18,
  announcement: 1.5,
};

/** What shows for a while. */
export interface Beat {
  view: BattleView;
  seconds: number;
  /** How many of the frames have come to pass. */
  passed: number;
  /** It pops up, or announces itself, as the beat begins. */
  event?: BattleEvent;
  striking?: { by: string | undefined; units: readonly string[] };
  dying?: readonly string[];
}

export const popsUp = (event: BattleEvent): boolean =>
  ['damage', 'healed', 'statusGained', 'prevented', 'turnSkipped'].includes(event.type);

export const announces = (event: BattleEvent): boolean =>
  ['tagCombo', 'needsCode', 'loopStopped'].includes(event.type) ||
  (event.type === 'fired' && (event.origin.kind === 'relics' || event.origin.kind === 'classCombos')) ||
  (event.type === 'cardCreated' && event.trigger?.kind === 'battleMechanics');

const isHero = ({ units }: BattleView, id: string | undefined): boolean =>
  units.some((unit) => unit.id === id && unit.isHero);

/** The frames of the hits that land together with the one at `from`: an area's, until a victim comes up again. */
function volleyFrom(frames: readonly ReplayFrame[], from: number): Map<string, number> {
  const volley = new Map<string, number>();
  for (let at = from; at < frames.length; at++) {
    const event = frames[at]?.event;
    if (!event || event.type === 'cardFinished' || event.type === 'turnEnded') break;
    if (event.type !== 'damage') continue;
    if (volley.has(event.unit) || (at > from && event.cause !== 'card')) break;
    volley.set(event.unit, at);
  }
  return volley;
}

function pauseAfter({ event, view }: ReplayFrame): number {
  if (event.type === 'turnStarted') return isHero(view, event.unit) ? 0 : timing.enemyHighlight;
  if (event.type === 'turnEnded') return isHero(view, event.unit) ? 0 : timing.enemyGap;
  if (event.type === 'cardPlayed') return isHero(view, event.unit) ? 0 : timing.enemyCard;
  if (event.type === 'turnSkipped') return timing.enemyHighlight;
  if (event.type === 'damage') return 0;
  return popsUp(event) || announces(event) || event.type === 'summoned' ? timing.notice : 0;
}

const withStanding = (view: BattleView, ids: readonly string[]): BattleView =>
  ids.length === 0
    ? view
    : { ...view, units: view.units.map((unit) => (ids.includes(unit.id) ? { ...unit, alive: true } : unit)) };

/** A loop that was stopped is shown only this far, and then where it ended. */
const framesOfLoop = 6;

function restOfLoops(frames: readonly ReplayFrame[]): Set<number> {
  const rest = new Set<number>();
  let from = 0;
  for (const [end, { event: stop }] of frames.entries()) {
    if (stop.type !== 'loopStopped') continue;
    const isOfLoop = ({ event }: ReplayFrame): boolean =>
      event.type !== 'died' &&
      stop.loop.some((origin) =>
        sameJson({ ...origin }, { ...(event.type === 'fired' ? event.origin : event.trigger) }),
      );
    const places = frames.slice(from, end).flatMap((frame, at) => (isOfLoop(frame) ? from + at : []));
    for (const at of places.slice(framesOfLoop)) rest.add(at);
    from = end;
  }
  return rest;
}

/** `start` is what shows before the first frame. The last beat waits for the last number to fade. */
export function scheduleOf(start: BattleView, frames: readonly ReplayFrame[]): Beat[] {
  const beats: Beat[] = [];
  let [before, volleyEnd, followsOthers, popupLeft] = [start, -1, !isHero(start, start.active), 0];
  // An area's dead fall together, once all of its numbers are up.
  let dying: string[] = [];
  const add = (beat: Beat): void => {
    beats.push(beat);
    popupLeft = (beat.event?.type === 'damage' ? timing.popup : popupLeft) - beat.seconds;
  };
  const unshown = restOfLoops(frames);
  frames.forEach((frame, at) => {
    const { event } = frame;
    if (unshown.has(at)) return void (before = frame.view);
    const waiting = { view: before, passed: at };
    if (event.type === 'died') dying.push(event.unit);
    if (dying.length > 0 && at > volleyEnd && event.type !== 'counter') {
      add({ ...waiting, seconds: timing.death, dying });
      dying = [];
    }
    const view = withStanding(frame.view, dying);
    if (event.type === 'damage' && at > volleyEnd) {
      const volley = volleyFrom(frames, at);
      volleyEnd = Math.max(...volley.values());
      add({ ...waiting, seconds: timing.strike, striking: { by: event.by, units: [...volley.keys()] } });
    }
    if (event.type === 'turnStarted' || event.type === 'turnSkipped') {
      if (followsOthers && isHero(view, event.unit)) add({ ...waiting, seconds: timing.beforeHero });
      followsOthers = !isHero(view, event.unit);
    }
    for (const tile of event.type === 'moved' ? event.path.slice(1) : []) {
      const units = view.units.map((unit) =>
        'unit' in event && unit.id === event.unit ? { ...unit, at: tile } : unit,
      );
      add({ view: { ...view, units }, passed: at, seconds: timing.walk });
    }
    add({ view, event, passed: at + 1, seconds: at < volleyEnd ? 0 : pauseAfter(frame) });
    before = view;
  });
  if (popupLeft > 1e-9) add({ view: before, passed: frames.length, seconds: popupLeft });
  return beats;
}
