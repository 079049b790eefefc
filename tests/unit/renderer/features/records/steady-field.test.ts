import { expect, test } from 'vitest';
import { asKind } from '#shared/schema/kind';
import type { Command } from '#shared/workspace/commands/command';
import { findEntry, tableOf, type Workspace } from '#shared/workspace/workspace';
import { staysAsDrawn } from '../../../../../renderer/features/records/form/steady-field';
import { add, after, change, set, shop } from '../../../shared/schema/edits';

const potions = asKind('potions');
const start = after(
  shop,
  add('potions', { key: 'code', type: 'text', unique: true }),
  add('potions', { key: 'twice', type: 'formula', formula: 'price * 2' }),
  add('potions', { key: 'quest', type: 'reference', to: 'quests' }),
  add('potions', { key: 'mixes', type: 'list', of: { type: 'reference', to: 'potions' } }),
);

function keptThrough(command: Command): string[] {
  const at = (workspace: Workspace) => ({ workspace, entry: findEntry(workspace, potions, 'elixir')! });
  const [then, now] = [at(start), at(after(start, command))];
  const { columns } = tableOf(now.workspace, potions);
  return columns.filter((field) => staysAsDrawn(then, now, field)).map(({ key }) => key);
}

test('an edit spares the fields of a form that cannot show it', () => {
  expect(keptThrough(set('potions', 'elixir', { price: 11 }))).toEqual(['tier', 'note', 'quest']);
  expect(keptThrough(set('potions', 'bomb', { name: 'Mine' }))).toEqual(['price', 'tier', 'note', 'quest']);
});

test('a change to another table or to a column spares none', () => {
  expect(keptThrough(set('quests', 'hunt', { reward: { potion: 'elixir' } }))).toEqual([]);
  expect(keptThrough(change('potions', 'price', { max: 99 }))).toEqual([]);
});
