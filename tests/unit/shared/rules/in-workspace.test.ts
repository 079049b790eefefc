// Rules as a designer meets them: typed into cells, said in two languages, and followed through renames.
import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { runScenario } from '#shared/battle/run-scenario';
import { readScenario } from '#shared/battle/scenario';
import { checkWorkspace } from '#shared/checks/check';
import { readRules } from '#shared/rules/grammar/read';
import { linesOf, reworded, spansOf, unmarked } from '#shared/rules/say';
import type { Sort } from '#shared/rules/words/word';
import { columnSchema } from '#shared/schema/column';
import { textOfRecord } from '#shared/workspace/card-text';
import { assign } from '#shared/workspace/commands/assign';
import { changeColumn, removeColumn } from '#shared/workspace/commands/change-columns';
import { formatOf } from '#shared/workspace/commands/migrations';
import { renameRecord } from '#shared/workspace/commands/rename';
import { meanMeasure } from '#shared/workspace/measures';
import { openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { add, after, rename } from '../schema/edits';
import { entry, filesIn, replacing, run, sample } from '../support';
import { game } from './trees';

const said = (sort: Sort, line: string) => linesOf(sort, readRules(sort, line, game).trees, { vocabulary: game });

test.for<[Sort, string, string, string]>([
  [
    'action',
    'DAMAGE 5 x X to all enemies',
    'Deal 5 damage to all enemies X times.',
    '모든 적에게 피해를 5씩 X번 줍니다.',
  ],
  ['action', 'GAIN -X STRENGTH', 'Lose X Strength.', '힘을 X 잃습니다.'],
  [
    'action',
    'APPLY 3 POISON to random enemy x3',
    'Apply 3 Poison to a random enemy 3 times.',
    '무작위 적에게 중독을 3씩 3번 부여합니다.',
  ],
  ['action', 'APPLY -2 STRENGTH', 'The target loses 2 Strength.', '대상이 힘을 2 잃습니다.'],
  [
    'action',
    'NEXT TURN: GAIN 2 energy + DRAW 2',
    'At the start of your next turn, gain 2 energy and draw 2 cards.',
    '다음 턴 시작 시 에너지를 2 얻고 카드를 2장 뽑습니다.',
  ],
  [
    'action',
    'EXHAUST every non-attack in hand',
    'Exhaust all non-Attack cards in your hand.',
    '손에 있는 공격이 아닌 모든 카드를 소멸시킵니다.',
  ],
  [
    'ability',
    'when turn ends if not self has SHIELD: SHIELD 6',
    'At the end of your turn, if you have no Block, gain 6 Block.',
    '턴 종료 시 방어도가 없으면 방어도를 6 얻습니다.',
  ],
  [
    'ability',
    'multiply damage taken by 1.5',
    'Increase the attack damage you take by 50%.',
    '공격으로 받는 피해가 50% 증가합니다.',
  ],
  [
    'ability',
    'when turn starts (every 3) if times self plays attack card last turn = 0: GAIN 1 energy + SHIELD my POISON',
    'At the start of every 3rd turn, if you did not play an Attack card last turn, gain 1 energy and gain Block equal to your Poison.',
    '3번째 턴 시작 시마다 지난 턴에 공격 카드를 사용한 적이 없으면 에너지를 1 얻고 중독만큼 방어도를 얻습니다.',
  ],
  [
    'ability',
    'when self loses HP from own effects if turn number > 1: GAIN 1 STRENGTH + SHIELD 2',
    'Whenever you lose HP from your own card or effect, if it is after turn 1, gain 1 Strength and 2 Block.',
    '자신의 카드나 효과로 HP를 잃을 때마다 현재 턴 수가 1보다 크면 힘을 1 얻고 방어도를 2 얻습니다.',
  ],
  ['action', 'SHIELD 2 x X', 'Gain 2 Block X times.', '방어도를 2씩 X번 얻습니다.'],
])('the %s %s is said in both languages', ([sort, line, en, ko]) => {
  expect(said(sort, line).map(unmarked)).toEqual([{ en, ko }]);
});

test('a name in a sentence says which record it is, and a particle fits a reworded one', () => {
  expect(spansOf(said('action', 'APPLY 2 WEAK')[0]!.ko)).toEqual([
    { text: '약화', names: { kind: 'statuses', id: 'WEAK' } },
    { text: '를 2 부여합니다.' },
  ]);
  expect(reworded('{a}를 {b}으로, {c}', (name) => ({ a: '3', b: '7' })[name])).toBe('3을 7로, {c}');
});

test.for<[Sort, string, string, string]>([
  ['action', 'DAMAGE 6 + APPLY 2 VULNRABLE', 'VULNRABLE', 'Did you mean VULNERABLE?'],
  ['action', 'EXHAUST 1 card in hand', 'card', '"chosen", "random"'],
  ['ability', 'when turn starts DRAW 1', 'DRAW', '":"'],
  ['ability', 'when turn starts: DAMAGE 3 to an enemy', 'an enemy', 'which one'],
  ['condition', `${'('.repeat(200)}X > 1`, '(', '24 levels'],
])('a mistake in the %s is marked at its word', ([sort, line, word, advice]) => {
  const { error, span } = readRules(sort, line, game).explain!();
  expect(line.slice(span.start, span.start + word.length)).toBe(word);
  expect(error.en).toContain(advice);
});

const sampleFindings = new Set(checkWorkspace(sample).map(({ message }) => message.en));
const rulesBroken = (workspace: Workspace) =>
  checkWorkspace(workspace).flatMap(({ rule, message }) =>
    /unused-status|stale-text/.test(rule) && !sampleFindings.has(message.en) ? rule : [],
  );

const set = (workspace: Workspace, id: string, ...assignments: string[]) =>
  run((current) => assign(current, 'cards', id, assignments), workspace);

test('the format is raised by the first rule that format 1 cannot hold, and by no other', () => {
  expect(formatOf(set(sample, 'strike', 'effects=DAMAGE 7 + Gain 2 Strength'))).toBe(1);
  for (const assignment of ['effects=DAMAGE my SHIELD', 'cost=X', 'playableIf=my HP < 5'])
    expect(formatOf(set(sample, 'strike', assignment)), assignment).toBe(2);
});

test.for<[string, string, string]>([
  ['Lose 3 HP', 'SACRIFICE', 'self'],
  ['LOSE 3 HP', 'LOSE_HP', 'enemy'],
  ['Apply 2 Strength', 'BUFF', 'enemy'],
  ['APPLY 2 STRENGTH', 'APPLY', 'enemy'],
  ['HEAL 4 to an ally', 'HEAL', 'ally'],
  ['Damage 6 to an enemy', 'DAMAGE', 'enemy'],
])('%s does the same before and after the format is raised', ([line, type, target]) => {
  const [before, later] = [sample, after(sample, add('cards', { key: 'power', type: 'whole' }))].map(
    (workspace) => entry(set(workspace, 'strike', `effects=${line}`), 'cards', 'strike').value,
  );
  expect(before).toMatchObject({ effects: [{ type }], target });
  expect([later!.effects, later!.target]).toEqual([before!.effects, target]);
});

test('a status that was added to format 1, and so has no rules, is reported', () => {
  const added = replacing('rules.json', '"statuses": {', '"statuses": { "BURN": { "name": "Burn" },');
  const applied = set(added, 'strike', 'effects=DEBUFF (BURN 2, 3 turns)');
  expect([formatOf(applied), rulesBroken(applied)]).toEqual([1, ['unused-status']]);
});

test("a relic's description is stale once its abilities have other numbers", () => {
  const giving = (amount: number) =>
    run((current) => assign(current, 'relics', 'ironHeart', [`abilities=when battle starts: SHIELD ${amount}`]));
  expect([rulesBroken(giving(6)), rulesBroken(giving(8))]).toEqual([[], ['stale-text']]);
});

test("a number from the card's column is played and said as that number, and stored as the column", () => {
  const workspace = set(sample, 'strike', 'effects=DAMAGE [cost] x2', 'cost=4');
  const card = entry(workspace, 'cards', 'strike');
  expect(card.raw.effects).toMatchObject([{ amount: { type: 'column', key: 'cost' } }, {}]);
  expect([meanMeasure(card.value, 'damage'), textOfRecord(workspace, card).en]).toEqual([8, 'Deal 4 damage twice.']);
});

test("a card's new id is followed into the rules that name it", () => {
  const workspace = set(sample, 'strike', 'effects=IF X > 1: CREATE 1 bash in hand');
  const renamed = run(renameRecord({ kind: 'cards', key: 'bash' }, 'smash'), workspace);
  expect(entry(renamed, 'cards', 'strike').raw.effects).toMatchObject([{ do: [{ card: 'smash' }] }]);
});

test.for([
  ['bash', 'smash', 'smash', 'bash+'],
  ['bash+', 'smash', 'bash', 'smash'],
])('a card keeps its upgrade when %s becomes %s', ([key, to, base, upgrade]) => {
  const renamed = run(
    renameRecord({ kind: 'cards', key: key! }, to!),
    openWorkspace(filesIn('tests/fixtures/reference')),
  );
  expect([base!, upgrade!].map((id) => entry(renamed, 'cards', id).value.upgradesTo)).toEqual([upgrade, undefined]);
});

test('a scenario names a loop of triggers', () => {
  const looping = run((current) =>
    assign(current, 'relics', 'vampire', ['abilities=when self loses HP: LOSE 1 HP + HEAL 1']),
  );
  const { value } = readScenario({
    mode: 'lane',
    units: [
      { id: 'w', unit: 'warrior', hp: 500, relics: ['vampire'], deck: ['strike'] },
      { id: 'g', unit: 'goblin', intents: [{ kind: 'Attack', value: 1 }] },
    ],
    steps: [{ endTurn: true }],
  });
  const { loops } = runScenario(gameDataOf(looping), value!);
  expect(loops.map(({ en }) => en)).toEqual([expect.stringMatching(/at most 50 deep.*흡혈 송곳니/)]);
});

test("a column's new key is followed into rules and hand-written text", () => {
  const withPower = after(sample, add('cards', { key: 'power', type: 'whole', default: 3 }));
  const workspace = set(withPower, 'strike', 'effects=DAMAGE of power', 'text=Hits for {power}.');
  const renamed = after(workspace, rename('cards', 'power', 'might'));
  const card = entry(renamed, 'cards', 'strike');
  expect([card.value.effects[0], textOfRecord(renamed, card).en]).toMatchObject([{ amount: 3 }, 'Hits for 3.']);
});

test('an ability that a card grants is not aimed as the card is', () => {
  const workspace = set(sample, 'strike', 'effects=THIS TURN: when self hits (once): APPLY 1 POISON', 'target=self');
  expect(textOfRecord(workspace, entry(workspace, 'cards', 'strike')).en).toBe(
    'This turn, the first time you hit, apply 1 Poison.',
  );
});

test('a plan names the rules that a change to a column would break', () => {
  const withPower = after(sample, add('cards', { key: 'power', type: 'whole', default: 3 }));
  const workspace = set(withPower, 'strike', 'effects=DAMAGE [power]');
  const becoming = (key: string, type: string) => changeColumn('cards', 'power', columnSchema.parse({ key, type }));
  const edits = [removeColumn('cards', 'power'), becoming('power', 'text'), becoming('might', 'decimal')];
  const broken = ['The rules that read power ([power]) will stop working: Strike.'];
  expect(edits.map((edit) => edit(workspace).notices.map(({ en }) => en))).toEqual([broken, broken, []]);
  expect(removeColumn('cards', 'power')(withPower).notices).toEqual([]);
});

test.for([
  '"keywords": "fire, ice"',
  '"keywords": ["fire"]',
  '"cardType": "attack"',
  '"abilities": ["Flying"]',
  '"playableIf": "hp < 5"',
  '"costsX": "no"',
])('a card of format 1 keeps its own %s, which is not read', (pair) => {
  const workspace = replacing('cards/shared/strike.json', '"cost":', `${pair}, "cost":`);
  expect(rulesBroken(workspace)).toEqual([]);
  expect(entry(workspace, 'cards', 'strike').value).toEqual(entry(sample, 'cards', 'strike').value);
  const edited = set(workspace, 'strike', 'notes=Edited');
  expect([formatOf(edited), entry(edited, 'cards', 'strike').raw]).toMatchObject([1, JSON.parse(`{${pair}}`)]);
});

test('so does a status', () => {
  const workspace = replacing('rules.json', '"POISON": {', '"POISON": { "kind": "debuff", "icon": 7,');
  expect(rulesBroken(workspace)).toEqual([]);
  expect(entry(workspace, 'statuses', 'POISON').value).toEqual(entry(sample, 'statuses', 'POISON').value);
});

test('a whole line may stand in brackets', () => {
  const effects = (line: string) => entry(set(sample, 'strike', `effects=${line}`), 'cards', 'strike').value.effects;
  expect(effects('(DAMAGE 6 + DRAW 1)')).toEqual(effects('DAMAGE 6 + DRAW 1'));
});

test("a card's text does not say that it gives a hidden status", () => {
  const hiding = run((current) => assign(current, 'statuses', 'STRENGTH', ['kind=hidden']));
  const workspace = set(hiding, 'strike', 'effects=DAMAGE 6 + GAIN 1 STRENGTH');
  expect(textOfRecord(workspace, entry(workspace, 'cards', 'strike')).en).toBe('Deal 6 damage.');
});
