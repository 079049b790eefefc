import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { setupSchema } from '#shared/battle/setup';
import { playScript, scriptUpTo, stepsTaken, type Move } from '../../../../../renderer/features/sandbox/battle/script';
import { sample } from '../../../shared/support';

const data = gameDataOf(sample);
const setup = setupSchema.parse({
  dice: 'max',
  units: [
    { id: 'r', unit: 'rogue', at: [2, 2], deck: ['strike'] },
    { id: 'g', unit: 'goblin', at: [3, 2], hp: 12 },
    { id: 's', unit: 'slime', at: [2, 3] },
  ],
});
const strike = { play: 'strike', target: 'g' };
const script: Move[] = [strike, 'others', { endTurn: true }, 'others', strike, 'others'];
const withStrike = (change: object) => ({
  ...data,
  cards: data.cards.map((card) => (card.id === 'strike' ? { ...card, ...change } : card)),
});

test('going back to any step, an enemy’s too, gives a script of just the steps before it', () => {
  const whole = playScript(data, setup, script);
  const steps = stepsTaken(whole.played);
  expect(steps.length).toBeGreaterThan(script.length);
  steps.forEach((_, count) =>
    expect(stepsTaken(playScript(data, setup, scriptUpTo(whole, count)).played)).toEqual(steps.slice(0, count)),
  );
});

test('enemies answer an edit, and the replay stops only at the user’s own illegal step', () => {
  const deadly = playScript(
    withStrike({ effects: [{ type: 'DAMAGE', amount: 20, combos: [], comboOnly: false }] }),
    setup,
    script,
  );
  expect(deadly.played.stopped).toMatchObject({ step: strike });
  const plays = stepsTaken(deadly.played).flatMap((step) => ('play' in step ? step.play : []));
  expect(plays).not.toContain('enemy_slash');
  expect(plays).toContain('enemy_acid_touch');
  expect(scriptUpTo(deadly, deadly.played.taken.length)).toEqual(script.slice(0, 4));
});
