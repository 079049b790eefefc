// The functions of expressions. `if` is compiled apart, since it works out only one of its branches.
import { text, type Text } from '../../base/text';
import { asWords, filled, finite, giveUp, isEqual, itemsIn, joinItems, tidy, type Value } from './values';

/** `numbers` and `values` may be lists. `item` is a value like those of the first input. */
export type Input = 'number' | 'numbers' | 'text' | 'values' | 'anything' | 'item';

export interface Signature {
  usage: string;
  help: Text;
}

export interface BuiltInFunction extends Signature {
  takes: readonly Input[];
  /** The fewest and the most inputs, where that is not one for each of `takes`. The last of those repeats. */
  count?: readonly [number, number];
  gives: 'number' | 'text' | 'boolean';
  run(inputs: Value[]): Value;
}

const ofNumbers = (usage: string, help: Text, run: (numbers: number[]) => number | undefined): BuiltInFunction => ({
  usage,
  help,
  takes: ['numbers'],
  count: [1, Infinity],
  gives: 'number',
  run: (inputs) => run(inputs.flatMap(itemsIn).filter((value) => typeof value === 'number')),
});

const ofNumber = (usage: string, help: Text, run: (number: number) => number): BuiltInFunction => ({
  usage,
  help,
  takes: ['number'],
  gives: 'number',
  run: ([value]) => (typeof value === 'number' ? finite(run(tidy(value))) : undefined),
});

const total = (numbers: number[]): number => finite(numbers.reduce((sum, number) => sum + number, 0));
const best = (pick: (a: number, b: number) => number) => (numbers: number[]) =>
  numbers.length === 0 ? undefined : numbers.reduce((a, b) => pick(a, b));

/** Halves go away from zero, as in spreadsheets. */
function round(value: number, digits: Value = 0): number {
  const scale = typeof digits === 'number' && Math.abs(digits) <= 15 ? 10 ** Math.trunc(digits) : giveUp();
  return finite((Math.sign(value) * Math.round(tidy(Math.abs(value) * scale))) / scale);
}

export const ifSignature: Signature = {
  usage: 'if(test, then, else)',
  help: text('One value if the test holds, another if not', '조건이 맞으면 앞의 값, 아니면 뒤의 값'),
};

export const functions: ReadonlyMap<string, BuiltInFunction> = new Map(
  Object.entries<BuiltInFunction>({
    sum: ofNumbers('sum(a, b, …)', text('The total of numbers or a list', '숫자나 목록의 합계'), total),
    average: ofNumbers('average(a, b, …)', text('The mean of numbers or a list', '숫자나 목록의 평균'), (numbers) =>
      numbers.length === 0 ? undefined : total(numbers) / numbers.length,
    ),
    min: ofNumbers('min(a, b, …)', text('The smallest', '가장 작은 값'), best(Math.min)),
    max: ofNumbers('max(a, b, …)', text('The largest', '가장 큰 값'), best(Math.max)),
    count: {
      usage: 'count(list)',
      help: text('How many items are not empty or "no"', '비어 있거나 "아니요"인 것을 뺀 개수'),
      takes: ['anything'],
      gives: 'number',
      run: ([list]) => filled(list).filter((item) => item !== false).length,
    },
    round: {
      usage: 'round(x, digits)',
      help: text('Rounded, to a whole number without digits', '반올림. digits를 생략하면 정수'),
      takes: ['number'],
      count: [1, 2],
      gives: 'number',
      run: ([value, digits]) => (typeof value === 'number' ? round(value, digits) : undefined),
    },
    floor: ofNumber('floor(x)', text('Rounded down', '내림'), Math.floor),
    ceil: ofNumber('ceil(x)', text('Rounded up', '올림'), Math.ceil),
    abs: ofNumber('abs(x)', text('Without its sign', '절댓값'), Math.abs),
    sqrt: ofNumber('sqrt(x)', text('The square root', '제곱근'), Math.sqrt),
    has: {
      usage: 'has(list, item)',
      help: text('Whether the list holds the item', '목록에 그 값이 있는지'),
      takes: ['values', 'item'],
      gives: 'boolean',
      run: ([list, wanted]) => itemsIn(list).some((item) => isEqual(item, wanted)),
    },
    empty: {
      usage: 'empty(x)',
      help: text('Whether it holds nothing', '비어 있는지'),
      takes: ['anything'],
      gives: 'boolean',
      run: ([value]) => filled(value).length === 0,
    },
    join: {
      usage: 'join(list, between)',
      help: text("A list's items as one text", '목록을 텍스트 하나로 잇기'),
      takes: ['values', 'text'],
      count: [1, 2],
      gives: 'text',
      run: ([list, between = ', ']) => joinItems(list, asWords(between)),
    },
    length: {
      usage: 'length(text)',
      help: text('How many characters it has', '글자 수'),
      takes: ['text'],
      gives: 'number',
      run: ([words]) => Array.from(asWords(words)).length,
    },
  }),
);

export const signatures: ReadonlyMap<string, Signature> = new Map([['if', ifSignature], ...functions]);
