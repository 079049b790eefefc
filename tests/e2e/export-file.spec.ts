import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';

test('an export says "Saved" only once it is, and is not offered while it would lack a card', async ({ editor }) => {
  test.skip(editor.host === 'electron', 'It plays Electron’s part.');
  const page = await editor.open();
  const dialog = page.getByRole('dialog');
  const save = dialog.getByRole('button', { name: 'Save' });
  const openLua = async () => {
    await page.getByRole('button', { name: 'Export…' }).click();
    await dialog.getByRole('radio', { name: 'Lua' }).check();
  };
  await openLua();
  await expect(save).toBeEnabled();

  await page.evaluate(() => {
    const subscribe = (listener: (event: unknown) => void) => {
      const forward = (event: MessageEvent) => listener(event.data);
      addEventListener('message', forward);
      return () => removeEventListener('message', forward);
    };
    Object.assign(window, { cardwright: { subscribe } });
  });
  const answerDialog = async (outcome: object) => {
    const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
    await expect(save).toBeDisabled();
    await expect(page.getByText(/Saved \/|Exported/)).toBeHidden();
    await page.evaluate((event) => postMessage(event), { type: 'saveEnded', url: download.url(), ...outcome });
  };
  await answerDialog({ file: null });
  await answerDialog({ file: null, failure: { en: 'It is open in Excel.', ko: '' } });
  await expect(dialog.getByRole('alert')).toHaveText('It is open in Excel.');
  await answerDialog({ file: '/game/GameData.lua' });
  await expect(page.getByText('Saved /game/GameData.lua')).toBeVisible();
  await expect(dialog).toBeHidden();

  editor.write('cards/shared/broken.json', '{');
  await expect(page.getByText('broken.json').first()).toBeVisible();
  await openLua();
  await expect(dialog.getByText('cards/shared/broken.json:1')).toBeVisible();
  await expect(save).toBeDisabled();
  await expectAccessible(page, 'an export that would lack a card');
  await dialog.getByRole('button', { name: 'Show the problems' }).click();
  await expect(dialog).toBeHidden();
});
