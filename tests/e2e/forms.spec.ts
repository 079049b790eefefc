import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { writeOwnTables } from '../support/own-tables';
import { button, cell, choose, expectClean, expectStored, face, inspector, jump, press } from '../support/screen';

test('a potion and an event whose choices refer to cards are built in their forms', async ({ editor }) => {
  writeOwnTables(editor);
  editor.git('add', '.');
  editor.git('commit', '-m', 'Add potions and events');
  const page = await editor.open();
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  const picture = await face(page).screenshot();

  await jump(page, 'Add potion');
  await page.getByRole('dialog').getByLabel('Name').fill('Fire Bomb');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Add' })).toBeDisabled();
  await choose(page, 'Tier', 'Minor');
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await expect(face(page)).toContainText('Fire BombMinorPrice 50 gold');
  await box('Price').fill('1000');
  await expect(inspector(page)).toContainText('It is over the limit of 999.');
  await box('Price').fill('80');
  await box('Size x').fill('wide');
  await box('Size y').fill('2.5');
  await expect(box('Size x')).toHaveValue('wide');
  await box('Size x').fill('0');
  await button(page, '암시장').click();
  await page.locator('input[type=file]').setInputFiles({ name: 'bomb.png', mimeType: 'image/png', buffer: picture });
  await expect(cell(page, 'fire_bomb', 'icon').locator('img')).toBeVisible();
  const potion = { tier: 'minor', price: 80, size: [0, 2.5, 0], shops: ['암시장'], icon: 'art/bomb.png' };
  await expectStored(editor, 'records/potions/fire_bomb.json', potion);
  await expectAccessible(page, 'the form of a potion');
  await button(page, 'Changes').click();
  await expect(page.getByRole('region', { name: 'Fire Bomb' }).locator('img')).toBeVisible();
  await button(page, 'Commit 1 change').click();
  await expectClean(editor);

  // Two bad values, and a key that no column has.
  const stored = [
    { label: 'Pray', gold: -5, voice: 'pray.ogg' },
    { label: 'Rob', gold: 'lots' },
  ];
  editor.write('records/events/shrine.json', JSON.stringify({ id: 'shrine', title: 'Shrine', choices: stored }));
  await jump(page, 'Go to Events');
  const choice = (number: number) => page.getByRole('group', { name: `Choices ${number}` });
  await expect(choice(1)).toContainText('It must be 0 or more.');
  await choice(1).getByLabel('Gold').fill('5');
  await expect(choice(1)).not.toContainText('It must be 0 or more.');
  await choice(2).getByLabel('Gold').fill('90');
  await choice(1).getByRole('combobox', { name: 'Card' }).fill('heavy b');
  await press(page, 'Enter');

  await button(page, 'Add to Choices').click();
  await expect(choice(3)).toContainText('A value is required.');
  await page.keyboard.type('Drink');
  for (const name of ['elix', 'Holy Water']) {
    await choice(3).getByRole('combobox', { name: 'Loot' }).fill(name);
    await press(page, 'Enter');
  }
  const chips = choice(3).locator('[draggable=true]');
  await press(page, 'ArrowLeft', 'Alt+ArrowLeft');
  await expect(chips).toHaveText(['Holy Water', 'Elixir']);
  await chips.last().dragTo(chips.first());
  // What cannot be read stays in its box, and goes with its item through a move, an undo and another screen.
  await choice(1).getByLabel('Gold').fill('a few');
  await choice(1).getByRole('button', { name: 'Move down' }).click();
  await expect(choice(2).getByLabel('Gold')).toHaveValue('a few');
  await jump(page, 'Undo');
  await expect(choice(1).getByLabel('Gold')).toHaveValue('a few');
  await choice(1).getByRole('button', { name: 'Move down' }).click();
  const status = page.getByRole('contentinfo').getByRole('status');
  await expect(status).toHaveText('Some typed text is not saved');
  await jump(page, 'Go to Potions');
  await jump(page, 'Go to Events');
  await expect(choice(2).getByLabel('Gold')).toHaveValue('a few');
  await choice(2).getByLabel('Gold').fill('5');
  await expect(status).not.toHaveText('Some typed text is not saved');
  await button(page, 'Add to Lines').click();
  await page.keyboard.type('It hums.');
  await expectStored(editor, 'records/events/shrine.json', {
    choices: [
      { label: 'Rob', gold: 90 },
      { label: 'Pray', gold: 5, voice: 'pray.ogg', card: 'warrior_heavy_blow' },
      { label: 'Drink', loot: ['elixir', 'holy_water'] },
    ],
    lines: ['It hums.'],
  });
  await expectStored(editor, 'records/potions/holy_water.json', { name: 'Holy Water' });
  await expectAccessible(page, 'the form of an event');

  await button(page, 'Go to Heavy Blow').click();
  await expect(page.getByRole('region', { name: 'Used by' })).toContainText('Shrine Event · Choices 2 › Card');
});
