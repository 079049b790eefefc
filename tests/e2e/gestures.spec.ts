import type { Locator } from '@playwright/test';
import { expect, test } from '../support/editor';
import { button, cardFile, cell, expectStored, inspector, jump, press } from '../support/screen';

/** As a hand does it: the screen has time to change between the two clicks. */
async function doubleClick(target: Locator) {
  const { mouse } = target.page();
  await target.hover();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await target.page().evaluate(() => new Promise(requestAnimationFrame));
  }
}

test('a double click, or a held key, is one action', async ({ editor }) => {
  for (const id of ['mage_meteor', 'mage_spark']) editor.cli('set', 'cards', id, 'cost=7');
  const page = await editor.open();
  const changed = () => editor.git('status', '--porcelain').split('\n');

  await button(page, 'Changes').click();
  await doubleClick(button(page, 'Revert'));
  await expect(button(page, 'Commit 1 change')).toBeVisible();
  await button(page, 'Revert').click();
  await expect(page.getByText('No changes')).toBeVisible();

  await button(page, 'Cards').click();
  await cell(page, 'warrior_cleave', 'name').click();
  await button(page, 'Add card').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Jab');
  await doubleClick(page.getByRole('dialog').getByRole('button', { name: 'Add' }));
  await inspector(page).getByLabel('Notes').fill('Mine');
  await expectStored(editor, cardFile('warrior_jab'), { notes: 'Mine' });

  await cell(page, 'warrior_jab', 'name').click();
  for (const key of ['Control', 'Shift', 'D', 'D', 'D']) await page.keyboard.down(key);
  for (const key of ['D', 'Shift', 'Control']) await page.keyboard.up(key);
  await expect.poll(changed).toHaveLength(2);
  await press(page, 'ArrowUp');
  await doubleClick(button(page, 'Delete'));
  await expect.poll(changed).toEqual([`?? ${cardFile('warrior_jab_copy')}`]);

  // Undo is meant to be pressed again and again.
  await doubleClick(page.getByRole('banner').getByRole('button', { name: 'Undo' }));
  await expect.poll(changed).toEqual([`?? ${cardFile('warrior_jab')}`]);

  const party = [{ unit: 'warrior' }, { unit: 'mage' }, { unit: 'rogue' }];
  editor.write(
    'encounters/trio.json',
    JSON.stringify({ id: 'trio', mode: 'lane', party, enemies: [{ unit: 'goblin' }] }),
  );
  await button(page, 'Encounters').click();
  await expect(cell(page, 'trio', 'name')).toBeVisible();
  await jump(page, 'trio');
  await button(page, 'Play this encounter').click();
  await doubleClick(button(page, 'End turn'));
  await expect(page.locator('[data-arena]')).toHaveAttribute('aria-busy', 'false');
  await expect(page.locator('[data-position]')).toHaveText('1 / 1');
});

test('nothing covers the field being typed in, or a button of the top bar', async ({ editor }) => {
  editor.publish();
  const page = await editor.open();
  await page.setViewportSize({ width: 1280, height: 720 });
  await cell(page, 'warrior_strike', 'name').click();
  const amount = inspector(page).getByLabel('Amount');
  await amount.evaluate((box) => box.scrollIntoView({ block: 'end' }));
  await amount.fill('9');
  await expect(inspector(page).getByText(/^Win rate/)).toBeVisible();
  await expect(amount).toBeInViewport({ ratio: 1 });

  for (const [width, key, words] of [
    [1160, 'Ctrl+z', 'Undone'],
    [960, 'Ctrl+y', 'Redone'],
  ] as const) {
    await page.setViewportSize({ width, height: 720 });
    await press(page, key);
    const toast = (await page.getByRole('alert').filter({ hasText: words }).boundingBox())!;
    for (const name of ['Redo', 'Get updates']) {
      const { x, y, width: across, height } = (await button(page, name).boundingBox())!;
      expect(toast.x >= x + across || toast.x + toast.width <= x || toast.y >= y + height, name).toBe(true);
    }
  }
});
