import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from '#shared/base/text';
import { playOut } from '#shared/battle/ai/policies';
import { gameDataOf } from '#shared/battle/data';
import { planBattle } from '#shared/battle/plan';
import { moved, painted, resized, seatsOf, terrains } from '#shared/battle/sandbox/arena';
import { arenaFaults } from '#shared/battle/sandbox/arena-faults';
import { setupOfEncounter } from '#shared/battle/sandbox/encounter-setup';
import { heroHp, newBattle, restart } from '#shared/battle/start';
import { builtIn } from '#shared/schema/built-in';
import type { Kind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import { tiers } from '#shared/schema/tables/encounters';
import { mergeFile } from '#shared/transfer/git/merge-file';
import { compareRecords } from '#shared/workspace/changes/compare';
import { describeChange } from '#shared/workspace/changes/describe';
import { assign } from '#shared/workspace/commands/assign';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { renameRecord } from '#shared/workspace/commands/rename';
import { fieldText, parseFieldText } from '#shared/workspace/field-text';
import { entriesOf, textOf } from '#shared/workspace/workspace';
import { entry, having, newProblems, refusal, run, sample, seeded } from '../../support';

const ambush = entry(sample, 'encounters', 'goblin_ambush').value;
const set = (kind: Kind, id: string, ...assignments: string[]) =>
  run((current) => assign(current, kind, id, assignments));

test.for(['grid', 'lane'])(
  "the sample's %s encounters can be won, and each tier leaves less HP than the last",
  (mode) => {
    const left = tiers.map((tier) =>
      entriesOf(sample, 'encounters')
        .filter(({ value }) => value.mode === mode && value.tier === tier)
        .map(({ value }) => {
          const battle = newBattle(planBattle(gameDataOf(sample), setupOfEncounter(sample, value)));
          const hp = Array.from({ length: 30 }, (_, seed) => {
            playOut(restart(battle, seed), 'greedy');
            return heroHp(battle);
          });
          expect(hp.filter((each) => each > 0).length, value.id).toBeGreaterThan(10);
          return hp.reduce((sum, each) => sum + each);
        }),
    );
    const [easy = [], elite = [], boss = []] = left;
    expect(left.every((each) => each.length > 0)).toBe(true);
    expect(Math.min(...easy)).toBeGreaterThan(Math.max(...elite));
    expect(Math.min(...elite)).toBeGreaterThan(Math.max(...boss));
  },
);

test('the sample has a ready deck for each archetype', () => {
  const ids = entriesOf(sample, 'archetypes').map(({ id }) => id);
  expect(entriesOf(sample, 'decks').map(({ value }) => value.archetype)).toEqual(ids.sort());
});

test('a set-up gives each unit an id, its side and its deck', () => {
  const party = [{ unit: 'goblin' }, { unit: 'warrior', readyDeck: 'berserker' }];
  const enemies = [{ unit: 'goblin' }, { id: 'goblin', unit: 'slime' }];
  expect(setupOfEncounter(sample, { ...ambush, party, enemies }).units).toEqual([
    { id: 'goblin_2', unit: 'goblin', side: 'hero' },
    { id: 'warrior', unit: 'warrior', deck: entry(sample, 'decks', 'berserker').value.deck },
    { id: 'goblin_3', unit: 'goblin' },
    { id: 'goblin', unit: 'slime' },
  ]);
});

test('lists are set as they are typed, in either language', () => {
  const typed = [
    'party=전사 [Berserker] @1:2',
    'enemies=Goblin x2, slime { "hp": 9, "relics": ["vampire"] }',
    'walls=(0, 0) 3:4',
  ];
  expect(entry(set('encounters', 'goblin_ambush', ...typed), 'encounters', 'goblin_ambush').raw).toMatchObject({
    party: [{ unit: 'warrior', readyDeck: 'berserker', at: [1, 2] }],
    enemies: [{ unit: 'goblin' }, { unit: 'goblin' }, { unit: 'slime', hp: 9, relics: ['vampire'] }],
    walls: [
      [0, 0],
      [3, 4],
    ],
  });
  expect(
    entry(set('runs', 'the_spire', "map=휴식 | shop > Boss (Dragon's Peak)"), 'runs', 'the_spire').value.map,
  ).toEqual([[{ node: 'rest' }, { node: 'shop' }], [{ node: 'boss', encounter: 'dragons_peak' }]]);
  expect(refusal(() => set('encounters', 'goblin_ambush', 'enemies=Goblin @here'))).toContain('is not a unit');
  expect(refusal(() => set('encounters', 'goblin_ambush', 'pits=4'))).toContain('not a list of tiles');
  expect(refusal(() => set('runs', 'the_spire', 'map=Combat > Inn'))).toContain('"Inn" is not a node');
});

test('a cell reads back as it was written, whatever the names', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'a가 x2×*,;，"@:[]{}()>|\\'.split('')), minLength: 1 });
  fc.assert(
    fc.property(awkward, fc.constantFrom(...languages), (name, language) => {
      const workspace = having({
        'units/odd.json': { name },
        'decks/odd.json': { name },
        'encounters/odd.json': {
          name,
          party: [{ unit: 'odd', readyDeck: 'odd', at: [1, 2], hp: 3 }, { unit: 'odd' }, { unit: 'odd' }],
        },
        'runs/odd.json': { map: [[{ node: 'elite', encounter: 'odd' }, { node: 'rest' }], [{ node: 'boss' }]] },
      });
      for (const [kind, key] of [
        ['encounters', 'party'],
        ['runs', 'map'],
      ] as const) {
        const [record, field = expect.unreachable()] = [entry(workspace, kind, 'odd'), findColumn(builtIn[kind], key)];
        expect(parseFieldText(workspace, field, fieldText(workspace, record, field, language))).toEqual({
          [key]: record.raw[key],
        });
      }
    }),
    seeded(150),
  );
});

test('renames and deletions reach into encounters and runs', () => {
  const renamed = run(renameRecord({ kind: 'encounters', key: 'dragons_peak' }, 'peak'));
  expect(entry(renamed, 'runs', 'the_spire').value.map.at(-1)).toEqual([{ node: 'boss', encounter: 'peak' }]);
  const enemiesAfter = (removeUses: boolean) => run(deleteRecords('units', ['goblin'], removeUses));
  expect(entry(enemiesAfter(true), 'encounters', 'goblin_ambush').value.enemies).toEqual(ambush.enemies.slice(2));
  expect(newProblems(enemiesAfter(false))).toContainEqual(
    expect.objectContaining({ rule: 'dangling-reference', id: 'goblin_ambush', field: 'enemies' }),
  );
});

test("two people's edits of one encounter merge, and read in a designer's words", () => {
  const path = 'encounters/cellar_slime.json';
  const [mine, theirs] = [
    set('encounters', 'cellar_slime', 'enemies=Slime ×2'),
    set('encounters', 'cellar_slime', 'party=Mage'),
  ];
  const texts = { base: textOf(sample, path), mine: textOf(mine, path), theirs: textOf(theirs, path) };
  const merged = having({ [path]: mergeFile({ path, ...texts }, () => expect.unreachable()) ?? null });
  expect(compareRecords(sample, merged).map((change) => describeChange(merged, change, 'en'))).toEqual([
    'Cellar Slime: party Warrior → Mage, enemies Slime → Slime ×2',
  ]);
});

test.for<[Kind, string, string, RegExp]>([
  ['encounters', 'goblin_ambush', 'enemies=', /no enemies/],
  ['encounters', 'goblin_ambush', 'enemies=Goblin @4:1', /4, 1/],
  ['encounters', 'goblin_ambush', 'pits=(10, 0)', /10, 0/],
  ['encounters', 'cellar_slime', 'enemies=Mage', /Mage has no intents/],
  ['runs', 'the_spire', 'map=Combat > Rest', /does not end with a boss/],
  ['runs', 'the_spire', 'map=Boss (Goblin Ambush)', /not a lane encounter/],
])('%s %s with %s is a warning', ([kind, id, assignment, message]) => {
  expect(newProblems(set(kind, id, assignment))).toMatchObject([
    { severity: 'warning', id, message: { en: expect.stringMatching(message) } },
  ]);
});

test('no painting, moving or resizing leaves a board unplayable or loses a unit', () => {
  const edit = fc.record({ tool: fc.nat(5), x: fc.nat(11), y: fc.nat(11), who: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      const arena = edits.reduce((sofar, { tool, x, y, who }) => {
        const { width = 10, height = 8 } = sofar;
        if (tool === 5) return resized(sample, sofar, { width: x + 5, height: y + 5 });
        const seat = seatsOf(sofar)[who] ?? expect.unreachable();
        return tool === 4
          ? moved(sofar, seat, [x % width, y % height])
          : painted(sofar, [x % width, y % height], terrains[tool]);
      }, ambush);
      expect(arenaFaults(sample, arena)).toEqual([]);
      expect(seatsOf(arena).filter(({ member }) => member.at)).toHaveLength(6);
    }),
    seeded(100),
  );
});
