import type { PointerEvent as ReactPointerEvent } from 'react';

/** Follows a pointer from a press on a handle, giving the horizontal distance moved. */
export function dragHorizontally(
  press: ReactPointerEvent<HTMLElement>,
  onMove: (distance: number) => void,
  onEnd: (distance: number) => void,
): void {
  press.preventDefault();
  const handle = press.currentTarget;
  const listening = new AbortController();
  let distance = 0;
  handle.setPointerCapture(press.pointerId);
  const move = ({ clientX }: PointerEvent): void => onMove((distance = clientX - press.clientX));
  const end = (): void => {
    listening.abort();
    onEnd(distance);
  };
  handle.addEventListener('pointermove', move, { signal: listening.signal });
  handle.addEventListener('lostpointercapture', end, { signal: listening.signal });
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
