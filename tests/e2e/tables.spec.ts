import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, cell, expectStored, jump, paste, press, replaceIn } from '../support/screen';

test('a designer makes a table and shapes it, sees what would be lost, and undoes it', async ({ editor }) => {
  replaceIn(editor, 'cards/warrior/warrior_cleave.json', '"cost"', '"price": 30, "cost"');
  const page = await editor.open();
  const dialog = page.getByRole('dialog');
  const header = (name: string) => page.getByRole('columnheader', { name, exact: true });
  const headers = page.getByRole('columnheader');
  const rail = page.getByRole('navigation');
  const pick = async (label: string, option: string, at = 0) => {
    await dialog.getByRole('combobox', { name: label }).nth(at).click();
    await page.getByRole('option').getByText(option, { exact: true }).click();
    await expect(page.getByRole('listbox')).toHaveCount(0);
  };
  const fromMenu = async (column: string, item: string) => {
    await header(column).click({ button: 'right' });
    await page.getByRole('menuitem', { name: item }).click();
  };
  const save = async () => {
    await dialog.locator('[type=submit]').click();
    await expect(dialog).toHaveCount(0);
  };
  const startColumn = async (name: string) => {
    await button(page, 'Add column').click();
    await dialog.getByLabel('Name').fill(name);
  };

  await test.step('a key that a file holds becomes a column, and the format is raised', async () => {
    await button(page, 'Add "price" as a column').click();
    await expect(dialog.getByRole('combobox', { name: 'Type' })).toHaveText('Whole number');
    // What cannot be read stays in its box, and holds the dialog open.
    await dialog.getByLabel('Default').fill('ten');
    await dialog.locator('[type=submit]').click();
    await expect(dialog.getByLabel('Default')).toBeFocused();
    await expect(dialog.getByLabel('Default')).toHaveValue('ten');
    await dialog.getByLabel('Default').fill('');
    await save();
    await expect(cell(page, 'warrior_cleave', 'price')).toHaveText('30');
    await expect(page.getByText('Teammates need this version')).toBeVisible();
    await button(page, 'Got it').click();
  });

  await test.step('removing the default rarity names the next default', async () => {
    await fromMenu('Rarity', 'Edit column');
    await dialog.getByRole('button', { name: 'Remove', exact: true }).first().click();
    await expect(dialog).toContainText('Common was the default. Uncommon is the default from now on.');
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(dialog).toHaveCount(0);
  });

  await test.step('a new table gets columns and rows', async () => {
    await rail.getByRole('button', { name: 'New table' }).click();
    await dialog.getByLabel('Name').fill('Potions');
    await save();
    for (const name of ['Tier', 'Price']) {
      await startColumn(name);
      await save();
    }
    await press(page, 'Home');
    await paste(page, 'Elixir\tminor\t10\nBomb\tmajor\tlots');
    await expect(headers).toHaveText(['#', 'Name', 'Tier', 'Price', 'Id']);
  });

  await test.step('retyping offers her values, and lists what would be lost', async () => {
    await fromMenu('Tier', 'Edit column');
    await pick('Type', 'Choice');
    await expect(dialog.getByLabel('Choice 1')).toHaveValue('major');
    await expect(dialog.getByRole('button', { name: /major/ })).toHaveCSS('background-color', 'rgb(63, 169, 216)');
    await dialog.getByLabel('Choice 1').fill('Greater');
    await expectAccessible(page, 'the choices of a column');
    await save();
    await fromMenu('Price', 'Edit column');
    await pick('Type', 'Whole number');
    await expect(dialog.getByRole('cell')).toHaveText(['Bomb', 'lots', 'lots is not a number.']);
    await expect(dialog.locator('[type=submit]')).toHaveText('Save and lose 1 value');
    await save();
    await expectStored(editor, 'records/potions/bomb.json', { tier: 'Greater' });
    await expect(cell(page, 'bomb', 'price')).toHaveText('');
    await press(page, 'Ctrl+Z');
    await expectStored(editor, 'records/potions/bomb.json', { price: 'lots' });
  });

  await test.step('a list of records with parts', async () => {
    await startColumn('Uses');
    await pick('Type', 'List');
    await pick('Each item is', 'Nested record');
    await dialog.getByLabel('Part 1').fill('Label');
    await button(page, 'Add part').click();
    await dialog.getByLabel('Part 2').fill('Card');
    await pick('Type', 'Reference', 2);
    await expect(dialog.getByRole('combobox', { name: 'A record of' })).toHaveText('Cards');
    await expectAccessible(page, 'the parts of a column');
    await save();
  });

  await test.step('headers are dragged, and a sort goes with its column', async () => {
    await header('Price').dragTo(header('Tier'), { targetPosition: { x: 4, y: 10 } });
    await expect(headers).toHaveText(['#', 'Name', 'Price', 'Tier', 'Uses', 'Id']);
    await expect(page.locator('[aria-sort]')).toHaveCount(0);
    await header('Price').click();
    await fromMenu('Price', 'Edit column');
    await dialog.getByLabel('Key').fill('gold');
    await save();
    await expect(header('Price')).toHaveAttribute('aria-sort', 'ascending');
    await fromMenu('Price', 'Remove column');
    await save();
    await expect(headers).toHaveText(['#', 'Name', 'Tier', 'Uses', 'Id']);
  });

  await test.step('the table stays on screen through a rename and its undo, and can be removed', async () => {
    await button(page, 'Table and columns').click();
    await page.getByRole('menuitem', { name: 'Rename table' }).click();
    await dialog.getByLabel('Name', { exact: true }).fill('Brews');
    await dialog.getByLabel('Id').fill('brews');
    await save();
    await expectStored(editor, 'records/brews/bomb.json', { name: 'Bomb' });
    await press(page, 'Ctrl+Z');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Potions');
    await button(page, 'Table and columns').click();
    await page.getByRole('menuitem', { name: 'Remove table' }).click();
    await expect(dialog).toContainText('2 records would be deleted');
    await save();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cards');
    await press(page, 'Ctrl+Z');
    await jump(page, 'go to potions');
    await expect(cell(page, 'bomb', 'tier')).toHaveText('Greater');
  });
});

test('in a low window, the rail reaches every table of 1 or 30 with nothing cut off', async ({ editor }) => {
  const manifest = JSON.parse(editor.read('cardwright.json')) as object;
  const withTables = (length: number) => {
    const tables = Array.from({ length }, (_, at) => ({ id: `t${at + 1}`, name: `Table ${at + 1}`, columns: [] }));
    editor.write('cardwright.json', JSON.stringify({ ...manifest, format: 2, tables }));
  };
  withTables(1);
  const page = await editor.open();
  const rail = page.getByRole('navigation');
  const expectWhole = async (name: string) => {
    for (const [width, height] of [
      [1366, 768],
      [1280, 720],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect(rail.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
      await expect.poll(() => rail.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
    }
  };
  await expectWhole('Table 1');
  withTables(30);
  await rail.getByRole('button', { name: 'All tables' }).click();
  await expect(page.getByRole('menuitem')).toHaveCount(30);
  await page.getByRole('menuitem', { name: 'Table 30' }).click();
  await expectWhole('Table 30');
});
