// What is shown of a large game before it has been surveyed.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asKind } from '#shared/schema/kind';
import { countInGame } from '#shared/workspace/game-records';
import { listRecords } from '#shared/workspace/listing';
import { openWorkspace, tableOf, type Workspace } from '#shared/workspace/workspace';
import { Store } from '../../../../electron/services/workspace/store';
import { cardFile, smallGame, writeFiles } from '../../../support/small-game';
import { openedGame } from './game-window';

const cardsOf = (workspace: Workspace) =>
  Object.fromEntries(listRecords(workspace, asKind('card')).map(({ id, values }) => [id as string, values] as const));

test("a glance has the cache's columns and the disk's texts, and the first read has the game as it is", async () => {
  const { window, root, game } = await openedGame();
  await window.client.call('workspace.close', {});
  rmSync(join(game, 'cards/bolt.tres'));
  writeFiles(game, {
    'scripts/card.gd': `${smallGame['scripts/card.gd']}@export var rare := true\n`,
    'cards/block.tres': smallGame['cards/block.tres']!.replace('12', '7'),
    'cards/fresh.tres': cardFile('Fresh', '', 'bfresh1'),
  });
  const store = new Store(root);
  const early = await store.glance(cardsOf);
  expect(Object.keys(early)).toEqual(['block', 'slash']);
  expect(early.block).toMatchObject({ cost: 7 });
  expect(early.block).not.toHaveProperty('rare');

  const whole = await store.read(({ files }) => cardsOf(openWorkspace([...files.values()])));
  expect(Object.keys(whole)).toEqual(['block', 'fresh', 'slash']);
  expect(whole.block).toMatchObject({ cost: 7, rare: true });
  expect(await store.glance(cardsOf)).toEqual(whole);
});

test("an edit of a sheet leaves its other rows' entries as they were", async () => {
  const { window } = await openedGame();
  const [rope, lamp] = ['rope', 'lamp'].map((id) => window.entry('items', id));
  await window.set('items', 'rope', 'price=9');
  expect(window.entry('items', 'lamp')).toBe(lamp);
  expect([rope?.fields.price, window.entry('items', 'rope').fields.price]).toEqual([1.5, 9]);
});

test('a count from the survey leaves out a damaged file, as the table does', async () => {
  const { window } = await openedGame('with no repository', {
    'cards/torn.tres': cardFile('Torn', 'steps = [1,', 'btorn11'),
  });
  const { workspace } = window;
  expect(workspace.schema.game?.model.records).toHaveProperty(['cards/torn.tres']);
  expect([countInGame(workspace, tableOf(workspace, asKind('card'))), window.list('card').length]).toEqual([3, 3]);
});
