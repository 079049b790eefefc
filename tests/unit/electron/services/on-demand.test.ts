import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assign } from '#shared/workspace/commands/assign';
import { entriesOf } from '#shared/workspace/workspace';
import { workspaceOnDemand } from '../../../../electron/services/workspace/on-demand';
import { enterSandbox } from '../../../support/host';

const card = (id: string) => JSON.stringify({ id, name: id, cost: 1 });
const files = {
  'cardwright.json': '{ "format": 1 }',
  'cards/shared/jab.json': card('jab'),
  'cards/shared/kick.json': card('kick'),
  'units/hero.json': '{ "deck": ["jab"] }',
};

test('setting a value reads no other record, and showing a table no other table', () => {
  const sandbox = enterSandbox(files);
  const workspace = workspaceOnDemand(sandbox.root, []);
  expect(assign(workspace, 'cards', 'jab', ['cost=2']).map(({ path }) => path)).toEqual(['cards/shared/jab.json']);
  // What had been read by now would not show these.
  sandbox.write('cards/shared/kick.json', card('kick').replace('1', '7'));
  expect(entriesOf(workspace, 'cards').map(({ value }) => value.cost)).toEqual([1, 7]);
  sandbox.write('units/hero.json', '{ "hp": 9 }');
  expect(entriesOf(workspace, 'units')[0]?.value.hp).toBe(9);
});

test('a rename still reaches every use, and the journal’s edits lie over the disk', () => {
  const sandbox = enterSandbox(files);
  rmSync(join(sandbox.root, 'cards/shared/jab.json'));
  const backlog = [
    { path: 'cards/shared/jab.json', from: null, to: card('jab') },
    { path: 'cards/shared/kick.json', from: card('kick'), to: null },
  ];
  const changes = assign(workspaceOnDemand(sandbox.root, backlog), 'cards', 'jab', ['id=kick']);
  expect(changes.find(({ path }) => path === 'units/hero.json')?.to).toContain('["kick"]');
});
