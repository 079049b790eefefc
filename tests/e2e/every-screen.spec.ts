import { readdirSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, press } from '../support/screen';

/** Reads each screen's keys off the shortcut sheet, so that the sheet is tested with them. */
async function screensOnSheet(page: Page, heading: string) {
  await page.getByRole('navigation').waitFor();
  await press(page, 'F1');
  const group = page.locator('section', { has: page.getByRole('heading', { name: heading, exact: true }) });
  await group.waitFor();
  await expectAccessible(page, 'the shortcut sheet');
  const [names, keys] = [await group.locator('dt').allInnerTexts(), await group.locator('kbd').allInnerTexts()];
  await press(page, 'Escape');
  await expect(page.locator('nav .entry button')).toHaveText(names);
  return names.map((name, index) => ({ name, key: keys[index]!.replace('⌘', 'Ctrl+') }));
}

/** Calls `look` on every screen, and on each of its tabs if `withTabs`. */
async function visitAll(page: Page, heading: string, withTabs: boolean, look: (place: string) => Promise<void>) {
  for (const { name, key } of await screensOnSheet(page, heading)) {
    await press(page, key);
    await expect(page.locator('nav [aria-current]')).toHaveText(name);
    await page.locator('main :is(button, p)').first().waitFor();
    await look(name);
    const tabs = page.locator('main [role=tablist]:not(aside *)').first().getByRole('tab');
    for (const tab of withTabs ? (await tabs.all()).slice(1) : []) {
      await tab.press('Enter');
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await look(`${name}: ${await tab.innerText()}`);
    }
  }
}

test('every screen opens by the key on the shortcut sheet, and axe finds nothing serious', async ({ editor }) => {
  const page = await editor.open({ language: 'ko', theme: 'dark' });
  await visitAll(page, '화면', false, (place) => expectAccessible(page, place));

  await press(page, 'Ctrl+1');
  await page.locator('[data-key]').first().waitFor();
  await press(page, 'Shift+F6');
  await expect(button(page, '카드')).toBeFocused();
  await press(page, 'Tab', 'Enter');
  await expect(page.locator('main [data-enter-commits]')).toBeFocused();
  await expect(page.locator('nav [aria-current]')).toHaveText('유물');
});

test('in an empty workspace no screen or tab is blank', async ({ editor }) => {
  for (const name of readdirSync(editor.root)) rmSync(editor.sandbox.inRoot(name), { recursive: true });
  expect(editor.cli('init', '.', '--empty').status).toBe(0);
  const page = await editor.open();
  await visitAll(page, 'Screens', true, async (place) => {
    // A row of the rules, or words that say why there is none.
    const content = page.locator('main :is([data-key], [data-empty-state]):not(aside *)');
    await expect.soft(content.first(), place).toBeVisible({ timeout: 5000 });
    if (!place.includes(':')) await expectAccessible(page, place);
  });
});
