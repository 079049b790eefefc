// Unity's floats have 32 bits, so 0.1 and 0.100000001 are one value. Whole numbers may be ints, and stay exact.
import { limits } from '../../base/limits';

/** JSON has no endless number, so the largest that a record can hold stands for it. */
export const standInFor = (text: unknown): number | undefined =>
  text === 'Infinity' ? limits.magnitude : text === '-Infinity' ? -limits.magnitude : undefined;

export const isNonFinite = (text: unknown): text is string => text === 'NaN' || standInFor(text) !== undefined;

/** Leading zeros mean hex, such as a list of enums, and Unity always signs an exponent, which a guid does not. */
const decimal = /^[-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:[eE][-+]\d+)?$/;

/** Null for text that is not a number, or is one that a double would round, such as a file id. */
export function assetNumberIn(text: string): number | null {
  if (text.length > 64 || !decimal.test(text)) return null;
  const value = Number(text);
  return Number.isFinite(value) && (/[.eE]/.test(text) || Number.isSafeInteger(value)) ? value + 0 : null;
}

export const sameNumber = (one: number, other: number): boolean =>
  Number.isSafeInteger(one) && Number.isSafeInteger(other) ? one === other : Math.fround(one) === Math.fround(other);

/** The number with the fewest digits that Unity holds as the same. */
export function shortest(value: number): number {
  if (Number.isSafeInteger(value)) return value + 0;
  for (let digits = 1; digits <= 9; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.fround(candidate) === Math.fround(value)) return candidate + 0;
  }
  return value;
}
