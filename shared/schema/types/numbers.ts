import { z } from 'zod';
import { printInline } from '../../base/json/print';
import { isList, type Json } from '../../base/json/value';
import { text, type Text } from '../../base/text';
import { valueMessages as messages } from '../../base/value-messages';
import { diceFault, printAmount } from '../../rules/dice';
import { meanOf } from '../../rules/distribution';
import { amount } from '../../rules/primitives';
import { columnType, labelSchema, narrowed, noOptions, reject, saying } from '../column-type';

const bounds = z.object({ min: z.number().optional(), max: z.number().optional(), unit: labelSchema.optional() });

function within(number: z.ZodNumber, { min, max }: z.output<typeof bounds>): z.ZodNumber {
  const floored = min === undefined ? number : number.min(min);
  return max === undefined ? floored : floored.max(max);
}

export function readNumber(word: string): number {
  const digits = narrowed(word).replace('−', '-');
  if (/^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(digits)) return Number(digits.replaceAll(',', ''));
  const isDecimal = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(digits) && Number.isFinite(Number(digits));
  return isDecimal ? Number(digits) || 0 : reject(messages.notNumber(narrowed(word)));
}

const numberOptions = bounds.extend({
  /** A game's number, which is text where JSON has none: a whole one beyond 2^53, or an endless decimal. */
  isWide: z.boolean().optional(),
});

const numberType = (name: Text, plain: z.ZodNumber, wideIn: (word: string) => string | undefined) =>
  columnType({
    name,
    options: numberOptions,
    values(options): z.ZodType<number | string> {
      const values = within(plain, options);
      if (!options.isWide) return values;
      // A union would only say that neither fits.
      return z.custom<number | string>().superRefine((value, context) => {
        if (typeof value === 'string' && wideIn(value) === value) return;
        for (const issue of values.safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
      });
    },
    print: (value) => (typeof value === 'string' ? value : printInline(value)),
    parse: (typed, { isWide }) => (isWide ? wideIn(narrowed(typed)) : undefined) ?? readNumber(typed),
    rank: (value) => Number(value),
  });

export const wholeType = numberType(text('Whole number', '정수'), z.int(), (word) =>
  /^-?[1-9]\d{15,19}$/.test(word) && !Number.isSafeInteger(Number(word)) ? word : undefined,
);

export const decimalType = numberType(text('Decimal', '소수'), z.number(), (word) => {
  const sign = /^(?:\+|(-))?(?:inf|infinity|∞)$/i.exec(word);
  return sign ? `${sign[1] ?? ''}Infinity` : word === 'NaN' ? word : undefined;
});

export const diceType = columnType({
  name: text('Dice', '주사위'),
  options: noOptions,
  values: () => amount,
  print: (value) => printAmount(value),
  parse(typed) {
    const word = narrowed(typed);
    if (/^\d+$/.test(word)) return Number(word);
    const fault = diceFault(word);
    return fault ? reject(fault) : printAmount(word);
  },
  rank: (value) => meanOf(value),
});

/** A tilde, because spreadsheets turn 1-3 into a date. */
export const rangeText = ([min, max]: readonly [number, number]): string => (min === max ? `${min}` : `${min}~${max}`);

export const rangeType = columnType({
  name: text('Range', '범위'),
  options: bounds.extend({ whole: z.boolean().optional() }),
  values(options) {
    const end = within(options.whole ? z.int() : z.number(), options);
    return z.tuple([end, end]);
  },
  print: (value) => rangeText(value),
  parse(typed, { whole }) {
    const end = whole ? String.raw`(-?\d+)` : String.raw`(-?\d+(?:\.\d+)?)`;
    const pattern = new RegExp(String.raw`^${end}(?:\s*(?:[-–—~∼〜,]|\.\.|to)\s*${end})?$`);
    const [found, min, max = min] = pattern.exec(narrowed(typed)) ?? [];
    return found === undefined ? reject(messages.notRange(narrowed(typed))) : [Number(min), Number(max)];
  },
  rank: ([min, max]) => max + min / 1000,
});

/** In brackets, so that spreadsheets leave it as text. */
export const vectorText = (value: Json): string =>
  isList(value) ? `(${value.map(printInline).join(', ')})` : printInline(value);

/** One number typed over a pair is its x, and says nothing of its y. */
export const keepingY = (typed: Json, over: Json | undefined): Json =>
  typeof typed === 'number' && isList(over) && over.length === 2 ? over.with(0, typed) : typed;

export const vectorType = columnType({
  name: text('Vector', '벡터'),
  options: bounds.extend({
    size: z.int().min(2).max(4).optional(),
    whole: z.boolean().optional(),
    /** A single number may stand for (number, 0). */
    allowsScalar: z.boolean().optional(),
  }),
  values({ size = 2, allowsScalar, ...options }): z.ZodType<number[] | number> {
    const part = within(options.whole ? z.int() : z.number(), options);
    const whole =
      size === 2
        ? z.tuple([part, part])
        : z.array(part).refine(({ length }) => length === size, saying(messages.notNumbers(size)));
    return allowsScalar ? z.union([whole, part]) : whole;
  },
  print: (value) => vectorText(value),
  parse(typed, { size = 2, allowsScalar }, _, over) {
    const parts = narrowed(typed)
      .replace(/^[([{]\s*|\s*[)\]}]$/g, '')
      .replace(/\b[xyzw]\s*[:=]\s*/gi, '')
      .split(/\s*[,;x×*]\s*|\s+/i);
    const fits = !parts.includes('') && (parts.length === size || (allowsScalar && parts.length === 1));
    if (!fits) reject(size === 2 ? messages.notVector(narrowed(typed)) : messages.notNumbers(size));
    return parts.length === 1 ? keepingY(readNumber(parts[0] ?? ''), over) : parts.map(readNumber);
  },
});
