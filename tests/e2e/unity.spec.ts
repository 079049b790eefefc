import { join } from 'node:path';
import { expect, test } from '../support/editor';
import { dialog, enrol, giveReason, goTo } from '../support/lock-screen';
import { button } from '../support/screen';
import { assetOf, debugScript, effector, UnityProject } from '../support/unity';

test("a PD with no terminal keeps a Unity project's assets and scripts under the lock", async ({ editor }) => {
  test.slow();
  const game = new UnityProject(join(editor.root, '..', 'EerieVillage'), editor.sandbox.childEnv());
  const [a02, original] = [assetOf('A02'), game.read(assetOf('A02'))];
  game.commit();
  expect(editor.cli('import', game.folder).status).toBe(0);
  const page = await editor.open();
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  await enrol(page);
  await tab('Inbox');
  await expect(page.getByRole('region', { name: 'Unity C#' })).toContainText('HitboxDebug.ShowDebugVisuals');
  await button(page, 'Approve').click();
  await tab('Game');
  await expect(page.getByText('The game holds what is approved.')).toBeVisible();
  await button(page, 'Allow git there').click();

  await goTo(page, 'Skills');
  game.replace(a02, 'BaseDamage: 12', 'BaseDamage: 40');
  const banner = page.getByRole('alert').filter({ hasText: 'BaseDamage is 40 in the game' });
  await expect(banner).toBeVisible();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(`${a02}:12`);
  game.replace(debugScript, 'true', 'false');
  game.replace(effector, '1f', '2f');
  await banner.getByRole('button').click();
  await expect(page.getByRole('region', { name: 'Changed without approval' }).getByRole('listitem')).toHaveCount(3);

  await button(page, 'Write approved values…').click();
  await page.getByRole('button', { name: /^Push to the game: .*BaseDamage/ }).click();
  await expect(dialog(page)).toContainText('BaseDamage: 40 → 12');
  await dialog(page).getByRole('button', { name: 'Write to the game' }).click();
  await expect(dialog(page)).toBeHidden();
  await goTo(page, 'Approvals');
  await expect(page.getByRole('region', { name: 'Changed without approval' }).getByRole('listitem')).toHaveCount(2);
  expect(game.read(a02)).toBe(original);

  await button(page, "Propose the game's changes").click();
  await giveReason(page, 'Faster, and no boxes in the release');
  await expect(page.getByText('The game holds what is approved.')).toBeVisible();
  await tab('Log');
  await expect(page.getByText('in the game, not committed there').first()).toBeVisible();
  const stamp = game.commit();
  await expect(page.getByText(`applied at ${stamp}`).first()).toBeVisible();
  expect(editor.cli('sot', 'verify').status).toBe(0);
});
