import { useEffect, useRef, type MouseEvent, type RefObject } from 'react';
import { select, selectRows, type GridPosition, type GridModel } from './grid-model';

/** The cell under an event. The row's number is column −1. */
export function cellAt({ columns }: GridModel, target: EventTarget): GridPosition | undefined {
  const row = target instanceof Element ? target.closest<HTMLElement>('[data-row]')?.dataset.row : undefined;
  const id = target instanceof Element ? target.closest<HTMLElement>('[data-column]')?.dataset.column : undefined;
  return row === undefined ? undefined : { row: Number(row), column: columns.findIndex((column) => column.id === id) };
}

/** Selecting with the mouse: click, shift-click, and drag over cells or row numbers. */
export function useGridPointer(model: GridModel, boxRef: RefObject<HTMLTextAreaElement | null>) {
  const pressed = useRef<GridPosition>(undefined);
  useEffect(() => {
    const release = (): void => (pressed.current = undefined);
    window.addEventListener('mouseup', release);
    return () => window.removeEventListener('mouseup', release);
  }, []);

  const stretch = (from: GridPosition, to: GridPosition): void =>
    from.column < 0 ? selectRows(model, from.row, to.row) : select(model, from, to);

  return {
    onMouseDown(event: MouseEvent): void {
      const { target, currentTarget, shiftKey, button } = event;
      if (target === boxRef.current || !(target instanceof Node) || !currentTarget.contains(target)) return;
      event.preventDefault();
      // Leaving the text box ends a composition and enters the text.
      boxRef.current?.blur();
      boxRef.current?.focus({ preventScroll: true });
      const cell = cellAt(model, target);
      if (!cell) return;
      const { top, bottom, left, right } = model.range;
      if (
        button !== 0 &&
        cell.row >= top &&
        cell.row <= bottom &&
        (cell.column < 0 || (cell.column >= left && cell.column <= right))
      )
        return;
      pressed.current = shiftKey ? { row: model.active.row, column: cell.column < 0 ? -1 : model.active.column } : cell;
      stretch(pressed.current, cell);
    },
    onMouseMove({ target, buttons }: MouseEvent): void {
      const cell = pressed.current && buttons === 1 ? cellAt(model, target) : undefined;
      const isElsewhere = cell && (cell.row !== model.corner.row || cell.column !== model.corner.column);
      if (pressed.current && isElsewhere) stretch(pressed.current, cell);
    },
  };
}
