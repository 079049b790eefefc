import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import iconv from 'iconv-lite';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';

/** Drags real paths over the window as the system would, so that a folder arrives as a folder. */
async function drop(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 500, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
}

test('a dropped spreadsheet is previewed, imported as one step, and exported back', async ({ editor }) => {
  const folder = join(editor.sandbox.folder, '기획');
  mkdirSync(join(folder, '카드'), { recursive: true });
  const rows = [
    '신규 카드,,,,',
    '제목,비용,사거리,효과,태그',
    'Strike,2,1,DAMAGE 1d6+2,',
    '신성한 일격,1,01월 03일,DAMAGE 2d6,"holy, opener"',
    '망가진 카드,많이,1,DRAW 1,',
  ];
  writeFileSync(join(folder, '카드', 'new.csv'), iconv.encode(rows.join('\r\n'), 'cp949'));
  const page = await editor.open();
  const dialog = page.getByRole('dialog');
  const changedFiles = () => editor.git('status', '--porcelain', '-uall').split('\n').filter(Boolean).length;
  await expect(page.getByRole('button', { name: 'Import…' })).toBeVisible();

  await drop(page, folder);
  await expect(dialog.getByRole('combobox', { name: /^Encoding/ })).toHaveText('Korean (CP949)');
  await dialog.getByRole('gridcell', { name: '많이' }).click();
  await expect(dialog.getByRole('status')).toContainText('많이 is not a number');
  await expectAccessible(page, 'the picture of a sheet');
  await dialog.getByRole('tab', { name: '1 Changed' }).click();
  await expect(dialog.getByRole('tabpanel')).toContainText('Cost1 → 2');
  await dialog.getByRole('tab', { name: '1 Not understood' }).click();
  await expect(dialog.getByRole('tabpanel')).toContainText(/비용.*많이.*카드\/new\.csv:5/);
  await dialog.getByRole('checkbox', { name: 'opener' }).uncheck();
  expect(changedFiles()).toBe(0);

  await dialog.getByRole('button', { name: 'Import 2 records' }).click();
  await expect.poll(changedFiles).toBe(3);
  expect(JSON.parse(editor.read('cards/shared/신성한_일격.json'))).toMatchObject({
    range: [1, 3],
    tags: ['holy', 'opener'],
  });
  expect(editor.read('rules.json')).toContain('"holy"');
  expect(editor.read('rules.json')).not.toContain('"opener"');
  await page.keyboard.press('Control+z');
  await expect.poll(changedFiles).toBe(0);
  await page.keyboard.press('Control+y');

  await page.getByRole('button', { name: 'Export…' }).click();
  await dialog.getByRole('radio', { name: 'CSV' }).check();
  const download = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Save' }).click();
  const exported = join(folder, 'cards.csv');
  await (await download).saveAs(exported);
  expect(readFileSync(exported, 'utf8')).toContain('신성한 일격,,shared,Common,1,1~3,Enemy,DAMAGE 2d6');

  // The workspace's own export holds nothing new.
  await page.getByRole('button', { name: 'Import…' }).click();
  await editor.chooseFolder(dialog.getByRole('button', { name: 'Choose a folder…' }), folder);
  await expect(dialog.getByRole('tab')).toContainText(['0 New', '0 Changed', '130 Unchanged', '1 Not understood']);
});
