import { expect, test } from 'vitest';
import type { Json } from '#shared/base/json/value';
import type { Kind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import { switchParts } from '#shared/workspace/commands/switch-parts';
import { parseFieldText } from '#shared/workspace/field-text';
import { entriesOf, tableOf, type Workspace } from '#shared/workspace/workspace';
import { faceWords } from '../../../../../renderer/features/records/cards/face-words';
import { empty, filtersOn, matcherOf, spanValue } from '../../../../../renderer/features/records/filtering';
import { formOf } from '../../../../../renderer/features/records/form/form-layout';
import { bulkTexts } from '../../../../../renderer/features/records/grid/bulk-edit';
import { cellCompletions } from '../../../../../renderer/features/records/grid/cell-completions';
import { inNaturalOrder } from '../../../../../renderer/features/records/sorting';
import { events, potions, withOwnTables as workspace } from '../../../shared/schema/own';
import { entry, having, run, sample, strikeFile } from '../../../shared/support';

const reading = { workspace, language: 'en' } as const;
const column = (kind: Kind, key: string) => findColumn(tableOf(workspace, kind), key)!;

test.each([
  ['choices', '{La', '{Label: '],
  ['choices', '{Label: "a; b"; Card: heavy bl', '{Label: "a; b"; Card: Heavy Blow'],
  ['choices', '{Label: Go}, {Loot: [Bomb, eli', '{Label: Go}, {Loot: [Bomb, Elixir'],
  ['choices', '{Loot: [Bomb]; ca', '{Loot: [Bomb]; Card: '],
  ['choices', 'Card: heavy bl', 'Card: Heavy Blow'],
  ['choices', '{Label: eli', undefined],
  ['choices', '{Loot: eli', undefined],
  ['choices', '{Label: Go}, ', undefined],
  ['shops', 'town, a', 'town, "a, b"'],
])('in %s, %s is completed', (key, typed, wanted) => {
  const field = column(key === 'shops' ? potions : events, key);
  const [first] = cellCompletions(field, typed, typed.length, false, reading);
  expect(first && typed.slice(0, first.start) + first.insert).toBe(wanted);
});

test('filters find empty cells, spans of numbers and references inside nested records', () => {
  const found = (kind: Kind, filters: Record<string, string[]>) =>
    entriesOf(workspace, kind)
      .filter((each) => filtersOn(each.table, filters).every(({ facet, wanted }) => matcherOf(facet, wanted)(each)))
      .map(({ id }) => id);
  expect(found(potions, { tier: [empty] })).toEqual(['bomb']);
  expect(found(potions, { price: [spanValue({ to: 50 })] })).toEqual(['elixir']);
  expect(found(potions, { weight: [spanValue({ to: 50 })] })).toEqual([]);
  expect(found(potions, { removed: ['x'] })).toEqual(['bomb', 'elixir']);
  expect(found(events, { 'choices\nloot': ['bomb'] })).toEqual(['shrine']);
  expect(found(events, { 'choices\ncard': ['defend'] })).toEqual([]);
});

test('a bulk edit adds to and takes from any list, and leaves an empty number empty', () => {
  const edited = (kind: Kind, id: string, key: string, operation: 'append' | 'remove' | 'plus', typed: string) => {
    const [text = ''] = bulkTexts([entry(workspace, kind, id)], column(kind, key), operation, typed, reading);
    return parseFieldText(workspace, column(kind, key), text)[key];
  };
  expect(edited(potions, 'bomb', 'shops', 'append', '"a, b"')).toEqual(['a, b']);
  expect(edited(events, 'shrine', 'choices', 'remove', '{Label: Leave}')).toEqual([
    { label: 'Pray', card: 'strike', loot: ['elixir', 'bomb'] },
  ]);
  expect(edited(potions, 'bomb', 'weight', 'plus', '2')).toBeUndefined();
});

test('a table of their own is listed by its title, with numbers in order', () => {
  const named = having(
    { 'records/potions/a.json': { id: 'a', name: 'Bomb 10' }, 'records/potions/z.json': { id: 'z', name: 'Bomb 2' } },
    workspace,
  );
  expect(inNaturalOrder(potions, { ...reading, workspace: named }).map(({ id }) => id)).toEqual([
    'bomb',
    'z',
    'a',
    'elixir',
  ]);
});

const withCards = (columns: Json, strike: object): Workspace =>
  having({
    'cardwright.json': { format: 2, name: 'Game', tables: [{ id: 'cards', columns }] },
    [strikeFile]: { ...entry(sample, 'cards', 'strike').raw, ...strike },
  });

const retyped = withCards(
  [
    { key: 'cost', type: 'text' },
    { key: 'range', removed: true },
    { key: 'rarity', choices: [{ value: 'common' }, { value: 'mythic', name: 'Mythic', color: '#19c39c' }] },
    { key: 'type', type: 'choice', choices: [{ value: 'Attack' }], onFace: true },
    { key: 'flavour', type: 'longText', onFace: true },
  ],
  { cost: 'X', rarity: 'mythic', type: 'Attack', flavour: 'Ouch.' },
);

test("a face shows the team's own columns, and no default in place of one that they retyped or removed", () => {
  const strike = entry(retyped, 'cards', 'strike');
  expect(faceWords(retyped, strike, strike.value, 'en')).toMatchObject({
    cost: 'X',
    reach: '',
    kinds: ['Shared', 'Attack', 'Mythic'],
    rarityColor: '#19c39c',
    flavour: 'Ouch.',
  });
  const plain = entry(sample, 'cards', 'strike');
  expect(faceWords(sample, plain, plain.value, 'en')).toMatchObject({ cost: '1', reach: 'Range 1' });
});

test('every column has one place in the form, with the title first and the id last', () => {
  const keysIn = (from: Workspace, kind: Kind, id: string) =>
    formOf(entry(from, kind, id), from.schema, 'en').map(({ fields }) => fields.map(({ field }) => field.key));
  expect(keysIn(workspace, events, 'shrine')).toEqual([['name', 'lines', 'choices'], ['id']]);
  const sections = keysIn(retyped, 'cards', 'strike');
  expect(sections[1]).toEqual(['type', 'flavour']);
  expect(sections.flat().toSorted()).toEqual(
    tableOf(retyped, 'cards')
      .columns.map(({ key }) => key)
      .toSorted(),
  );
});

test.each([
  [false, 'en', false],
  [false, 'ko', true],
  [true, 'en', true],
] as const)('with Korean fields %s, in %s, a status offers both names: %s', (korean, language, isOffered) => {
  const game = run(switchParts({ korean }));
  const status = entry(game, 'statuses', 'POISON');
  const inForm = formOf(status, game.schema, language).flatMap(({ fields }) => fields.map(({ field }) => field.key));
  expect(inForm.includes('nameKo')).toBe(isOffered);
});
