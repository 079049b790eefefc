// Runs a test bench in real time, from the keyboard.
import { useEffect, useMemo, useState } from 'react';
import { createStore } from 'zustand';
import type { Vector } from '#shared/schema/tables/skills';
import type { Scene } from '#shared/stage/frame';
import { TestBench } from '#shared/stage/test-bench';
import { useLatest } from '../../../kit/use-latest';
import { isKeyTaken } from '../../../kit/use-screen-keys';
import { startClock } from '../frame-clock';

/** By position, so that they work in Hangul mode and on any layout. */
const directions: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, 1],
  KeyS: [0, -1],
};

function watchWalkingKeys(signal: AbortSignal): () => Vector {
  const held = new Set<string>();
  const press = (event: KeyboardEvent): void => {
    if (!directions[event.code] || event.ctrlKey || event.metaKey || event.shiftKey || isKeyTaken(event)) return;
    event.preventDefault();
    held.add(event.code);
  };
  window.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', ({ code }) => held.delete(code), { signal });
  window.addEventListener('blur', () => held.clear(), { signal });
  const along = (axis: 0 | 1): number =>
    Math.sign([...held].reduce((sum, code) => sum + (directions[code]?.[axis] ?? 0), 0));
  return () => [along(0), along(1)];
}

export type RunningBench = ReturnType<typeof useBench>;

export function useBench(scene: Scene, frameRate: number) {
  const [round, setRound] = useState(0);
  const running = useMemo(
    () => ({
      round,
      bench: new TestBench({ dummies: [], walls: [] }, frameRate),
      ticker: createStore(() => ({ frame: 0 })),
    }),
    [frameRate, round],
  );
  const advance = useLatest((frames: number, direction: Vector) => {
    const { bench, ticker } = running;
    bench.place(scene);
    for (let frame = 0; frame < frames; frame++) bench.step(direction);
    ticker.setState({ frame: bench.frame.frame });
  });
  useEffect(() => {
    const listening = new AbortController();
    const direction = watchWalkingKeys(listening.signal);
    const stop = startClock(frameRate, (frames) => advance(frames, direction()));
    listening.signal.addEventListener('abort', stop);
    return () => listening.abort();
  }, [frameRate, advance]);
  return { ...running, restart: () => setRound(round + 1) };
}
