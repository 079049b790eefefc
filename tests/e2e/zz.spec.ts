import { cpSync, readdirSync, rmSync } from 'node:fs';
import { test } from '../support/editor';
import { jump, press } from '../support/screen';
test.setTimeout(200000);
test('shots', async ({ editor }) => {
  let page = await editor.open();
  await page.setViewportSize({ width: 1280, height: 720 });
  await jump(page, 'dragons_lair');
  await page.getByRole('button', { name: 'Play this encounter' }).click();
  await page.waitForTimeout(2500);
  await press(page, 's', 'a');
  await page.waitForTimeout(500);
  await press(page, 's', 'a');
  await page.waitForTimeout(500);
  await press(page, 's');
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `/tmp/sandbox/grid.png` });
  for (const f of readdirSync(editor.root)) if (f !== '.git') rmSync(`${editor.root}/${f}`, { recursive: true });
  cpSync('data/deckbuilder', editor.root, { recursive: true });
  const relics = JSON.parse(editor.read('relics.json'));
  relics.startingRelic = 'tinKettle';
  relics.relics.tinKettle.abilities.push({
    type: 'trigger',
    event: { type: 'entersRoom', room: 'rest' },
    do: [{ type: 'GAIN_POTION' }],
  });
  editor.write('relics.json', JSON.stringify(relics));
  const r = JSON.parse(editor.read('runs/the_marsh_road.json'));
  r.map.unshift([{ node: 'rest' }]);
  editor.write('runs/the_marsh_road.json', JSON.stringify(r));
  page = await editor.open({ language: 'ko' });
  page.setDefaultTimeout(30000);
  await page.setViewportSize({ width: 1280, height: 720 });
  await jump(page, 'the_marsh_road');
  await page.getByRole('button', { name: '이 런 플레이' }).click();
  await page.getByRole('button', { name: '런 시작' }).click();
  await page.getByRole('button', { name: /^1층/ }).click();
  await page.waitForTimeout(400);
  await page.screenshot({ path: `/tmp/sandbox/run.png` });
});
