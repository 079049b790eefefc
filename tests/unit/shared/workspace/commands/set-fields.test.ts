import { expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { builtIn } from '#shared/schema/built-in';
import { setFields } from '#shared/workspace/commands/set-fields';
import { setPart } from '#shared/workspace/commands/set-part';
import { textOf } from '#shared/workspace/workspace';
import { card, changedLines, entry, having, refusal, replacing, run, sample, strikeFile } from '../../support';

const strike = card('strike');
const relic = (key: string) => ({ kind: 'relics', key }) as const;
const oneLiners: JsonObject = {
  name: 'Hit',
  nameKo: '일격',
  rarity: 'rare',
  archetype: 'summon',
  state: 'draft',
  cost: 0,
  range: [2, 3],
  target: 'ally',
  tags: ['strike'],
  element: 'fire',
  elementCount: 0,
  elementCost: 2,
  consumes: true,
  requires: 'BERSERK',
  exhaust: true,
  art: 'art/a.png',
  text: 'a\nb',
  textKo: '가',
  notes: '"x"',
};

test.for(
  builtIn.cards.columns
    .flatMap(({ key, isNew }) => (isNew ? [] : key))
    .filter((key) => !['id', 'pool', 'effects'].includes(key)),
)("a card's %s is one line", (key) => {
  const after = run(setFields([strike], { [key]: oneLiners[key] }));
  expect(entry(after, 'cards', 'strike').raw[key]).toEqual(oneLiners[key]);
  const line = expect.stringMatching(`^[+-]"${key}": .*,$`) as unknown;
  expect(changedLines(sample, after)).toEqual(key in entry(sample, 'cards', 'strike').raw ? [line, line] : [line]);
});

test("an effect's amount and a relic's value are one line each", () => {
  expect(changedLines(sample, run(setPart(card('bash'), ['effects', 0, 'amount'], 9)))).toEqual([
    '-{ "type": "DAMAGE", "amount": "2d4" },',
    '+{ "type": "DAMAGE", "amount": 9 },',
  ]);
  expect(textOf(run(setFields([relic('ironHeart')], { value: 8 })), 'relics.json')).toBe(
    textOf(sample, 'relics.json')?.replace('"value": 6', '"value": 8'),
  );
});

test('a key that goes back to its default leaves the file', () => {
  expect(
    changedLines(sample, run(setFields([strike], { exhaust: false }), run(setFields([strike], { exhaust: true })))),
  ).toEqual([]);
});

test('setting what is already so changes nothing, even where the file leaves it out', () => {
  const bare = having({ 'rules.json': {} });
  expect(setFields([strike], { cost: 1, exhaust: false })(sample)).toEqual([]);
  expect(setFields([{ kind: 'statuses', key: 'POISON' }], { value: 1 })(bare)).toEqual([]);
  expect(setFields([{ kind: 'constants', key: 'gauge.max' }], { value: 100 })(bare)).toEqual([]);
});

test('a card follows its pool with its comments, unknown keys and line ends', () => {
  const file = (pool: string) => `\uFEFF{\r\n\t// 메모\r\n\t"id": "a",\r\n\t"pool": "${pool}",\r\n\t"sfx": 1.0,\r\n}`;
  const after = run(setFields([card('a')], { pool: 'mage' }), having({ 'cards/shared/a.json': file('shared') }));
  expect(['shared', 'mage'].map((pool) => textOf(after, `cards/${pool}/a.json`))).toEqual([null, file('mage')]);
});

test("a team's own keys follow their effect", () => {
  const before = having({
    'cards/shared/a.json': {
      effects: [
        { type: 'DAMAGE', amount: 1, vfx: 'slash' },
        { type: 'DRAW', sfx: 'flip' },
      ],
    },
  });
  const after = run(setFields([card('a')], { effects: [{ type: 'DRAW' }, { type: 'DAMAGE', amount: 5 }] }), before);
  expect(entry(after, 'cards', 'a').raw.effects).toEqual([
    { type: 'DRAW', sfx: 'flip' },
    { type: 'DAMAGE', amount: 5, vfx: 'slash' },
  ]);
});

test("a team's own keys inside an effect's options stay too", () => {
  const hit = (perStack: number, combos: JsonObject[], extra = {}) => [
    { type: 'DAMAGE', amount: 1, scale: { element: 'fire', perStack, ...extra }, combos },
  ];
  const stored = hit(
    1,
    [
      { tag: 'setup', bonus: 1 },
      { tag: 'strike', bonus: 2, sfx: 'ring' },
    ],
    { vfx: 'glow' },
  );
  const before = having({ 'cards/shared/a.json': { effects: stored } });
  const after = run(setFields([card('a')], { effects: hit(3, [{ tag: 'strike', bonus: 5 }]) }), before);
  expect(entry(after, 'cards', 'a').raw.effects).toEqual(
    hit(3, [{ tag: 'strike', bonus: 5, sfx: 'ring' }], { vfx: 'glow' }),
  );
});

test("a relic's two lists are edited as its fields", () => {
  const before = replacing('relics.json', '"vampire": {', '"vampire": { "starting": "theirs",');
  const after = run(setFields([relic('vampire')], { starting: true, inPool: false }), before);
  expect(after.files.get('relics.json')?.document).toMatchObject({
    startingRelic: 'vampire',
    relicPool: ['energyCore', 'goldIdol'],
    relics: { vampire: { starting: 'theirs' } },
  });
});

test('one bad field can be mended, and does not stop the others being edited', () => {
  const before = replacing(strikeFile, '"cost": 1', '"cost": "many"');
  expect(entry(run(setFields([strike], { name: 'Hit' }), before), 'cards', 'strike').raw.cost).toBe('many');
  expect(changedLines(sample, run(setFields([strike], { cost: 1 }), before))).toEqual([]);
});

test.for<[JsonObject, string]>([
  [{ cost: -1 }, '0 or more'],
  [{ cost: 1.5 }, 'whole number'],
  [{ range: [1, 2, 3] }, 'two numbers'],
  [{ pool: '../x' }, 'file name'],
  [{ effects: [{ type: 'DAMAGE', amount: 'lots' }] }, '"lots" is neither'],
])('refuses %j', ([values, reason]) => {
  expect(refusal(() => setFields([strike], values)(sample))).toContain(reason);
});

test('a broken file is never written, nor moved over', () => {
  const broken = having({ 'rules.json': '{', 'cards/mage/Strike.json': '{' });
  expect(refusal(() => setFields([{ kind: 'statuses', key: 'POISON' }], { value: 2 })(broken))).toContain(
    'rules.json:1',
  );
  expect(refusal(() => setFields([strike], { pool: 'mage' })(broken))).toContain('already a file');
});
