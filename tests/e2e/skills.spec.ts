import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/editor';
import { dialog, draftBar, fieldsOf, giveReason, goTo, inboxBadge, logOf } from '../support/lock-screen';
import {
  button,
  cell,
  expectClean,
  expectStored,
  inspector,
  paste,
  press,
  problems,
  replaceIn,
  typeInCell,
} from '../support/screen';

test('a cell, a paste, the form and the JSON tab all make drafts, which survive a restart and reach no file', async ({
  editor,
}) => {
  let page = await editor.open();
  await goTo(page, 'Skills');
  await expect(cell(page, 'A01', 'DamageFrameDelay')).toHaveText('unset');
  await expect(cell(page, 'A15', 'Trajectory')).toHaveText('Homing');

  await typeInCell(page, 'A02', 'BaseDamage', '15');
  await cell(page, 'A03', 'BaseDamage').click();
  await paste(page, '7\t2\r\n');
  await cell(page, 'A05', 'name').click();
  await inspector(page).getByLabel('Box size W', { exact: true }).fill('5.05');
  await expect(inspector(page).getByText('Locked at (4.8, 1.2)')).toBeVisible();
  await cell(page, 'A06', 'name').click();
  await page.getByRole('tab', { name: 'JSON' }).click();
  await page.locator('.view-line', { hasText: 'BaseDamage' }).click();
  await press(page, 'End', 'ArrowLeft');
  await page.keyboard.type('.05');
  await expect(draftBar(page)).toContainText('10 HP → 10.05 HP');
  await expect
    .poll(() => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))))
    .toBe(true);

  page = await editor.restart();
  await goTo(page, 'Skills');
  await expect(cell(page, 'A02', 'BaseDamage')).toHaveText('12 15');
  for (const draft of ['Cooldown 1.5 s → 2 s, Damage 3 HP → 7 HP', '→ (5.05, 1.2)', '→ 10.05']) {
    await expect(draftBar(page)).toContainText(draft);
  }
  expect(editor.git('status', '--porcelain')).toBe('');

  await cell(page, 'A02', 'name').click();
  await inspector(page).getByLabel('Notes').fill('메모는 잠기지 않는다');
  await expectStored(editor, 'skills/A02.json', { notes: '메모는 잠기지 않는다', fields: { BaseDamage: 12 } });
  await expect(cell(page, 'A02', 'BaseDamage')).toHaveText('12 15');

  await button(page, 'Add skill').click();
  await dialog(page).getByLabel('Name').fill('서리 고리');
  await dialog(page).getByLabel('Id').fill('A16');
  await press(page, 'Enter');
  editor.write('stage/skills/A16.json', '{ "preview": { "tickShare": 0.5 } }\n');
  await expect(page.getByRole('contentinfo')).toContainText('2 uncommitted');
  await draftBar(page).getByRole('button', { name: 'Discard' }).click();
  await expect.poll(() => editor.git('status', '--porcelain')).toBe(' M skills/A02.json');
  await expect(cell(page, 'A02', 'BaseDamage')).toHaveText('12');
  await button(page, 'Undo').first().click();
  await expect(cell(page, 'A02', 'BaseDamage')).toHaveText('12 15');
  expect(editor.cli('sot', 'verify').status).toBe(0);
});

test(
  'one proposal adds and retires skills, leaves an unticked draft alone, and can be withdrawn',
  { tag: '@long' },
  async ({ editor }) => {
    const page = await editor.open();
    await goTo(page, 'Skills');
    await typeInCell(page, 'A02', 'BaseDamage', '15');
    await cell(page, 'A03', 'name').click();
    await button(page, 'Delete').click();
    await button(page, 'Add skill').click();
    await dialog(page).getByLabel('Name').fill('서리 고리');
    await dialog(page).getByLabel('Id').fill('A16');
    await press(page, 'Enter');
    await typeInCell(page, 'A16', 'HitboxSize', '3x2');

    await draftBar(page).getByRole('button', { name: 'Propose…' }).click();
    await expect(button(page, 'Propose')).toBeDisabled();
    await dialog(page).getByLabel('Include A02').uncheck();
    await giveReason(page, 'Replace the seal');
    await expect(draftBar(page)).toHaveAccessibleName('Drafts of 1 skill');
    await expect(cell(page, 'A03', 'name')).toBeVisible();
    const [{ id } = { id: '' }] = logOf(editor);
    expect(editor.git('show', '--name-only', '--format=')).toBe(`sot/proposals/${id}.json`);
    expect(JSON.parse(editor.read(`sot/proposals/${id}.json`))).toMatchObject({
      reason: 'Replace the seal',
      skills: [
        { skill: 'A03', retire: true },
        { skill: 'A16', changes: [{ new: '서리 고리' }, { new: 'projectile' }, { field: 'HitboxSize', new: [3, 2] }] },
      ],
    });

    await expect(inboxBadge(page)).toHaveText('1');
    await goTo(page, 'Approvals');
    await expect(page.getByRole('region', { name: 'All its changes' })).toContainText(/A03.*retired.*A16 서리 고리/);
    await button(page, 'Withdraw').click();
    await expect(page.getByText('Withdrawn by 김디자이너')).toBeVisible();
    expect(logOf(editor)).toMatchObject([{ status: 'withdrawn' }]);
    await expectClean(editor);
  },
);

test('drift shows as a banner and a Problem, and is restored or proposed', async ({ editor }) => {
  const page = await editor.open();
  const banner = page.getByRole('alert').filter({ hasText: 'Changed without approval' });
  await page.getByRole('navigation').waitFor();
  replaceIn(editor, 'skills/A04.json', '"BaseDamage": 15', '"BaseDamage": 99');
  await expect(banner).toContainText('A04 번개 충격: BaseDamage is 99 in its file, but is locked at 15.');
  await expect(problems(page)).toContainText('BaseDamage is 99');
  await banner.getByRole('button', { name: 'Restore' }).click();
  await expectClean(editor);

  // Undo keeps the hand edit, but only as a draft.
  await press(page, 'Ctrl+z');
  await goTo(page, 'Skills');
  await expect(cell(page, 'A04', 'BaseDamage')).toHaveText('15 99');
  expect(fieldsOf(editor, 'A04').BaseDamage).toBe(15);

  replaceIn(editor, 'skills/A05.json', '"BaseCooldown": 1.5', '"BaseCooldown": 1');
  rmSync(join(editor.root, 'skills/A10.json'));
  await banner.getByRole('button', { name: 'Review…' }).click();
  await dialog(page).getByRole('listitem').filter({ hasText: 'A10' }).getByRole('button', { name: 'Restore' }).click();
  await dialog(page).getByRole('button', { name: 'Propose…' }).click();
  await giveReason(page, 'Tuned in Unity');
  await expect(cell(page, 'A05', 'BaseCooldown')).toHaveText('1.5 → 1');
  await expect(banner).toHaveCount(0);
  await expectClean(editor);
});

test('the exported document comes back as no change, or as a proposal once edited', async ({ editor }) => {
  const page = await editor.open();
  await goTo(page, 'Skills');
  const fromMenu = async (name: string) => {
    await button(page, 'SOT document').click();
    await page.getByRole('menuitem', { name }).click();
  };
  const importText = async (content: string) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), fromMenu('Import')]);
    await chooser.setFiles({ name: '스킬.md', mimeType: 'text/markdown', buffer: Buffer.from(content) });
  };
  const [download] = await Promise.all([page.waitForEvent('download'), fromMenu('Export')]);
  const exported = readFileSync(await download.path(), 'utf8');

  await importText(exported);
  await expect(dialog(page)).toContainText('the same as the locked ones');
  await button(page, 'Cancel').click();
  await importText(exported.replace('BaseDamage=12', 'BaseDamage=twelve'));
  await expect(dialog(page)).toContainText(/스킬\.md:\d+: A02: BaseDamage/);
  await button(page, 'Cancel').click();
  await importText(exported.replace('BaseDamage=12', 'BaseDamage=13'));
  await button(page, 'Import').click();
  await expect(cell(page, 'A02', 'BaseDamage')).toHaveText('12 → 13');
  expect(fieldsOf(editor, 'A02').BaseDamage).toBe(12);
});
