import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from '../support/editor';
import { picture } from '../support/pictures';
import { button, cardFile, cell, replaceIn, rowKeys } from '../support/screen';

async function run(page: Page, item: RegExp) {
  await button(page, 'Card images').click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function saved(page: Page, item: RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), run(page, item)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

function look(png: Uint8Array) {
  const { width, height, data } = decode(png);
  const at = (x: number, y: number) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
  let ink = 0;
  for (let y = 620; y < 960; y++) for (let x = 100; x < 710; x++) if (at(x, y)[1]! < 90) ink++;
  return { width, height, corner: at(809, 0), art: at(405, 350), ink };
}

test('a face is copied and saved as PNG, and so is the whole filtered set', async ({ editor }) => {
  editor.write('art/불꽃.png', picture(1600, 900));
  const name = '"name": "Fireball </style><b>&\\u0007\\ud800", "art": "art/불꽃.png"';
  replaceIn(editor, cardFile('mage_fireball'), '"name": "Fireball"', name);
  const page = await editor.open();
  await page.getByRole('textbox', { name: 'Search' }).fill('fireb');
  await cell(page, 'mage_fireball', 'cost').click();

  const one = await saved(page, /^Save the card/);
  const face = look(one.bytes);
  expect(one.name).toBe('mage_fireball.png');
  expect(face).toMatchObject({ width: 810, height: 1110, corner: [0, 0, 0, 0], art: [255, 128, 0, 255] });
  expect(face.ink, 'pixels of rules text').toBeGreaterThan(3000);

  await run(page, /^Copy/);
  await expect(page.getByRole('alert')).toContainText('on the clipboard');
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return btoa(
      Array.from(await (await item!.getType('image/png')).bytes(), (byte) => String.fromCharCode(byte)).join(''),
    );
  });
  expect(look(Buffer.from(copied, 'base64'))).toEqual(face);

  await page.getByRole('textbox', { name: 'Search' }).fill('fire ');
  await expect(page.locator('[data-key]').nth(1)).toBeVisible();
  const keys = await rowKeys(page);
  const all = await saved(page, /^Save all shown/);
  const files = unzipSync(all.bytes);
  expect(all.name).toBe('cards-en.zip');
  expect(Object.keys(files)).toEqual(keys.map((key) => `${key}.png`));
  const faces = Object.values(files).map(look);
  expect(faces.map(({ art }) => art.join() === '255,128,0,255')).toEqual(keys.map((key) => key === 'mage_fireball'));
});
