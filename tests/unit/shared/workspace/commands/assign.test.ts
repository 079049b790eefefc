import { expect, test } from 'vitest';
import type { Kind } from '#shared/schema/kind';
import { assign } from '#shared/workspace/commands/assign';
import { entry, having, refusal, run, sample, strikeFile } from '../../support';

const hit = { type: 'DAMAGE', amount: '1d6+2' };
const set = (words: string[], workspace = sample, id = 'strike', kind: Kind = 'cards') =>
  run((current) => assign(current, kind, id, words), workspace);

test.for<[string[], object]>([
  [['cost=2', 'effects.0.amount=2d6'], { cost: 2, effects: [{ ...hit, amount: '2d6' }] }],
  [['effects.0.amount=7'], { effects: [{ ...hit, amount: 7 }] }],
  [['name=12', 'notes=a=b', 'rarity=희귀'], { name: '12', notes: 'a=b', rarity: 'rare' }],
  [
    ['range=[2,3]', 'range.1=4', 'tags=Strike, 독', 'tags.2=setup'],
    { range: [2, 4], tags: ['strike', 'poison', 'setup'] },
  ],
  [['effects=DRAW 2. Exhaust'], { exhaust: true, effects: [{ type: 'DRAW', amount: 2 }] }],
  [['effects.1.amount=2', 'effects.1.type=DRAW'], { effects: [hit, { type: 'DRAW', amount: 2 }] }],
  [['effects.1.type=NEEDS_CODE', 'effects.1.text=5'], { effects: [hit, { type: 'NEEDS_CODE', text: '5' }] }],
  [['effects.0.combos.0.tag=strike'], { effects: [{ ...hit, combos: [{ tag: 'strike' }] }] }],
  [['effects.1={"type":"DRAW"}', 'effects.0='], { effects: [{ type: 'DRAW' }] }],
  [['effects.0.scale.element='], {}],
])('%j', ([words, expected]) => {
  expect(entry(set(words), 'cards', 'strike').raw).toEqual({ ...entry(sample, 'cards', 'strike').raw, ...expected });
});

test.for<[string, string]>([
  ['cost=', 'cost: A value is required.'],
  ['cost=two', 'cost: two is not a number.'],
  ['cots=2', 'cots: There is no such field. There are: id, name,'],
  ['cots.x=', 'cots.x: There is no such field.'],
  ['constructor.name=x', 'constructor.name: There is no such field.'],
  ['__proto__.x=1', '__proto__.x: There is no such field.'],
  ['cost.x=1', 'cost.x: cost has no such part.'],
  ['effects.0.turns=2', 'effects.0.turns: There is no such field. There are: type, amount, scale,'],
  [
    'effects.0.scale.elemnt=fire',
    'effects.0.scale.elemnt: There is no such field. There are: element, perStack, multiply.',
  ],
  ['effects.5.amount=1', 'effects.5.amount: The list has only 1 item,'],
  ['effects.0.amount=101d6', 'effects.0.amount: 101d6 is over the limit'],
  ['effects.0.type=ZAP', 'effects.0.type: "ZAP" is not a known action.'],
  ['effects.0.type=BUFF', 'effects.0.type: That leaves effects.0.status wrong.'],
  ['range.0=', 'range.0: That leaves range wrong.'],
  ['id=Defend', 'id: The id "Defend" is taken'],
])('%s is refused with the file and the place', ([word, reason]) => {
  expect(refusal(() => set([word]))).toContain(`${strikeFile}: ${reason}`);
});

test('says why it has no record or no assignment', () => {
  expect(refusal(() => set(['cost']))).toContain('is not PATH=VALUE');
  expect(refusal(() => set(['cost=2'], sample, 'strke'))).toContain('Did you mean strike?');
  expect(refusal(() => set(['cost=2'], having({ [strikeFile]: '{' })))).toContain(`${strikeFile}:1`);
  const copied = having({ 'cards/mage/strike - Copy.json': { id: 'Strike' } });
  expect(refusal(() => set(['cost=2'], copied))).toContain('several files');
});

test('of two records with one id it sets the one that references mean, whose file is named for it', () => {
  const changes = assign(having({ 'cards/mage/x.json': { id: 'strike' } }), 'cards', 'strike', ['cost=2']);
  expect(changes.map(({ path }) => path)).toEqual([strikeFile]);
});

test('renames, moves and edits at once', () => {
  expect(entry(set(['id=hit', 'pool=mage', 'cost=3'], sample, 'STRIKE'), 'cards', 'hit')).toMatchObject({
    file: 'cards/mage/hit.json',
    raw: { cost: 3 },
  });
});

test('leaves an id in decomposed Hangul as it is', () => {
  const id = '강타'.normalize('NFD');
  expect(entry(set(['cost=3'], having({ 'cards/shared/a.json': { id } }), '강타'), 'cards', id).raw).toEqual({
    id,
    cost: 3,
  });
});

test("edits a team's own key, and a list that has a fault elsewhere", () => {
  const before = having({
    [strikeFile]: { sfx: { volume: 1 }, effects: [{ type: 'HEAL' }, { type: 'SHIELD', amount: 1 }] },
  });
  expect(entry(set(['sfx.volume=2', 'effects.1.turns=3'], before), 'cards', 'strike').raw).toEqual({
    sfx: { volume: 2 },
    effects: [{ type: 'HEAL' }, { type: 'SHIELD', amount: 1, turns: 3 }],
  });
  expect(refusal(() => set(['effects.1.amount='], before))).toContain('required');
});

test('edits relics, units and constants', () => {
  expect(entry(set(['value=-2'], sample, 'vampire', 'relics'), 'relics', 'vampire').value.value).toBe(-2);
  expect(entry(set(['intents.0.value=3'], sample, 'goblin', 'units'), 'units', 'goblin').value.intents[0]?.value).toBe(
    3,
  );
  expect(set(['value=50'], sample, 'gauge.max', 'constants').files.get('rules.json')?.document?.gauge).toMatchObject({
    max: 50,
  });
  expect(refusal(() => set(['value=65'], sample, 'battle.boardWidth', 'constants'))).toContain('64');
});
