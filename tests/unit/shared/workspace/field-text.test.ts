import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import { languages } from '#shared/base/text';
import { builtInKinds, type Kind } from '#shared/schema/kind';
import { plainTable } from '#shared/schema/schema';
import { findColumn } from '#shared/schema/table';
import { withFields } from '#shared/workspace/commands/set-fields';
import { fieldText, parseFieldText } from '#shared/workspace/field-text';
import { entriesOf, openWorkspace } from '#shared/workspace/workspace';
import { filesIn, having, refusal, sample } from '../support';

const names = [
  'a, b',
  'a，b',
  'Hit x2',
  'Hit ×2',
  '"Ace"',
  '6" blade',
  '-',
  ' padded ',
  'two\nlines',
  'twin',
  'Twin',
  'c0',
  'All elements',
  'all',
];
const ids = names.map((_, index) => `c${index}`);
const records = Object.fromEntries(names.map((name, index) => [`c${index}`, { name }]));
const awkward = having(
  {
    'rules.json': { tags: records, elements: { ...records, all_elements: {} } },
    ...Object.fromEntries(
      names.map((name, index) => [`cards/shared/c${index}.json`, { name, tags: ids, element: `c${index}` }]),
    ),
    'cards/shared/z.json': { element: 'all_elements', tags: ['—', ' gone'] },
    'units/u.json': { deck: [...ids, ...ids.flatMap((id) => [id, id])] },
  },
  openWorkspace([]),
);
const workspaces = { sample, awkward, fixture: openWorkspace(filesIn('tests/fixtures/format-1')) };

test.for(['sample', 'awkward', 'fixture'] as const)('every cell of the %s workspace reads back as it is', (name) => {
  const workspace = workspaces[name];
  for (const entry of builtInKinds.flatMap((kind) => entriesOf(workspace, kind))) {
    // Notation spells out a radius that the fixture leaves to the card.
    const fields = entry.table.columns.filter(({ type }) => name !== 'fixture' || type !== 'effects');
    for (const language of languages) {
      const read = fields.map((field) =>
        parseFieldText(workspace, field, fieldText(workspace, entry, field, language)),
      );
      expect(Object.fromEntries(read.flatMap((values) => Object.entries(values)))).toEqual(
        Object.fromEntries(
          Object.entries({ ...entry.value, ...entry.fields }).filter(([key]) =>
            fields.some((field) => field.key === key),
          ),
        ),
      );
      if (name === 'sample' && language === 'ko')
        expect(read.reduce((raw, values) => withFields(entry.table, { id: entry.id, raw }, values), entry.raw)).toBe(
          entry.raw,
        );
    }
  }
});

function type(kind: Kind, key: string, typed: string) {
  const field = findColumn(plainTable(kind), key);
  if (!field) throw new Error(`There is no field ${key}.`);
  return parseFieldText(sample, field, typed)[key];
}

test.for<[Kind, string, string[], Json | undefined]>([
  ['cards', 'cost', ['2', ' 2 ', '+2', '2.0', '２', '2\u00a0'], 2],
  ['units', 'hp', ['1,200', '1.2E+03'], 1200],
  ['relics', 'value', ['-3', '−3'], -3],
  ['cards', 'range', ['1~3', '1-3', '1 – 3', '１～３', '1..3', '1 to 3', '1, 3'], [1, 3]],
  ['cards', 'range', ['2'], [2, 2]],
  ['cards', 'rarity', ['RARE', '희귀', '희귀'.normalize('NFD')], 'rare'],
  ['cards', 'target', ['all enemies', 'ALL_ENEMIES', '모든적'], 'allEnemies'],
  ['cards', 'exhaust', ['TRUE', 'y', 'O', '○', '예', '1'], true],
  ['cards', 'exhaust', ['FALSE', 'X', '아니오', '-', ''], false],
  ['cards', 'pool', ['Mage', '마법사'], 'mage'],
  ['cards', 'element', ['all', '모든 원소'], 'all'],
  ['cards', 'element', ['', '-', '—'], undefined],
  ['cards', 'tags', ['Strike,독', 'strike; poison,', 'strike\r\npoison'], ['strike', 'poison']],
  ['cards', 'tags', ['', '—'], []],
  ['cards', 'tags', ['6" a, 9" b'], ['6" a', '9" b']],
  ['cards', 'art', ['art\\a.png'], 'art/a.png'],
  ['cards', 'notes', [' a\r\nb'], ' a\nb'],
  ['pools', 'color', ['#AA0011', 'AA0011'], '#AA0011'],
  [
    'units',
    'deck',
    ['Shiv ×2, strike', 'shiv x2, strike', 'Shiv*2,strike', 'Shiv ｘ２，strike'],
    ['rogue_shiv', 'rogue_shiv', 'strike'],
  ],
  [
    'units',
    'intents',
    ['Attack 7, defend 5', '공격7, 방어 5'],
    [
      { kind: 'Attack', value: 7 },
      { kind: 'Defend', value: 5 },
    ],
  ],
])('%s %s typed as %j', ([kind, key, spellings, value]) => {
  expect(spellings.map((typed) => type(kind, key, typed))).toEqual(spellings.map(() => value));
});

test.for<[Kind, string, string, string]>([
  ['cards', 'cost', '1,5', 'not a number'],
  ['cards', 'cost', '1e999', 'not a number'],
  ['cards', 'range', '01월 03일', 'turns into a date'],
  ['cards', 'rarity', 'epic', 'Common, Uncommon, Rare, Ultimate'],
  ['cards', 'exhaust', 'maybe', 'neither true nor false'],
  ['units', 'deck', 'Cleave', 'enemy_cleave, warrior_cleave'],
  ['units', 'deck', 'Shiv x99999999999', 'limit of 1000'],
  ['units', 'intents', 'Flee 2', 'not an intent'],
])('%s %s refuses %s', ([kind, key, typed, reason]) => {
  expect(refusal(() => type(kind, key, typed))).toContain(reason);
});

test.for([' ', '1', '\\"', ' x'])('a vast run of %j is read or refused', (piece) => {
  const typed = `1${piece.repeat(200_000)}?`;
  expect(type('units', 'deck', `"${typed}`)).toHaveLength(1);
  expect(refusal(() => type('units', 'intents', `a${typed.slice(1)}`))).toContain('not an intent');
  expect(refusal(() => type('cards', 'cost', typed))).toContain('not a number');
  expect(refusal(() => type('cards', 'range', typed))).toContain('not a range');
});
