// The words of the rules language by sort, and the types of the trees that are made of them.
import { abilityWords, chanceWords, stepWords } from './words/abilities';
import { cardActions } from './words/card-actions';
import { attemptWords, eventWords, quantityWords } from './words/events';
import { flowActions } from './words/flow-actions';
import { cardWords, filterWords, unitWords } from './words/selectors';
import { unitActions } from './words/unit-actions';
import { conditionWords, valueWords } from './words/values';
import type { Sort, Word } from './words/word';

const declared = {
  action: { ...unitActions, ...cardActions, ...flowActions },
  value: valueWords,
  condition: conditionWords,
  units: unitWords,
  cards: cardWords,
  filter: filterWords,
  event: eventWords,
  quantity: quantityWords,
  attempt: attemptWords,
  ability: abilityWords,
  step: stepWords,
  chance: chanceWords,
};
type Declared = typeof declared;

// Each `says` is only ever given the slots of its own word.
export const lexicon = declared as unknown as Record<Sort, Readonly<Record<string, Word>>>;

export const findWord = (sort: Sort, type: unknown): Word | undefined =>
  typeof type === 'string' && Object.hasOwn(lexicon[sort], type) ? lexicon[sort][type] : undefined;

export type TypeOf<S extends Sort> = keyof Declared[S] & string;

type Held<S> = S extends { is: 'node'; sort: infer Of extends Sort }
  ? Trees[Of]
  : S extends { is: 'list'; sort: infer Of extends Sort }
    ? Trees[Of][]
    : S extends { is: 'number' }
      ? number
      : S extends { is: 'flag' }
        ? boolean
        : S extends { is: 'choice'; choices: infer Choices }
          ? keyof Choices
          : S extends { is: 'group'; slots: infer Inner }
            ? Filled<Inner>
            : S extends { is: 'groups'; slots: infer Inner }
              ? Filled<Inner>[]
              : string;

/** As read, with every default filled in. */
type Filled<S> = { -readonly [Key in keyof S as S[Key] extends { isOptional: true } ? never : Key]: Held<S[Key]> } & {
  -readonly [Key in keyof S as S[Key] extends { isOptional: true } ? Key : never]?: Held<S[Key]>;
};

export type NodeOf<S extends Sort, Type extends TypeOf<S> = TypeOf<S>> = {
  [Each in Type]: Declared[S][Each] extends { slots: infer Slots } ? { type: Each } & Filled<Slots> : never;
}[Type];

export type Action = NodeOf<'action'>;
/** A number, dice such as `1d6+2`, or something to work out. */
export type Formula = number | string | NodeOf<'value'>;
export type Condition = NodeOf<'condition'>;
export type UnitSelector = NodeOf<'units'>;
export type CardSelector = NodeOf<'cards'>;
export type CardFilter = NodeOf<'filter'>;
export type RuleEvent = NodeOf<'event'>;
export type Quantity = NodeOf<'quantity'>;
export type Attempt = NodeOf<'attempt'>;
export type Ability = NodeOf<'ability'>;
export type MoveStep = NodeOf<'step'>;
export type MoveChance = NodeOf<'chance'>;

export interface Trees {
  action: Action;
  value: Formula;
  condition: Condition;
  units: UnitSelector;
  cards: CardSelector;
  filter: CardFilter;
  event: RuleEvent;
  quantity: Quantity;
  attempt: Attempt;
  ability: Ability;
  step: MoveStep;
  chance: MoveChance;
}

export const actionWords = lexicon.action as Readonly<Record<TypeOf<'action'>, Word>>;
