import type { KeyboardEvent } from 'react';
import { clamp } from './drag';
import { chordOf } from './keys';

const moves: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };
const ends: Record<string, number> = { Home: -Infinity, End: Infinity };

/** Where a key moves the choice in a list of `count`, if it is one that does. It then takes the key. */
export function indexAfterKey(event: KeyboardEvent, index: number, count: number): number | undefined {
  const move = moves[chordOf(event)] ?? ends[chordOf(event)];
  if (move === undefined) return undefined;
  event.preventDefault();
  return clamp(index + move, 0, count - 1);
}
