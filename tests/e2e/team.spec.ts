import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expect, quickFetch, test, type Editor } from '../support/editor';
import { hosting } from '../support/hosting';
import { picture } from '../support/pictures';
import { button, cardFile, cell, expectClean, expectStored, inspector, jump, typeInCell } from '../support/screen';

const statusBar = (page: Page) => page.getByRole('contentinfo');
const topButton = (page: Page, name: string) =>
  page.getByRole('banner').getByRole('button', { name: RegExp(`^${name}`) });

function commit(editor: Editor, ...settings: string[][]) {
  for (const setting of settings) expect(editor.cli('set', ...setting).stderr).toBe('');
  editor.git('commit', '-am', 'Edit');
}

test('a commit goes from one PC to another, which sees it coming and keeps its own uncommitted edit', async ({
  editor,
}) => {
  const other = editor.secondPc();
  const [page, otherPage] = [await editor.open(), await other.open({ env: quickFetch })];
  await typeInCell(otherPage, 'warrior_strike', 'name', 'Slash');
  await expect(statusBar(otherPage)).toContainText('Up to date');

  await typeInCell(page, 'warrior_strike', 'cost', '2');
  await button(page, 'Changes').click();
  await button(page, 'Commit 1 change').click();
  await page.getByRole('alert').getByRole('button', { name: 'Send' }).click();
  await expect(page.getByText('Sent 1 commit.')).toBeVisible();

  await statusBar(otherPage).getByText('1 to get').click();
  await otherPage.getByRole('menuitem', { name: 'Get updates' }).click();
  await expect(cell(otherPage, 'warrior_strike', 'cost')).toHaveText('2');
  await expectStored(other, cardFile('warrior_strike'), { cost: 2, name: 'Slash' });
  await expect(statusBar(otherPage)).toContainText(/1 uncommitted.*Up to date/);
});

test('Send can be tried again after being offline, gets updates first, and makes the same field a choice', async ({
  editor,
}) => {
  const other = editor.secondPc();
  commit(other, ['cards', 'mage_fireball', 'cost=3'], ['relics', 'goldIdol', 'value=30', 'name=Idol']);
  other.git('push');
  commit(editor, ['cards', 'mage_fireball', 'cost=1'], ['relics', 'goldIdol', 'value=20']);
  const before = editor.git('rev-parse', 'HEAD');
  const { remote } = editor.sandbox;
  renameSync(remote, `${remote} away`);
  const page = await editor.open();
  await expect(statusBar(page)).toContainText('Offline');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await topButton(page, 'Send').click();
  await expect(page.getByRole('dialog')).toContainText('Check your network');
  renameSync(`${remote} away`, remote);
  await button(page, 'Try again').click();
  await expect(page.getByRole('radio', { name: 'Yours: 1' })).toBeVisible();
  await expectAccessible(page, 'the merge dialog');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(statusBar(page)).toContainText('1 to send · 1 to get');
  await expect(topButton(page, 'Send')).toBeEnabled();
  expect(editor.git('rev-parse', 'HEAD')).toBe(before);
  await expectClean(editor);

  await typeInCell(page, 'warrior_strike', 'cost', '2');
  await topButton(page, 'Send').click();
  await page.getByRole('radio', { name: 'Yours: 1' }).check();
  await expect(button(page, 'Keep the chosen values')).toBeDisabled();
  await page.getByRole('radio', { name: 'Theirs: 30' }).check();
  await button(page, 'Keep the chosen values').click();
  await expect(page.getByRole('alert')).toContainText('Sent 2 commits. Your uncommitted edits were not sent.');
  other.git('pull', '--ff-only');
  await expectStored(other, cardFile('mage_fireball'), { cost: 1 });
  await expectStored(other, 'relics.json', { relics: { goldIdol: { value: 30, name: 'Idol' } } });
  await expectStored(other, cardFile('warrior_strike'), { cost: 1 });
});

test('Send keeps two copies of a card, shows both versions of an image, and leaves a ticked choice', async ({
  editor,
}) => {
  editor.write('art/blade.png', picture(8, 8));
  editor.git('add', '.');
  commit(editor);
  const other = editor.secondPc();
  other.git('rm', cardFile('rally'));
  editor.cli('set', 'decks', 'berserker', 'deck.0=rally');
  const copy = 'warrior_cleave_copy';
  for (const [pc, name, size] of [
    [other, 'Reap', 24],
    [editor, 'Sweep', 16],
  ] as const) {
    const cleave = pc.read(cardFile('warrior_cleave'));
    pc.write(cardFile(copy), cleave.replace('warrior_cleave', copy).replace('Cleave', name));
    pc.write(
      'art/blade.png',
      picture(size, size, (x, y) => x + y < 24),
    );
    pc.git('add', '.');
    commit(pc, ['cards', 'mage_fireball', `cost=${size / 4}`]);
  }
  other.git('push');
  const page = await editor.open();
  await jump(page, copy);
  await topButton(page, 'Send').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('img')).toHaveCount(2);
  await expect(dialog).toContainText(/16 × 16.*24 × 24/);
  await dialog.getByRole('radio', { name: 'Yours: 4' }).check();
  await button(page, 'Theirs for all the rest').click();
  await expect(dialog).toContainText('Rally is deleted, but in use');
  await dialog.getByRole('radio', { name: 'Yours: Keep it' }).check();
  await button(page, 'Keep the chosen values').click();
  await expect(page.getByText('Sent 2 commits.')).toContainText(`your Sweep is now ${copy}_2`);
  await expect(inspector(page).getByLabel('Name', { exact: true })).toHaveValue('Sweep');

  other.git('pull', '--ff-only');
  await expectStored(other, cardFile(copy), { name: 'Reap' });
  await expectStored(other, cardFile(`${copy}_2`), { name: 'Sweep' });
  await expectStored(other, cardFile('mage_fireball'), { cost: 4 });
  await expectStored(other, cardFile('rally'), { name: 'Rally' });
  expect(other.git('diff', '--name-only', 'ORIG_HEAD', '--', 'art')).toBe('');
});

test('the first Send asks for an address and a sign-in, and the welcome screen then opens the workspace', async ({
  editor,
}) => {
  const { remote } = editor.sandbox;
  editor.git('init', '--bare', remote);
  const server = createServer(hosting(remote, () => 'me:pass word#1')).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/game.git`;
  const page = await editor.open({ env: { no_proxy: '127.0.0.1' } });
  await topButton(page, 'Send').click();
  await page.getByLabel('Repository address').fill(url);
  await button(page, 'Connect').click();
  await page.getByLabel('User name').fill('me');
  await page.getByLabel('Password or token').fill('pass word#1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Sent 1 commit.');
  expect(editor.git('config', 'remote.origin.url')).toBe(url);
  server.close();

  await page.getByRole('banner').locator('[aria-haspopup]').click();
  await page.getByRole('menuitem', { name: 'Close workspace' }).click();
  await page.getByText('Open from a git URL').click();
  await page.getByLabel('Repository address').fill('our game');
  await button(page, 'Download and open').click();
  await expect(page.getByRole('dialog')).toContainText('not a repository’s address');
  await page.getByLabel('Repository address').fill(remote);
  await button(page, 'Download and open').click();
  await expect(statusBar(page)).toContainText(/Up to date.*documents.grid spire/);
});
