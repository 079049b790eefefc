// The playhead that canvases and a timeline share.
import { useEffect, useState } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { clamp } from '../../../kit/drag';
import { startClock } from '../frame-clock';

interface Playback {
  frame: number;
  length: number;
  playing: boolean;
  loops: boolean;
  slow: boolean;
}

export type Player = StoreApi<Playback>;

export function usePlayer(length: number, frameRate: number): Player {
  const [player] = useState(() =>
    createStore<Playback>(() => ({ frame: 0, length, playing: false, loops: true, slow: false })),
  );
  const playing = useStore(player, (playback) => playback.playing);
  const slow = useStore(player, (playback) => playback.slow);

  useEffect(() => player.setState(({ frame }) => ({ length, frame: Math.min(frame, length - 1) })), [player, length]);
  useEffect(() => {
    if (!playing) return undefined;
    return startClock(slow ? frameRate / 4 : frameRate, (passed) =>
      player.setState(({ frame, length: end, loops }) =>
        loops || frame + passed < end ? { frame: (frame + passed) % end } : { frame: end - 1, playing: false },
      ),
    );
  }, [player, playing, slow, frameRate]);
  return player;
}

export const seek = (player: Player, frame: number): void =>
  player.setState(({ length }) => ({ frame: clamp(frame, 0, length - 1), playing: false }));

export const stepBy = (player: Player, frames: number): void => seek(player, player.getState().frame + frames);

export const togglePlaying = (player: Player): void =>
  player.setState(({ playing, frame, length }) => ({
    playing: !playing,
    frame: !playing && frame >= length - 1 ? 0 : frame,
  }));

/** After the last of `frames` it goes round to the first. */
export function seekNext(player: Player, frames: readonly number[]): void {
  const sorted = frames.toSorted((a, b) => a - b);
  const next = sorted.find((frame) => frame > player.getState().frame) ?? sorted[0];
  if (next !== undefined) seek(player, next);
}

export const playerKeys = (player: Player): Record<string, () => void> => ({
  Space: () => togglePlaying(player),
  ArrowLeft: () => stepBy(player, -1),
  ArrowRight: () => stepBy(player, 1),
  PageUp: () => stepBy(player, -10),
  PageDown: () => stepBy(player, 10),
  Home: () => seek(player, 0),
  End: () => seek(player, Infinity),
});
