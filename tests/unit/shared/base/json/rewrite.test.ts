import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '#shared/base/json/read';
import { rewriteJson } from '#shared/base/json/rewrite';
import {
  isList,
  isObject,
  keysOf,
  sameJson,
  valueAt,
  withValueAt,
  type Json,
  type JsonPath,
} from '#shared/base/json/value';
import { seeded } from '../../support';

const word = fc.constantFrom('a', 'b', 'c', '이름', '1', '__proto__', 'constructor', '', '//', '/* x', '"', ',]', '\n');
const scalar = fc.oneof(word, fc.integer({ min: -2, max: 2 }), fc.constantFrom(null, true, 1.5));
const { json } = fc.letrec<{ json: Json }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('json'), { maxLength: 4 }),
    fc.array(fc.tuple(word, tie('json')), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
  ),
}));

const habits = fc.record({
  bom: fc.constantFrom('', '\uFEFF'),
  eol: fc.constantFrom('\n', '\r\n'),
  trailing: fc.constantFrom('', ','),
  gaps: fc.array(fc.constantFrom('', ' ', '\n\t', '\n\t', ' // #, ]\n', '/* #, " */', '\n/* #\n// */\n'), {
    minLength: 1,
    maxLength: 11,
  }),
});
type Habits = typeof habits extends fc.Arbitrary<infer Value> ? Value : never;

/** As an untidy person might save it, with numbered comments between the members. */
function write(root: Json, { bom, eol, trailing, gaps }: Habits): string {
  let count = 0;
  const gap = () => (gaps[count++ % gaps.length] ?? '').replace('#', `#${count}#`);
  const enclose = (brackets: string, members: string[]) =>
    brackets.charAt(0) +
    members.map((member) => gap() + member + gap()).join(',') +
    (members.length > 0 ? trailing : '') +
    gap() +
    brackets.charAt(1);
  const print = (value: Json = null): string => {
    if (isList(value)) return enclose('[]', value.map(print));
    return isObject(value)
      ? enclose(
          '{}',
          keysOf(value).map((key) => `${JSON.stringify(key)}: ${print(value[key])}`),
        )
      : JSON.stringify(value);
  };
  return `${bom}${gap()}${print(root)}${gap()}\n`.replaceAll('\n', eol);
}

function pathsIn(value: Json | undefined): JsonPath[] {
  const steps = isList(value) ? [...value.keys()] : isObject(value) ? keysOf(value) : [];
  return [[], ...steps.flatMap((step) => pathsIn(valueAt(value, [step])).map((path) => [step, ...path]))];
}

const comments = (file: string) => (file.match(/#\d+#/g) ?? []).toSorted();
const says = (file: string, value: Json): boolean => {
  const reading = readJson(file);
  return 'value' in reading && sameJson(reading.value, value);
};

test("any new value reads back, in the file's own encoding and line ends", () => {
  fc.assert(
    fc.property(json, json, habits, (old, value, style) => {
      const file = write(old, style);
      expect(rewriteJson(file, old)).toBe(file);
      const rewritten = rewriteJson(file, value);
      expect(says(rewritten, value), rewritten).toBe(true);
      expect(rewritten.startsWith('\uFEFF')).toBe(style.bom !== '');
      expect(new Set(rewritten.match(/\r\n?|\n/g))).toEqual(new Set([style.eol]));
    }),
    seeded(1500),
  );
});

test('changing, removing, adding and reordering keep every comment', () => {
  fc.assert(
    fc.property(json, habits, fc.nat(), fc.option(json, { nil: undefined, freq: 2 }), (old, style, pick, added) => {
      const paths = pathsIn(old);
      const path = paths[pick % paths.length] ?? [];
      const part = valueAt(old, path);
      const edited = isList(part)
        ? added === undefined
          ? part.toReversed()
          : part.toSpliced(pick % 3, 0, added)
        : isObject(part)
          ? { ...part, added }
          : added;
      const value = withValueAt(old, path, edited) ?? null;
      const file = write(old, style);
      const rewritten = rewriteJson(file, value);
      expect(says(rewritten, value), rewritten).toBe(true);
      expect(comments(rewritten), `${file} became ${rewritten}`).toEqual(comments(file));
    }),
    seeded(3000),
  );
});

test('changing a scalar changes no other byte', () => {
  fc.assert(
    fc.property(json, habits, fc.nat(), (old, style, pick) => {
      const paths = pathsIn(old);
      const [before = null, after = null] = ['old', 'new'].map((mark) =>
        withValueAt(old, paths[pick % paths.length] ?? [], mark),
      );
      expect(rewriteJson(write(before, style), after)).toBe(write(after, style));
    }),
    seeded(500),
  );
});

test.for<[string, string, Json, string]>([
  [
    'tabs and trailing commas',
    '{\r\n\t"a": 1,\r\n}',
    { a: 1, b: [{ c: 2 }] },
    '{\r\n\t"a": 1,\r\n\t"b": [\r\n\t\t{ "c": 2 }\r\n\t],\r\n}',
  ],
  [
    'the spelling of other values',
    '{ "a": 1.50, "b": "\\uD55C", "c": 12345678901234567890, "d": 1 }',
    { a: 1.5, b: '한', c: Number('12345678901234567890'), d: 2 },
    '{ "a": 1.50, "b": "\\uD55C", "c": 12345678901234567890, "d": 2 }',
  ],
  ['a comment with its item', '[\n  1, // one\n  2 // two\n]', [2, 1], '[\n  2, // two\n  1 // one\n]'],
  [
    'a renamed record in its place',
    '{ "a": { "x": 1 /* c */ }, "b": 2 }',
    { b: 2, z: { x: 1 } },
    '{ "z": { "x": 1 /* c */ }, "b": 2 }',
  ],
  ['the earlier of two equal keys', '{ "a": 1, "a": 2 }', { a: 3 }, '{ "a": 1, "a": 3 }'],
  ['neither of two equal keys that are removed', '{ "a": 1, "b": 0, "a": 2 }', { b: 0 }, '{ "b": 0 }'],
])('keeps %s', ([, file, value, expected]) => {
  expect(rewriteJson(file, value)).toBe(expected);
});

test('a vast gap between members is kept', () => {
  const gap = `\n${' '.repeat(1_000_000)}\n`;
  expect(rewriteJson(`[${gap}1${gap},2]`, [1, 3]) === `[${gap}1${gap},3]`).toBe(true);
});
