import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verbatim } from '#shared/base/text';
import { compileExpression } from '#shared/rules/expression/compile';
import { completeExpression } from '#shared/rules/expression/complete';
import type { Column } from '#shared/schema/column';
import { asKind, type Kind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { addColumns } from '#shared/workspace/commands/add-to-schema';
import { assign } from '#shared/workspace/commands/assign';
import { changeColumn, newColumn, removeColumn, renameColumn } from '#shared/workspace/commands/change-columns';
import { changeTable, removeTable } from '#shared/workspace/commands/change-tables';
import { inSequence } from '#shared/workspace/commands/command';
import { duplicateRecords } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameRecord } from '#shared/workspace/commands/rename';
import { carryOut, type SchemaEdit } from '#shared/workspace/commands/schema-plan';
import { setFields } from '#shared/workspace/commands/set-fields';
import { formulasOf } from '#shared/workspace/formulas/compile';
import { listRecords } from '#shared/workspace/listing';
import { entriesOf, tableOf, textOf, withChanges, type Workspace } from '#shared/workspace/workspace';
import { columns, events, potions, withOwnTables } from '../schema/own';
import { card, entry, headOf, newProblems, refusal, replacing, run, seeded, strikeFile } from '../support';

const withFormulas = (kind: Kind, formulas: Record<string, string>, workspace = withOwnTables): Workspace => {
  const added = columns(...Object.entries(formulas).map(([key, formula]) => ({ key, type: 'formula', formula })));
  return withChanges(workspace, addColumns(kind, added)(workspace));
};
const result = (kind: Kind, id: string, formula: string) =>
  entry(withFormulas(kind, { f: formula }), kind, id).fields.f;
const scope = (kind: Kind) => formulasOf(withOwnTables.schema).scopeOf(kind);
const problemsOf = (workspace: Workspace) => newProblems(workspace).map(({ message }) => message.en);

describe('a formula', () => {
  test.each<[Kind, string, string, unknown]>([
    ['cards', 'bash', 'damage / cost', 2.5],
    ['cards', 'bash', '= 피해 ÷ Cost', 2.5],
    ['cards', 'shield_bash', 'damage / cost', undefined],
    ['cards', 'shield_bash', 'damage + shield', 3.5],
    ['cards', 'shield_bash', 'damage + healing', undefined],
    ['cards', 'bash', 'count(effects) + range.max', 3],
    ['cards', 'bash', 'rarity = "uncommon" and pool = "shared" and not exhaust', true],
    ['cards', 'bash', 'name & " (" & pool.name & ")"', 'Bash (Shared)'],
    [potions, 'elixir', 'grants.damage * 2', 11],
    [potions, 'elixir', 'grants', 'strike'],
    [potions, 'bomb', 'grants.damage * 2', undefined],
    [potions, 'bomb', 'empty(grants) and grants = ""', true],
    [potions, 'elixir', '[상품 코드] & "/" & price', 'P-1/50'],
    [potions, 'elixir', 'price / 0 + 1', undefined],
    [potions, 'elixir', 'if(price = 50, 7, price / 0)', 7],
    [potions, 'elixir', 'if(price > 50, 7, "")', undefined],
    [potions, 'elixir', '0.1 + 0.2', 0.3],
    [potions, 'elixir', '0.1 + 0.2 = 0.3', true],
    [potions, 'elixir', '-2 ^ 2 + 2 ^ 3 ^ 2 - 7 % 4 * ２', 502],
    [potions, 'elixir', '10 - 3 - 2', 5],
    [potions, 'elixir', 'round(1.005, 2) & " " & round(-2.5) & " " & ROUND(price * 3, -2)', '1.01 -3 200'],
    [potions, 'elixir', 'min(price, 9, weight) + max(1, 2) + floor(1.9) + ceil(0.1) + abs(-1) + sqrt(4)', 16],
    [potions, 'elixir', 'sqrt(-1)', undefined],
    [potions, 'elixir', '9 ^ 9 ^ 9', undefined],
    [events, 'shrine', 'count(choices)', 2],
    [events, 'shrine', 'sum(choices.loot.price)', 5_000_050],
    [events, 'shrine', 'average(choices.card.cost)', 1],
    [events, 'shrine', 'count(choices.loot.price > 100)', 1],
    [events, 'shrine', 'has(choices.loot, "bomb")', true],
    [events, 'shrine', 'choices.label', 'Pray, Leave'],
    [events, 'shrine', 'length(join(choices.label, "|"))', 10],
  ])('%s/%s: %s', (kind, id, formula, wanted) => expect(result(kind, id, formula)).toBe(wanted));

  test('counts dice as their mean, and every copy in a deck', () => {
    const rolled = run(setFields([{ kind: potions, key: 'bomb' }], { heals: '2d6+1' }), withOwnTables);
    expect(entry(withFormulas(potions, { f: 'heals' }, rolled), potions, 'bomb').fields.f).toBe(8);
    const { deck } = entry(withOwnTables, 'decks', 'summon').value;
    const costs = deck.reduce((sum, id) => sum + entry(withOwnTables, 'cards', id).value.cost, 0);
    expect(result('decks', 'summon', 'sum(deck.cost)')).toBe(costs);
  });

  test.each([
    ['pirce * 2', 'pirce', 'Potions has no column "pirce". Did you mean price?'],
    ['grants.cots', 'cots', 'Cards has no column "cots". Did you mean cost?'],
    ['name + 1', 'name', 'name is text, but a number is needed here. Texts are joined with &.'],
    ['grants * 2', 'grants', 'grants is a record, but a number is needed here. Name a part of it'],
    ['tier = "minr"', '"minr"', 'tier is never "minr". It is one of: minor, 전설.'],
    ['price = "5"', '"5"', '"5" is text, but a number is needed here.'],
    ['if(price, 1, 2)', 'price', 'price is a number, but yes or no is needed here.'],
    ['if(thrown, 1, "a")', '"a"', '"a" is text, but a number is needed here.'],
    ['length(shops)', 'shops', 'shops is a list'],
    ['상품 코드', '코드', 'A name with spaces goes in brackets'],
    ['rond(1)', 'rond', 'Did you mean round?'],
    ['round()', 'round()', 'Write it as round(x, digits).'],
    ['(1 + 2', '(', 'A closing ) is missing.'],
    ['1 +', '', 'A value is missing at the end.'],
    ['constructor', 'constructor', 'has no column'],
    ['('.repeat(70), '(', 'nested more than 64'],
  ])('points at what is wrong in %s', (source, place, message) => {
    const { fault } = compileExpression(source, scope(potions), true);
    expect(source.slice(fault?.span.start, fault?.span.end)).toBe(place);
    expect(fault?.text.en).toContain(message);
    expect(fault?.text.ko).toMatch(/[가-힣]/);
  });

  test('has a limit to its length, within which the longest chain works', () => {
    expect(compileExpression('1'.repeat(1001), scope(potions)).fault?.text.en).toContain('longer than 1000');
    expect(result(potions, 'bomb', `${'1+'.repeat(499)}1`)).toBe(500);
  });

  test('of any words gives a fault or a plain value', () => {
    const words =
      'choices choices.loot choices.at lines name . price x ( ) , + / ^ & = < not and if( sum( count( has( join( round( 0 2 "" "a" ['.split(
        ' ',
      );
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { maxLength: 5 }), (parts) => {
        const value = result(events, 'shrine', parts.join(' '));
        expect(typeof value === 'number' ? Number.isFinite(value) : typeof value !== 'object').toBe(true);
        completeExpression(parts.join(' '), 6, scope(events));
      }),
      seeded(60),
    );
  });

  test('names a cycle, also through another table, and what reads it', () => {
    const looped = withFormulas(potions, { a: 'b + 1', b: 'a + 1', c: 'a', d: 'price' });
    expect(problemsOf(looped)).toEqual([
      'The formula of a in Potions: It depends on itself: a → b → a.',
      'The formula of b in Potions: It depends on itself: b → a → b.',
      'The formula of c in Potions: The formula of a has an error.',
    ]);
    expect(entry(looped, potions, 'elixir').fields).toMatchObject({ a: undefined, c: undefined, d: 50 });
    const linked = run(addColumns('cards', columns({ key: 'brew', type: 'reference', to: potions })), withOwnTables);
    const across = withFormulas('cards', { x: 'brew.y' }, withFormulas(potions, { y: 'grants.x' }, linked));
    expect(problemsOf(across)).toContain('The formula of x in Cards: It depends on itself: x → Potions.y → x.');
  });

  test('that doubles at every step neither hangs nor fills the memory', () => {
    const steps = (name: string, first: string, sign: string) =>
      Array.from(
        { length: 50 },
        (_, at) => [`${name}${at}`, at ? `${name}${at - 1} ${sign} ${name}${at - 1}` : first] as const,
      );
    const doubled = withFormulas(potions, Object.fromEntries([...steps('n', '1', '+'), ...steps('t', 'name', '&')]));
    expect(entry(doubled, potions, 'bomb').fields).toMatchObject({ n49: 2 ** 49, t1: 'BombBomb', t49: undefined });
  });

  test('is completed from the columns at the caret', () => {
    const offered = (source: string) => completeExpression(source, source.length, scope(events));
    expect(offered('sum(choices.loot.pr')).toMatchObject({ start: 17, suggestions: [{ insert: 'price' }] });
    expect(offered('choices.loot.[상품').suggestions).toMatchObject([{ insert: '[상품 코드]' }]);
    expect(offered('1 + cou').suggestions).toMatchObject([{ insert: 'count(' }]);
    expect(offered('"cou').suggestions).toEqual([]);
  });
});

describe('a formula column', () => {
  const computing = withFormulas(
    potions,
    { worth: 'grants.ratio * price' },
    withFormulas('cards', { ratio: 'damage / cost' }),
  );

  test('follows the records that it reads, and leaves the other rows the same objects', () => {
    expect(entry(computing, potions, 'elixir').fields.worth).toBe(275);
    const dearer = run(setFields([card('strike')], { cost: 2 }), computing);
    expect(entry(dearer, potions, 'elixir').fields.worth).toBe(137.5);
    expect(entry(dearer, potions, 'bomb')).toBe(entry(computing, potions, 'bomb'));
    expect(entriesOf(dearer, potions)).toContain(entry(dearer, potions, 'elixir'));
    expect(changesAgainst(headOf(computing), dearer).records).toMatchObject([{ fields: ['cost'] }]);
  });

  test('is empty where a record is missing or a value cannot be read', () => {
    for (const workspace of [
      run(deleteRecords('cards', ['strike'], false), computing),
      replacing(strikeFile, '"cost": 1', '"cost": "x"', computing),
    ])
      expect(entry(workspace, potions, 'elixir').fields.worth).toBeUndefined();
  });

  test('is listed, but never set or stored', () => {
    const stale = replacing(strikeFile, '"cost": 1', '"cost": 1, "ratio": 99', computing);
    expect(listRecords(stale, 'cards').find(({ id }) => id === 'strike')?.ratio).toBe(5.5);
    expect(refusal(() => assign(computing, 'cards', 'strike', ['ratio=3']))).toContain('A formula computes it');
    expect(refusal(() => setFields([card('strike')], { ratio: 3 })(computing))).toContain('A formula computes it');
    const copied = run(duplicateRecords([card('strike')], 'en'), computing);
    expect(textOf(copied, 'cards/shared/strike_copy.json')).not.toContain('ratio');
    expect(textOf(copied, 'cardwright.json')).not.toContain('readOnly');
    expect(() => columns({ key: 'a', type: 'list', of: { type: 'formula' } })).toThrow('inside a list');
  });

  test("follows a record's new id", () => {
    const asking = withFormulas(potions, { f: 'grants = "strike" & "" or grants = "strike"' });
    const renamed = run(renameRecord(card('strike'), 'hit'), asking);
    expect(entry(renamed, potions, 'elixir').fields.f).toBe(true);
  });
});

describe('a change to the columns', () => {
  const formula = 'if(tier = "Minor", 2, 1) * Price + grants.cost';
  const reading = withFormulas(events, { loot: 'sum(choices.loot.price)' }, withFormulas(potions, { f: formula }));
  const sources = ({ schema }: Workspace) =>
    formulasOf(schema)
      .all()
      .map(({ column }) => column.formula);
  const columnOf = (key: string) => findColumn(tableOf(reading, potions), key) as Column;
  const elixir = (workspace: Workspace) => entry(workspace, potions, 'elixir');

  test('is followed: keys, choices and tables', () => {
    const tier = { ...columnOf('tier'), choices: [{ value: 'small', from: 'minor', name: verbatim('Minor') }] };
    const renamed = run(
      inSequence(
        renameColumn(potions, 'price', '가격 (골드)'),
        carryOut(changeColumn(potions, 'tier', tier)),
        carryOut(changeTable(potions, { id: 'brews', name: verbatim('Brews') })),
      ),
      reading,
    );
    expect(sources(renamed)).toEqual([
      'if(tier = "small", 2, 1) * [가격 (골드)] + grants.cost',
      'sum(choices.loot.[가격 (골드)])',
    ]);
    expect(entry(renamed, asKind('brews'), 'elixir').fields.f).toBe(101);
    expect(entry(renamed, events, 'shrine').fields.loot).toBe(5_000_050);
  });

  test('says beforehand which formulas it breaks', () => {
    const notices = (edit: SchemaEdit) =>
      edit(reading)
        .notices.map(({ en }) => en)
        .join('\n');
    expect(notices(removeColumn(potions, 'price'))).toMatch(/f in Potions .* no column "Price"[^]*loot in Events/);
    expect(notices(removeTable(potions))).toContain('The formula of loot in Events');
    expect(notices(removeColumn(potions, 'weight'))).toBe('');
  });

  test('edits a formula, turns its results into values, and lists what a new one replaces', () => {
    const edited = run(
      carryOut(changeColumn(potions, 'f', { ...columnOf('f'), type: 'formula', formula: 'price' })),
      reading,
    );
    expect(elixir(edited).fields.f).toBe(50);
    const frozen = run(carryOut(changeColumn(potions, 'f', { key: 'f', name: verbatim('F'), type: 'whole' })), reading);
    expect(elixir(frozen).raw.f).toBe(101);
    const [computed] = columns({ key: 'thrown', type: 'formula', formula: 'price > 9' }) as [Column];
    expect(changeColumn(potions, 'thrown', computed)(reading).losses).toMatchObject([{ entry: { id: 'bomb' } }]);
    expect(removeColumn(potions, 'f')(reading).losses).toEqual([]);
  });
});

test.each(['whole', 'text'])('a formula that a merge left with an earlier key ignores a new %s of that key', (type) => {
  const [price, newcomer] = columns({ key: 'coins', type: 'whole', was: ['gold'] }, { key: 'gold', type });
  const priced = run(
    (current) => assign(current, potions, 'elixir', ['coins=8']),
    run(addColumns(potions, [price!]), withOwnTables),
  );
  const merged = withFormulas(potions, { half: 'gold / 2' }, priced);
  const adding = newColumn(potions, newcomer!);
  expect(adding(merged).notices).toEqual([]);
  for (const command of [carryOut(adding), renameColumn(potions, 'weight', 'gold')])
    expect(entry(run(command, merged), potions, 'elixir').fields.half).toBe(4);
});
