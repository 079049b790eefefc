import { expect, test } from 'vitest';
import { moved, painted } from '#shared/battle/sandbox/arena';
import { draftedEncounter, fieldsToSave } from '#shared/battle/sandbox/setup-draft';
import type { Encounter } from '#shared/schema/tables/encounters';
import { assign } from '#shared/workspace/commands/assign';
import { setFields } from '#shared/workspace/commands/set-fields';
import type { Workspace } from '#shared/workspace/workspace';
import { entry, having, replacing, run } from '../../support';

const key = 'yard';
const start = having({
  'encounters/yard.json': {
    id: key,
    party: [{ unit: 'warrior', at: [1, 1], mood: 'grim' }],
    enemies: [
      { unit: 'goblin', at: [6, 1] },
      { unit: 'slime', at: [6, 3] },
    ],
    walls: [[4, 4]],
  },
});
const saving = (...assignments: string[]) => run((now) => assign(now, 'encounters', key, assignments), start);

/** The set-up page after `change` was made there, and the workspace then became `later`. */
function shown(change: (encounter: Encounter) => Encounter, later: Workspace) {
  const { base } = draftedEncounter(start, key, [])!;
  return draftedEncounter(later, key, [{ key, base, edited: change(base) }])!;
}
const withWall = (encounter: Encounter) => painted(encounter, [0, 0], 'walls');

test('a painted wall and enemies that were added on Encounters both stay', () => {
  expect(shown(withWall, saving('enemies=Goblin @6:1, Slime @6:3, Orc Warchief @7:5', 'pits=(2, 5)'))).toMatchObject({
    isEdited: true,
    hasGivenWay: false,
    encounter: {
      party: [{ mood: 'grim' }],
      enemies: [{ unit: 'goblin' }, { unit: 'slime' }, { unit: 'orc_warchief', at: [7, 5] }],
      walls: [
        [4, 4],
        [0, 0],
      ],
      pits: [[2, 5]],
    },
  });
});

test('one member takes changes from both sides, and one that was removed there stays removed', () => {
  const move = (encounter: Encounter) => moved(encounter, { lineup: 'enemies', index: 1 }, [7, 3]);
  expect(shown(move, saving('enemies=Slime @6:3 { "hp": 5 }')).encounter.enemies).toEqual([
    { unit: 'slime', at: [7, 3], hp: 5 },
  ]);
});

test('where both changed one thing the saved value stands, and the page is told', () => {
  expect(shown(withWall, saving('pits=(0, 0)'))).toMatchObject({
    hasGivenWay: true,
    encounter: { walls: [[4, 4]], pits: [[0, 0]] },
  });
  expect(shown(withWall, saving('party=Warrior @0:0'))).toMatchObject({
    hasGivenWay: true,
    encounter: { walls: [[4, 4]], party: [{ at: [0, 0] }] },
  });
});

test('changes outlive their encounter, and stop being changes once it holds them', () => {
  const orphan = shown(withWall, having({ 'encounters/yard.json': null }, start));
  expect(orphan).toMatchObject({
    saved: undefined,
    isEdited: true,
    encounter: {
      walls: [
        [4, 4],
        [0, 0],
      ],
    },
  });
  expect(shown(withWall, saving('walls=(4, 4) (0, 0)')).isEdited).toBe(false);
});

test('saving a wall leaves enemies alone that a typing slip has made unreadable', () => {
  const slipped = replacing('encounters/yard.json', '"unit": "slime"', '"unit": "slime", "hp": "ten"', start);
  const saved = run(setFields([{ kind: 'encounters', key }], fieldsToSave(shown(withWall, slipped))), slipped);
  expect(entry(saved, 'encounters', key).raw).toMatchObject({
    enemies: [{ unit: 'goblin' }, { unit: 'slime', hp: 'ten' }],
    walls: [
      [4, 4],
      [0, 0],
    ],
  });
});
