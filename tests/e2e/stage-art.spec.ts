import { existsSync } from 'node:fs';
import { expect, test } from '../support/editor';
import { discs } from '../support/pictures';
import { button, choose, expectClean, expectStored, press, problems } from '../support/screen';

const file = 'stage/skills/A_Laser.json';

test('real art replaces a stand-in, is judged by its pixels, and is committed with its images', async ({ editor }) => {
  const page = await editor.open();
  await button(page, 'Stage').click();
  await page.getByRole('button', { name: /A_Laser/ }).click();
  await page.getByRole('tab', { name: 'Art' }).click();
  const slot = page.getByRole('region', { name: 'Hit', exact: true });
  const add = async (files: Record<string, Buffer>) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files: Hit').click()]);
    await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'image/png' })));
  };
  const sheet = discs(4, 2, 96, 7);
  const standIn = editor.read(file);
  await expect(slot).toContainText('Stand-in');

  await add({ 'fx_1.png': sheet, 'fx_2.png': Buffer.from(sheet).fill(7, 60, 90) });
  await expect(page.getByText('fx_2.png is damaged')).toBeVisible();
  expect(existsSync(editor.sandbox.inRoot('art/A_Laser'))).toBe(false);

  await add({ '광선.png': sheet });
  const grid = { columns: 4, rows: 2, count: 7 };
  await expectStored(editor, file, { art: { hit: { images: ['art/A_Laser/광선.png'], grid } } });
  await expect(slot).not.toContainText('Stand-in');
  await press(page, 'Ctrl+z');
  await expect(page.getByText(/^Undone: .*Hit art A_Laser-hit\.png → 광선\.png/)).toBeVisible();
  await expect.poll(() => editor.read(file)).toBe(standIn);
  await press(page, 'Ctrl+y');

  // Seven frames at 24 a second are over by frame 18.
  const blind = 'hits on frames 20, 30, 40, 50, 60, 70 with no visible effect';
  await expect(slot).toContainText('7 frames');
  await button(page, 'Changes').click();
  await problems(page).getByRole('button', { expanded: false }).click();
  expect(editor.cli('check').stdout).toContain(blind);
  await problems(page).getByText(blind).click();
  await expect(page.getByRole('tab', { name: 'Fit', selected: true })).toBeVisible();

  await page.getByRole('tab', { name: 'Art' }).click();
  await slot.getByLabel('Loop').check();
  await slot.getByLabel('Pixels per unit').fill('48');
  await choose(page, 'Pivot', 'Left');
  await expectStored(editor, file, { art: { hit: { loop: true, pixelsPerUnit: 48, pivot: [0, 0.5] } } });
  // The frame is 108 px square, in the middle of the picture.
  await slot.getByRole('img', { name: /pivot/ }).click({ position: { x: 140 + 27, y: 12 + 81 } });
  await expectStored(editor, file, { art: { hit: { pivot: [0.75, 0.25] } } });

  await button(page, 'Changes').click();
  await expect(problems(page)).toContainText('3 notes');
  await expect(problems(page)).not.toContainText('warning');
  await expect(page.getByLabel('Commit message')).toHaveValue(/\(stage\): Hit art A_Laser-hit\.png → 광선\.png/);
  await button(page, 'Commit 1 change').click();
  await expectClean(editor);

  await button(page, 'Stage').click();
  await slot.getByLabel('Rows').fill('1');
  await press(page, 'Enter');
  await add({ '광선.png': discs(4, 2, 96) });
  await expect(page.getByText('Kept as you had set: Grid, Pixels per unit, Pivot.')).toBeVisible();
  await expectStored(editor, file, {
    art: { hit: { images: ['art/A_Laser/광선-2.png'], grid: { columns: 4, rows: 1 }, pixelsPerUnit: 48 } },
  });
});
