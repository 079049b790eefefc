import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, cell, face, jump, press, replaceIn, typeInCell } from '../support/screen';

test('the sample opens as a copy of its own, and is offered again as a recent workspace', async ({ editor }) => {
  const original = readFileSync('data/gridspire/cards/warrior/warrior_cleave.json', 'utf8');
  const page = await editor.open({ workspace: false });
  await button(page, /^Try the sample/).click();
  await typeInCell(page, 'warrior_cleave', 'cost', '3');

  const copy = join(dirname(editor.configFolder), 'documents', 'GridSpire', 'cards/warrior/warrior_cleave.json');
  await expect.poll(() => readFileSync(copy, 'utf8')).toContain('"cost": 3');
  expect(readFileSync('data/gridspire/cards/warrior/warrior_cleave.json', 'utf8')).toBe(original);

  await jump(page, 'close workspace');
  await page.getByRole('region', { name: 'Recent' }).getByText('GridSpire', { exact: true }).click();
  await expect(cell(page, 'warrior_cleave', 'cost')).toHaveText('3');
});

test('a blank workspace shows only what its game uses, and a part is switched on in one undo step', async ({
  editor,
}) => {
  const page = await editor.open({ workspace: false });
  await button(page, /^Start from a template/).click();
  await page.getByLabel('Name').fill('새 게임');
  await press(page, 'Enter');
  await expect(page.getByText('No cards yet', { exact: true })).toBeVisible();

  await page.getByText('Type or paste to add…').click();
  await page.keyboard.type("Knight's Oath");
  await press(page, 'Enter');
  await expect(cell(page, 'knights_oath', 'rarity')).toHaveText('Common');
  await cell(page, 'knights_oath', 'cost').click();
  await expect(face(page)).toContainText("Knight's Oath");
  await expect(page.getByLabel('Hand-written text')).toBeAttached();
  await expect(page.locator('body')).not.toContainText(/range|pool|element|relic|sandbox|korean name/i);

  await button(page, '새 게임').click();
  await page.getByRole('menuitem', { name: 'This game uses…' }).click();
  await page.getByLabel(/^Grid and range/).check();
  await expectAccessible(page, 'This game uses…');
  await button(page, 'Apply').click();
  await expect(cell(page, 'knights_oath', 'range')).toHaveText('1');
  await button(page, 'Undo').click();
  await expect(cell(page, 'knights_oath', 'range')).toHaveCount(0);
  await expect(cell(page, 'knights_oath', 'rarity')).toBeVisible();
  await expect(page).toHaveTitle('새 게임 – Cardwright');
});

test('a chosen folder opens, and one that is no workspace says so', async ({ editor }) => {
  test.skip(editor.host !== 'browser', "Electron's folder dialog is the system's");
  const page = await editor.open({ workspace: false });
  await button(page, /^Open a workspace/).click();
  await page.getByRole('textbox', { name: 'Folder' }).fill(dirname(editor.root));
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('cardwright.json');

  await page.getByRole('textbox', { name: 'Folder' }).fill(`"${editor.root}"`);
  await press(page, 'Enter');
  await expect(cell(page, 'warrior_cleave', 'name')).toBeVisible();
});

test('a workspace of a newer format is refused and left as it is', async ({ editor }) => {
  test.skip(editor.host !== 'browser', "Electron's folder dialog is the system's");
  const page = await editor.open({ workspace: false });
  replaceIn(editor, 'cardwright.json', '"format": 1', '"format": 99');
  await button(page, /^Open a workspace/).click();
  await page.getByRole('textbox', { name: 'Folder' }).fill(editor.root);
  await press(page, 'Enter');
  await expect(page.getByRole('alert')).toContainText('format 99');
  expect(editor.git('status', '--porcelain')).toBe(' M cardwright.json');
});

test('language and theme switch at once, card text and errors included, and are remembered', async ({ editor }) => {
  let page = await editor.open();
  await typeInCell(page, 'warrior_cleave', 'cost', 'many');
  await jump(page, 'warrior_pommel_strike');
  await expect(face(page)).toContainText('Apply Stun for 1 turn.');

  await button(page, '한국어').click();
  await button(page, '어두운 테마').click();
  await expect(face(page)).toContainText('1턴 동안 기절을 부여합니다.');
  await expect(cell(page, 'warrior_pommel_strike', 'effects')).toHaveText('DAMAGE 1d6+2 + DEBUFF (STUN 1턴)');
  await expect.poll(() => editor.readConfig('settings.json')).toContain('dark');

  page = await editor.restart();
  await expect(cell(page, 'warrior_cleave', 'cost')).toHaveAttribute('title', /숫자가 아닙니다/);
  await expect(page.locator('body')).toHaveCSS('color-scheme', 'dark');
  await jump(page, '불멸');
  await expect(face(page)).toContainText('불멸의 분노');
});
