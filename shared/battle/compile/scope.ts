// Where a tree stands while it is compiled, and the slots that it takes in a unit's values.
import { own, type Json, type JsonObject } from '../../base/json/value';
import type { Card } from '../../schema/tables/cards';
import type { CompiledCard, CompiledCounter, RulePart, Rulebook, RunAction } from '../compiled';
import type { Origin } from '../events';

/** Gives each name its own place in a unit's values. */
export class ValueSlots {
  count = 0;
  private readonly places = new Map<string, number>();
  private readonly numbers = new Map<string, number>();

  of(name: string, size = 1): number {
    let slot = this.places.get(name);
    if (slot === undefined) {
      this.places.set(name, (slot = this.count));
      this.count += size;
    }
    return slot;
  }

  /** Those whose values a run carries from one battle to the next. */
  lasting(): [string, number][] {
    return [...this.places].filter(([name]) => name.startsWith(lastingPrefix));
  }

  /** A number for a name that an event carries, such as a signal's. It takes no slot. */
  numberOf(name: string): number {
    // The lowest bits are those of `Flag`.
    if (!this.numbers.has(name)) this.numbers.set(name, 8 * (this.numbers.size + 1));
    return this.numbers.get(name) ?? 0;
  }
}

/** The same word as the one in the source, which a word that was posted to a worker is not. Only those compare at once. */
export const interned = <Word extends string>(word: Word): Word => Object.keys({ [word]: 0 })[0] as Word;

export const lastingPrefix = 'run/';

export const newPart = (origin?: Origin): RulePart => ({
  origin,
  pool: undefined,
  abilities: [],
  needs: [],
  needsOfPool: [],
  resets: [],
  counter: undefined,
  card: undefined,
  asks: false,
  marks: false,
});

/** Simultaneous abilities of one `order` go by this. */
export const AbilityGroup = { granted: 0, status: 1, relic: 2, card: 3, unit: 4, mechanic: 5 } as const;

export interface RuleScope {
  rules: Rulebook;
  origin: Origin;
  /** Tells its slots from those of any other record, and from another copy of this one. */
  key: string;
  /** The record's columns. */
  fields: JsonObject;
  part: RulePart;
  /** Where it stands among the records whose abilities are heard at one time. */
  group: number;
  position: number;
  /** The slot that says whether a unit holds its abilities, or -1 where a card does. */
  heldAt: number;
  /** Where a card holds them: which cards. */
  isOn?: (card: CompiledCard) => boolean;
  /** The record's own stacks. */
  counter(): CompiledCounter;
  /** What acting costs the record: a potion is used up. */
  spending?: (run: RunAction) => RunAction;
  /** How the actions are aimed. An ability's are not. */
  aim?: Pick<Card, 'target' | 'range'> & { radius: number; by: 'card' | 'intent'; card?: Card };
  /** What the tree has done and asked so far, in the order of its actions. */
  notes: {
    /** What fixes each amount of the script, where the game fixes them. */
    fixes?: RunAction[];
    /** The formula in hand depends on what happens while the script runs. */
    isLate: boolean;
    hasKept: boolean;
    loops: number;
    /** Nothing has been compiled that could change an amount. */
    isFirst: boolean;
    abilities: number;
  };
}

export const newNotes = (): RuleScope['notes'] => ({
  isLate: false,
  hasKept: false,
  loops: 0,
  isFirst: true,
  abilities: 0,
});

/** An id, or `[key]` for the one in that column of the record. */
export function idIn({ fields }: RuleScope, written: string): string {
  if (!written.startsWith('[') || !written.endsWith(']')) return written;
  const value = own(fields, written.slice(1, -1));
  return typeof value === 'string' ? value : '';
}

export const numberOfCell = (value: Json | undefined): number =>
  typeof value === 'number' ? value : Number(value === true);

export function needCounter({ part }: RuleScope, counter: CompiledCounter): CompiledCounter {
  part.needs.push(() => counter.part());
  return counter;
}

/** For an action that can give it. One that only reads it needs no more than `rules.status`. */
export function needStatus(scope: RuleScope, written: string): CompiledCounter | undefined {
  const status = scope.rules.status(idIn(scope, written));
  return status && needCounter(scope, status);
}

/** One compiler for each word of a sort. */
export type Compilers<Node extends { type: string }, Result> = {
  [Type in Node['type']]: (node: Extract<Node, { type: Type }>, scope: RuleScope) => Result;
};

export function compileBy<Node extends { type: string }, Result>(
  compilers: Compilers<Node, Result>,
  node: Node,
  scope: RuleScope,
): Result {
  // Each entry takes the nodes of its own type.
  const compile = compilers[node.type as Node['type']] as (node: Node, scope: RuleScope) => Result;
  return compile(node, scope);
}
