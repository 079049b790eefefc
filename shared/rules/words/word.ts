// A word of the rules language is declared once. Its type, its checks, its notation, its form and its text follow from that.
import type { Json } from '../../base/json/value';
import { limits } from '../../base/limits';
import { text, type Text } from '../../base/text';
import type { GamePart } from '../game-parts';
import type { NamedKind } from '../notation/vocabulary';
import type { Phrase, Speaker } from './phrasing';

/** The parts of speech. */
export const sortNames = {
  action: text('Action', '동작'),
  value: text('Number', '수치'),
  condition: text('Condition', '조건'),
  units: text('Units', '유닛'),
  cards: text('Cards', '카드'),
  filter: text('Kind of card', '카드 종류'),
  event: text('Event', '이벤트'),
  quantity: text('Quantity', '바꿀 수치'),
  attempt: text('What is prevented', '막을 일'),
  ability: text('Ability', '능력'),
  step: text('Move', '행동'),
  chance: text('Possible move', '행동 후보'),
};
export type Sort = keyof typeof sortNames;

export interface Option {
  /** In notation. */
  written: string;
  name: Text;
}

export interface Bounds {
  min: number;
  max: number;
  isWhole: boolean;
}

export type SlotShape =
  /** `bounds` hold for a value that is written as a plain number. */
  | { is: 'node'; sort: Sort; bounds?: Bounds }
  | { is: 'list'; sort: Sort }
  | { is: 'number'; bounds: Bounds }
  | { is: 'choice'; choices: Readonly<Record<string, Option>> }
  | { is: 'reference'; to: NamedKind; special?: Readonly<Record<string, { name: Text; written: readonly string[] }>> }
  | { is: 'flag' }
  /** A `name` is one that the designer makes up, and uses again elsewhere. */
  | { is: 'text' | 'name' }
  | { is: 'column' }
  | { is: 'group' | 'groups'; slots: Slots };

export type Slot = SlotShape & {
  name: Text;
  default?: Json;
  isOptional?: true;
  /** What a form starts it with, where it has no default. */
  start?: Json;
  /** What leaving it out means. */
  absent?: Text;
  /** It is written in files and notation even when it holds its default. */
  isSpelled?: true;
  part?: GamePart;
};
export type Slots = Readonly<Record<string, Slot>>;

type SaidOf<S> = S extends { is: 'list' }
  ? Phrase[]
  : S extends { is: 'number' }
    ? number
    : S extends { is: 'flag' }
      ? boolean
      : S extends { is: 'text' | 'name' | 'column' }
        ? string
        : S extends { is: 'group'; slots: infer Inner }
          ? Said<Inner>
          : S extends { is: 'groups'; slots: infer Inner }
            ? Said<Inner>[]
            : Phrase;

/** Each slot, already put into words. */
export type Said<S> = {
  [Key in keyof S]: S[Key] extends { isOptional: true } ? SaidOf<S[Key]> | undefined : SaidOf<S[Key]>;
};

export type Measure = 'damage' | 'shield' | 'healing';

/** What card text, the checks and the sandbox know of an action, so that none of them lists actions. */
export interface ActionTraits {
  /** To the unit that it lands on. A `hit` makes its card an attack, and `mixed` may be good or bad, as a push is. */
  does?: 'hit' | 'harm' | 'help' | 'mixed';
  /** Unless this says otherwise, it can be aimed at friends if it helps, and else at opponents. */
  whom?: 'caster' | 'anyone' | 'tile';
  /** What its amount is a number of. A measure adds to that computed column. */
  counts?: Measure | 'hpLost' | 'cards' | 'tiles';
}

export interface Word<S extends Slots = Slots> extends ActionTraits {
  name: Text;
  slots: S;
  /**
   * Its notation. All are read, and the first that can hold the node is printed. `{slot}` is a slot, `{slot=value}` says that it
   * holds this value, `[…]` is left out while its slots hold their defaults, and `{...}` is where `options` go if not at the end.
   * One that starts with `~` is only another spelling, which completion does not offer.
   */
  written: string | readonly string[];
  /** Patterns that stand in one pair of brackets, in any order. */
  options?: readonly (string | Text)[];
  /** For a pattern that begins with its own sort, as `{left} + {right}` does. A higher one binds more tightly. */
  binds?: number;
  /** How a group is written where any one of it will do, as in "when an enemy dies". */
  writtenAsOne?: string;
  /** Other words by which completion finds it. */
  aliases?: readonly string[];
  /** It is offered only in a game that uses this part. */
  part?: GamePart;
  says(said: Said<S>, speaker: Speaker): Phrase;
}

export const word = <const S extends Slots>(declared: Word<S>): Word<S> => declared;

const most = limits.magnitude;
export const bounds = {
  whole: { min: 0, max: most, isWhole: true },
  counting: { min: 1, max: most, isWhole: true },
  signed: { min: -most, max: most, isWhole: true },
  factor: { min: 0, max: most, isWhole: false },
  any: { min: -most, max: most, isWhole: false },
  percent: { min: 0, max: 100, isWhole: true },
  radius: { min: 0, max: 2 * limits.boardSide, isWhole: true },
} satisfies Record<string, Bounds>;

export const slot = {
  node: <const Of extends Sort>(sort: Of, name: Text = sortNames[sort]) => ({ is: 'node', sort, name }) as const,
  list: <const Of extends Sort>(sort: Of, name: Text = sortNames[sort]) => ({ is: 'list', sort, name }) as const,
  value: (name: Text, within: Bounds = bounds.any) => ({ is: 'node', sort: 'value', name, bounds: within }) as const,
  number: (name: Text, within: Bounds) => ({ is: 'number', name, bounds: within }) as const,
  reference: (to: NamedKind, name: Text) => ({ is: 'reference', to, name }) as const,
  choice: <const Choices extends Record<string, Option>>(name: Text, choices: Choices) =>
    ({ is: 'choice', name, choices }) as const,
  flag: (name: Text) => ({ is: 'flag', name, default: false }) as const,
  name: (name: Text) => ({ is: 'name', name }) as const,
  text: (name: Text) => ({ is: 'text', name }) as const,
};

export const option = (written: string, en: string, ko: string): Option => ({ written, name: text(en, ko) });
export const optional = <const S extends Slot>(of: S, absent?: Text) => ({ ...of, isOptional: true, absent }) as const;
export const orElse = <const S extends Slot>(of: S, value: Json) => ({ ...of, default: value });
export const spelled = <const S extends Slot>(of: S, value: Json) =>
  ({ ...of, default: value, isSpelled: true }) as const;
