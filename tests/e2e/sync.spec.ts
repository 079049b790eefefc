import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/editor';
import { cardAt, cardText, LinkedGame } from '../support/linked-games';
import { cellBox, jump } from '../support/screen';

test('a game is linked, settled, pulled and pushed, and nothing of it is lost unasked', async ({ editor }) => {
  const game = new LinkedGame(join(editor.sandbox.folder, '게임'));
  const [jab, hook] = ['cards/shared/jab.json', 'cards/shared/hook.json'];
  // Each look reads every card, and this needs none of the sample's.
  for (const folder of ['cards', 'summons', 'units', 'decks', 'encounters', 'runs', 'scenarios'])
    rmSync(join(editor.root, folder), { recursive: true });
  const page = await editor.open();
  const dialog = page.getByRole('dialog');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const record = (name: string) => page.getByRole('group', { name, exact: true });
  const rail = page.getByRole('navigation', { name: 'Screens' });
  await rail.getByRole('button', { name: 'Sync' }).click();
  expect(await rail.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);

  await editor.chooseFolder(button(/Link a Godot project/), game.folder);
  await expect(page.getByText(/as on a first sync/)).toBeVisible();
  await button('Take the game’s (2)').click();
  await expect(page.getByText('In step with the game')).toBeVisible();
  expect(JSON.parse(editor.read('cardwright.json'))).toMatchObject({ links: { godot: '../../게임' } });

  // Both sides change, and the screen follows by itself.
  editor.write(jab, editor.read(jab).replace('"cost": 1', '"cost": 2').replace('"common"', '"rare"'));
  game.write(cardAt('jab'), cardText('jab', 'Jab', 3, 3, 'A quick one.'));
  await expect(record('Jab')).toContainText(/Changed in the game.*Changed in bothWas 1.*Changed here/);

  // An undone pull is the game's change again, so the push leaves it alone.
  await button('Pull 1 change').click();
  await expect.poll(() => editor.read(jab)).toContain('A quick one.');
  await expect(record('Jab')).not.toContainText('Changed in the game');
  await page.keyboard.press('Control+z');
  await expect(record('Jab')).toContainText('Changed in the game');
  await button('Push 1 change').click();
  await expect.poll(() => game.read(cardAt('jab'))).toMatch(/A quick one[^]*energy_cost = 3[^]*rarity = 2/);
  await expect(record('Jab')).not.toContainText('Changed here');

  await button('Push to the game: Jab, Cost').click();
  await expect(dialog).toContainText('Cost: 3 → 2');
  await dialog.getByRole('button', { name: 'Write to the game' }).click();
  await expect.poll(() => game.read(cardAt('jab'))).toContain('energy_cost = 2');

  rmSync(join(editor.root, hook));
  await button('Delete in the game: Hook').click();
  await expect(dialog).toContainText(`pool.gd:2: "res://${cardAt('hook')}"`);
  expect(game.has(cardAt('hook'))).toBe(true);
  await dialog.getByRole('button', { name: 'Write to the game' }).click();
  await expect.poll(() => game.has(cardAt('hook'))).toBe(false);

  await button('Undo push').click();
  await expect(record('Hook')).toContainText('Deleted here');
  expect(game.read(cardAt('hook'))).toBe(cardText('hook', 'Hook', 2, 5));

  // An import is a pull, and asks about what both sides changed.
  editor.write(jab, editor.read(jab).replace('"cost": 2', '"cost": 7'));
  game.replace(cardAt('jab'), 'energy_cost = 2', 'energy_cost = 9');
  await expect(record('Jab')).toContainText('Changed in both');
  await jump(page, 'import');
  await editor.chooseFolder(button('Choose a folder…'), game.folder);
  await expect(dialog).toContainText('Choose a side for 1 value.');
  await button('Take the game’s 9').click();
  await expect(dialog).not.toContainText('What you have not chosen');
  await button('Import 1 record').click();
  await expect.poll(() => editor.read(jab)).toContain('"cost": 9');
  expect(existsSync(join(editor.root, hook))).toBe(false);
  await rail.getByRole('button', { name: 'Sync' }).click();

  game.write('pool.gd', '');
  await button(/Won’t reach players/).click();
  await expect(page.getByRole('listitem').first()).toContainText(`"res://${cardAt('jab')}",`);

  // The Export dialog knows the game too.
  await jump(page, 'export');
  await dialog.getByRole('radio', { name: /Godot/ }).check();
  await expect(dialog.getByTitle(game.folder)).toBeVisible();
  await page.keyboard.press('Escape');

  renameSync(game.folder, `${game.folder}2`);
  await editor.chooseFolder(button('Locate on this PC…'), `${game.folder}2`);
  await button('Link').click();
  await page.getByRole('menuitem', { name: 'Unlink' }).click();
  await expect(page.getByText('Keep the game in step')).toBeVisible();
  await expect.poll(() => editor.read('cardwright.json')).not.toContain('godot');

  // A toast stays while the pointer is on it, but its Undo goes once it would take back something else.
  const offer = page.getByRole('alert').getByRole('button', { name: 'Undo' });
  await offer.hover();
  await page.keyboard.press('Control+2');
  await expect(cellBox(page)).toBeFocused();
  await page.keyboard.insertText('Renamed');
  await expect(offer).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(offer).toHaveCount(0, { timeout: 3000 });
});
