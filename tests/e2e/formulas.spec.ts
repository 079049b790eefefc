import { expect, test } from '../support/editor';
import {
  button,
  cardFile,
  cell,
  expectStored,
  face,
  inspector,
  jump,
  press,
  rowKeys,
  typeInCell,
} from '../support/screen';

test('an upgrade follows its base, and a formula follows both', async ({ editor }) => {
  const page = await editor.open();
  await page.getByRole('textbox', { name: 'Search' }).fill('bash');
  await cell(page, 'bash', 'name').click();
  await button(page, 'Make an upgrade').click();
  await expect(face(page)).toContainText('Bash+');
  expect((await rowKeys(page)).join()).toContain('bash,bash+');
  await expect(cell(page, 'bash+', 'cost')).toHaveClass(/inherited/);

  await typeInCell(page, 'bash+', 'cost', '1');
  await typeInCell(page, 'bash', 'effects', 'DAMAGE 2d6');
  await expect(cell(page, 'bash+', 'effects')).toHaveText('DAMAGE 2d6');
  await expect(cell(page, 'bash+', 'cost')).not.toHaveClass(/inherited/);
  await expectStored(editor, cardFile('bash+'), { cost: 1, basedOn: 'bash' });
  await cell(page, 'bash+', 'name').click();

  await jump(page, 'Add a column to Cards');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Punch');
  await dialog.getByRole('combobox', { name: /^Type/ }).click();
  await page.getByRole('option', { name: /^Formula/ }).click();
  const formula = dialog.getByRole('textbox', { name: 'Formula' });
  await formula.pressSequentially('dam');
  await press(page, 'Enter');
  await formula.pressSequentially(' / cots');
  await expect(dialog.locator('mark')).toHaveText('cots');
  await expect(dialog.getByRole('button', { name: 'Add column' })).toBeDisabled();
  await formula.fill('damage / cost');
  await expect(dialog.getByRole('status', { name: 'Results' })).toContainText('Bash+ 7');
  await press(page, 'Enter');
  await expect(cell(page, 'bash+', 'punch')).toHaveText('7');

  await inspector(page).getByRole('button', { name: 'Cost: use the inherited value (2)' }).click();
  await expect(cell(page, 'bash+', 'cost')).toHaveText('2');
  await expect(cell(page, 'bash+', 'punch')).toHaveText('3.5');
});
