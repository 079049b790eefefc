import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import { languages } from '#shared/base/text';
import { rarities, targets } from '#shared/schema/tables/cards';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';
import { having, sample, seeded } from '../../shared/support';
import { empty, exported, imported } from './support';

const formats = ['csv', 'tsv', 'xlsx'];
/** Only a workbook holds the summons that five cards call. */
const lackingSummons = Array(5).fill(expect.stringMatching(/defines: .*(?:elemental|familiar)/));
const valuesOf = (workspace: Workspace, kind: 'cards' | 'summons' | 'units' | 'relics' = 'cards') =>
  entriesOf(workspace, kind).map(({ value }) => value);

test.each(formats)('the sample comes back from %s', async (format) => {
  const { workspace, faults, notes } = await imported(await exported(sample, format, 'ko'), { name: `a.${format}` });
  expect([valuesOf(workspace), faults, notes]).toEqual([valuesOf(sample), [], format === 'xlsx' ? [] : lackingSummons]);
  for (const kind of format === 'xlsx' ? (['summons', 'units', 'relics'] as const) : []) {
    expect(valuesOf(workspace, kind)).toEqual(valuesOf(sample, kind));
  }
});

const risky = [
  '=1+1',
  '+A',
  '-A',
  '@A',
  ' =A',
  '\t=A',
  '1-3',
  '3/4',
  '007',
  '1e5',
  'Mar 1',
  '1월 3일',
  'TRUE',
  '12:30',
];
const awkward = [...risky, "'=A", "'", '"', 'a,b;c\td', ' a ', '_x000D_', '<&>', '똠', 'Name', '—', '\u0001'];
const words = fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'grapheme', maxLength: 6 }));
const term = fc.constantFrom('strike', 'fire', 'New Tag', 'a,b', '맹독', '007', '=x');
const effect = fc.oneof(
  fc.record({
    type: fc.constantFrom('DAMAGE', 'AREA_DAMAGE', 'HEAL'),
    amount: fc.constantFrom(0, 7, '1d6+2', '2d4+0'),
  }),
  fc.record({
    type: fc.constant('DEBUFF'),
    status: fc.constantFrom('STUN', 'REGEN'),
    stacks: fc.nat(2),
    turns: fc.nat(2),
  }),
  fc.record({ type: fc.constant('NEEDS_CODE'), text: words }),
);
const card = fc.record(
  {
    name: words,
    nameKo: words,
    rarity: fc.constantFrom(...rarities),
    target: fc.constantFrom(...targets),
    cost: fc.nat(9),
    range: fc.tuple(fc.nat(12), fc.nat(40)),
    tags: fc.array(term, { maxLength: 2 }),
    element: term,
    exhaust: fc.boolean(),
    notes: fc.array(words, { maxLength: 3 }).map((lines) => lines.join('\n')),
    effects: fc.array(effect, { maxLength: 3 }),
  },
  { requiredKeys: [] },
);
const holding = (cards: object[]) =>
  having(
    Object.fromEntries(
      cards.map((values, index) => [`cards/mage/0${index}.json`, { id: `0${index}`, pool: 'mage', ...values }]),
    ),
    empty,
  );

test('any cards come back the same, here and in another workspace', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(card, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...formats),
      fc.constantFrom(...languages),
      async (cards, format, language) => {
        const workspace = holding(cards);
        const [bytes, name] = [await exported(workspace, format, language), `a.${format}`];
        expect((await imported(bytes, { name })).cards).toEqual(valuesOf(workspace));
        expect((await imported(bytes, { name, into: workspace })).plan.unchanged).toHaveLength(cards.length);
      },
    ),
    seeded(40),
  ));

test('text stays text', async () => {
  const workspace = holding(risky.map((name) => ({ name })));
  const csv = (await exported(workspace, 'csv')).toString();
  expect(csv.startsWith('\ufeff')).toBe(true);
  expect(risky.filter((name) => !csv.includes(`'${name}`))).toEqual(['007', '1e5', 'TRUE', '12:30']);
  const sheet = strFromU8(unzipSync(await exported(workspace, 'xlsx'))['xl/worksheets/sheet1.xml'] ?? new Uint8Array());
  expect(sheet.match(/<c r="B\d+" s="2" t="s">/g)).toHaveLength(risky.length);
});

test('a mutated or truncated file gives records or a message', async () => {
  const workspace = holding([
    { name: '똠, "A"', range: [1, 3], effects: [{ type: 'DRAW' }] },
    { name: 'B', tags: ['strike'] },
  ]);
  const [csv, xlsx] = [await exported(workspace, 'csv'), await exported(workspace, 'xlsx')];
  const parts = unzipSync(xlsx);
  const damage = fc.record({
    at: fc.nat(),
    cut: fc.constantFrom(0, 1, 9, Infinity),
    put: fc.constantFrom('', '"', ',', '\n', '<', '9999999999', '\0', 'ÿ'),
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('csv', 'xlsx', ...Object.keys(parts)), damage, async (what, { at, cut, put }) => {
      const whole = what === 'csv' ? csv : what === 'xlsx' ? xlsx : (parts[what] ?? strToU8(''));
      const start = at % whole.length;
      const mutated = Buffer.concat([
        whole.subarray(0, start),
        Buffer.from(put, 'latin1'),
        whole.subarray(start + cut),
      ]);
      const bytes = what in parts ? zipSync({ ...parts, [what]: mutated }) : mutated;
      const outcome = await imported(bytes, { name: what === 'csv' ? 'a.csv' : 'a.xlsx' }).catch(
        (error: unknown) => error,
      );
      if (outcome instanceof Error)
        expect([outcome instanceof Failure, outcome.message]).toEqual([true, expect.stringMatching(/^a\./)]);
    }),
    seeded(200),
  );
});
