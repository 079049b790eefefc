import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { firstFault } from '#shared/rules/faults';
import { typeOf, type Shape } from '#shared/schema/column';
import { columnOfScriptField, type FieldType } from '#shared/storage/classes/fields';
import { linkClasses } from '#shared/storage/game/link-classes';
import { wordsOf } from '#shared/workspace/field-text';
import { openWorkspace } from '#shared/workspace/workspace';

const effect: FieldType = { is: 'object', classes: ['Burn', 'Repeat'], varies: true, orFile: {} };
const classOf = (fields: Record<string, FieldType>) => ({
  columns: Object.entries(fields).map(([key, type]) => columnOfScriptField({ key, type })),
});
const { Card = [] } = linkClasses({
  Burn: classOf({ turns: { is: 'whole', min: 1 }, note: { is: 'text' } }),
  Repeat: classOf({ inner: effect }),
  Card: classOf({
    effects: { is: 'list', of: effect },
    extra: { is: 'dictionary', keys: { is: 'text' }, of: { is: 'any' } },
  }),
});
const [effects, extra] = Card as [Shape, Shape] & typeof Card;
const words = wordsOf(openWorkspace([]), 'en');
const burn = { $class: 'Burn', turns: 0, note: '' };

test.for<[Shape, Json, string]>([
  [effects, [{ ...burn, turns: 2 }, null, 'a/b.tres'], 'Burn {Turns: 2}, null, a/b.tres'],
  [effects, [{ $class: 'Repeat', inner: { ...burn, note: 'a; {b}' } }], 'Repeat {Inner: Burn {Note: "a; {b}"}}'],
  [
    extra,
    { 'a:b': '5', n: 5, word: 'x', none: null, at: [1, { y: '' }] },
    '"a:b": "5"; n: 5; word: x; none: null; at: [1, { "y": "" }]',
  ],
])('a cell’s text reads back: %$', ([shape, value, printed]) => {
  expect(typeOf(shape).print(value, shape, words)).toBe(printed);
  expect(typeOf(shape).parse(printed, shape, words)).toEqual(value);
});

test('a new object takes its defaults, even one outside its range, and what is typed is checked', () => {
  const check = (item: Json) => {
    const { data, error } = typeOf(effects).values(effects).safeParse([item]);
    return error ? firstFault(error, [item]) : data;
  };
  expect(check({ $class: 'Burn' })).toEqual([burn]);
  expect(check({ $class: 'Burn', turns: -1 })).toMatchObject({ path: [0, 'turns'] });
  expect(check({ $class: 'Burn', truns: 1 })).toMatchObject({ message: { en: 'Burn has no property "truns".' } });
  expect(check({ $class: 'Card' })).toMatchObject({ message: { en: expect.stringContaining('Burn, Repeat') } });
});
