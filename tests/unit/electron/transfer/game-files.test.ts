import { expect, onTestFinished, test, vi } from 'vitest';
import { defaultMapping } from '#shared/transfer/godot/mapping';
import { gameInFolder } from '../../../../electron/services/transfer/godot';
import { folderOnDisk } from '../../../../electron/services/transfer/sources';
import { enterSandbox } from '../../../support/host';
import { cardAt, LinkedGame } from '../../../support/linked-games';

test('another look at a game reads only what has changed, or is too fresh to tell', async () => {
  const game = new LinkedGame(enterSandbox({}).inRoot('game'));
  async function look() {
    const folder = folderOnDisk(game.folder);
    const read = vi.spyOn(folder, 'read');
    const [hook, jab] = (await gameInFolder(folder, defaultMapping)).game.records;
    return { hook, jab, read: read.mock.calls.flat() };
  }
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  const first = await look();
  game.replace(cardAt('jab'), 'energy_cost = 1', 'energy_cost = 2');
  const fresh = await look();
  expect(fresh.read).toEqual(first.read);
  expect(fresh.hook).toBe(first.hook);
  expect(fresh.jab?.values.cost).toBe(2);

  clock.mockReturnValue(Date.now() + 600_000);
  await look();
  expect((await look()).read).toEqual([]);
  game.replace(cardAt('jab'), 'energy_cost = 2', 'energy_cost = 10');
  expect(await look()).toMatchObject({ read: [cardAt('jab')], jab: { values: { cost: 10 } } });
});
