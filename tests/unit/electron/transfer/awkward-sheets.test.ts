import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asKind } from '#shared/schema/kind';
import { corrected, type Correction } from '#shared/transfer/import/sheet-reading';
import { readSheets } from '#shared/transfer/sheets/read-sheets';
import { importReading } from '#shared/transfer/import/apply';
import { setFields } from '#shared/workspace/commands/set-fields';
import { fieldText } from '#shared/workspace/field-text';
import { listRecords } from '#shared/workspace/listing';
import { entriesOf, tableOf, type Workspace } from '#shared/workspace/workspace';
import { failure } from '../../../support/host';
import { entry, run, sample } from '../../shared/support';
import { empty, exported, imported, row, workbook } from './support';

const cellsOf = (workspace: Workspace, key: string, kind = 'cards') => {
  const column = tableOf(workspace, asKind(kind)).columns.find((each) => each.key === key)!;
  return entriesOf(workspace, asKind(kind)).map((each) => fieldText(workspace, each, column, 'en'));
};
const effectsOf = (workspace: Workspace, id: string) =>
  cellsOf(workspace, 'effects')[entriesOf(workspace, 'cards').findIndex((card) => card.id === id)];
const csvOf = async (workspace: Workspace, kind = 'cards') =>
  (await exported(workspace, 'csv', 'en', asKind(kind))).toString().slice(1).replaceAll('\r\n', '\n');
const withCorrection = (content: string, correction: Correction, into = empty) =>
  imported(content, { into, corrections: { 'a.csv': correction } });

describe('effects', () => {
  test.each([
    ['a repeated header', 'Name,Effect,Effect\nA,DAMAGE 4,DRAW 1'],
    ['cells under no header', 'Name,Effects,\nA,DAMAGE 4,DRAW 1'],
    ['a row that continues', 'Id,Name,Effects\na,A,DAMAGE 4\n,,DRAW 1'],
    ['a row for each effect', 'id,name,effect,value\na,A,Damage,4\na,A,Draw,1'],
    ['numbered pairs', '이름,효과1,수치1,효과2,수치2\nA,피해,4,드로우,1'],
    ['a column for each', 'name,cost,dmg,slow,draw\nA,1,4,,1'],
    ['escaped line breaks and markup', 'Name,Description\nA,Deal <b>4</b> damage.\\nDraw 1 card.'],
    ['placeholders', 'Name,Damage,Text\nA,4,Deal {Damage} damage and draw a card.'],
    ['a list without commas', 'name,range,description\nA,3,사거리 : 3 데미지 : 4 드로우 1'],
    ['joined Korean verbs', '이름,설명\nA,피해를 4 주고 카드를 1장 뽑습니다.'],
    ['a header that we do not know', 'Name,Wirkung\nA,Deal 4 damage. Draw 1 card.'],
    ['text that adds to a number', 'Name,Damage,Effect\nA,4,Draw 1 card.'],
    ['no headers', 'A,1,Deal 4 damage. Draw 1 card.\nB,2,Gain 5 Block.'],
    [
      'a merged header',
      workbook({ S: `${row(1, 'Name', 'Effects')}${row(2, 'A', 'DAMAGE 4', 'DRAW 1')}<mergeCell ref="B1:C1"/>` }),
    ],
    [
      'a merged name',
      workbook({
        S: `${row(1, 'Name', 'Effects')}${row(2, 'A', 'DAMAGE 4')}${row(3, '<c/>', 'DRAW 1')}<mergeCell ref="A2:A3"/>`,
      }),
    ],
  ])('all come from %s, once', async (_, content) => {
    const { workspace, faults } = await imported(content);
    expect([effectsOf(workspace, 'a'), faults]).toEqual(['DAMAGE 4 + DRAW 1', []]);
    expect((await imported(content, { into: workspace })).workspace).toBe(workspace);
  });

  test('a column of amounts changes only its own effect', async () => {
    const { workspace } = await imported('id,damage\nwarrior_pommel_strike,9', { into: sample });
    expect(effectsOf(workspace, 'warrior_pommel_strike')).toBe('DAMAGE 9 + DEBUFF (STUN 1 turn)');
  });

  test('prose replaces no effects that work', async () => {
    const rows = 'id,description\nstrike,Deal 6 damage. Feel great.\ndefend,Gain 9 Block.';
    const { workspace, notes } = await imported(rows, { into: sample });
    expect([effectsOf(workspace, 'strike'), effectsOf(workspace, 'defend')]).toEqual([
      effectsOf(sample, 'strike'),
      'SHIELD 9',
    ]);
    expect(entry(workspace, 'cards', 'strike').value.text).toBe('Deal 6 damage. Feel great.');
    expect(notes).toEqual([expect.stringMatching(/:2: .*is not played/)]);
  });

  test('the text decides, and a number that disagrees is named', async () => {
    const { workspace, notes } = await imported(
      'Name,Dmg,Rules Text\nA,5,Deal 5 damage twice.\nB,7,Deal 6 damage.\nC,9,Draw 2 cards.',
    );
    expect(cellsOf(workspace, 'effects')).toEqual(['DAMAGE 5 x2', 'DAMAGE 6', 'DRAW 2']);
    expect(notes).toEqual(
      [/:3: Column "Dmg" says 7/, /:4: Column "Dmg" says 9/].map((cause): unknown => expect.stringMatching(cause)),
    );
  });

  test.each([
    ['Deal 5 damage X times.', [{ type: 'REPEAT', times: { type: 'x' }, do: [{ type: 'DAMAGE', amount: 5 }] }]],
    ['피해를 5만큼 X번 줍니다.', [{ type: 'REPEAT', times: { type: 'x' } }]],
    ['Deal 5 damage. Gain X Block.', [{ amount: 5 }, { type: 'SHIELD', amount: { type: 'x' } }]],
    ['Deal 5 damage to a random enemy. Gain 1 Energy.', [{ to: { type: 'random' } }, { stat: 'energy', amount: 1 }]],
    ['Deal 5 damage. Discard 1 card. Cheer.', [{ amount: 5 }, { to: 'discard' }, { text: 'Cheer.' }]],
  ])('a cost of X is kept, and "%s" is played', async (sentences, effects) => {
    const rows = `Name,Cost,Dmg,Text\nA,X,5,${sentences}`;
    const { cards, workspace } = await imported(rows);
    expect([cards, cellsOf(workspace, 'cost')]).toMatchObject([[{ effects }], ['X']]);
    expect((await imported(rows, { into: workspace })).plan.changed).toEqual([]);
    expect(cellsOf((await imported('Name,Cost\nA,2', { into: workspace })).workspace, 'cost')).toEqual(['2']);
  });

  test('hits and durations may have columns', async () => {
    const { workspace, notes } = await imported('Name,Cost,Damage,Hits,Poison,Duration\nA,1,3,2,2,3');
    expect([effectsOf(workspace, 'a'), notes]).toEqual(['DAMAGE 3 x2 + DEBUFF (POISON 2, 3 turns)', []]);
  });

  test('a duration that the text does not give is named, can be set, and then stays', async () => {
    const rows = 'Name,Description\nA,Gain 2 Strength.\nB,Gain 1 Strength for 1 turn.';
    const guessed = await imported(rows);
    expect(guessed.reading.guesses[0]?.durations).toMatchObject([{ status: 'STRENGTH', turns: 1, lines: [2] }]);
    expect([guessed.cards[0]?.target, guessed.notes]).toEqual(['self', [expect.stringContaining('how long Strength')]]);
    const { workspace, cards } = await withCorrection(rows, { turns: { STRENGTH: 5 } });
    expect(cards).toMatchObject([{ effects: [{ turns: 5 }] }, { effects: [{ turns: 1 }] }]);
    const edited = await imported('Name,Text\nA,Gain 3 Strength.', { into: workspace, name: 'b.csv' });
    expect(edited.cards[0]?.effects).toMatchObject([{ stacks: 3, turns: 5 }]);
  });

  test('new elements and short names are learnt from the text, unless she says no', async () => {
    const rows = 'Name,Effects\nA,"Buff STR 1 / 2 turns, +1 zeal"\nB,"Damage [zeal] x 1d8, consume"';
    const { cards, plan, reading } = await imported(rows);
    expect(cards).toMatchObject([
      { element: 'zeal', elementCount: 1, effects: [{ status: 'STRENGTH', turns: 2 }] },
      { consumes: true, effects: [{ amount: '1d8', scale: { element: 'zeal', multiply: true } }] },
    ]);
    expect(plan.unknown).toEqual([{ kind: 'elements', id: 'zeal', uses: 2 }]);
    expect(reading.guesses[0]?.words.map(({ written }) => written)).toEqual(['STR', 'zeal']);
    const declined = await withCorrection(rows, { words: { zeal: null } });
    expect(effectsOf(declined.workspace, 'a')).toContain('NEEDS_CODE "+1 zeal"');
  });
});

describe('rows and headers', () => {
  test.each([
    ['types', 'name,cost\nstring,int\nA,1\nB,2', 1],
    ['comments', 'name,cost\nA,1\n#C,1\n// D,3\nB,2', 2],
    ['marks', '##var,name,cost\n##type,string,int\n##,shown name,energy\n,A,1\n##,C,1\n,B,2', 3],
    ['keys and types under labels', '이름,비용\nname,cost\nstring,int\nA,1\nB,2', 2],
    ['a caption', 'name,cost,notes\nA,1,\n== Rare ==,,\nB,2,', 1],
  ])('%s are passed over and counted', async (_, content, count) => {
    const { cards, reading, faults } = await imported(content);
    expect([cards.map(({ name, cost }) => name + cost), faults]).toEqual([['A1', 'B2'], []]);
    expect(reading.guesses[0]?.rows.filter(({ use }) => use === 'passed')).toHaveLength(count);
  });

  test('a row can be ticked or unticked, and the headers chosen', async () => {
    const { cards } = await withCorrection('name,cost\nName,Mana\nA,1\n#B,2', {
      headerLines: [2],
      rows: { 3: false, 4: true },
    });
    expect(cards.map(({ name }) => name)).toEqual(['#B']);
  });

  test('a row of types sets the types', async () => {
    const { workspace } = await imported('name,code,weight\nstring,string,float\nAxe,12,3', { name: 'gear.csv' });
    expect(listRecords(workspace, asKind('gear'))).toEqual([{ id: 'axe', name: 'Axe', code: '12', weight: 3 }]);
    expect(tableOf(workspace, asKind('gear')).columns.at(-1)?.type).toBe('decimal');
  });

  test('two levels of headers are joined', async () => {
    const { workspace } = await imported('이름,코스트,사거리,,피해,\n,,최소,최대,기본,강화\n불씨,1,2,4,4,7');
    expect(['range', 'effects', '피해 강화'].flatMap((key) => cellsOf(workspace, key))).toEqual([
      '2~4',
      'DAMAGE 4',
      '7',
    ]);
  });

  test('a card that reads like headers is a card', async () => {
    const { cards } = await imported('Designation,Type,Mana,Rules Text\nWolf Pack,Summon,2,Deal 4 damage.\nB,Spell,1,');
    expect(cards.map(({ name }) => name)).toEqual(['B', 'Wolf Pack']);
  });
});

describe('questions', () => {
  test('two Cost columns hold the rows back, and the answer keeps both', async () => {
    const rows = 'Name,Cost,Cost,Effect\nA,50,1,DRAW 1';
    const { workspace, reading, faults } = await imported(rows);
    expect([workspace, faults]).toEqual([empty, [expect.stringContaining('Which column is Cost: "Cost", "Cost#2"?')]]);
    const answer = reading.guesses[0]?.questions[0]?.options[1]?.correction ?? {};
    for (const answered of [
      await withCorrection(rows, corrected({}, answer)),
      await imported(rows, { mapping: { 'Cost#2': 'cost' } }),
    ]) {
      expect(listRecords(answered.workspace, 'cards')).toMatchObject([{ cost: 1, 'Cost 2': 50 }]);
      expect((await imported(rows, { into: answered.workspace })).workspace).toBe(answered.workspace);
    }
  });

  test('numbers that another sheet used are not the same cards, but one renamed row may be', async () => {
    const { workspace } = await imported('id,name,cost,damage\n1,Pebble,1,2\n2,Boulder,3,9');
    const other = 'id,name,cost,damage\n1,Zap,0,1\n2,Storm,4,12';
    const second = await imported(other, { into: workspace });
    expect(second.cards.map(({ name }) => name)).toEqual(['Pebble', 'Boulder', 'Storm', 'Zap']);
    expect((await imported(other, { into: second.workspace })).plan.unchanged).toHaveLength(2);
    const renamed = await imported('id,name,cost,damage\n1,Stone,1,3\n2,Boulder,3,9', { into: workspace });
    expect(renamed.cards.map(({ name }) => name)).toEqual(['Stone', 'Boulder']);
    const unclear = await imported('id,name,cost\n1,Zap,0', { into: workspace });
    expect([unclear.workspace, unclear.faults]).toEqual([workspace, [expect.stringContaining('"Pebble" here')]]);
  });
});

describe('a mapping', () => {
  const rows = 'Name,AP,Cost,Effect\nLunge,1,50,DAMAGE 7';

  test('is checked', async () => {
    await expect(imported(rows, { mapping: { PA: 'cost' } })).rejects.toMatchObject(failure('invalid', '"PA"'));
    await expect(imported(rows, { mapping: { AP: 'cots' } })).rejects.toMatchObject(failure('invalid', '"cots"'));
  });

  test('holds for its own source, and for no other', async () => {
    const { workspace } = await imported(rows, { mapping: { AP: 'cost', Cost: 'ignore' } });
    const costAfter = async (content: string | Buffer, name: string) =>
      (await imported(content, { into: workspace, name })).cards[0]?.cost;
    expect(await costAfter('Cost,Name,AP,Effect,Notes\n60,Lunge,2,DAMAGE 7,x', 'a.csv')).toBe(2);
    expect(await costAfter('Name,Cost,Effect\nLunge,3,DAMAGE 7', 'a.csv')).toBe(3);
    const dearer = run(setFields([{ kind: 'cards', key: 'lunge' }], { cost: 4 }), workspace);
    expect(await costAfter(await exported(dearer, 'csv'), 'cards.csv')).toBe(4);
  });

  test('corrects an earlier guess, and the export follows', async () => {
    const { workspace } = await imported(rows, { into: (await imported(rows)).workspace, mapping: { AP: 'cost' } });
    expect(listRecords(workspace, 'cards')).toMatchObject([{ cost: 1, 'Cost 2': 50 }]);
    expect((await csvOf(workspace)).split('\n')[1]).toMatch(/^Lunge,1,50,DAMAGE 7/);
    expect((await imported(await csvOf(workspace), { into: workspace })).plan.changed).toEqual([]);
  });

  test('sends a column to any effect, and a value to another', async () => {
    const { workspace } = await withCorrection('Name,Grade,Cards,Note\nA,SSR,2,5', {
      columns: { 2: { to: 'effect', effect: 'DRAW' }, 3: { to: 'new', type: 'text' } },
      values: { 1: { SSR: 'rare' } },
    });
    expect(listRecords(workspace, 'cards')).toMatchObject([
      { rarity: 'rare', effects: [{ type: 'DRAW', amount: 2 }], Note: '5' },
    ]);
  });
});

describe('her tables', () => {
  const sheetOf = (file: string, csv: string) => ({
    place: { file },
    rows: csv.split('\n').map((line, at) => ({ line: at + 1, cells: line.split(',') })),
  });

  test('come from sheets that are not cards, and point at each other in any order', () => {
    const sheets = [
      sheetOf('drops.csv', 'zone,item_id,bonus,count\ncave,1,gem|ore,1\ncave,2,gem|ore,2'),
      sheetOf('items.csv', 'id,name,cost\n1,Axe,1\n2,Bow,2\ngem,Gem,9\nore,Ore,3'),
      sheetOf('zones.csv', 'id,name,next\ncave,Cave,town\ntown,Town,cave'),
    ];
    const workspace = run(importReading(readSheets(sheets, { workspace: empty })), empty);
    const shapesOf = (kind: string) => tableOf(workspace, asKind(kind)).columns.filter(({ key }) => key !== 'id');
    expect(shapesOf('drops')).toMatchObject([
      { to: 'zones' },
      { to: 'items' },
      { type: 'list', of: { to: 'items' } },
      { type: 'whole' },
    ]);
    expect([shapesOf('zones')[1], entriesOf(workspace, 'cards')]).toMatchObject([{ to: 'zones' }, []]);
  });

  test('with the same headers stay apart', async () => {
    const { workspace } = await imported('id,name,price\n1,Axe,5', { name: 'weapons.csv' });
    const second = await imported('id,name,price\n1,Helm,7', { name: 'helmets.csv', into: workspace });
    expect([cellsOf(second.workspace, 'name', 'weapons'), cellsOf(second.workspace, 'name', 'helmets')]).toEqual([
      ['Axe'],
      ['Helm'],
    ]);
  });

  test.each([
    ['gear', 'Name,Price\nSword,5\nAxe,3\n'],
    [
      'cards',
      'No,Card Title,Mana,Dmg,Tier,Rules Text,Artist\n1,Slash,1,6,Epic,Deal 6 damage.,Kim\n2,Insight,0,,Common,Draw 2 cards. Shout.,Lee\n',
    ],
  ])('go out as they came in: %s', async (kind, source) => {
    const { workspace } = await imported(source, { name: `${kind}.csv` });
    expect(await csvOf(workspace, kind)).toBe(source);
  });

  test('go out with a column of ours as soon as a card needs it', async () => {
    const { workspace } = await imported('Title,Dmg,Artist\nSlash,6,Kim', { name: 'cards.csv' });
    const edited = run(setFields([{ kind: 'cards', key: 'slash' }], { cost: 3 }), workspace);
    const sheet = await csvOf(edited);
    expect(sheet).toBe('Title,Dmg,Artist,Cost\nSlash,6,Kim,3\n');
    expect((await imported(sheet, { into: edited })).workspace).toBe(edited);
  });
});

const folder = new URL('../../../../../shared/sheets/', import.meta.url);

test.skipIf(!existsSync(folder))('the teams’ sheets import whole, and a second time as no change', async () => {
  for (const name of readdirSync(folder)) {
    const content = readFileSync(new URL(name, folder));
    const { workspace, faults, cards } = await imported(content, { name });
    expect([name, faults, JSON.stringify(cards).includes('NEEDS_CODE')]).toEqual([name, [], false]);
    for (const again of [content, await exported(workspace, 'csv')])
      expect([name, (await imported(again, { name, into: workspace })).plan.changed]).toEqual([name, []]);
  }
});
