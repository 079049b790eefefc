import { expect, test } from 'vitest';
import { setFields } from '#shared/workspace/commands/set-fields';
import { run, sample } from '../support';
import { ids, said } from './support';

const goblin = [{ kind: 'units', key: 'goblin' }] as const;

test('an enemy with no deck is reported where it stands on the grid, and on its own if it has no intents either', () => {
  expect([...ids(sample, 'idle-enemy'), ...ids(sample, 'unplayable-encounter')]).toEqual([]);
  const deckless = run(setFields(goblin, { deck: [] }));
  expect(said(deckless, 'unplayable-encounter')).toContainEqual(expect.stringContaining('Goblin has no deck'));
  expect(ids(deckless, 'unplayable-encounter')).not.toContain('goblin_scout');
  expect(ids(deckless, 'idle-enemy')).toEqual([]);
  expect(ids(run(setFields(goblin, { intents: [] }), deckless), 'idle-enemy')).toEqual(['goblin']);
});
