// The lock's screens, in the tests' words.
import type { Locator, Page } from '@playwright/test';
import { expect, type Editor } from './editor';
import { button, press } from './screen';

export const passphrase = '정령불 correct horse';

export const goTo = (page: Page, screen: string) =>
  page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click();
export const dialog = (page: Page) => page.getByRole('dialog');
export const draftBar = (page: Page) => page.getByRole('region', { name: /^Drafts of/ });
export const inboxBadge = (page: Page) => page.locator('nav #approvals-count');

export const fieldsOf = (editor: Editor, skill: string): Record<string, unknown> =>
  (JSON.parse(editor.read(`skills/${skill}.json`)) as { fields: Record<string, unknown> }).fields;

export const logOf = (editor: Editor) =>
  JSON.parse(editor.cli('sot', 'log', '--json').stdout) as { id: string; status: string; stamp: string | null }[];

export function proposeByCommand(editor: Editor, skill: string, ...assignments: string[]): string {
  const { stdout, stderr } = editor.cli('sot', 'propose', skill, ...assignments, '--reason', `Tune ${skill}`);
  expect(stderr).toBe('');
  return stdout.trim();
}

/** Makes a key, and returns the copy of it that is then offered. */
export async function fillPassphrases(page: Page) {
  await dialog(page).getByLabel('Passphrase', { exact: true }).fill(passphrase);
  await dialog(page).getByLabel('Passphrase again').fill(passphrase);
  await press(page, 'Enter');
  const saveCopy = dialog(page).getByRole('button', { name: 'Save a copy of my key' });
  const [copy] = await Promise.all([page.waitForEvent('download', { timeout: 30_000 }), saveCopy.click()]);
  await expect(dialog(page)).toHaveCount(0);
  return copy;
}

/** Leaves the key unlocked. */
export async function enrol(page: Page) {
  await goTo(page, 'Approvals');
  await button(page, 'Enrol as the PD').click();
  const copy = await fillPassphrases(page);
  await expect(page.getByText(/^Signing as/)).toBeVisible();
  return copy;
}

/** A window fetches when it gets the focus, which spares a test the wait for the next fetch by the clock. */
export const expectFetched = (news: Locator) =>
  expect(async () => {
    await news.page().evaluate(() => dispatchEvent(new Event('focus')));
    await expect(news).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });

export async function giveReason(page: Page, reason: string) {
  await dialog(page).getByLabel('Reason').fill(reason);
  await press(page, 'Ctrl+Enter');
  await expect(dialog(page)).toHaveCount(0);
}
