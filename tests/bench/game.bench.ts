import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, test, type Editor } from '../support/editor';
import { button, cell, press } from '../support/screen';
import { writeFiles } from '../support/small-game';
import { untilShown } from './editor-clock';
import { percentile, report } from './figures';
import { generatedGames, generatedSheet } from './generated-game';

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From the start of the host until a table has rows, and until every file is there. */
async function launch(editor: Editor): Promise<[rows: number, whole: number]> {
  await editor.stop();
  const start = performance.now();
  const page = await editor.open();
  await untilShown(page, ['[data-row="0"] .gutter', '1']);
  const rows = performance.now() - start;
  await untilShown(page, ['footer [role=status]', 'Saved']);
  return [rows, performance.now() - start];
}

async function reportEdits(page: Page, key: string, isInFile: (value: number) => boolean, most?: number) {
  const edits: number[] = [];
  for (let value = 100; value < 120; value++) {
    await cell(page, key, 'stat0').click();
    await page.keyboard.type(String(value));
    await sleep(300);
    const pressed = press(page, 'Enter');
    edits.push(
      await timed(async () => {
        while (!isInFile(value)) await sleep(2);
      }),
    );
    await pressed;
  }
  report('from Enter until the file has it, median of 20', percentile(edits, 0.5), 'ms', { most });
  report('the same, 95th percentile', percentile(edits, 0.95), 'ms');
}

/** Writes a game, and empties the workspace's folder for `init`. */
function placeGame(editor: Editor, files: Record<string, string>): string {
  const game = join(editor.sandbox.folder, 'game');
  writeFiles(game, files);
  for (const name of readdirSync(editor.root)) rmSync(editor.sandbox.inRoot(name), { recursive: true });
  return game;
}

for (const [engine, { files, firstCard }] of Object.entries(generatedGames)) {
  test(`a ${engine} game of 20,000 files with 5,000 records`, async ({ editor }) => {
    const game = placeGame(editor, files());
    const run = (...args: string[]) => timed(() => expect(editor.cli(...args)).toMatchObject({ status: 0 }));
    // Otherwise git packs the new repository in the background, while launches are timed.
    for (const args of ['init', 'config gc.auto 0', 'add .', 'commit -qm Start'])
      editor.git('-C', game, ...args.split(' '));

    report('init --from', await run('init', '.', '--from', game), 'ms', { most: 5000 });
    report('tables', await run('tables'), 'ms', { most: 2000 });
    report('set', await run('set', 'card', 'record_0002', 'stat0=50'), 'ms');
    rmSync(join(editor.configFolder, 'games'), { recursive: true });
    const [rows, whole] = await launch(editor);
    report('first launch, to a table', rows, 'ms', { most: 5000 });
    report('the same, until every file is there', whole, 'ms');

    await button(editor.page, 'Card').click();
    await button(editor.page, 'Allow git').click();
    await sleep(3000);
    const later = [await launch(editor), await launch(editor), await launch(editor)];
    const median = (at: 0 | 1) =>
      percentile(
        later.map((times) => times[at]),
        0.5,
      );
    report('later launch, to a table, median of 3', median(0), 'ms', { most: 2000 });
    report('the same, until every file is there', median(1), 'ms');

    await sleep(3000);
    const stored = () => readFileSync(join(game, firstCard), 'utf8');
    await reportEdits(editor.page, 'record_0000', (value) => new RegExp(`stat0(?: =|:) ${value}`).test(stored()), 100);
  });
}

test("a game's CSV file of 20,000 rows", async ({ editor }) => {
  const game = placeGame(editor, { 'project.godot': 'config_version=5\n', 'items.csv': generatedSheet(20_000) });
  expect(editor.cli('init', '.', '--from', game)).toMatchObject({ status: 0 });
  report('launch', (await launch(editor))[1], 'ms');
  await sleep(3000);
  const isInFile = (value: number) => readFileSync(join(game, 'items.csv')).includes(`\nrecord_0000,${value},`);
  await reportEdits(editor.page, 'record_0000', isInFile);
});
