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

test('a sheet becomes a table of her own in one step, and only its export’s edits come back', async ({ editor }) => {
  const page = await editor.open();
  const dialog = page.getByRole('dialog');
  const importText = async (name: string, content: string) => {
    await button(page, 'Import…').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files…').click()]);
    await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  };
  await importText('Sheet1.csv', potions.join('\n'));
  await dialog.getByLabel('Name of the table').fill('cards');
  await expect(dialog).toContainText('That name is taken');
  await dialog.getByLabel('That name is taken').fill('Potions');
  await expect(dialog.getByRole('columnheader')).toContainText([/Dice/, /Code.*Text/, /Reference/]);
  await button(page, /^Tier:/).click();
  await choose(page, '전설', '일반 (new)');
  await expectAccessible(page, 'the choices for a column');
  await press(page, 'Escape');
  await dialog.getByRole('checkbox', { name: 'Row 7' }).uncheck();
  await button(page, 'Import 5 records').click();
  await expect.poll(() => editor.git('status', '--porcelain', '-uall')).toContain('records/Potions');
  await press(page, 'Ctrl+z');
  await expectClean(editor);
  await press(page, 'Ctrl+y');

  await button(page, 'Export…').click();
  await dialog.getByRole('radio', { name: 'CSV' }).check();
  await choose(page, 'Table', 'Potions');
  await expect(dialog.getByLabel('Potions.csv')).toContainText(potions[0] ?? '');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  expect(exported).toContain('엘릭서,120,일반,2d6+1,007');

  // Meanwhile two prices change here. The sheet changes one of them and a third, and loses a row.
  for (const id of ['엘릭서', '폭탄']) editor.cli('set', 'Potions', id, '가격=99');
  await importText(
    'copy.csv',
    exported
      .replace(',120,', ',150,')
      .replace(',15,', ',16,')
      .replace(/샘물.*\r\n/, ''),
  );
  await button(page, 'Take the sheet’s 150').click();
  await button(page, 'Delete it here too').click();
  await button(page, 'Import 3 records').click();
  await expect
    .poll(() =>
      editor
        .cli('list', 'Potions', '--json')
        .stdout.match(/(?<="가격": ?)\d+/g)
        ?.sort(),
    )
    .toEqual(['150', '16', '55', '99']);
});
