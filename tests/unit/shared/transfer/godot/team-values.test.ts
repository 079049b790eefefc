import { expect, test } from 'vitest';
import { having } from '../../support';
import { empty, exported } from './support';

test('what a game’s files cannot hold is named, and a retyped value is not sent as the default', () => {
  const card = (id: string, values: object) => ({ id, name: id, effects: [{ type: 'DRAW' }], ...values });
  const columns = [
    { key: 'cost', name: 'Cost', type: 'text' },
    { key: 'flavour', name: 'Flavour', type: 'text' },
  ];
  const workspace = having(
    {
      'cardwright.json': { format: 2, tables: [{ id: 'cards', columns }, { id: 'potions' }] },
      'cards/shared/surge.json': card('surge', { cost: 'X' }),
      'cards/shared/jab.json': card('jab', { flavour: 'Quick.', icon: 'jab.png' }),
      'records/potions/tea.json': { id: 'tea' },
    },
    empty,
  );
  const { files, skipped, unsent } = exported(workspace, {});
  expect(files.map(({ path }) => path).join()).not.toContain('surge');
  expect(skipped.map(({ en }) => en)).toContainEqual(expect.stringMatching(/surge.*Cost is "X"/));
  expect(unsent.map(({ en }) => en)).toEqual([
    "Cards: the game's files have no place for Flavour, icon.",
    "The game's files have no place for these tables: potions.",
  ]);
});
