import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, cardFile, cell, expectStored, press } from '../support/screen';

test('text is replaced across tables in one step, where it is ticked and can be', async ({ editor }) => {
  editor.cli('set', 'cards', 'mage_spark', 'notes=A fireball is hotter, and a Fireball costs more.');
  const page = await editor.open();
  await press(page, 'Ctrl+h');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Find', { exact: true }).fill('fireball');
  await dialog.getByLabel('Replace with').fill('Comet $&');
  const rows = dialog.getByRole('listitem');
  await expect(rows.filter({ hasText: 'Cards · Id' }).first()).toContainText('An id is changed in its own cell');
  await rows.getByLabel('Replace in Spark, Notes').first().uncheck();
  await expectAccessible(page, 'find and replace');

  await rows.getByRole('button', { name: 'Spark' }).first().click();
  await expect(cell(page, 'mage_spark', 'name')).toBeVisible();
  await press(page, 'Ctrl+Shift+f');
  await expect(rows.getByLabel('Replace in Spark, Notes').first()).not.toBeChecked();
  editor.cli('set', 'cards', 'strike', 'notes=No fireball');
  await expect(rows.filter({ hasText: 'No fireball' })).toHaveCount(1);

  await button(page, /^Replace \d+ matches$/).click();
  await expectStored(editor, cardFile('mage_spark'), { notes: 'A fireball is hotter, and a Comet $& costs more.' });
  await expectStored(editor, cardFile('strike'), { notes: 'No Comet $&' });
  await press(page, 'Ctrl+z');
  await expectStored(editor, cardFile('mage_fireball'), { name: 'Fireball' });
  await expectStored(editor, cardFile('strike'), { notes: 'No fireball' });
});
