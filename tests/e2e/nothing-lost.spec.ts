import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/editor';
import { button, cardFile, cell, expectClean, expectStored, press, replaceIn, typeInCell } from '../support/screen';

const strike = cardFile('warrior_strike');

test('outside edits and a branch switch appear live', async ({ editor }) => {
  editor.git('switch', '-c', 'balance');
  editor.cli('set', 'cards', 'warrior_cleave', 'cost=3', 'id=warrior_sweep');
  editor.git('add', '.');
  editor.git('commit', '-m', 'Rework Cleave');
  editor.git('switch', 'main');
  const page = await editor.open();
  await expect(page.getByRole('contentinfo')).toContainText('main');

  replaceIn(editor, strike, '"cost": 1', '"cost": 2');
  await expect(cell(page, 'warrior_strike', 'cost')).toHaveText('2');

  editor.git('switch', 'balance');
  await expect(cell(page, 'warrior_sweep', 'cost')).toHaveText('3');
  await expect(page.getByRole('contentinfo')).toContainText('balance');
  await expect(page.locator('[data-changed]')).toHaveText(['2']);
});

test('an outside edit of the cell being typed in is a choice, and undo brings back the other side', async ({
  editor,
}) => {
  const page = await editor.open();
  await cell(page, 'warrior_strike', 'cost').click();
  await press(page, '3');
  editor.cli('set', 'cards', 'warrior_strike', 'cost=0', 'name=Slice');
  await expect(cell(page, 'warrior_strike', 'name')).toHaveText('Slice');
  await press(page, 'Enter');

  await expect(page.getByRole('radio', { name: 'Yours: 3' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Theirs: 0' })).not.toBeChecked();
  await expectStored(editor, strike, { cost: 0 });
  await page.getByRole('radio', { name: 'Yours: 3' }).click();
  await button(page, 'Theirs for all the rest').click();
  await expectStored(editor, strike, { cost: 3, name: 'Slice' });
  await button(page, 'Undo').click();
  await expectStored(editor, strike, { cost: 0, name: 'Slice' });
});

test("undo takes back its own edit and leaves someone else's in the same file", async ({ editor }) => {
  const page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'cost', '3');
  await expectStored(editor, strike, { cost: 3 });
  replaceIn(editor, strike, '"Strike"', '"Slice"');
  await expect(cell(page, 'warrior_strike', 'name')).toHaveText('Slice');
  await press(page, 'Ctrl+z');
  await expectStored(editor, strike, { cost: 1, name: 'Slice' });
});

test('two windows follow each other, and edits that cross are both kept', { tag: '@long' }, async ({ editor }) => {
  test.skip(editor.host !== 'browser', 'Electron has one window');
  const first = await editor.open();
  const second = await editor.secondWindow();
  await typeInCell(first, 'warrior_cleave', 'cost', '2');
  await expect(cell(second, 'warrior_cleave', 'cost')).toHaveText('2');

  await second.route('**/api/workspace.exchange?*', (route) => route.abort());
  await typeInCell(second, 'warrior_strike', 'range', '1~2');
  await expect(second.getByRole('alert')).toContainText('Your edits are kept in this window');
  await typeInCell(first, 'warrior_strike', 'cost', '0');
  await expectStored(editor, strike, { cost: 0 });

  await second.unrouteAll();
  await button(second, 'Keep both').click();
  await expectStored(editor, strike, { cost: 0, range: [1, 2] });
  await expect(cell(first, 'warrior_strike', 'range')).toHaveText('1~2');
});

test('an edit that the host never got is saved when the page is opened again', async ({ editor }) => {
  test.skip(editor.host !== 'browser', 'It cuts the connection of a browser');
  const page = await editor.open();
  await cell(page, 'warrior_strike', 'cost').waitFor();
  await page.route('**/api/workspace.exchange?*', (route) => route.abort());
  await typeInCell(page, 'warrior_strike', 'cost', '3');
  await expect(page.getByRole('contentinfo').getByRole('status')).toHaveText('Not saved');
  await page.close();
  await expectClean(editor);

  await editor.secondWindow();
  await expectStored(editor, strike, { cost: 3 });
});

test('a locked file is shown, and the edit outlives a kill and is written once the lock goes', async ({ editor }) => {
  chmodSync(join(editor.root, strike), 0o444);
  let page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'cost', '3');
  await expect(page.getByRole('alert')).toContainText(/warrior_strike.json.*Your edit is kept/);

  page = await editor.restart();
  await expect(cell(page, 'warrior_strike', 'cost')).toHaveText('3');
  await expectStored(editor, strike, { cost: 1 });
  chmodSync(join(editor.root, strike), 0o644);
  await expectStored(editor, strike, { cost: 3 });
  await expect(page.getByRole('contentinfo').getByRole('status')).toHaveText('Saved');
});

test('an unwritten edit whose file changed while the editor was closed is offered, once', async ({ editor }) => {
  chmodSync(join(editor.root, strike), 0o444);
  let page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'cost', '3');
  await expect(page.getByRole('alert')).toContainText('Your edit is kept');
  await editor.stop();
  chmodSync(join(editor.root, strike), 0o644);
  replaceIn(editor, strike, '"cost": 1', '"cost": 2');

  page = await editor.restart();
  await page.getByRole('radio', { name: 'Theirs: 2' }).check();
  await button(page, 'Keep the chosen values').click();
  await expect(cell(page, 'warrior_strike', 'cost')).toHaveText('2');
  await expect.poll(() => editor.cli('check').stderr).toBe('');
});
