// A run between two choices. It is plain data, and never changes: each choice makes a new one.
import type { Text } from '../../base/text';
import type { Origin } from '../events';
import { seedOfWord, mixSeed, Stream } from '../random';
import type { Fight, PlannedNode, RunPlan } from './run-plan';

export interface Ware {
  kind: 'cards' | 'relics';
  id: string;
  price: number;
  sold: boolean;
}

export type Phase =
  | { is: 'map' }
  | { is: 'battle'; fight: Fight }
  /** The gold and the relic are the hero's already. */
  | { is: 'reward'; gold: number; relic?: string; cards: readonly string[] }
  | { is: 'shop'; wares: readonly Ware[] }
  | { is: 'rest'; healed: number }
  | { is: 'clear' | 'defeat' };

export interface RunNews {
  by: Origin;
  line: Text;
}

export interface Run {
  seed: number;
  /** The node chosen on each floor so far. */
  path: readonly number[];
  hp: number;
  maxHp: number;
  gold: number;
  deck: readonly string[];
  relics: readonly string[];
  potions?: readonly string[];
  /** What its relics have counted so far. */
  kept?: Record<string, number>;
  victories: number;
  /** What the hero set out with. */
  outfit: Pick<Run, 'gold' | 'maxHp' | 'deck' | 'relics'>;
  /** What abilities have done since the last choice, outside battle. */
  news?: readonly RunNews[];
  /** The records in the loops of triggers that were stopped outside battle. */
  loops?: readonly Origin[];
  /** A battle was played with the designer's tools, with steps taken back, or to another end after an edit. */
  isAssisted?: boolean;
  phase: Phase;
}

export const isOver = ({ phase }: Run): boolean => phase.is === 'clear' || phase.is === 'defeat';

export const nodeAt = ({ floors }: RunPlan, { path }: Run): PlannedNode | undefined =>
  floors[path.length - 1]?.[path.at(-1) ?? 0];

/** A floor's nodes share its width equally, and a node leads to those of the next floor that its share touches. */
export const leadsTo = (from: number, fromCount: number, to: number, toCount: number): boolean =>
  to * fromCount <= (from + 1) * toCount && from * toCount <= (to + 1) * fromCount;

/** The places on the next floor that can be chosen now. */
export function nextNodes({ floors }: RunPlan, { path, phase }: Run): number[] {
  const next = phase.is === 'map' ? (floors[path.length] ?? []) : [];
  const count = floors[path.length - 1]?.length ?? 1;
  // The map may have been edited since the last choice.
  const from = Math.min(path.at(-1) ?? 0, count - 1);
  return [...next.keys()].filter((to) => leadsTo(from, count, to, next.length));
}

/** Each purpose has its own stream on each floor, so that one choice changes nothing that a later floor offers. */
export const streamFor = ({ seed, path }: Run, purpose: string): Stream =>
  new Stream(mixSeed(seed, seedOfWord(`${purpose} ${path.length} ${path.at(-1)}`)));

/** Up to `count` different ones. */
export function pick<Item>(items: readonly Item[], count: number, stream: Stream): Item[] {
  const left = [...items];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() => left.splice(stream.below(left.length), 1));
}
