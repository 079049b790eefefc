// Every picture in docs/images, taken from the sample in the running editor.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/editor';
import { enrol, goTo } from '../support/lock-screen';
import { button, cell, inspector, jump, press, typeInCell } from '../support/screen';
import { dragOn, openSkill, stageCanvas } from '../support/stage-screen';

/** Without the status bar, which shows this machine's path. */
async function shoot(page: Page, name: string) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 120_000 });
  await expect(page.locator('.MuiSnackbar-root')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  const { y: height } = (await page.locator('footer').boundingBox())!;
  const clip = { x: 0, y: 0, width: page.viewportSize()!.width, height };
  await page.screenshot({ path: `docs/images/${name}.png`, clip, animations: 'disabled' });
}

test('cards and balance', async ({ editor }) => {
  const page = await editor.open();
  await button(page, /^Mage/).click();
  await typeInCell(page, 'mage_fireball', 'effects', 'AREA_DAMAGE 3d6 (radius 1)');
  await cell(page, 'mage_fireball', 'effects').click();
  await inspector(page)
    .getByText(/^Win rate/)
    .waitFor({ timeout: 120_000 });
  await shoot(page, 'cards');

  await goTo(page, 'Balance');
  await page.getByText('10,000 battles', { exact: true }).waitFor({ timeout: 300_000 });
  await shoot(page, 'balance');
});

test('the gallery in Korean', async ({ editor }) => {
  const page = await editor.open({ language: 'ko', theme: 'dark' });
  await button(page, /^도적/).click();
  await button(page, '갤러리').click();
  await page.getByRole('option').nth(1).click();
  await shoot(page, 'gallery.ko');
});

test('the preview of a sheet', async ({ editor }) => {
  const page = await editor.open();
  const rows = [
    'Season 2,,,,,',
    'Card Title,Energy,Rarity,Damage,Description,Artist',
    'Holy Strike,1,Epic,6,Deal 6 damage. Draw 1 card.,Min',
    'Pommel Strike,2,Uncommon,5,,Jo',
    '#Bash,2,Common,8,,Jo',
    'War Cry,1,Common,,Gain 2 STR.,Min',
    'Avalanche,lots,Rare,20,Deal 20 damage.,Jo',
  ];
  await button(page, 'Import…').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files…').click()]);
  await chooser.setFiles({ name: 'season-2.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await page.getByRole('gridcell', { name: '5', exact: true }).click();
  await shoot(page, 'import');
});

test('a battle', async ({ editor }) => {
  const page = await editor.open();
  await jump(page, 'orc war camp');
  await inspector(page).getByRole('button', { name: /^Play/ }).click();
  const settled = () => expect(page.locator('[data-arena]')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  for (let turn = 0; turn < 4; turn++) {
    await settled();
    await press(page, 'a');
    await expect(page.locator('[data-arena]')).toHaveAttribute('aria-busy', 'true');
  }
  await settled();
  await page.locator('[data-card]', { hasText: 'damage' }).first().click();
  await shoot(page, 'battle');
});

test('the stage', async ({ editor }) => {
  const page = await editor.open();
  await openSkill(page, 'A05');
  await dragOn(stageCanvas(page), [2.4, 0.4], [3, 0.7]);
  await press(page, 'Home', 'h');
  await shoot(page, 'stage');
});

test('a proposal', async ({ editor }) => {
  const propose = (reason: string, ...change: string[]) =>
    expect(editor.cli('sot', 'propose', ...change, '--reason', reason).status).toBe(0);
  propose('The slash misses enemies that its effect touches.', 'A05', 'BaseDamage=14', 'HitboxSize=5.6,1.4');
  propose('The clone is out too often.', 'A10', 'BaseCooldown=30');
  const page = await editor.secondPc().open({ theme: 'dark' });
  await page.setViewportSize({ width: 1366, height: 900 });
  await enrol(page);
  await page.getByText(/^A05 /).first().click();
  await stageCanvas(page).first().waitFor();
  await shoot(page, 'approvals');
});

test('a table of the team’s own', async ({ editor }) => {
  const page = await editor.open({ workspace: false });
  await button(page, /^Start from a template/).click();
  await page.getByRole('dialog').getByText('Deck-builder', { exact: true }).click();
  await page.getByLabel('Name').fill('My game');
  await press(page, 'Enter');
  await page.getByRole('navigation').getByRole('button', { name: 'Cards' }).click();
  await button(page, 'Add column').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('Half power');
  await page.getByRole('combobox', { name: 'Type' }).click();
  await page.getByRole('option').getByText('Formula', { exact: true }).click();
  await page.getByRole('textbox', { name: 'Formula' }).fill('power / 2');
  await page.getByRole('dialog').getByText('3.5').waitFor();
  await shoot(page, 'tables');
});
