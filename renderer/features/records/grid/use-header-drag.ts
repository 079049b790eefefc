import { useRef, useState, type PointerEvent } from 'react';
import { isMovable, moveColumn } from '../schema/column-actions';
import type { GridModel } from './grid-model';

/** Less is a click that slipped. */
const leastDistance = 6;
const edge = 48;

/** Dragging a header to another place. `gap` is the place before which it would land. */
export function useHeaderDrag(model: GridModel) {
  const press = useRef<{ at: number; x: number; hasMoved?: true }>(undefined);
  const [drag, setDrag] = useState<{ at: number; gap: number }>();

  function onPointerMove({ currentTarget, clientX, pointerId, buttons }: PointerEvent<HTMLElement>): void {
    const pressed = press.current;
    if (!pressed || buttons !== 1 || (!pressed.hasMoved && Math.abs(clientX - pressed.x) < leastDistance)) return;
    pressed.hasMoved = true;
    currentTarget.setPointerCapture(pointerId);
    const frame = currentTarget.closest('[role=grid]')?.parentElement?.parentElement;
    const { left = 0, right = 0 } = frame?.getBoundingClientRect() ?? {};
    frame?.scrollBy(clientX > right - edge ? 24 : clientX < left + edge + (model.columns[0]?.width ?? 0) ? -24 : 0, 0);
    const cells = [...currentTarget.querySelectorAll('.cell')].map((cell) => cell.getBoundingClientRect());
    setDrag({ at: pressed.at, gap: 1 + cells.slice(1).filter((cell) => cell.left + cell.width / 2 < clientX).length });
  }

  return {
    drag,
    onPress(at: number, { clientX, button }: PointerEvent): void {
      press.current = button === 0 && isMovable(model, at) ? { at, x: clientX } : undefined;
    },
    /** For the row, which keeps the pointer, so that letting go is no click on a header. */
    row: {
      onPointerMove,
      onPointerUp(): void {
        press.current = undefined;
        if (drag) moveColumn(model, drag.at, drag.gap);
      },
      onLostPointerCapture: () => setDrag(undefined),
    },
  };
}
