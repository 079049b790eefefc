import { expect, test } from 'vitest';
import { asKind } from '#shared/schema/kind';
import { givesNumber } from '#shared/workspace/formulas/compile';
import { tableOf } from '#shared/workspace/workspace';
import { add, after, shop } from '../schema/edits';

test('a formula is known to give a number before any record is read', () => {
  const formulas = { twice: 'price * 2', dear: 'price > 5', called: 'name' };
  const workspace = after(
    shop,
    ...Object.entries(formulas).map(([key, formula]) => add('potions', { key, type: 'formula', formula })),
  );
  const table = tableOf(workspace, asKind('potions'));
  expect(table.columns.filter((column) => givesNumber(workspace.schema, table, column))).toMatchObject([
    { key: 'twice' },
  ]);
});
