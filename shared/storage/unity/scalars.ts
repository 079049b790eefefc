// Numbers, yes or no, and enums, one by one and as the lists that Unity packs into hex.
import { Failure } from '../../base/failure';
import { printInline } from '../../base/json/print';
import { asList, type Json } from '../../base/json/value';
import { text } from '../../base/text';
import { flagNames, flagsAmong, memberName } from '../classes/fields';
import type { StoredForm, UnityType } from './game';
import { isNonFinite, shortest } from './numbers';
import { printNumber } from './print';

export function unfit(value: Json | undefined): never {
  const shown = printInline(value ?? null).slice(0, 80);
  throw new Failure(
    'invalid',
    text(
      `${shown} does not fit the type that the script declares.`,
      `${shown}: 스크립트에 선언된 타입에 맞지 않습니다.`,
    ),
  );
}

export const isCounted = ({ is }: UnityType): boolean => ['whole', 'boolean', 'enum', 'flags'].includes(is);

export const wholeIn = (written: string): bigint | undefined =>
  /^[-+]?\d{1,20}$/.test(written) ? BigInt(written) : undefined;

export function valueOfWhole(type: UnityType, whole: bigint): Json {
  if (type.is === 'boolean') return whole !== 0n;
  if (type.is === 'enum') return memberName(type.members, Number(whole));
  if (type.is === 'flags') return flagNames(type.members, whole);
  return Number.isSafeInteger(Number(whole)) ? Number(whole) : String(whole);
}

const wrapped = (whole: bigint, { bytes = 4, isUnsigned }: StoredForm): bigint =>
  isUnsigned ? BigInt.asUintN(8 * bytes, whole) : BigInt.asIntN(8 * bytes, whole);

/** Flags keep the bits of `held` that have no name. */
export function wholeOfValue(type: UnityType, stored: StoredForm, value: Json, held = 0n): bigint {
  if (type.is === 'boolean') return typeof value === 'boolean' ? BigInt(value) : unfit(value);
  const numberOf = (name: Json): bigint => {
    const member = 'members' in type ? type.members.find((each) => each.name === name) : undefined;
    if (member) return BigInt(member.value);
    return (typeof name === 'string' || typeof name === 'number' ? wholeIn(String(name)) : undefined) ?? unfit(name);
  };
  if (type.is === 'flags') {
    const unnamed = flagsAmong(type.members).reduce((bits, member) => bits & ~BigInt(member.value), held);
    const names = asList(value);
    return wrapped(
      names.reduce<bigint>((bits, name) => bits | numberOf(name), names.length > 0 ? unnamed : 0n),
      stored,
    );
  }
  const whole = numberOf(value);
  return wrapped(whole, stored) === whole ? whole : unfit(value);
}

export function decimalIn(written: string, { isDouble }: StoredForm): number | string | undefined {
  // A float holds any six digits as they are.
  const isExact = isDouble || written.length <= 6;
  if (isNonFinite(written)) return written;
  const value = /^[-+]?[\d.]{1,60}(?:e[-+]?\d+)?$/i.test(written) ? Number(written) + 0 : NaN;
  return !Number.isFinite(value) ? undefined : isExact ? value : shortest(value);
}

export function printDecimal(value: Json | undefined, { isDouble }: StoredForm): string {
  if (isNonFinite(value)) return value;
  if (typeof value !== 'number' || !Number.isFinite(isDouble ? value : Math.fround(value))) unfit(value);
  return printNumber(isDouble ? value : shortest(value));
}

/** Each number has its lowest byte first. */
export function unpacked(hex: string, stored: StoredForm): bigint[] | undefined {
  const digits = 2 * (stored.bytes ?? 4);
  if (hex.length % digits !== 0 || /[^\da-f]/i.test(hex)) return undefined;
  return Array.from({ length: hex.length / digits }, (_, at) => {
    const pairs = hex.slice(at * digits, (at + 1) * digits).match(/../g) ?? [];
    return wrapped(BigInt(`0x${pairs.toReversed().join('')}`), stored);
  });
}

export const packed = (wholes: readonly bigint[], { bytes = 4 }: StoredForm): string =>
  wholes
    .flatMap((whole) => {
      const hex = BigInt.asUintN(8 * bytes, whole).toString(16);
      return (hex.padStart(2 * bytes, '0').match(/../g) ?? []).toReversed();
    })
    .join('');
