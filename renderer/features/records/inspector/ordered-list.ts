import { useEffect, useRef, type KeyboardEvent } from 'react';
import { controlsIn } from '../../../kit/keep-focus';
import { chordOf } from '../../../kit/keys';

export const moveChords = { up: 'Alt+ArrowUp', down: 'Alt+ArrowDown' };

export interface OrderedList {
  length: number;
  move(index: number, by: number): void;
  remove(index: number): void;
}

/** The edits of a list whose rows are the `role="group"` children of `ref`. The focus goes with the item. */
export function useOrderedList<Item>(items: readonly Item[], onChange: (items: Item[]) => void) {
  const ref = useRef<HTMLDivElement>(null);
  const wanted = useRef<{ index: number; find(controls: HTMLElement[]): HTMLElement | undefined }>(undefined);
  const controlsAt = (index: number) => controlsIn(ref.current?.querySelectorAll(':scope > [role=group]')[index]);
  useEffect(() => {
    const { index, find } = wanted.current ?? {};
    wanted.current = undefined;
    if (index !== undefined) (find?.(controlsAt(index)) ?? controlsAt(index)[0])?.focus();
  }, [items]);

  const nameOf = (control: Element | null) =>
    control instanceof HTMLInputElement ? control.labels?.[0]?.textContent : control?.ariaLabel;

  function move(index: number, by: number): void {
    if (items[index + by] === undefined) return;
    const name = nameOf(document.activeElement);
    wanted.current = { index: index + by, find: (controls) => controls.find((control) => nameOf(control) === name) };
    onChange(items.toSpliced(index, 1).toSpliced(index + by, 0, ...items.slice(index, index + 1)));
  }

  return {
    ref,
    length: items.length,
    move,
    remove: (index: number): void => onChange(items.toSpliced(index, 1)),
    add(item: Item): void {
      wanted.current = {
        index: items.length,
        find: (controls) => controls.find((control) => control.matches('input, textarea')),
      };
      onChange([...items, item]);
    },
    /** For a row's `onKeyDownCapture`, since a select would take the same keys to open. */
    keysOf: (index: number) => (event: KeyboardEvent) => {
      const by = { [moveChords.up]: -1, [moveChords.down]: 1 }[chordOf(event)];
      const { target, currentTarget: row } = event;
      if (by === undefined || !(target instanceof Element) || !row.contains(target)) return;
      // In a list inside a list, the keys are the inner one's.
      if ((target.closest('[data-item]') ?? row) !== row) return;
      event.preventDefault();
      event.stopPropagation();
      move(index, by);
    },
  };
}
