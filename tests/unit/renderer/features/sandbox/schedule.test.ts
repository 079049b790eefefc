import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { replay } from '#shared/battle/replay';
import { setupSchema } from '#shared/battle/setup';
import type { Step } from '#shared/battle/steps';
import { scheduleOf } from '../../../../../renderer/features/sandbox/battle/schedule';
import { enemy, fighter, game } from '../../../shared/battle/game';
import { replayOf } from '../../../shared/battle/support';
import { sample } from '../../../shared/support';

/** What shows, and for how long, leaving out what takes no time. */
function shown(hero: object, enemies: object[], step: Step) {
  const units = [{ id: 'h', ...hero }, ...enemies.map((enemy, at) => ({ id: 'ab'[at], unit: 'goblin', ...enemy }))];
  const { opening, taken } = replay(gameDataOf(sample), setupSchema.parse({ mode: 'lane', dice: 'max', units }), [
    step,
  ]);
  return scheduleOf(opening.view, taken[0]!.frames)
    .filter(({ seconds }) => seconds > 0)
    .map(({ view, seconds, striking, dying }) =>
      [
        Number(seconds.toFixed(2)),
        `${view.active}'s turn`,
        view.units.map(({ hp, alive }) => (alive ? hp : 'gone')).join('/'),
        striking && `strikes ${striking.units.join()}`,
        dying && `${dying.join()} falls`,
      ]
        .filter(Boolean)
        .join(', '),
    );
}

test('HP changes only after the effect, and input waits for the number to fade', () => {
  expect(shown({ unit: 'warrior', deck: ['strike'] }, [{}], { play: 'strike', target: 'a' })).toEqual([
    "0.35, h's turn, 60/30, strikes a",
    "0.6, h's turn, 60/22",
  ]);
});

test('an area strikes everyone at once, and the dead stay for their number', () => {
  expect(shown({ unit: 'mage', deck: ['mage_fireball'] }, [{}, { hp: 1 }], { play: 'mage_fireball' })).toEqual([
    "0.35, h's turn, 40/30/1, strikes a,b",
    "0.4, h's turn, 40/22/0, b falls",
    "0.2, h's turn, 40/22/gone",
  ]);
});

test('a death does not hold up the rest of an area, whose dead fall together', () => {
  const fireball = (...enemies: object[]) =>
    shown({ unit: 'mage', deck: ['mage_fireball'] }, enemies, { play: 'mage_fireball' })[1];
  expect(fireball({ hp: 1 }, {})).toBe("0.4, h's turn, 40/0/22, a falls");
  expect(fireball({ hp: 1 }, { hp: 1 })).toBe("0.4, h's turn, 40/0/0, a,b falls");
});

test('each hit of a flurry has its own effect', () => {
  const beats = shown({ unit: 'rogue', deck: ['rogue_flurry'] }, [{}], { play: 'rogue_flurry', target: 'a' });
  expect(beats.slice(0, 2)).toEqual(["0.35, h's turn, 45/30, strikes a", "0.35, h's turn, 45/25, strikes a"]);
});

const attacker = { intents: [{ kind: 'Attack', value: 6 }] };

test('enemies take their turns one at a time, with a pause before the hero’s', () => {
  expect(shown({ unit: 'warrior' }, [attacker, attacker], { endTurn: true })).toEqual([
    "0.45, a's turn, 60/30/30",
    "0.35, a's turn, 60/30/30, strikes h",
    "0.15, a's turn, 54/30/30",
    "0.45, b's turn, 54/30/30",
    "0.35, b's turn, 54/30/30, strikes h",
    "0.15, b's turn, 48/30/30",
    "0.45, b's turn, 48/30/30",
  ]);
});

test('they stop once the hero is dead', () => {
  const beats = shown({ unit: 'warrior', hp: 5 }, [attacker, attacker], { endTurn: true });
  expect(beats.slice(2)).toEqual(["0.4, a's turn, 0/30/30, h falls", "0.2, a's turn, gone/30/30"]);
});

test('a stopped loop shows a few rounds, and then its name', () => {
  const workspace = game({ relics: { echo: { abilities: 'when self gains shield: SHIELD 1' } } });
  const units = [fighter('defend', { relics: ['echo'] }), enemy()];
  const { opening, taken } = replayOf({ mode: 'lane', units }, [{ play: 'defend' }], workspace);
  const shown = scheduleOf(opening.view, taken[0]!.frames).flatMap(({ event }) => event?.type ?? []);
  expect(shown.filter((type) => type === 'fired')).toHaveLength(3);
  expect(shown).toContain('loopStopped');
});
