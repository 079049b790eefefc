import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, choose, expectClean, press } from '../support/screen';

const potions = [
  '이름,가격,Tier,Heals,Code,Thrown,Grants card,Tint',
  '엘릭서,120,전설,2d6+1,007,FALSE,mage_meteor,#3fa9d8',
  '폭탄,40,일반,0,012,TRUE,strike,#d8533f',
  '해독제,15,일반,1d4,013,FALSE,heal,#58b368',
  '불꽃 병,55,전설,0,020,TRUE,fireball,#e08a2e',
  '샘물,5,일반,2,021,FALSE,defend,#8fc7e8',
  '안개 병,30,일반,0,022,TRUE,quick_step,#a0a0b0',
];

test('a sheet becomes a table of her own in one step, and its export updates it', async ({ editor }) => {
  const page = await editor.open();
  const dialog = page.getByRole('dialog');
  const importText = async (name: string, content: string) => {
    await button(page, 'Import…').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files…').click()]);
    await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  };
  await importText('Sheet1.csv', potions.join('\n'));
  await button(page, 'Import as a table of your own').click();
  await dialog.getByLabel('Name of the table').fill('cards');
  await expect(dialog).toContainText('There is a table of that name already.');
  await expect(button(page, /^Import \d/)).toBeDisabled();
  await dialog.getByLabel('Name of the table').fill('Potions');
  await expect(button(page, 'Import 6 records')).toBeEnabled();
  await expect(dialog.getByRole('tabpanel')).toContainText(/HealsDice.*CodeText007.*Reference → Cards/);
  await expectAccessible(page, 'the preview of a new table');
  await button(page, 'Import 6 records').click();
  await expect.poll(() => editor.git('status', '--porcelain', '-uall')).toContain('records/Potions');
  await press(page, 'Ctrl+z');
  await expectClean(editor);
  await press(page, 'Ctrl+y');

  await button(page, 'Export…').click();
  await dialog.getByRole('radio', { name: 'CSV' }).check();
  await choose(page, 'Table', 'Potions');
  await expect(dialog.getByLabel('Potions.csv')).toContainText(potions[0] ?? '');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  await importText('copy.csv', readFileSync(await download.path(), 'utf8').replace(',120,', ',150,'));
  await expect(dialog.getByRole('combobox', { name: 'Import into' })).toHaveText('Potions (automatic)');
  await expect(dialog.getByRole('tabpanel')).toContainText('가격120 → 150');
});
