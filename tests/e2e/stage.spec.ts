import { readFileSync } from 'node:fs';
import { imageSize } from 'image-size';
import { stageColors } from '../../renderer/features/stage/paint/colors';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { draftBar, fieldsOf, giveReason, goTo } from '../support/lock-screen';
import { button, choose, expectClean, expectStored, inspector, press } from '../support/screen';
import { boundsOfColor, dragOn, numberOf, openSkill, pickSkill, playhead, stageCanvas } from '../support/stage-screen';

test.use({ deviceScaleFactor: 1.5, contextOptions: { reducedMotion: 'no-preference' } });

test('handles make a draft in either facing, the canvas follows, and the PD sees both versions', async ({ editor }) => {
  const page = await editor.open();
  const canvas = stageCanvas(page);
  const drawnBox = () => expect.poll(() => boundsOfColor(canvas, stageColors.box));
  const field = (label: string) => inspector(page).getByLabel(label, { exact: true });
  await openSkill(page, 'A_Laser');
  await expect(numberOf(page, 'total')).toHaveText('35');
  await drawnBox().toEqual([-0.4, 9.6, -0.7, 0.5]);
  expect(await canvas.evaluate((element: HTMLCanvasElement) => element.width / element.clientWidth)).toBeCloseTo(1.5);
  await press(page, 'f');
  await drawnBox().toEqual([-9.6, 0.4, -0.7, 0.5]);

  // Escape gives a drag up.
  await dragOn(canvas, [-9.6, 0.5], [-7, 2], () => press(page, 'Escape'));
  await expect(draftBar(page)).toHaveCount(0);
  await dragOn(canvas, [-9.6, 0.5], [-7.6, 0.9], () => expect(numberOf(page, 'total')).toHaveText('35 → 0'));
  await expect(draftBar(page)).toContainText(
    'Box size (10, 1.2) units → (8, 1.6) units, Box offset (-0.4, -0.1) units → (-0.4, 0.1) units',
  );
  await drawnBox().toEqual([-7.6, 0.4, -0.7, 0.9]);
  await press(page, 'f');
  await drawnBox().toEqual([-0.4, 7.6, -0.7, 0.9]);
  await dragOn(canvas, [2, 0], [3, 1]);
  await expect(field('Box offset X')).toHaveValue('0.6');
  await press(page, 'Ctrl+z');
  await dragOn(canvas, [8.6, 0], [6, 0]);
  await expect(numberOf(page, 'total')).toHaveText('35');

  await press(page, 'e');
  await dragOn(canvas, [3.6, 0.1], [4.1, 0.1]);
  await expect(field('Effect offset X')).toHaveValue('0.5');
  await dragOn(canvas, [2.6, 0.1], [4.1, 1.6]);
  await expect(draftBar(page)).toContainText('90° → 0°');
  await press(page, 'b');
  await drawnBox().toEqual([-0.4, 7.6, -0.7, 0.9]);
  await expectClean(editor);

  await button(page, 'Side by side').click();
  await expect.poll(() => boundsOfColor(canvas.first(), stageColors.box)).toEqual([-0.4, 9.6, -0.7, 0.5]);
  await draftBar(page).getByRole('button', { name: 'Propose' }).click();
  await giveReason(page, 'Shorter and taller');
  await goTo(page, 'Approvals');
  await playhead(page).press('Home');
  await button(page, 'Next hit').click();
  await expect.poll(() => boundsOfColor(canvas.first(), stageColors.box)).toEqual([-0.4, 9.6, -0.7, 0.5]);
  await expect.poll(() => boundsOfColor(canvas.last(), stageColors.box)).toEqual([-0.4, 7.6, -0.7, 0.9]);
  expect(fieldsOf(editor, 'A_Laser').HitboxSize).toEqual([10, 1.2]);
});

test('the timeline, walls, assumptions, fitting, pictures and the test bench', { tag: '@long' }, async ({ editor }) => {
  const page = await editor.open();
  await openSkill(page, 'A02');
  await expect(numberOf(page, 'ticks')).toHaveText('6');
  await press(page, 'h', 'ArrowRight');
  await expect(playhead(page)).toHaveAttribute('aria-valuenow', '34');
  await press(page, 'Space');
  await expect(playhead(page)).not.toHaveAttribute('aria-valuenow', '34');
  await press(page, 'Space');
  await page.getByRole('tab', { name: 'Assumptions' }).click();
  await inspector(page).getByLabel("A tick's share").fill('0.5');
  await press(page, 'Enter');
  await expect(numberOf(page, 'total')).toHaveText('48');
  await expectStored(editor, 'stage/skills/A02.json', { preview: { tickShare: 0.5 } });
  await stageCanvas(page).click({ position: { x: 300, y: 80 } });
  await press(page, 'Shift+w');
  await expect(numberOf(page, 'total')).toHaveText('0');
  await expectAccessible(page, 'the test bench');
  // The wall outlasts another screen, and a reload.
  await goTo(page, 'Cards');
  await goTo(page, 'Stage');
  await expect(numberOf(page, 'total')).toHaveText('0');
  await page.reload();
  await goTo(page, 'Stage');
  await expect(numberOf(page, 'total')).toHaveText('0');
  await press(page, 'n', 'Delete');
  await button(page, 'With the clone').click();
  await expect(numberOf(page, 'total')).toHaveText('72');

  await pickSkill(page, 'A04');
  await page.getByRole('tab', { name: 'Fit' }).click();
  const missed = page.locator('[data-share=visibleMiss] td').last();
  await expect(missed).toHaveText(/^[5-9]\d%$/);
  // The dummy covers lightning's box, and the handle that turns its effect is above all else in view.
  await dragOn(stageCanvas(page), [3, -0.2], [3.3, -0.2]);
  await expect(draftBar(page)).toContainText('Box offset (0, -0.2) units → (0.3, -0.2)');
  await press(page, 'Ctrl+z', 'e');
  await dragOn(stageCanvas(page), [3, 1.3], [1.5, -0.2]);
  await expect(draftBar(page)).toContainText('0° → 90°');
  await press(page, 'g', 'g', 'Shift+ArrowRight');
  await expect(draftBar(page)).toContainText('0° → 75°');
  await press(page, 'Escape', 'Ctrl+z', 'Ctrl+z');
  await dragOn(stageCanvas(page), [4.2, -1], [3.6, -0.6]);
  await expect(draftBar(page)).toContainText(/0\.2\S* → \S*0\.1/);
  await press(page, 'Ctrl+z', 'b');
  await button(page, 'Fit box to effect').click();
  await expect(missed).toHaveText(/^\d%$/);
  await expect(draftBar(page)).toContainText('Box size (1.2, 0.8) units →');

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'All skills as a contact sheet' }).click();
  expect(imageSize(readFileSync(await (await download).path()))).toMatchObject({
    type: 'png',
    width: 3600,
    height: 2672,
  });

  await button(page, 'Test bench').click();
  await choose(page, 'Key 1', 'A12 정화의 빛');
  await expectStored(editor, 'stage/settings.json', { benchKeys: ['A12', 'A04', 'A05', 'A_Laser', 'A13'] });
  await expect(numberOf(page, 'total')).toHaveText('0');
  // The second press is within the cooldown. Two dummies take 35 each, and half as much again from the clone.
  await press(page, 'c', '4', '4');
  await expect(numberOf(page, 'total')).toHaveText('105');
  await button(page, 'Start again').click();
  await page.keyboard.press('a', { delay: 300 });
  await press(page, '4');
  await expect(inspector(page).getByText('7 hits', { exact: true })).toBeVisible();
});
