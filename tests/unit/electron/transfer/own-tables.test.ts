import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { asKind } from '#shared/schema/kind';
import { writeLua } from '#shared/transfer/lua/write';
import { writeDesignDocument } from '#shared/transfer/markdown/write';
import { writeRelics } from '#shared/transfer/relics/write';
import { editTables } from '#shared/workspace/commands/add-to-schema';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { setFields } from '#shared/workspace/commands/set-fields';
import { switchParts } from '#shared/workspace/commands/switch-parts';
import { listRecords } from '#shared/workspace/listing';
import { entriesOf, findEntry, tableOf, withFiles, type Workspace } from '#shared/workspace/workspace';
import { add, create, table } from '../../shared/schema/edits';
import { events, potions, withOwnTables } from '../../shared/schema/own';
import { having, run, sample } from '../../shared/support';
import { empty, exported, imported, row, workbook } from './support';

const items = asKind('items');
const into = (content: string | Uint8Array, workspace = empty) =>
  imported(content, { table: 'items', into: workspace });
const typesOf = (workspace: Workspace) =>
  Object.fromEntries(tableOf(workspace, items).columns.map(({ key, type }) => [key, type]));
const csvOf = async (workspace: Workspace, kind = items) =>
  (await exported(workspace, 'csv', 'en', kind)).toString().slice(1).replaceAll('\r\n', '\n');

describe('a new table', () => {
  test.each([
    ['whole', '1|-20|0'],
    ['decimal', '1|0.50|1.0'],
    ['boolean', 'TRUE|false|'],
    ['choice', 'O|X|O'],
    ['dice', '2d6+1|3|1d4'],
    ['color', '#FF0000|#00ff00'],
    ['range', '1~3|2'],
    ['vector', '(1, 2)|(0.5, 0)'],
    ['choice', '일반|전설|일반|전설|일반|일반'],
    ['reference', 'mage_meteor|shield_bash|strike'],
    ['list', 'mage_meteor, strike|shield_bash'],
    ['longText', 'one\ntwo|three'],
    ['text', '007|12'],
    ['text', '12345678901234567890|1'],
    ['text', '1-3|2-4'],
    ['text', '1|X|1|X|1|X'],
    ['text', '1.1|1.10'],
    ['text', '1,000|5'],
    ['text', '1.200|40'],
    ['text', '1e5|2'],
    ['text', '+1|+2'],
    ['text', 'ff0000|00ff00'],
    ['text', 'x||x'],
    ['text', 'fire|strike'],
  ])('takes %s for %j', async (type, cells) => {
    const rows = cells.split('|').map((cell, at) => `n${at},"${cell}"`);
    const { workspace, faults } = await into(['name,v', ...rows].join('\n'), sample);
    expect([typesOf(workspace).v, faults]).toEqual([type, []]);
    if (type === 'text') expect(listRecords(workspace, items).map(({ v }) => v)).toEqual(cells.split('|'));
  });

  test.each(['y|n|Y|', 'O|X', '예|아니요', 'Yes|No', 'true|false'])(
    'gives %s back as it was written',
    async (cells) => {
      const source = `name,v\n${cells
        .split('|')
        .map((cell, at) => `n${at},${cell}\n`)
        .join('')}`;
      expect(await csvOf((await into(source)).workspace)).toBe(source);
    },
  );

  test('keeps every header, however awkward, and gives them back in order', async () => {
    const source = '이름,공격 력,Effect,Effect,,constructor,ID,effects,deck\n검,3,a,b,c,d,A-1,e,f\n';
    const { workspace, notes } = await into(source);
    expect(listRecords(workspace, items)).toEqual([
      {
        id: 'A-1',
        ID: 'A-1',
        이름: '검',
        '공격 력': 3,
        Effect: 'a',
        'Effect 2': 'b',
        'Column 5': 'c',
        'constructor 2': 'd',
        effects: 'e',
        deck: 'f',
      },
    ]);
    expect(notes.join()).toMatch(/"constructor" is stored under the key "constructor 2"[^]*teammates/);
    expect(await csvOf(workspace)).toBe(source.replace(',,', ',Column 5,'));
    const again = await into(source.replace('검,3', '큰 검,4').replace(',e,', ',g,'), workspace);
    expect([again.plan.grown, again.plan.added]).toEqual([[], []]);
    expect(again.plan.changed[0]?.fields.map(({ key }) => key)).toEqual(['이름', '공격 력', 'effects']);
  });

  test.each([
    ['an id in the middle', 'a,id,b\n1,Q,2\n3,R,4\n', ['Q', 'R']],
    ['ids that cannot be files', 'id,b\na/b,1\nCON,2\n', ['a_b', 'con_2']],
    ['repeated ids', 'id,b\nq,1\nq,2\n', ['q', 'q_2']],
    ['namesakes', 'name,b\nAxe,1\nAxe,2\nAxe,2\n', ['axe', 'axe_2', 'axe_3']],
    ['only numbers', 'level,xp\n1,0.50\n2,100\n', ['1', '2']],
    ['nameless rows', 'name,b\n,1\n,2\n', ['row', 'row_2']],
  ])('has a record for each row with %s, once', async (_, source, ids) => {
    const { workspace, faults } = await into(source);
    expect([entriesOf(workspace, items).map(({ id }) => id), faults]).toEqual([ids, []]);
    for (const again of [source, await csvOf(workspace)]) {
      const second = await into(again, workspace);
      expect([second.workspace === workspace, second.faults]).toEqual([true, []]);
    }
  });

  test('comes from the sheet of its name, and the others are named', async () => {
    const sheet = (name: string) => `<sheetData>${row(1, 'name', 'b')}${row(2, name, '1')}</sheetData>`;
    const { workspace, notes } = await into(workbook({ Notes: sheet('no'), Items: sheet('yes') }));
    expect(entriesOf(workspace, items).map(({ id }) => id)).toEqual(['yes']);
    expect(notes.join()).toContain('[Notes]:2: Passed over');
  });
});

describe('a second import', () => {
  const first = `name,price,tier\n${['A', 'B', 'C', 'D', 'E', 'F'].map((name, at) => `${name},${at},${at % 2 ? 'low' : 'high'}`).join('\n')}`;

  test('updates rows, adds columns and choices, and names each cell that does not fit', async () => {
    const { workspace } = await into(first);
    const second = await into('Name,price,tier,new\na,9,epic,1\nB,cheap,low,2\nG,1.5,low,3', workspace);
    expect(second.faults).toEqual([
      expect.stringMatching(/^a.csv:3: Column "price": the cell "cheap" was left out/),
      expect.stringMatching(/^a.csv:4: Column "price": the cell "1.5" was left out/),
    ]);
    const records = listRecords(second.workspace, items);
    expect([records.length, records[0], records[1], records[6]]).toEqual([
      7,
      { id: 'a', name: 'a', price: 9, tier: 'epic', new: 1 },
      { id: 'b', name: 'B', price: 1, tier: 'low', new: 2 },
      { id: 'g', name: 'G', tier: 'low', new: 3 },
    ]);
  });

  test('gives each choice a colour of its own, then and later', async () => {
    const { workspace } = await into('name,tier\nA,epic', (await into(first)).workspace);
    expect(tableOf(workspace, items).columns.at(-1)).toMatchObject({
      choices: [
        { value: 'high', color: '#3fa9d8' },
        { value: 'low', color: '#e2a92e' },
        { value: 'epic', color: '#4caf7a' },
      ],
    });
  });

  test('renames a row of a table that was made in the editor', async () => {
    const price = add('items', { key: 'price', type: 'whole' });
    const made = run(inSequence(table('items'), price, create('items', 'axe', { name: 'Axe', price: 3 })), empty);
    const sheet = await csvOf(made);
    expect(sheet).toBe('Name,price,id\nAxe,3,axe\n');
    const { workspace, notes } = await into(sheet.replace('Axe', 'Hatchet'), made);
    expect([listRecords(workspace, items), notes]).toEqual([[{ id: 'axe', name: 'Hatchet', price: 3 }], []]);
  });

  test('says when a row without an id is added while a record is absent', async () => {
    const { workspace } = await into('name,b\nAxe,1\nBow,2');
    expect((await into('name,b\nHatchet,1\nBow,2', workspace)).notes).toEqual([
      expect.stringContaining('adds "Hatchet", while the sheet lacks "Axe"'),
    ]);
    for (const sheet of ['name,b\nAxe,1\nBow,2\nClub,3', 'name,b\nBow,5', 'id,name\nclub,Club'])
      expect((await into(sheet, workspace)).notes).toEqual([]);
  });

  test('does not guess between namesakes, or repeat a unique value', async () => {
    const { workspace } = await into('name,b\nAxe,1\nAxe,2');
    expect((await into('name,b\nAxe,1\nAxe,5', workspace)).plan.changed.map(({ after }) => after.id)).toEqual([
      'axe_2',
    ]);
    const unclear = await into('name,b\nAxe,7', workspace);
    expect([unclear.workspace === workspace, unclear.faults]).toEqual([
      true,
      [expect.stringContaining('Several rows')],
    ]);
    const repeated = await imported('name,상품 코드\nBomb,P-1\nTea,P-2', { table: 'Potions', into: withOwnTables });
    expect([repeated.plan.added.length, repeated.faults]).toEqual([1, [expect.stringMatching(/:2: .*P-1/)]]);
  });
});

test('every table of a workspace imports back as no change', async () => {
  const workspace = having(
    { 'records/potions/odd.json': { id: 'odd', price: 'lots', lore: { a: [1] } } },
    withOwnTables,
  );
  for (const [at, { id }] of workspace.schema.tables.entries()) {
    const format = ['csv', 'tsv', 'xlsx'][at % 3] ?? '';
    const content = await exported(workspace, format, at % 2 ? 'ko' : 'en', id);
    for (const table of [id, undefined]) {
      const back = await imported(content, { name: `${id}.${format}`, into: workspace, table });
      expect([id, back.faults, back.workspace === workspace]).toEqual([id, [], true]);
      expect(back.plan.unchanged).toHaveLength(entriesOf(workspace, id).length);
    }
  }
  expect(await csvOf(workspace, potions)).toContain('""a""');
});

test('values of every type come back into an empty table', async () => {
  const words = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 8 }),
    fc.constantFrom('007', '1-3', '=A1', "'x", ' a ', 'a\nb', 'TRUE', '"q"', 'a, b; c', '{x}', '-'),
  );
  const part = words.map((word) => word.normalize('NFC'));
  const number = fc.double({ noNaN: true, min: -1e9, max: 1e9 }).map((value) => value || 0);
  const card = fc.constantFrom('strike', 'mage_meteor');
  const optional = { requiredKeys: [] };
  const potion = fc.record(
    {
      name: words,
      flavour: words,
      price: fc.maxSafeNat(),
      weight: number,
      thrown: fc.boolean(),
      tier: fc.constantFrom('minor', '전설'),
      shops: fc.subarray(['town', 'a, b']),
      heals: fc.constantFrom(3, '2d6+1'),
      floors: fc.tuple(fc.integer({ min: -5, max: 2 }), fc.constantFrom(2, 7.5)),
      size: fc.tuple(number, number, number),
      tint: fc.constantFrom('#123456', '#ABCDEF'),
      icon: fc.constant('art/a b.png'),
      grants: card,
    },
    optional,
  );
  const choice = fc.record(
    { label: part.filter(Boolean), card, loot: fc.constant(['elixir']), at: fc.tuple(number, number) },
    { requiredKeys: ['label'] },
  );
  const event = fc.record({
    name: words.filter(Boolean),
    lines: fc.array(part, { maxLength: 3 }),
    choices: fc.array(choice, { maxLength: 2 }),
  });
  const made = (kind: typeof items, all: JsonObject[]) => all.map((values, at) => createRecord(kind, `r${at}`, values));
  const full = run(
    inSequence(
      ...made(potions, fc.sample(potion, { seed: 14, numRuns: 60 })),
      ...made(events, fc.sample(event, { seed: 14, numRuns: 60 })),
    ),
    withOwnTables,
  );
  const files = [...full.files.keys()].filter((path) => /^records\/.*\/r\d+\.json$/.test(path));
  const bare = withFiles(
    full,
    files.map((path) => ({ path, text: null })),
  );
  const fieldsIn = (workspace: Workspace, kind: typeof items) => entriesOf(workspace, kind).map(({ fields }) => fields);
  for (const kind of [potions, events])
    for (const [format, language] of [
      ['csv', 'en'],
      ['tsv', 'ko'],
      ['xlsx', 'ko'],
    ] as const) {
      const back = await imported(await exported(full, format, language, kind), { name: `x.${format}`, into: bare });
      expect(back.faults).toEqual([]);
      expect(fieldsIn(back.workspace, kind)).toEqual(fieldsIn(full, kind));
    }
});

describe('a team’s columns on built-in tables', () => {
  const before = run(
    editTables(() => [
      {
        id: 'cards',
        columns: [
          { key: 'cost', name: 'Mana', type: 'text' },
          { key: 'notes', name: 'Remarks of the PD' },
          { key: 'rarity', choices: ['common', 'uncommon', 'rare', 'ultimate', 'Basic'].map((value) => ({ value })) },
          { key: 'damage', name: 'Damage', type: 'whole' },
          { key: 'trigger', name: 'Hook', type: 'text' },
          { key: 'worth', name: 'Value', type: 'whole' },
        ],
      },
      { id: 'relics', columns: [{ key: 'tier', type: 'whole', default: 2 }] },
      { id: 'units', columns: [{ key: 'lore', name: 'Effects', type: 'longText' }] },
      {
        id: 'items',
        name: 'Items',
        columns: [
          { key: 'name', type: 'text' },
          { key: 'cost', type: 'whole' },
        ],
      },
    ]),
    having(
      {
        'relics.json': {
          relics: { anchor: { name: 'Anchor', hook: 'combatStart', effect: 'block', value: 1, icon: 'a.png' } },
        },
        'cards/shared/strike.json': {
          id: 'strike',
          name: 'Strike',
          pool: 'shared',
          effects: [{ type: 'DAMAGE', amount: 6 }],
          description: 'old',
        },
      },
      withFiles(
        sample,
        [...sample.files.keys()].filter((path) => path.startsWith('cards/')).map((path) => ({ path, text: null })),
      ),
    ),
  );
  const card = { cost: 'X', notes: 'n', rarity: 'Basic', damage: 9, trigger: '007', worth: 3 };
  const after = run(
    inSequence(
      setFields([{ kind: 'cards', key: 'strike' }], card),
      setFields([{ kind: 'relics', key: 'anchor' }], { tier: 3 }),
      setFields([{ kind: 'units', key: 'goblin' }], { lore: 'Small | green' }),
      createRecord(items, 'axe', { name: 'Axe', cost: 4 }),
    ),
    before,
  );

  test.each(['xlsx', 'md'])('go out and come back in %s', async (format) => {
    const content = format === 'md' ? writeDesignDocument(after, 'ko').content : await exported(after, format);
    const { workspace, faults } = await imported(content, { name: `a.${format}`, into: before });
    expect(faults).toEqual([]);
    for (const kind of ['cards', 'relics', 'units', items] as const)
      expect(listRecords(workspace, kind)).toEqual(listRecords(after, kind));
    if (format === 'md') expect(content).toMatch(/\| old \|[^]*\| a\.png \|/);
  });

  test('are in Lua and relics.json, with the keys that the schema lacks', async () => {
    const { content } = writeLua(after);
    expect(content).toContain('value = 1, tier = 3, icon = "a.png" }');
    expect(content).toMatch(/strike = .*cost = "X", damage = 9.*description = "old"/);
    expect(content).toContain('  Tables = {\n    items = {\n      axe = { name = "Axe", cost = 4 },');
    expect(JSON.parse(writeRelics(before))).toMatchObject({ relics: { anchor: { tier: 2, icon: 'a.png' } } });
    const { workspace } = await imported(writeRelics(after), { name: 'relics.json', into: before });
    expect(findEntry(workspace, 'relics', 'anchor')?.fields.tier).toBe(3);
  });
});

test('a variant keeps following its base, and a formula is written but not read', async () => {
  const columns = [
    { key: 'name', type: 'text' },
    { key: 'basedOn', type: 'reference', to: 'items', base: true },
    { key: 'power', type: 'whole' },
    { key: 'rare', type: 'boolean' },
    { key: 'twice', type: 'formula', formula: 'power * 2' },
  ];
  const bare = run(
    editTables(() => [{ id: 'items', columns }]),
    empty,
  );
  const { workspace } = await into('name,basedOn,power,rare,twice\nBig,axe,3,no,0\nAxe,,3,yes,0', bare);
  expect(findEntry(workspace, items, 'big')?.raw).toEqual({ id: 'big', name: 'Big', basedOn: 'axe', rare: false });
  const sheet = await csvOf(workspace);
  expect(sheet).toBe('name,basedOn,power,rare,twice\nAxe,,3,true,6\nBig,axe,3,false,6\n');
  const edited = await into(sheet.replace('Axe,,3', 'Axe,,5'), workspace);
  expect(edited.plan.changed.flatMap(({ fields }) => fields.map(({ key }) => key))).toEqual(['power']);
  expect(findEntry(edited.workspace, items, 'big')?.fields).toMatchObject({ power: 5, rare: false, twice: 10 });
});

test('a value of a part that is off switches it on, and an export does not', async () => {
  const off = run(switchParts({ grid: false }));
  const { workspace, notes } = await imported('Name,Cost,Range\nBow,1,2~4', { into: off });
  expect([findEntry(workspace, 'cards', 'bow')?.fields.range, notes]).toEqual([
    [2, 4],
    [expect.stringContaining('switches it on')],
  ]);
  const { plan } = await imported(await exported(off, 'xlsx'), { into: off });
  expect([plan.schemaChanges.length, plan.notUnderstood, plan.added.length]).toEqual([0, [], 0]);
  expect(plan.changed.flatMap(({ after, fields }) => fields.map(({ key }) => `${after.id}.${key}`))).toEqual([]);
});

test("a skill's sections are exported as their columns, and as text only while they hold more", async () => {
  const headersOf = async (workspace: Workspace) => (await csvOf(workspace, 'skills')).split('\n')[0];
  expect(await headersOf(sample)).toMatch(/,Notes$/);
  const odd = having({ 'skills/odd.json': { id: 'odd', name: 'Odd', fields: { BaseDamage: 1, Glow: 2 } } });
  expect(await headersOf(odd)).toMatch(/,Notes,fields$/);
});
