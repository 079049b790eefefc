import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueAt, type Json } from '#shared/base/json/value';
import { builtIn } from '#shared/schema/built-in';
import { builtInKinds, asKind, type Kind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { describeChange } from '#shared/workspace/changes/describe';
import { addColumns, addTable, editTable } from '#shared/workspace/commands/add-to-schema';
import { assign } from '#shared/workspace/commands/assign';
import { duplicateRecords } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { formatOf } from '#shared/workspace/commands/migrations';
import { renameRecord } from '#shared/workspace/commands/rename';
import { setFields } from '#shared/workspace/commands/set-fields';
import { fieldText, parseFieldText } from '#shared/workspace/field-text';
import { jsonSchemaOf } from '#shared/workspace/json-schema';
import { listRecords } from '#shared/workspace/listing';
import { openWorkspace, rowsOf, tableOf, textOf, type Workspace } from '#shared/workspace/workspace';
import { card, entry, filesIn, having, headOf, newProblems, refusal, run, sample, seeded, textsOf } from '../support';
import { columns, events, potions, withOwnTables as workspace } from './own';

const set = (kind: Kind, id: string, ...assignments: string[]) =>
  run((current) => assign(current, kind, id, assignments), workspace);
const withTables = (...tables: Json[]) => having({ 'cardwright.json': { format: 2, name: 'Game', tables } });
const messagesOf = (checked: Workspace) => newProblems(checked).map(({ message }) => message.en);

describe('the format', () => {
  const released = openWorkspace(filesIn('tests/fixtures/format-1'));

  test('a format 1 workspace has the built-in tables, and stays format 1 through an edit', () => {
    expect(released.schema.tables).toEqual(Object.values(builtIn));
    expect(formatOf(run(setFields([card('strike')], { cost: 2 })))).toBe(1);
  });

  test('the first own column raises it, and changes no other file and no value', () => {
    const after = run(addColumns('relics', columns({ key: 'lore', type: 'text' })), released);
    expect(formatOf(after)).toBe(2);
    expect({ ...textsOf(after), 'cardwright.json': '' }).toEqual({ ...textsOf(released), 'cardwright.json': '' });
    for (const { id } of released.schema.tables)
      expect(listRecords(after, id)).toMatchObject(listRecords(released, id));
  });

  test('in format 1, a key called tables and a folder called records are someone else’s', () => {
    const theirs = having({ 'cardwright.json': { format: 1, tables: 3 }, 'records/a/b.json': '[' });
    expect([theirs.schema.tables.length, messagesOf(theirs)]).toEqual([builtInKinds.length, []]);
    expect(refusal(() => addTable('a', 'A', [])(theirs))).toContain('"tables" of your own');
  });
});

test('a record of an own table is a file with what differs from the defaults', () => {
  expect(messagesOf(workspace)).toEqual([]);
  expect(workspace.files.get('records/potions/bomb.json')?.document).toEqual({
    id: 'bomb',
    name: 'Bomb',
    price: 5_000_000,
    thrown: true,
  });
  expect(listRecords(workspace, potions)[1]).toMatchObject({ id: 'elixir', price: 50, thrown: false, shops: [] });
});

test.for([
  ['weight', '０.５', 0.5],
  ['tier', '하급', 'minor'],
  ['shops', 'Town, "a, b"', ['town', 'a, b']],
  ['heals', '2 d 6 + 1', '2d6+1'],
  ['floors', '-1.5~3', [-1.5, 3]],
  ['size', '1 x 2 x 3', [1, 2, 3]],
  ['grants', 'INFERNO', 'mage_inferno'],
] as const)('%s=%s is stored, and its cell reads back', ([key, typed, value]) => {
  const after = set(potions, 'bomb', `${key}=${typed}`);
  const bomb = entry(after, potions, 'bomb');
  const column = findColumn(bomb.table, key) ?? expect.unreachable();
  expect(bomb.raw[key]).toEqual(value);
  expect(parseFieldText(after, column, fieldText(after, bomb, column, 'ko'))).toEqual({ [key]: value });
});

test.for([
  [potions, 'bomb', 'price=-1', 'must be 0 or more'],
  [potions, 'bomb', 'price=1.5', 'not a whole number'],
  [potions, 'bomb', 'tier=Epic', 'not one of: Minor, 전설'],
  [potions, 'bomb', 'size=1, 2', 'must be 3 numbers'],
  [potions, 'bomb', `flavour=${'가'.repeat(201)}`, 'at most 200 characters'],
  [potions, 'bomb', '상품 코드=p-1', 'already has "p-1"'],
  [potions, 'bomb', 'prise=1', 'price'],
  [events, 'shrine', 'name=', 'A value is required'],
  [events, 'shrine', 'choices={Lable: Go}', 'Label: …; Card: …'],
] as const)('%s %s: %s is refused', ([kind, id, assignment, reason]) => {
  expect(refusal(() => set(kind, id, assignment))).toContain(reason);
});

test('lists and nested records read back from their cells, whatever their text holds', () => {
  const words = fc.string({ unit: fc.constantFrom(...'ab 가,;:"\\{}[]()-×2'.split('')), maxLength: 6 });
  const choice = fc.record({
    label: words.filter(Boolean),
    loot: fc.subarray(['bomb', 'a(', '}']),
    at: fc.constant([1, 2]),
  });
  fc.assert(
    fc.property(fc.array(words, { maxLength: 3 }), fc.array(choice, { maxLength: 3 }), (lines, choices) => {
      const after = having({ 'records/events/shrine.json': { name: 'Shrine', lines, choices } }, workspace);
      const shrine = entry(after, events, 'shrine');
      for (const column of shrine.table.columns.slice(2)) {
        const typed = parseFieldText(after, column, fieldText(after, shrine, column, 'en'));
        expect(setFields([shrine], typed)(after)).toEqual([]);
      }
    }),
    seeded(300),
  );
});

test('references are followed to any depth', () => {
  const renamed = run(renameRecord(card('strike'), 'jab'), workspace);
  expect(entry(renamed, potions, 'elixir').raw.grants).toBe('jab');
  expect(valueAt(entry(renamed, events, 'shrine').raw, ['choices', 0, 'card'])).toBe('jab');
  const deleted = run(deleteRecords(potions, ['elixir'], true), workspace);
  expect(valueAt(entry(deleted, events, 'shrine').raw, ['choices', 0, 'loot'])).toEqual(['bomb']);
  expect(messagesOf(run(deleteRecords(potions, ['bomb'], false), workspace))).toEqual([
    'Shrine: choices 1 › Loot: there is no record "bomb".',
  ]);
});

test('a nested record can be begun before its required part is filled in, which is then a problem', () => {
  const begun = run(setFields([{ kind: events, key: 'shrine' }], { choices: [{ card: 'strike' }] }), workspace);
  expect(messagesOf(begun)).toEqual(['Shrine: choices 1 › Label: A value is required.']);
});

test('a copy does not take over a unique value', () => {
  const copy = entry(
    run(duplicateRecords([{ kind: potions, key: 'elixir' }], 'en'), workspace),
    potions,
    'elixir_copy',
  );
  expect(copy.fields).toMatchObject({ name: 'Elixir Copy', grants: 'strike', '상품 코드': '' });
});

test('a change is told, and JSON is completed, by the own columns', () => {
  const after = set(potions, 'elixir', 'price=70');
  const { records } = changesAgainst(headOf(workspace), after);
  expect(records.map((change) => describeChange(after, change, 'en'))).toEqual(['Elixir: price 50 → 70']);
  const schema = jsonSchemaOf(workspace, 'records/events/shrine.json', 'en');
  expect(valueAt(schema, ['properties', 'choices', 'items', 'properties', 'loot', 'items', 'defaultSnippets'])).toEqual(
    [
      { body: 'bomb', description: 'Bomb' },
      { body: 'elixir', description: 'Elixir' },
    ],
  );
});

test('an edit or a new column leaves the rows of other tables as they were', () => {
  const before = rowsOf(workspace, 'units');
  const after = run(addColumns(potions, columns({ key: 'x', type: 'text' })), workspace);
  expect(rowsOf(after, 'units')).toBe(before);
  expect(entry(after, potions, 'bomb').fields.x).toBe('');
});

describe('a built-in column that the team has changed', () => {
  const strikeIn = (columnsOfCards: Json[], values: object) => {
    const changed = withTables({ id: 'cards', columns: columnsOfCards });
    return entry(having({ 'cards/shared/strike.json': { id: 'strike', ...values } }, changed), 'cards', 'strike');
  };

  test('takes a rarity and a default of their own into the sandbox', () => {
    const choices = [{ value: 'common' }, { value: '전설' }];
    const strike = strikeIn(
      [
        { key: 'rarity', choices },
        { key: 'cost', default: 2 },
      ],
      { rarity: '전설' },
    );
    expect([strike.faults, strike.value.rarity, strike.value.cost]).toEqual([[], '전설', 2]);
  });

  test('holds their value, while the sandbox reads only what it can use', () => {
    const retyped = [
      { key: 'cost', type: 'decimal' },
      { key: 'range', removed: true },
    ];
    expect(strikeIn(retyped, { cost: 3 }).value.cost).toBe(3);
    const { fields, value, faults } = strikeIn(retyped, { cost: 0.5 });
    expect([fields.cost, fields.range, value.cost, value.range, faults]).toEqual([0.5, undefined, 1, [1, 1], []]);
  });

  test('keeps its place until the manifest lists them all', () => {
    const keys = (listed: Json[]) =>
      tableOf(withTables({ id: 'tags', columns: listed }), 'tags').columns.map(({ key }) => key);
    expect(
      keys([
        { key: 'x', type: 'text' },
        { key: 'notes', name: 'Memo' },
      ]),
    ).toEqual(['id', 'name', 'nameKo', 'notes', 'x']);
    const all = ['notes', 'name', 'nameKo', 'id'];
    expect(keys(all.map((key) => ({ key })))).toEqual(all);
  });
});

test.for([
  [{ id: 'a/b' }, 'tables.0.id'],
  [{ id: 'Cards' }, 'same id'],
  [{ id: 'a', columns: [{ key: 'x', type: 'txet' }] }, 'tables.0.columns.0.type'],
  [{ id: 'a', columns: [{ key: 'x', type: 'list' }] }, 'tables.0.columns.0.of'],
  [{ id: 'a', columns: [{ key: 'x', type: 'whole', max: 3, default: 4 }] }, 'tables.0.columns.0.default'],
  [{ id: 'a', columns: [{ key: '__proto__', type: 'text' }] }, 'tables.0.columns.0.key'],
  [
    {
      id: 'a',
      columns: [
        { key: 'x', type: 'text' },
        { key: 'x', type: 'text' },
      ],
    },
    'same key',
  ],
  [{ id: 'cards', columns: [{ key: 'cost', min: 'one' }] }, 'tables.0.columns.0.min'],
  [{ id: 'cards', columns: [{ key: 'rarity', choices: [{ value: 'epic' }] }] }, 'tables.0.columns.0.default'],
  [{ id: 'cards', columns: [{ key: 'target', choices: [{ value: 'row' }] }] }, 'none can be added'],
  [{ id: 'relics', columns: [{ key: 'hook', removed: true }] }, 'cannot be removed'],
] as [Json, string][])('a manifest with %j is a problem, and stops edits', ([table, told]) => {
  const broken = withTables(table);
  expect(messagesOf(broken)).toEqual([expect.stringContaining(told)]);
  expect(refusal(() => renameRecord(card('strike'), 'jab')(broken))).toContain('cardwright.json');
});

test('a change of the schema keeps the manifest’s comments, and is refused if it could not be read back', () => {
  const commented = having({ 'cardwright.json': '{\n  // Ours\n  "format": 1,\n  "name": "Game"\n}\n' });
  expect(textOf(run(addTable('a', 'A', []), commented), 'cardwright.json')).toContain('// Ours\n  "format": 2');
  expect(refusal(() => addTable('POTIONS', 'P', [])(workspace))).toContain('same id');
  expect(refusal(() => editTable(asKind('gone'), (stored) => stored)(sample))).toBe('There is no table "gone".');
});
