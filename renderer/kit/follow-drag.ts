import type { PointerEvent as ReactPointerEvent } from 'react';

/** A press that wobbles less than this many pixels is a click. */
const slack = 3;

/** Follows a press until it is let go. `onEnd` has the last move, or none after a click or Escape. */
export function followDrag(
  press: ReactPointerEvent<HTMLElement>,
  onMove: (move: PointerEvent) => void,
  onEnd: (last: PointerEvent | undefined) => void,
): void {
  const { currentTarget: element, pointerId, clientX, clientY } = press;
  const listening = new AbortController();
  const { signal } = listening;
  let last: PointerEvent | undefined;
  const end = (result: PointerEvent | undefined): void => {
    listening.abort();
    onEnd(result);
  };
  const move = (event: PointerEvent): void => {
    if (last || Math.hypot(event.clientX - clientX, event.clientY - clientY) >= slack) onMove((last = event));
  };
  element.setPointerCapture(pointerId);
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointercancel', () => end(undefined), { signal });
  element.addEventListener('lostpointercapture', () => end(last), { signal });
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && end(undefined), { signal });
}
