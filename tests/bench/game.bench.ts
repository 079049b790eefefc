import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, type Editor } from '../support/editor';
import { button, cell, press } from '../support/screen';
import { writeFiles } from '../support/small-game';
import { untilShown } from './editor-clock';
import { percentile, report } from './figures';
import { generatedGames } from './generated-game';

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

for (const [engine, { files, firstCard }] of Object.entries(generatedGames)) {
  test(`a ${engine} game of 20,000 files with 5,000 records`, async ({ editor }) => {
    const game = join(editor.sandbox.folder, 'game');
    const forgetGame = () => rmSync(join(editor.configFolder, 'games'), { recursive: true });
    const run = (...args: string[]) => timed(() => expect(editor.cli(...args)).toMatchObject({ status: 0 }));
    writeFiles(game, files());
    for (const name of readdirSync(editor.root)) rmSync(editor.sandbox.inRoot(name), { recursive: true });
    for (const args of [['init'], ['add', '.'], ['commit', '-qm', 'Start']]) editor.git('-C', game, ...args);

    report('init --from', await run('init', '.', '--from', game), 'ms', { most: 5000 });
    report('tables', await run('tables'), 'ms', { most: 2000 });
    report('set', await run('set', 'card', 'record_0002', 'stat0=50'), 'ms');
    forgetGame();
    const [rows, whole] = await launch(editor);
    report('first launch, to a table', rows, 'ms', { most: 5000 });
    report('the same, until every file is there', whole, 'ms');

    await button(editor.page, 'Card').click();
    await button(editor.page, 'Allow git').click();
    await sleep(3000);
    const later = [await launch(editor), await launch(editor), await launch(editor)];
    report(
      'later launch, to a table, median of 3',
      percentile(
        later.map(([each]) => each),
        0.5,
      ),
      'ms',
      { most: 2000 },
    );
    report(
      'the same, until every file is there',
      percentile(
        later.map(([, each]) => each),
        0.5,
      ),
      'ms',
    );

    const { page } = editor;
    const edits: number[] = [];
    await sleep(3000);
    for (let value = 100; value < 120; value++) {
      await cell(page, 'record_0000', 'stat0').click();
      await page.keyboard.type(String(value));
      await sleep(300);
      const pressed = press(page, 'Enter');
      edits.push(
        await timed(async () => {
          while (!new RegExp(`stat0(?: =|:) ${value}`).test(readFileSync(join(game, firstCard), 'utf8')))
            await sleep(1);
        }),
      );
      await pressed;
    }
    report('from Enter until the file has it, median of 20', percentile(edits, 0.5), 'ms', { most: 100 });
    report('the same, 95th percentile', percentile(edits, 0.95), 'ms');
  });
}
