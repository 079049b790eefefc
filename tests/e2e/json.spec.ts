import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/editor';
import {
  button,
  cardFile,
  cell,
  cellBox,
  expectClean,
  expectStored,
  face,
  inspector,
  press,
  problems,
  replaceIn,
  typeInCell,
} from '../support/screen';

const line = (page: Page, text: string) => page.locator('.view-line', { hasText: text });

/** Puts the caret before the comma that ends a line. */
async function toEndOfValue(page: Page, text: string) {
  await line(page, text).click();
  await press(page, 'End', 'ArrowLeft');
}

test('the JSON tab and the table stay in step, and completion knows the schema', async ({ editor }) => {
  const page = await editor.open();
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await expect(problems(page)).toContainText('design findings');
  await expect(inspector(page).getByRole('textbox', { name: 'Name', exact: true })).toBeVisible();
  if (editor.host === 'browser') expect(await loaded()).not.toMatch(/monaco|chart/i);
  await page.getByRole('tab', { name: 'JSON' }).click();
  await toEndOfValue(page, '"cost"');
  if (editor.host === 'browser') expect(await loaded()).toMatch(/monaco/);
  await press(page, 'Backspace');
  await expect(inspector(page).getByRole('alert').last()).toContainText('Not saved. Line 7: Broken JSON');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expectClean(editor);
  await press(page, '4');
  await expect(cell(page, 'warrior_battle_cry', 'cost')).toHaveText('4');

  await toEndOfValue(page, '"rarity"');
  await press(page, 'ArrowLeft', ...Array<string>(6).fill('Backspace'), 'Escape');
  // The suggestions are asked for before these keys, and come after them.
  await press(page, 'Control+Space');
  await page.keyboard.type('ul');
  await page.locator('.suggest-widget').getByText('ultimate').click();
  await expect(face(page)).toContainText('Ultimate');

  // The file moves to the pool's folder under the caret.
  await toEndOfValue(page, '"pool"');
  await press(page, 'ArrowLeft', ...Array<string>(7).fill('Backspace'));
  await page.keyboard.type('mage');
  await expectStored(editor, 'cards/mage/warrior_battle_cry.json', { pool: 'mage' });
  await press(page, ...Array<string>(4).fill('Backspace'));
  await page.keyboard.type('warrior');
  await expectStored(editor, cardFile('warrior_battle_cry'), { pool: 'warrior' });

  await typeInCell(page, 'warrior_battle_cry', 'cost', '2');
  await press(page, 'ArrowUp');
  await expect(line(page, '"cost"')).toHaveText(/"cost":\s2,/);
  await expectStored(editor, cardFile('warrior_battle_cry'), { cost: 2, rarity: 'ultimate' });

  await press(page, 'Ctrl+b');
  if (editor.host === 'browser') await expect.poll(loaded).toMatch(/BarChart/);
});

test('an id changed in JSON waits for a click, and is then renamed everywhere', async ({ editor }) => {
  const page = await editor.open();
  await page.getByRole('tab', { name: 'JSON' }).click();
  await toEndOfValue(page, '"id"');
  await press(page, 'ArrowLeft', '2');
  await expectClean(editor);
  await button(page, 'Rename').click();
  await expectStored(editor, cardFile('warrior_battle_cry2'), { id: 'warrior_battle_cry2' });
  await expect.poll(() => editor.read('units/warrior.json')).toContain('"warrior_battle_cry2"');
  await expect(cellBox(page)).toBeFocused();
});

test('a broken file is a Problem that leads to its line, and is mended there', async ({ editor }) => {
  const original = editor.read(cardFile('warrior_cleave'));
  replaceIn(editor, cardFile('warrior_cleave'), '"cost": 1,', '"cost": 1');
  const page = await editor.open();
  await expect(problems(page).getByRole('listitem').filter({ hasText: 'cards/' })).toHaveText([
    /a comma is missing.*warrior_cleave.json:8/,
  ]);
  await expect(cell(page, 'warrior_defend', 'name')).toBeVisible();

  await problems(page).getByText('a comma is missing').click();
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await press(page, 'ArrowUp', 'End', ',');
  await expect.poll(() => editor.read(cardFile('warrior_cleave'))).toBe(original);
  await toEndOfValue(page, '"pool"');
  await press(page, 'ArrowLeft', ...Array<string>(7).fill('Backspace'));
  await page.keyboard.type('rogue');
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('cards/rogue/warrior_cleave.json');
  await expect(line(page, '"pool"')).toContainText('rogue');
  await button(page, 'Close').click();
  await expect(cell(page, 'warrior_cleave', 'cost')).toHaveText('1');
});

test('a design finding is fixed or dismissed, each in one undo step, and reviewed in the audit', async ({ editor }) => {
  const page = await editor.open();
  const row = (words: string) => page.getByRole('listitem').filter({ hasText: words });
  await problems(page)
    .getByRole('button', { name: /design findings/, expanded: false })
    .click();
  await row('Free loop').getByRole('button').click();
  await button(page, 'Make it exhaust').click();
  await expectStored(editor, cardFile('rogue_feint'), { exhaust: true });
  await expect(row('Free loop')).toHaveCount(0);
  await press(page, 'ControlOrMeta+z');
  await expect.poll(() => editor.git('status', '--porcelain')).toBe('');

  await row('Feint').getByRole('button', { name: 'Dismiss…' }).click();
  await page.getByRole('textbox', { name: 'Reason' }).fill('One copy a run');
  await press(page, 'Enter');
  await expectStored(editor, cardFile('rogue_feint'), { dismissed: { 'free-loop': { reason: 'One copy a run' } } });
  await expect(row('Free loop')).toHaveCount(0);

  await button(page, 'Review and export').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export as Markdown').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/Iron Will[^]*## Dismissed[^]*One copy a run/);
  await button(page, 'Dismissed 1').click();
  await row('One copy a run').getByRole('button', { name: 'Bring back' }).click();
  await expect.poll(() => editor.git('status', '--porcelain')).toBe('');
  await page.getByRole('tab', { name: 'Pools' }).click();
  await expect(
    page
      .getByRole('row', { name: /^Warrior/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('33');
});

test('conflict markers, duplicate ids, wrong values and dangling references each lead to their place', async ({
  editor,
}) => {
  replaceIn(
    editor,
    'summons/ice_elemental.json',
    '  "hp": 20,\n',
    '<<<<<<< HEAD\n  "hp": 20,\n=======\n  "hp": 25,\n>>>>>>> main\n',
  );
  editor.write('cards/shared/heal - Copy.json', editor.read(cardFile('heal')));
  replaceIn(editor, cardFile('rogue_shiv'), '"cost": 0', '"cost": "free"');
  replaceIn(editor, 'units/slime.json', 'enemy_ooze', 'enemy_goo');
  const page = await editor.open();
  await expect(problems(page)).toContainText('5 errors');

  await problems(page).getByText('there is no card "enemy_goo"').click();
  await expect(cell(page, 'slime', 'deck')).toHaveAttribute('aria-selected', 'true');
  await problems(page).getByText('is not a number').click();
  await expect(cell(page, 'rogue_shiv', 'cost')).toHaveText('free');
  await press(page, '0', 'Enter');
  await expectStored(editor, cardFile('rogue_shiv'), { cost: 0 });

  await problems(page).getByText('also used in cards/shared/heal.json').click();
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('mend');
  await press(page, 'Enter');
  await expectStored(editor, cardFile('mend'), { id: 'mend' });

  await expect(problems(page)).toContainText('2 errors');
  await problems(page).getByText('conflict markers').click();
  await expect(page.getByRole('dialog')).toContainText('Line 5: A git merge left conflict markers');
});

test('a file with a BOM, CRLF, comments and trailing commas opens, and an edit keeps them all', async ({ editor }) => {
  const saved =
    '\uFEFF{\r\n\t// 기본 공격\r\n\t"id": "warrior_strike", "name": "Strike", "pool": "warrior",\r\n\t"cost": 1, /* tuned */\r\n\t"sfx": "clang",\r\n}\r\n';
  editor.write(cardFile('warrior_strike'), saved);
  const page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'cost', '2');
  await expect.poll(() => editor.read(cardFile('warrior_strike'))).toBe(saved.replace('"cost": 1', '"cost": 2'));

  await press(page, 'ArrowUp');
  await page.getByRole('tab', { name: 'JSON' }).click();
  await toEndOfValue(page, '"sfx"');
  await press(page, 'ArrowLeft', 's');
  await expect
    .poll(() => editor.read(cardFile('warrior_strike')))
    .toBe(saved.replace('"cost": 1', '"cost": 2').replace('clang', 'clangs'));
});
