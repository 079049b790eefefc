// What expressions work on. Whoever compiles one says which names there are, by giving it a `Scope`.
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';

/** Undefined is an empty value. An object is a list, or a record of some scope. */
export type Value = number | string | boolean | object | undefined;

export interface Named {
  key: string;
  name: Text;
  /** Earlier keys, which still lead to it. */
  was?: readonly string[];
}

export interface Type<Context> {
  of: 'number' | 'text' | 'boolean' | Scope<Context>;
  isList?: boolean;
  /** The only texts that it can be. */
  choices?: readonly Named[];
}

export interface Term<Context> extends Type<Context> {
  /** Throws `noResult` where there is none. */
  read: (record: object, context: Context) => Value;
}

export interface Member<Context> extends Named {
  /** Throws a `Failure` if it cannot be used. */
  term(): Term<Context>;
}

export interface Scope<Context> {
  name: Text;
  members: readonly Member<Context>[];
  /** Where one of its records can stand for a text. */
  idOf?: (record: object) => string;
}

/** Thrown through a whole expression, as by a division by zero. There is only one, so that throwing it is cheap. */
export const noResult = new Error('No result');

export function giveUp(): never {
  throw noResult;
}

export const finite = (number: number): number => (Number.isFinite(number) ? number : giveUp());

/** Values that double at each step would soon fill the memory. */
export const bounded = <Long extends { length: number }>(value: Long): Long =>
  value.length > limits.expressionResult ? giveUp() : value;

/** Without the dust of binary fractions, so that 0.1 + 0.2 is 0.3. */
export const tidy = (number: number): number =>
  (Number.isInteger(number) ? number : Number(number.toPrecision(14))) || 0;

export const isValues = (value: Value): value is Value[] => Array.isArray(value);
export const itemsIn = (value: Value): Value[] => (isValues(value) ? value : [value]);

export const asWords = (value: Value): string =>
  typeof value === 'number' ? String(tidy(value)) : typeof value === 'object' ? '' : String(value ?? '');

export const isEqual = (a: Value, b: Value): boolean =>
  typeof a === 'number' && typeof b === 'number' ? tidy(a) === tidy(b) : (a ?? '') === (b ?? '');

export const filled = (value: Value): Value[] => itemsIn(value).filter((item) => item !== undefined && item !== '');

export const joinItems = (list: Value, between = ', '): string =>
  filled(list)
    .map(asWords)
    .reduce((joined, item, at) => bounded(at === 0 ? item : joined + between + item), '');
