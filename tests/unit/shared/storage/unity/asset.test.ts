import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asObject } from '#shared/base/json/value';
import { inspectAsset } from '#shared/storage/unity/inspect';
import { AssetFault, type AssetNode } from '#shared/storage/unity/nodes';
import { patchAsset, type AssetEdit } from '#shared/storage/unity/patch';
import { readAsset } from '#shared/storage/unity/read';
import { seeded } from '../../support';

const head = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
const asset = (body: string) => `${head}--- !u!114 &11400000\nMonoBehaviour:\n${body}`;
const sample = `${head}--- !u!114 &-8123456789012345678
MonoBehaviour:
  m_Name: Part
--- !u!114 &11400000
MonoBehaviour:
  m_Script: {fileID: 8123456789012345679, guid: 12345678901234567890123456789012,
    type: 3}
  m_Name: 007
  m_EditorClassIdentifier: 
  <Power>k__BackingField: 0.100000001
  Size: {x: 1.5, y: -.5}
  Tiny: 1e-05
  Tags: 0100000003000000
  Title: "\\uBD88\\xB7\\uACF5
    \\uB458\\
    \\ \\U0001F525"
  Story: 'It''s hot.

    Very

'
  Plain: one two
    three
  Empty: []
  Steps:
  - Name: 
    Hits:
    - 1
    - - 2
  - {class: , ns: A.B}
  Old:
    data: 1
    data: 2
  Last:
--- !u!1 &5 stripped
GameObject:
  m_Name: Other
`;
const fields = {
  m_Script: { fileID: '8123456789012345679', guid: '12345678901234567890123456789012', type: 3 },
  m_Name: '007',
  m_EditorClassIdentifier: '',
  '<Power>k__BackingField': 0.100000001,
  Size: { x: 1.5, y: -0.5 },
  Tiny: 0.00001,
  Tags: '0100000003000000',
  Title: '불·공 둘 🔥',
  Story: "It's hot.\nVery\n",
  Plain: 'one two three',
  Empty: [],
  Steps: [
    { Name: '', Hits: [1, [2]] },
    { class: '', ns: 'A.B' },
  ],
  Old: { data: [1, 2] },
  Last: '',
};
const inspect = (text: string) => inspectAsset(text, 'a.asset');
const patch = (text: string, ...edits: AssetEdit[]) => patchAsset(readAsset(text, 'a.asset'), edits);

describe('reading an asset', () => {
  it.each([
    ['as Unity saves it', sample],
    ['with a BOM and CRLF', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
    ['with its line ends trimmed', sample.replace(/ +$/gm, '').trimEnd()],
    ['with comments', sample.replace('1e-05', '1e-05 # small\n\n# more')],
  ])('gives the main object %s', (_, text) => expect(inspect(text)).toEqual(fields));

  it('reads block text, and keeps a key named __proto__ as data', () => {
    const read = inspect(asset('  a: |\n    x\n\n    # y\n  b: >-\n    x\n    y\n  __proto__: 1\n'));
    expect(JSON.stringify(read)).toBe('{"a":"x\\n\\n# y\\n","b":"x y","__proto__":1}');
  });

  it.each(
    [
      ['', /:1: The file is empty/],
      ['\0\0\x01', /:1: This is binary/],
      ['version https://git-lfs.github.com/spec/v1', /LFS pointer/],
      ['a: 1', /:1: A Unity object should start/],
      [asset(''), /:3: .*cut short/],
      [asset('  a: {x: 1\n  b: 2\n'), /:5: The \{ that opens here/],
      [asset('  a: "x\n'), /:5: The " that opens here/],
      [asset('  a: "\\uD"\n'), /:5: .*not a valid escape/],
      [asset('  a: 1\n   b: 2\n'), /:6: .*not indented like/],
      [asset('  a: 1\nb: 2\n'), /:6: .*not indented like/],
      [asset('\ta: 1\n'), /:5: .*tab/],
      [asset('  a: 1\n  Base'), /:6: "Base" is not/],
      [asset('<<<<<<< HEAD\n'), /:5: A git merge/],
      [asset(`  a: ${'['.repeat(100_000)}`), /limit of 64/],
      [asset(`  a:\n  ${'- '.repeat(100_000)}`), /limit of 64/],
      ['--- \n'.repeat(100_001), /limit of 100,000/],
    ].map(([text, message]) => ({ text: String(text), message })),
  )('says $message', ({ text, message }) => {
    expect(() => inspect(text)).toThrow(message);
  });

  it('reads a mutated or truncated file, or names the line', () => {
    const place = fc.nat(sample.length);
    const junk = fc.string({ unit: fc.constantFrom(...'{}[]\'"\\:-#|>, \n\r\ta0'.split('')), maxLength: 4 });
    fc.assert(
      fc.property(place, fc.oneof(fc.nat(5), place), junk, (at, length, put) => {
        try {
          inspect(sample.slice(0, at) + put + sample.slice(at + length));
        } catch (error) {
          return error instanceof AssetFault && error.line >= 1;
        }
        return true;
      }),
      seeded(2000),
    );
  });
});

describe('patching an asset', () => {
  it('changes the value alone, in the form that Unity writes', () => {
    expect(patch(sample, { path: ['Size'], value: { x: 2, y: -0.5 } })).toBe(sample.replace('x: 1.5', 'x: 2'));
    expect(patch(sample, { path: ['Tiny'], value: 0.1 + 0.2 })).toBe(sample.replace('1e-05', '0.3'));
    expect(patch(sample, { path: ['Plain'], value: '불é' })).toBe(
      sample.replace('one two\n    three', '"\\uBD88\\xE9"'),
    );
    expect(patch(sample, { path: ['m_Script'], value: { fileID: 0 } })).toContain(
      'm_Script: {fileID: 0}\n  m_Name: 007',
    );
  });

  it('leaves a float that is the same in 32 bits', () => {
    expect(patch(sample, { path: ['<Power>k__BackingField'], value: 0.1 })).toBe(sample);
  });

  it('adds a field to the main object, with the line ends of the file', () => {
    const crlf = sample.replaceAll('\n', '\r\n');
    expect(patch(crlf, { path: ['New'], value: 1 }, { path: ['Last'], value: 2 })).toBe(
      crlf.replace('Last:', 'Last: 2\r\n  New: 1'),
    );
  });

  it('changes every copy of a repeated field', () => {
    expect(inspect(patch(sample, { path: ['Old', 'data'], value: 3 })).Old).toEqual({ data: 3 });
  });

  it('refuses what it cannot do in place', () => {
    expect(() => patch(sample, { path: ['Steps'], value: 1 })).toThrow(/another shape/);
    expect(() => patch(sample, { path: ['Size', 'z'], value: 1 })).toThrow(/no field Size.z/);
  });

  it('reads back any text or float, and every other field as it was', () => {
    const float = fc.float({ noNaN: true, noDefaultInfinity: true });
    const words = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(fc.constantFrom('Title', 'Story', 'Last', 'Tiny'), words, words, float, (key, one, other, y) => {
        const read = inspect(patch(sample, { path: [key], value: one }, { path: ['Size'], value: { x: other, y } }));
        expect(read).toEqual({ ...fields, [key]: one, Size: { x: other, y: expect.any(Number) } });
        expect(Math.fround(Number(asObject(read.Size).y)) + 0).toBe(y + 0);
      }),
      seeded(300),
    );
  });
});

const corpus = join(import.meta.dirname, '../../../../../../shared/corpus/unity');

function leaves(node: AssetNode, path: AssetEdit['path']): { path: AssetEdit['path']; node: AssetNode }[] {
  if (node.kind === 'scalar') return [{ path, node }];
  const parts = node.kind === 'map' ? node.entries : [...node.items.entries()];
  return parts.flatMap(([step, part]) => leaves(part, [...path, step]));
}

it.skipIf(!existsSync(corpus))('patches each value of each public asset, and no other byte', () => {
  const names = readdirSync(corpus, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.asset'));
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    const read = readAsset(readFileSync(join(corpus, name), 'utf8'), name);
    const before = leaves(read.main.fields, []);
    for (const [index, { path, node }] of before.entries()) {
      if (before.filter((other) => other.path.join() === path.join()).length > 1) continue;
      const text = patchAsset(read, [{ path, value: 4242.5 }]);
      expect(text).toBe(`${read.text.slice(0, node.start)}4242.5${read.text.slice(node.end)}`);
      const after = leaves(readAsset(text, name).main.fields, []);
      expect([after.length, after[index]?.node]).toMatchObject([before.length, { text: '4242.5' }]);
    }
  }
});
