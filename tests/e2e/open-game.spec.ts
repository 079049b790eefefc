import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { listedGame } from '../support/card-game';
import { expect, test } from '../support/editor';
import { button } from '../support/screen';
import { filesIn, writeFiles } from '../support/small-game';

test('a game goes from its folder to a win rate', async ({ editor }) => {
  const game = join(editor.sandbox.folder, 'game');
  writeFiles(join(game, 'client'), listedGame);
  const page = await editor.open({ workspace: false });
  await editor.chooseFolder(button(page, /^Open a game/), game);
  await expect(page.getByRole('checkbox', { name: /^Card/ })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /^words/ })).not.toBeChecked();
  await expectAccessible(page, 'opening a game');
  await button(page, 'Open').click();

  await button(page, 'Set up battles…').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toHaveText('2 of 3 play');
  await dialog.getByLabel('DAMAGE_REDUCTION').fill('SHIELD [amount]');
  await expect(dialog.getByRole('status')).toHaveText('3 of 3 play');
  await expectAccessible(page, 'setting up battles');
  await dialog.getByRole('tab', { name: /First battles/ }).click();
  await button(page, 'Apply and get a win rate').click();
  await expect(page.getByRole('main')).toContainText(/Win rate.*100%/);
  expect(filesIn(join(game, 'client'))).toEqual(listedGame);
});
