import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/editor';
import { button, cell, face, inspector, paste, press } from '../support/screen';

test('from a blank workspace, potions, keywords and events are built and committed with no JSON', async ({
  editor,
}) => {
  const page = await editor.open({ workspace: false });
  await page.setViewportSize({ width: 1280, height: 720 });
  const root = join(dirname(editor.configFolder), 'documents', 'Alchemy');
  const dialog = page.getByRole('dialog');
  const rail = page.getByRole('navigation');
  const pick = async (label: string, option: string, at = 0) => {
    await dialog.getByRole('combobox', { name: label }).nth(at).click();
    await page.getByRole('option').getByText(option, { exact: true }).click();
    await expect(page.getByRole('listbox')).toHaveCount(0);
  };
  /** Opens a dialog by its button, types the name, fills in the rest and saves. */
  const add = async (opener: string, name: string, rest?: () => Promise<void>) => {
    await button(page, opener).click();
    await dialog.getByRole('textbox').first().fill(name);
    await rest?.();
    await dialog.locator('[type=submit]').click();
    await expect(dialog).toHaveCount(0);
  };
  const addColumn = (name: string, type: string, rest?: () => Promise<void>) =>
    add('Add column', name, async () => {
      await pick('Type', type);
      await rest?.();
    });
  const refer = async (label: string, name: string) => {
    await inspector(page).getByRole('combobox', { name: label }).fill(name);
    await press(page, 'Enter');
  };

  await button(page, /^Start from a template/).click();
  await page.getByLabel('Name').fill('Alchemy');
  await press(page, 'Enter');

  await add('New table', 'Potions');
  await addColumn('Price', 'Whole number');
  await addColumn('Tier', 'Choice', () => dialog.getByRole('textbox', { name: 'Choice 1' }).fill('Major'));
  await addColumn('Resale', 'Formula', () => dialog.getByRole('textbox', { name: 'Formula' }).fill('Price / 2'));
  await page.getByText('Type or paste to add…').click();
  await paste(page, 'Elixir\t50\tMajor');
  await expect(cell(page, 'elixir', 'resale')).toHaveText('25');

  await button(page, '한국어').click();
  await add('새 표', '키워드');
  await add('키워드 추가', '소멸');
  await button(page, 'English').click();

  await rail.getByRole('button', { name: 'Cards' }).click();
  await addColumn('Keywords', 'List', async () => {
    await pick('Each item is', 'Reference');
    await pick('A record of', '키워드');
    await dialog.getByLabel("Show on the card's face").check();
  });
  await add('Add card', 'Bash');
  await refer('Keywords', '소멸');
  await expect(face(page)).toContainText('소멸');

  await add('New table', 'Events');
  await addColumn('Choices', 'List', async () => {
    await pick('Each item is', 'Nested record');
    await dialog.getByLabel('Part 1').fill('Label');
    await button(page, 'Add part').click();
    await dialog.getByLabel('Part 2').fill('Card');
    await pick('Type', 'Reference', 2);
  });
  await add('Add event', 'Shrine');
  await button(page, 'Add to Choices').click();
  await page.keyboard.type('Pray');
  await refer('Card', 'ba');

  await rail.getByRole('button', { name: 'Changes' }).click();
  await button(page, 'Commit 8 changes').click();
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: root, env: editor.sandbox.childEnv(), encoding: 'utf8' });
  await expect.poll(() => git('rev-list', '--count', 'HEAD')).toBe('2\n');
  await expect.poll(() => git('status', '--porcelain')).toBe('');
  const stored = (file: string): unknown => JSON.parse(readFileSync(join(root, file), 'utf8'));
  expect(stored('records/potions/elixir.json')).toEqual({ id: 'elixir', name: 'Elixir', price: 50, tier: 'Major' });
  expect(stored('cards/shared/bash.json')).toMatchObject({ keywords: ['소멸'] });
  expect(stored('records/events/shrine.json')).toMatchObject({ choices: [{ label: 'Pray', card: 'bash' }] });
  expect(editor.cli('-C', root, 'check')).toMatchObject({ status: 0, stdout: 'No problems.\n' });
});
