// Plays beats in real time. Popups and announcements outlive their beats, so that the next never cuts one short.
import { z } from 'zod';
import type { BattleEvent } from '#shared/battle/events';
import { createKept } from '../../../session/kept';
import { announces, popsUp, timing, type Beat } from './schedule';

export const speeds = [0.5, 1, 2, 4, Infinity] as const;

export interface Notice {
  id: number;
  event: BattleEvent;
  /** Keeps it clear of the others that show at the same place. */
  row: number;
}

interface Playback {
  speed: number;
  /** While there is one, no input is taken. */
  beat?: Beat & { id: number; framesLeft: number };
  /** What is done when the beats have run out, unless they are stopped. */
  sequel?: () => void;
  popups: readonly Notice[];
  announcements: readonly Notice[];
}

export const usePlayback = createKept<Playback>(
  'playback',
  { speed: 1, popups: [], announcements: [] },
  // JSON writes Infinity as null.
  {
    speed: z
      .number()
      .positive()
      .nullable()
      .transform((speed) => speed ?? Infinity),
  },
);

let timer: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;

const milliseconds = (seconds: number): number => (seconds * 1000) / usePlayback.getState().speed;
const unitOf = (event: BattleEvent): string | undefined => ('unit' in event ? event.unit : undefined);

function show(list: 'popups' | 'announcements', event: BattleEvent, seconds: number): void {
  const showing = usePlayback.getState()[list];
  const rows = showing.filter((other) => unitOf(other.event) === unitOf(event)).map(({ row }) => row);
  const notice = { id: ++lastId, event, row: [...rows.keys()].find((row) => !rows.includes(row)) ?? rows.length };
  usePlayback.setState({ [list]: [...showing, notice] });
  const remove = (): void => usePlayback.setState((now) => ({ [list]: now[list].filter((other) => other !== notice) }));
  setTimeout(remove, milliseconds(seconds));
}

export function stopPlayback(): void {
  clearTimeout(timer);
  usePlayback.setState({ beat: undefined, sequel: undefined });
}

export function play(beats: readonly Beat[], sequel?: () => void, from = 0): void {
  const total = beats.at(-1)?.passed ?? 0;
  clearTimeout(timer);
  for (let at = from; at < beats.length && usePlayback.getState().speed < Infinity; at++) {
    const beat = beats[at];
    if (beat?.event && popsUp(beat.event)) show('popups', beat.event, timing.popup);
    if (beat?.event && announces(beat.event)) show('announcements', beat.event, timing.announcement);
    if (!beat?.seconds) continue;
    timer = setTimeout(() => play(beats, sequel, at + 1), milliseconds(beat.seconds));
    return usePlayback.setState({ beat: { ...beat, id: ++lastId, framesLeft: total - beat.passed }, sequel });
  }
  stopPlayback();
  sequel?.();
}
