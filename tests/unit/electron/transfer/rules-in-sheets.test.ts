import { expect, test } from 'vitest';
import { printNotation } from '#shared/rules/notation/parse';
import { formatOf } from '#shared/workspace/commands/migrations';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { entriesOf, findEntry, type Workspace } from '#shared/workspace/workspace';
import { having, sample } from '../../shared/support';
import { empty, exported, imported } from './support';

const csv = (...rows: string[]) => rows.join('\r\n') + '\r\n';
const textOf = async (workspace: Workspace) => (await exported(workspace, 'csv')).toString().replace('\ufeff', '');

test.each([
  ['Deal 6 damage. Slow all enemies.', 'DAMAGE 6 + APPLY 1 SLOW to all enemies (1 turn)'],
  ['Lose 2 HP. Deal 15 damage.', 'LOSE 2 HP + DAMAGE 15'],
  ['Gain 2 Strength for the rest of combat.', 'BUFF (STRENGTH 2, 99 turns)'],
  ['이번 전투 동안 힘을 2 얻습니다.', 'BUFF (STRENGTH 2, 99 turns)'],
  ['At the end of your turn, gain 3 Block.', 'THIS BATTLE: when turn ends: SHIELD 3'],
  ['내 턴 시작 시 카드를 1장 뽑습니다.', 'THIS BATTLE: when turn starts: DRAW 1'],
  ['Deal 8 damage. Next turn, gain 1 Energy.', 'DAMAGE 8 + NEXT TURN: GAIN 1 energy'],
  ['Deal 6 (9) damage.', 'DAMAGE 6'],
  ['Shuffle 2 Thorns into your draw pile.', 'CREATE 2 thorn in draw pile'],
])('%s is played as it says', async (sentence, notation) => {
  const { cards, workspace } = await imported(
    csv('Name,Cost,Description', `A,1,"${sentence}"`, 'Thorn,1,Draw 1 card.'),
  );
  expect(printNotation(cards[0]?.effects ?? [], vocabularyOf(workspace), 'en')).toBe(notation);
});

test('keywords come from the text, the cost and their own column, and the usual ones bring their rules', async () => {
  const { cards, workspace, notes, faults } = await imported(
    csv('Name,Cost,Keywords,Description', 'A,1,"Exhaust, Innate",Retain. Gain 5 Block.', 'B,Unplayable,Cursed,휘발성.'),
  );
  expect(faults).toEqual([]);
  expect(cards).toMatchObject([
    { keywords: ['retain', 'innate'], exhaust: true, effects: [{ type: 'SHIELD', amount: 5 }] },
    { keywords: ['ethereal', 'unplayable', 'cursed'], cost: 0, effects: [] },
  ]);
  const keywords = entriesOf(workspace, 'cardKeywords');
  expect(keywords.flatMap(({ faults }) => faults)).toEqual([]);
  expect(keywords.filter(({ value }) => value.abilities.length === 0).map(({ id }) => id)).toEqual(['cursed']);
  expect(notes.filter((note) => note.includes('does nothing'))).toEqual([expect.stringContaining('"Cursed"')]);
});

test('a new status is said to do nothing yet, and raises the format beside a remembered mapping', async () => {
  const { workspace, notes } = await imported(csv('Name,Fee,Description', 'Torch,2,Apply 3 Scorch for 2 turns.'), {
    into: sample,
    mapping: { Fee: 'cost' },
  });
  expect(findEntry(workspace, 'statuses', 'SCORCH')?.value).toMatchObject({ name: 'Scorch', helpful: false });
  expect(notes).toEqual([
    expect.stringContaining('"Scorch" is a new status. It does nothing'),
    expect.stringContaining('need this version'),
  ]);
  expect([formatOf(sample), formatOf(workspace)]).toEqual([1, 2]);
  expect(workspace.files.get('cardwright.json')?.text).toContain('Fee');
});

test('Type is the card type only in a game that has card types', async () => {
  const sheet = csv('Name,Type,Cost,Damage', 'A,Attack,1,4', 'B,Curse,1,2');
  const typed = having(
    { 'cardwright.json': { format: 2 }, 'rules.json': { cardTypes: { hit: { name: 'Attack' } } } },
    empty,
  );
  expect((await imported(sheet, { into: typed })).cards.map(({ cardType }) => cardType)).toEqual(['hit', 'curse']);
  expect(entriesOf((await imported(sheet)).workspace, 'cards')[0]?.raw).toMatchObject({ Type: 'Attack' });
});

test('Keywords are tags in a game that has tags and no keywords, and a figure may say that it is one', async () => {
  const sheet = csv('name,mp_cost,block_value,draw_count,Keywords', 'Poise,2,4,1,strike');
  const { plan, workspace } = await imported(sheet, { into: sample });
  expect(plan.added[0]?.after.value).toMatchObject({
    cost: 2,
    tags: ['strike'],
    effects: [
      { type: 'SHIELD', amount: 4 },
      { type: 'DRAW', amount: 1 },
    ],
  });
  expect(formatOf(workspace)).toBe(1);
});

test('a rule may name a record of the same sheet, and its own', async () => {
  const sheet = csv('id,name,abilities', 'WARD,Ward,"prevent self from receiving debuff, then REMOVE 1 WARD"');
  const { faults, workspace } = await imported(sheet, { table: 'statuses' });
  expect(faults).toEqual([]);
  expect(findEntry(workspace, 'statuses', 'WARD')?.raw.abilities).toMatchObject([{ do: [{ status: 'WARD' }] }]);
});

test('a number before two statuses that go by their stacks is that of both', async () => {
  const statuses = { DULL: { name: 'Dull', decay: 'one' }, BRITTLE: { name: 'Brittle', decay: 'one' } };
  const into = having({ 'cardwright.json': { format: 2 }, 'rules.json': { statuses } }, empty);
  const { cards } = await imported(csv('Name,Cost,Description', 'A,1,Apply 3 Dull and Brittle.'), { into });
  expect(cards[0]?.effects).toMatchObject([{ stacks: 3 }, { stacks: 3 }]);
});

test('a cost that no card can have is named, and its card comes in as a draft', async () => {
  const { cards, faults } = await imported(csv('Name,Cost,Damage', 'A,X+1,4', 'B,2,5'));
  expect(cards).toMatchObject([{ state: 'draft', effects: [{ amount: 4 }] }, { state: 'ready' }]);
  expect(faults).toEqual([expect.stringContaining('X+1 is neither a number')]);
});

test('an export has the words of the sheet, until a card does something else', async () => {
  const sheet = csv(
    '카드명,등급,코스트,효과,작가',
    '타격,일반,1,피해를 6 줍니다.,김',
    '부상,희귀,사용 불가,휘발성.,이',
  );
  const { workspace } = await imported(sheet);
  expect(await textOf(workspace)).toBe(sheet);
  const changed = await imported(csv('name,damage', '타격,7'), { into: workspace });
  expect(await textOf(changed.workspace)).toBe(sheet.replace('피해를 6 줍니다.', 'DAMAGE 7'));
});

test('a keyword that leaves the text leaves the card, and one that the text never had stays', async () => {
  const sheet = (rules: string) => csv('Name,Cost,Description,Artist', `A,1,${rules},kim`);
  const first = await imported(sheet('Retain. Draw 1 card. Exhaust.'));
  const { workspace } = await imported(csv('name,keywords', 'A,"retain, innate"'), { into: first.workspace });
  const { cards, notes } = await imported(sheet('Draw 1 card.'), { into: workspace });
  expect(cards).toMatchObject([{ keywords: ['innate'], exhaust: false }]);
  expect(notes).toEqual([expect.stringContaining('does not mention')]);
});

test('an amount goes back into the column beside its effect', async () => {
  const sheet = csv('name,effect1,value1,effect2,value2,artist', 'Mix,Damage,4,Draw,1,lee');
  const { workspace } = await imported(sheet);
  expect(await textOf(workspace)).toBe(sheet);
  const changed = await imported(csv('name,damage', 'Mix,7'), { into: workspace });
  expect(await textOf(changed.workspace)).toContain('Mix,DAMAGE,7,DRAW,1,lee');
});
