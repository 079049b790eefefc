import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate, readJson } from '#shared/base/json/read';
import { seeded } from '../../support';

test('reads a BOM, comments and trailing commas', () => {
  expect(readJson('\uFEFF// 메모\r\n{ "a": [1, /* x */ 2,], }')).toEqual({ value: { a: [1, 2] }, repeatedKeys: [] });
});

test('the later of two equal keys counts, and is the one located', () => {
  const file = '{ "a": {\n"b": 1,\n  "b": 2 } }';
  expect(readJson(file)).toEqual({ value: { a: { b: 2 } }, repeatedKeys: [{ path: ['a', 'b'], line: 3, column: 3 }] });
  expect(locate(file, ['a', 'b'])).toEqual({ line: 3, column: 3 });
});

test('locates items, and the nearest parent of what is absent', () => {
  const file = '\uFEFF{\r\n"a": [\r\n1,\r\n{ "b": 2 }] }';
  const paths = [['a', 0], ['a', 1, 'b'], ['a', 1, 'c'], ['a', 5], ['z']];
  expect(paths.map((path) => Object.values(locate(file, path)).join(':'))).toEqual(['3:1', '4:3', '4:1', '2:1', '1:1']);
});

test('__proto__ is a key like any other', () => {
  expect(JSON.stringify(readJson('{"__proto__":{"x":1}}'))).toBe('{"value":{"__proto__":{"x":1}},"repeatedKeys":[]}');
});

test('nesting stops at 64', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(readJson(nested(64))).toHaveProperty('value');
  for (const depth of [65, 100_000])
    expect(readJson(nested(depth))).toHaveProperty('fault.message.en', expect.stringContaining('64'));
  expect(locate(nested(100_000), [0])).toEqual({ line: 1, column: 1 });
});

test.for<[string, string, number, string]>([
  ['{\r\n"a": 1,\r\n<<<<<<< HEAD\r\n"b": 1\r\n=======\r\n"b": 2\r\n>>>>>>> x\r\n}', 'conflict-markers', 3, 'merge'],
  ['{\n"a": 1\n"b": 2 }', 'broken-json', 3, 'comma'],
  ['{\n“a”: 1 }', 'broken-json', 2, 'straight double quotes'],
  ['{ "art": "art\\x.png" }', 'broken-json', 1, 'backslash'],
  ['{ "a": 1', 'broken-json', 1, 'closing }'],
  ['\uFEFF', 'broken-json', 1, 'empty'],
])('explains %j', ([file, cause, line, reason]) => {
  expect(readJson(file)).toMatchObject({ fault: { cause, line, message: { en: expect.stringContaining(reason) } } });
});

test('junk gives a value or a fault', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'{}[]",:/*\\\n 1-ea한'.split('')) });
  fc.assert(
    fc.property(junk, (file) => {
      expect(Object.keys(readJson(file))[0]).toMatch(/^(?:value|fault)$/);
    }),
    seeded(1000),
  );
});
