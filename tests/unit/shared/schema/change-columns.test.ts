import { describe, expect, it } from 'vitest';
import { valueAt, type Json } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import { objectionTo } from '#shared/lock/guard';
import { ownTypes, type Column } from '#shared/schema/column';
import { asKind, type Kind } from '#shared/schema/kind';
import { findColumn, keyOrderOf } from '#shared/schema/table';
import {
  changeColumn,
  columnKeyFor,
  newColumn,
  orderColumns,
  removeColumn,
  removedColumns,
  renameColumn,
  restoreColumn,
} from '#shared/workspace/commands/change-columns';
import { changeTable, newTable, removeTable } from '#shared/workspace/commands/change-tables';
import { createRecord } from '#shared/workspace/commands/create';
import { formatOf } from '#shared/workspace/commands/migrations';
import { carryOut, type Casualty, type SchemaEdit } from '#shared/workspace/commands/schema-plan';
import { setFields } from '#shared/workspace/commands/set-fields';
import { storedTable } from '#shared/workspace/commands/store-columns';
import { switchParts } from '#shared/workspace/commands/switch-parts';
import { fieldText } from '#shared/workspace/field-text';
import { jsonSchemaOf } from '#shared/workspace/json-schema';
import { columnForKey, offeredKeysOf } from '#shared/workspace/offered-keys';
import { entriesOf, findTable, tableOf, textOf, type Workspace } from '#shared/workspace/workspace';
import { entry, having, newProblems, refusal, replacing, run, sample, strikeFile } from '../support';
import { columns, events, potions, withOwnTables } from './own';

const agreeing = (edit: SchemaEdit, workspace = withOwnTables) =>
  run(carryOut(edit, edit(workspace).losses), workspace);
const listed = (casualties: Casualty[]) => casualties.map(({ entry: { id }, value }) => `${id}: ${value}`);
const said = (edit: SchemaEdit, workspace = withOwnTables) =>
  edit(workspace)
    .notices.map(({ en }) => en)
    .join('\n');
const one = (stored: object) => columns({ key: 'x', ...stored })[0] as Column;
const columnOf = (workspace: Workspace, kind: Kind, key: string) => findColumn(tableOf(workspace, kind), key) as Column;
const editing =
  (kind: Kind, key: string, changes: object): SchemaEdit =>
  (workspace) =>
    changeColumn(kind, key, { ...columnOf(workspace, kind, key), ...changes })(workspace);

const [text, whole] = [{ type: 'text' }, { type: 'whole' }];
const card = { type: 'reference', to: 'cards' };
const unit = { type: 'reference', to: 'units' };
const listOf = (of: object, rest = {}) => ({ type: 'list', of, ...rest });
const choice = (...values: string[]) => ({ type: 'choice', choices: values.map((value) => ({ value })) });
const choices = (...values: string[]) => ({ ...choice(...values), type: 'choices' });
const record = (...parts: object[]) => ({ type: 'record', columns: parts });

describe('retyping', () => {
  it.each<[object, Json, object, Json | undefined, string[]]>([
    [text, '1,200', whole, 1200, []],
    [text, 'lots', whole, undefined, ['lots']],
    [text, '', whole, undefined, []],
    [{ type: 'decimal' }, 1.5, whole, undefined, ['1.5']],
    [whole, 7, text, '7', []],
    [whole, 7, { ...whole, max: 5 }, undefined, ['7']],
    [whole, 7, { type: 'dice' }, 7, []],
    [whole, 'many', { ...whole, max: 5 }, 'many', []],
    [whole, 'many', text, 'many', []],
    [{ type: 'longText' }, 'a\nb\n', text, 'a\nb\n', []],
    [text, ' Rare ', choice('rare'), 'rare', []],
    [text, 'Orc Warchief', unit, 'orc_warchief', []],
    [text, 'GOBLIN', unit, 'goblin', []],
    [unit, 'goblin', text, 'Goblin', []],
    [unit, 'goblin', listOf(unit), ['goblin'], []],
    [listOf(unit), ['goblin', 'slime'], unit, 'goblin', ['Slime']],
    [listOf(unit), ['goblin', 'slime'], text, 'Goblin, Slime', []],
    [listOf(text), ['a, b'], text, 'a, b', []],
    [text, 'Goblin, Slime', listOf(unit), ['goblin', 'slime'], []],
    [text, '1, two, 3', listOf(whole), [1, 3], ['two']],
    [{ type: 'longText' }, 'Well, well\nBye', listOf(text), ['Well, well', 'Bye'], []],
    [listOf(whole), [1, 2, 3], listOf(whole, { maxItems: 2 }), [1, 2], ['3']],
    [choice('a', 'b'), 'b', choices('a', 'b'), ['b'], []],
    [choices('a', 'b'), ['a', 'b'], choices('b'), ['b'], ['a']],
    [text, 'a, b, a', choices('a', 'b'), ['a', 'b'], []],
    [listOf(text), ['Pray'], listOf(record({ key: 'label', ...text })), [{ label: 'Pray' }], []],
    [record({ key: 'n', ...text }), { n: '4', theirs: 1 }, record({ key: 'n', ...whole }), { n: 4, theirs: 1 }, []],
    [record({ key: 'n', ...whole, default: 1 }), {}, record({ key: 'n', ...whole, default: 2 }), { n: 1 }, []],
    [
      record({ key: 'n', ...whole }, { key: 'm', ...whole }),
      { n: 1, m: 2 },
      record({ key: 'n', ...whole }),
      { n: 1 },
      ['2'],
    ],
  ])('%j holding %j, as %j', (from, value, to, wanted, lost) => {
    const before = having(
      { 'records/potions/bomb.json': { id: 'bomb', x: value } },
      agreeing(newColumn(potions, one(from))),
    );
    const edit = changeColumn(potions, 'x', one(to));
    expect(edit(before).losses.map((loss) => loss.value)).toEqual(lost);
    expect(entry(agreeing(edit, before), potions, 'bomb').raw.x).toEqual(wanted);
  });

  it('loses nothing that she has not seen', () => {
    const edit = editing(potions, 'price', { max: 100 });
    const { losses } = edit(withOwnTables);
    expect(losses.map(({ reason }) => reason.en)).toEqual(['It is over the limit of 100. It becomes 50.']);
    expect(refusal(() => carryOut(edit)(withOwnTables))).toContain('not listed');
    const meanwhile = run(setFields([{ kind: potions, key: 'elixir' }], { price: 101 }), withOwnTables);
    expect(refusal(() => carryOut(edit, losses)(meanwhile))).toContain('not listed');
  });

  it('keeps a name that matches no record, and says what Problems will list', () => {
    expect(
      listed(changeColumn(potions, '상품 코드', one({ ...card, key: '상품 코드' }))(withOwnTables).problems),
    ).toEqual(['elixir: P-1']);
    expect(listed(editing(potions, 'tier', { required: true })(withOwnTables).problems)).toEqual(['bomb: ']);
    const twins = run(setFields([{ kind: potions, key: 'bomb' }], { name: 'ELIXIR' }), withOwnTables);
    expect(listed(editing(potions, 'name', { unique: true })(twins).problems)).toEqual([
      'bomb: ELIXIR',
      'elixir: Elixir',
    ]);
  });

  it('refuses what cannot be, before it looks at a record', () => {
    const why = (key: string, changes: object) => refusal(() => editing(potions, key, changes)(withOwnTables));
    expect(why('price', { max: 10, default: 11 })).toBe('Default: It is over the limit of 10.');
    expect(why('weight', { min: 2, max: 1 })).toContain('lowest');
    expect(why('weight', { key: 'price' })).toContain('same key');
    expect(why('weight', { key: 'dismissed' })).toContain('itself');
    expect(why('id', text)).toContain('cannot be removed or given another type');
  });

  it('refuses rather than miss a broken file, but lets a name change', () => {
    const broken = having({ 'records/potions/bad.json': '{ "price": ' }, withOwnTables);
    for (const edit of [
      editing(potions, 'price', { key: 'cost' }),
      removeColumn(potions, 'price'),
      removeTable(potions),
    ])
      expect(refusal(() => edit(broken))).toContain('records/potions/bad.json:1');
    expect(
      columnOf(agreeing(editing(potions, 'price', { name: verbatim('Gold') }), broken), potions, 'price').name.en,
    ).toBe('Gold');
  });
});

describe('a default', () => {
  it('changes for new records only', () => {
    const edit = editing(potions, 'price', { default: 80 });
    expect(said(edit)).toContain('1 record at the old default will keep 50');
    const after = run(createRecord(potions, 'new', {}), agreeing(edit));
    expect(entriesOf(after, potions).map(({ fields }) => fields.price)).toEqual([5_000_000, 50, 80]);
    expect(entry(agreeing(editing(potions, 'thrown', { default: true })), potions, 'elixir').fields.thrown).toBe(false);
  });

  it('says when it fills empty cells', () => {
    expect(said(editing(potions, 'weight', { default: 2 }))).toBe('2 empty cells will take the default, 2.');
  });
});

describe('renaming', () => {
  it('keeps a key in its place in the file, and notes the old one', () => {
    const after = run(renameColumn(potions, 'name', 'title'), withOwnTables);
    const file = 'records/potions/elixir.json';
    expect(textOf(after, file)).toBe(textOf(withOwnTables, file)?.replace('"name"', '"title"'));
    expect([columnOf(after, potions, 'title').was, tableOf(after, potions).title]).toEqual([['name'], 'title']);
    expect(columnOf(run(renameColumn(potions, 'title', 'name'), after), potions, 'name').was).toEqual(['title']);
  });

  it('does not write over a key that a file holds', () => {
    const before = replacing('records/potions/bomb.json', '"price"', '"gold": 1, "price"', withOwnTables);
    expect(refusal(() => renameColumn(potions, 'price', 'gold')(before))).toContain('bomb.json already holds');
  });

  it('takes stored values and the default along with a choice, even in a swap', () => {
    const before = agreeing(editing(potions, 'tier', { default: '전설' }));
    const swapped = [
      { value: '전설', from: 'minor' },
      { value: 'minor', from: '전설' },
    ];
    const after = run(carryOut(editing(potions, 'tier', { choices: swapped })), before);
    expect(entriesOf(after, potions).map(({ fields }) => fields.tier)).toEqual(['minor', '전설']);
    expect(textOf(after, 'cardwright.json')).not.toContain('"from"');
    expect(storedTable(after, potions).columns).toContainEqual(
      expect.objectContaining({
        choices: [
          { value: '전설', was: ['minor'] },
          { value: 'minor', was: ['전설'] },
        ],
      }),
    );
  });

  it('follows a part inside the items of a list', () => {
    const parts = columns({ key: 'text', ...text }, { key: 'card', ...card }, { key: 'label', ...whole });
    const edit = editing(events, 'choices', listOf(record({ ...parts[0], from: 'label' }, ...parts.slice(1))));
    expect(listed(edit(withOwnTables).losses)).toEqual(['shrine: Elixir, Bomb']);
    const after = agreeing(edit);
    expect(entry(after, events, 'shrine').raw.choices).toEqual([{ text: 'Pray', card: 'strike' }, { text: 'Leave' }]);
    expect(columnOf(after, events, 'choices')).toMatchObject({ of: { columns: [{ was: ['label'] }, {}, {}] } });
  });
});

describe('a new column', () => {
  it('takes over what files hold under its key', () => {
    const before = replacing(strikeFile, '"cost"', '"x": "12", "cost"');
    const edit = newColumn('cards', one(whole));
    expect(said(edit, before)).toContain('1 record already holds');
    expect(entry(run(carryOut(edit), before), 'cards', 'strike').fields.x).toBe(12);
    expect(listed(newColumn('cards', one({ type: 'color' }))(before).losses)).toEqual(['strike: 12']);
  });

  it('gets a key that is free', () => {
    const keys = ['Drop rate', 'COST', 'Dismissed', '가격', '!'].map((name) =>
      columnKeyFor(tableOf(sample, 'cards'), name),
    );
    expect(keys).toEqual(['dropRate', 'cost_2', 'dismissed_2', '가격', 'column']);
  });
});

describe('a key that files hold', () => {
  it('is offered with its type, unless it is or was a column, and is no problem', () => {
    expect(sample.schema.tables.flatMap(({ id }) => offeredKeysOf(sample, id))).toEqual([]);
    const before = replacing(strikeFile, '"cost"', '"weight": 1.5, "$schema": "x", "dismissed": {}, "cost"');
    expect([offeredKeysOf(before, 'cards'), newProblems(before)]).toEqual([['weight'], []]);
    const after = run(carryOut(newColumn('cards', columnForKey(before, 'cards', 'weight'))), before);
    expect([columnOf(after, 'cards', 'weight').type, textOf(after, strikeFile)]).toEqual([
      'decimal',
      textOf(before, strikeFile),
    ]);
    const late = having(
      { [strikeFile]: textOf(before, strikeFile) },
      run(renameColumn('cards', 'weight', 'mass'), after),
    );
    expect(offeredKeysOf(late, 'cards')).toEqual([]);
  });
});

it('completes the tables of a manifest, with the options of each type', () => {
  const schema = jsonSchemaOf(withOwnTables, 'cardwright.json', 'en');
  const at = (path: string) => valueAt(schema, path.split('.'));
  expect(at('properties.tables.items.properties.columns.items.$ref')).toBe('#/definitions/column');
  const optionsOf = (type: Column['type']) =>
    valueAt(at('definitions.column.allOf'), [ownTypes.indexOf(type), 'then', 'properties']);
  expect(optionsOf('whole')).toHaveProperty('min');
  expect(optionsOf('list')).toMatchObject({ of: { $ref: '#/definitions/column' } });
  expect(valueAt(optionsOf('reference'), ['to', 'defaultSnippets'])).toContainEqual({
    body: 'potions',
    description: 'Potions',
  });
  expect(jsonSchemaOf(sample, 'cardwright.json', 'en').properties).not.toHaveProperty('tables');
});

describe('a built-in column', () => {
  it('is stored by what differs, and keeps its key', () => {
    expect(carryOut(editing('cards', 'cost', {}))(sample)).toEqual([]);
    const after = agreeing(editing('cards', 'cost', { name: verbatim('Mana'), max: 99 }), sample);
    expect([formatOf(after), storedTable(after, 'cards').columns]).toEqual([
      2,
      [{ key: 'cost', name: 'Mana', max: 99 }],
    ]);
    expect(refusal(() => renameColumn('cards', 'cost', 'mana')(after))).toContain('keeps its key');
    expect(refusal(() => editing('cards', 'cost', { max: undefined })(after))).toContain('cannot be left empty');
  });

  it('says that the sandbox reads it, and can be brought back', () => {
    expect(said(removeColumn('cards', 'cost'), sample)).toContain('The sandbox');
    expect(said(removeColumn('cards', 'notes'), sample)).toBe('');
    const removed = agreeing(removeColumn('cards', 'cost'), sample);
    expect(textOf(removed, strikeFile)).not.toContain('"cost"');
    expect(removedColumns(removed, 'cards').map(({ key }) => key)).toEqual(['cost']);
    expect(tableOf(agreeing(restoreColumn('cards', 'cost'), removed), 'cards').columns).toEqual(
      tableOf(sample, 'cards').columns,
    );
  });

  it.each(['cost', 'target', 'tags', 'effects'])('goes to text and back with its values: %s', (key) => {
    const asText = changeColumn('cards', key, one({ ...text, key }));
    expect(said(asText, sample)).toContain('The sandbox');
    const back = run(carryOut(restoreColumn('cards', key)), run(carryOut(asText), sample));
    const values = (workspace: Workspace) =>
      entriesOf(workspace, 'cards').map((each) => fieldText(workspace, each, columnOf(workspace, 'cards', key), 'en'));
    expect(values(back)).toEqual(values(sample));
  });

  it('keeps the choices of a part that is off, and lends such a column its key', () => {
    const off = having({ 'cardwright.json': { format: 2, uses: { gauge: false, grid: false } } });
    const relabelled = run(carryOut(editing('cards', 'rarity', { name: verbatim('Tier') })), off);
    expect(storedTable(relabelled, 'cards').columns).toEqual([{ key: 'rarity', name: 'Tier' }]);
    const more = run(carryOut(editing('cards', 'rarity', choice('common', 'uncommon', 'rare', 'epic'))), off);
    expect(columnOf(more, 'cards', 'rarity')).toMatchObject({ hiddenChoices: [{ value: 'ultimate' }] });
    expect(columnKeyFor(tableOf(off, 'cards'), 'Range')).toBe('range');
  });

  it('leaves every relic the keys that its game reads', () => {
    const after = agreeing(editing('relics', 'hook', choice('combatStart')), sample);
    expect(new Set(entriesOf(after, 'relics').map(({ raw }) => raw.hook))).toEqual(new Set(['combatStart']));
    expect(refusal(() => removeColumn('relics', 'hook')(sample))).toContain('cannot be removed');
    expect(refusal(() => editing('relics', 'inPool', { default: true })(sample))).toContain('Only the name');
  });

  it('leaves locked values alone', () => {
    expect(refusal(() => editing('skills', 'BaseDamage', { default: 5 })(sample))).toContain('Only the name');
    expect(refusal(() => newColumn('skills', one({ ...text, key: 'code' }))(sample))).toContain('itself');
    const before = agreeing(newColumn('skills', one({ ...whole, default: 1 })), sample);
    const changes = carryOut(editing('skills', 'x', { default: 2 }))(before);
    expect([changes.length, objectionTo(before, changes)]).toEqual([entriesOf(sample, 'skills').length + 1, undefined]);
  });
});

describe('the order of columns', () => {
  it('touches only the manifest, and keeps the id last', () => {
    const order = orderColumns(events, ['choices', 'name', 'lines', 'id']);
    expect(order(withOwnTables).map(({ path }) => path)).toEqual(['cardwright.json']);
    const after = agreeing(newColumn(events, one(text)), run(order, withOwnTables));
    expect(keyOrderOf(tableOf(after, events))).toEqual(['choices', 'name', 'lines', 'x', 'id']);
  });

  it('holds when a built-in column is removed and brought back', () => {
    const ordered = run(orderColumns('tags', ['notes', 'name']));
    const back = agreeing(restoreColumn('tags', 'notes'), agreeing(removeColumn('tags', 'notes'), ordered));
    expect(keyOrderOf(tableOf(back, 'tags'))).toEqual(['notes', 'name', 'id', 'nameKo']);
  });
});

describe('a table', () => {
  it('starts with a name, under an id that is free', () => {
    const after = agreeing(newTable({ id: 'keywords', name: verbatim('Keywords'), one: verbatim('keyword') }), sample);
    expect(findTable(after, 'keywords')).toMatchObject({
      title: 'name',
      name: { ko: 'Keywords' },
      one: { en: 'keyword' },
    });
    expect(refusal(() => newTable({ id: 'Cards', name: verbatim('Cards') })(sample))).toContain('same id');
  });

  it('takes its folder and the references to it along to a new id', () => {
    const after = agreeing(changeTable(potions, { id: 'brews', name: verbatim('Brews') }));
    expect(textOf(after, 'records/brews/bomb.json')).toBe(textOf(withOwnTables, 'records/potions/bomb.json'));
    expect([textOf(after, 'records/potions/bomb.json'), tableOf(after, asKind('brews')).was]).toEqual([
      null,
      ['potions'],
    ]);
    expect(newProblems(after)).toEqual([]);
    const stray = having({ 'records/Brews/old.json': {} }, withOwnTables);
    expect(refusal(() => changeTable(potions, { id: 'brews', name: verbatim('Brews') })(stray))).toContain('old.json');
  });

  it('goes with its records, and leaves their names where they were used', () => {
    expect(listed(removeTable(potions)(withOwnTables).losses)).toEqual(['bomb: Bomb', 'elixir: Elixir']);
    const after = agreeing(removeTable(potions));
    expect([...after.files.keys()].filter((path) => path.startsWith('records/'))).toEqual([
      'records/events/shrine.json',
    ]);
    expect(entry(after, events, 'shrine').raw.choices).toMatchObject([
      { card: 'strike', loot: ['Elixir', 'Bomb'] },
      {},
    ]);
    expect(newProblems(after)).toEqual([]);
    expect(refusal(() => removeTable('cards')(sample))).toContain('built in');
  });
});

describe('removing the default rarity', () => {
  const workspace = run(switchParts({ gauge: false }));
  const rarity = columnOf(workspace, 'cards', 'rarity');
  const rest = 'choices' in rarity ? rarity.choices.slice(1) : [];

  it.each([
    ['common', 'uncommon', 'Uncommon'],
    ['rare', 'rare', 'Rare'],
  ])('with %s in the dialog makes %s the default, and says so', (given, value, name) => {
    const edit = editing('cards', 'rarity', { choices: rest, default: given });
    expect(said(edit, workspace)).toContain(`Common was the default. ${name} is the default from now on.`);
    const after = agreeing(edit, workspace);
    expect(columnOf(after, 'cards', 'rarity').default).toBe(value);
    expect(entriesOf(after, 'cards').find(({ id }) => id === 'strike')?.fields.rarity).toBe(value);
  });

  it('is refused if only a hidden one would be left', () => {
    expect(refusal(() => editing('cards', 'rarity', { choices: [] })(workspace))).toBe(
      'Rarity needs at least one choice.',
    );
  });
});
