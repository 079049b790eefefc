import { expect, test } from 'vitest';
import { renameRecord } from '#shared/workspace/commands/rename';
import { add, after, create, set, shop, valuesIn } from '../../schema/edits';

test("a team's reference to a skill follows its new id", () => {
  const renamed = after(
    shop,
    create('skills', 'Slash', {}),
    add('potions', { key: 'teaches', type: 'reference', to: 'skills' }),
    set('potions', 'elixir', { teaches: 'Slash' }),
    renameRecord({ kind: 'skills', key: 'Slash' }, 'Cut'),
  );
  expect(valuesIn(renamed).elixir?.teaches).toBe('Cut');
});
