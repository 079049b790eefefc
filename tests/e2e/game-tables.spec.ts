import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, cell, inspector, press, typeInCell } from '../support/screen';
import { filesIn, smallGame, writeFiles } from '../support/small-game';

test('a game’s own files are edited as a table, renamed with what uses them, and undone', async ({ editor }) => {
  const game = join(editor.sandbox.folder, 'game');
  const read = (path: string) => () => readFileSync(join(game, path), 'utf8');
  writeFiles(game, smallGame);
  for (const name of readdirSync(editor.root)) rmSync(editor.sandbox.inRoot(name), { recursive: true });
  expect(editor.cli('init', '.', '--from', game)).toMatchObject({ status: 0, stderr: '' });
  const page = await editor.open();

  await typeInCell(page, 'slash', 'cost', '4');
  await expect.poll(read('cards/slash.tres')).toContain('cost = 4\n');
  await typeInCell(page, 'slash', '$class', 'S');
  await expect(page.getByText(/^A record keeps its class/)).toBeVisible();

  writeFiles(game, { 'scripts/card.gd': `${smallGame['scripts/card.gd']}@export var rare := true\n` });
  await cell(page, 'slash', 'title').click();
  await expect(inspector(page).getByRole('region', { name: 'Numbers' }).getByLabel('Rare')).toBeChecked();
  writeFiles(game, { 'scripts/card.gd': smallGame['scripts/card.gd']! });

  await button(page, 'Rename…').click();
  await expect(page.getByRole('dialog')).toContainText('main.tscn');
  await expectAccessible(page, 'renaming a game’s file');
  await page.getByLabel('New name').fill('cut');
  await press(page, 'Enter');
  await expect.poll(read('scripts/main.gd')).toContain('res://cards/cut.tres');

  await cell(page, 'cut', 'title').click();
  await press(page, 'Ctrl+z', 'Ctrl+z');
  await expect(() => expect(filesIn(game)).toEqual(smallGame)).toPass();
});
