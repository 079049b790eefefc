import type { Page } from '@playwright/test';
import { expect, test, type Editor } from '../support/editor';
import { Sandbox } from '../support/sandbox';
import { button, cellBox, press } from '../support/screen';
import { timeClick, timeKey, untilShown } from './editor-clock';
import { scroll } from './editor-tasks';
import { percentile, report } from './figures';

const words = ['frozen', 'poison', 'ember', 'stone', 'mist', '서리', '불꽃'];
const wordAt = (at: number) => words[at % words.length]!;

/** Eight types in turn, each with the value that a row has. */
const types: [shape: object, valueAt: (at: number) => unknown][] = [
  [{ type: 'whole' }, (at) => (at * 7919) % 1000],
  [{ type: 'choice', choices: words.map((value) => ({ value, color: '#3fa9d8' })) }, wordAt],
  [{ type: 'text' }, (at) => `${wordAt(at)} ${at % 997}`],
  [{ type: 'decimal' }, (at) => (at % 400) / 8],
  [{ type: 'boolean' }, (at) => at % 3 === 0],
  [{ type: 'dice' }, (at) => `${1 + (at % 4)}d6`],
  [{ type: 'reference', to: 'cards' }, (at) => (at % 2 === 0 ? 'strike' : 'defend')],
  [{ type: 'list', of: { type: 'whole' } }, (at) => [at % 5, at % 11]],
];
const filled = Array.from({ length: 38 }, (_, at) => ({ key: `c${at}`, type: types[at % types.length]! }));

/** The sample, and a table of 40 columns in which every cell has a value. */
function addItems(sandbox: Sandbox, rows: number): void {
  const columns = [
    { key: 'name', type: 'text' },
    ...filled.map(({ key, type }) => ({ key, ...type[0] })),
    { key: 'id' },
  ];
  const manifest = { format: 2, name: 'Armoury', tables: [{ id: 'items', name: 'Items', columns }] };
  sandbox.write('cardwright.json', JSON.stringify(manifest));
  for (let at = 0; at < rows; at++) {
    const id = `item_${String(at).padStart(5, '0')}`;
    const values = Object.fromEntries(filled.map(({ key, type }, column) => [key, type[1](at + column)]));
    sandbox.write(`records/items/${id}.json`, JSON.stringify({ id, name: `Item ${at}`, ...values }, null, 2));
  }
  sandbox.git('add', '-A');
  // Or git would be packing them in the background while we time.
  sandbox.git('-c', 'gc.auto=0', '-c', 'maintenance.auto=false', 'commit', '-qm', 'Add the items');
}

const cellAt = (row: number, column: string) => `[data-row="${row}"] [data-column="${column}"]`;
const box = 'textarea[data-enter-commits]';

/** Until the table that was last open answers an arrow key, and until the whole workspace is open. */
async function launches(editor: Editor, count: number, what: string): Promise<void> {
  const [usable, whole]: [number[], number[]] = [[], []];
  while (usable.length < count) {
    await editor.stop();
    const start = performance.now();
    const page = await editor.open();
    await untilShown(page, ['[data-row="0"].current .gutter', '1'], [`${box}:focus`, '']);
    await press(page, 'ArrowDown');
    await untilShown(page, ['[data-key].current .gutter', '2']);
    usable.push(performance.now() - start);
    await untilShown(page, ['footer [role=status]', 'Saved']);
    whole.push(performance.now() - start);
  }
  report(`launch to ${what}, median of ${count}`, percentile(usable, 0.5), 'ms', { most: 2000 });
  report('the same, until every file is there', percentile(whole, 0.5), 'ms');
}

async function leaveOnItems(editor: Editor): Promise<void> {
  const page = await editor.open();
  await untilShown(page, ['footer [role=status]', 'Saved']);
  const remembered = page.waitForResponse(
    (reply) => /kept:table:topRows.*items/.test(reply.request().postData() ?? ''),
    { timeout: 60_000 },
  );
  await button(page, 'Items').click();
  await remembered;
}

async function typeDown(page: Page, rows: number) {
  const [keys, undos]: [number[], number[]] = [[], []];
  await cellBox(page).focus();
  await press(page, 'ArrowRight');
  for (let row = 0; row < rows; row++) {
    const cell = cellAt(row, 'c0');
    keys.push(
      await timeKey(page, '8', [`.editing ${box}`, '8']),
      await timeKey(page, 'Tab', [cell, '8']),
      await timeKey(page, 'ArrowLeft', [`${cell}[aria-selected=true]`, '8']),
      await timeKey(page, '9', [`.editing ${box}`, '9']),
      await timeKey(page, 'Enter', [cell, '9']),
    );
  }
  for (let row = rows - 1; row >= rows - 5; row--) {
    undos.push(await timeKey(page, 'Ctrl+z', [cellAt(row, 'c0'), '8']));
    await press(page, 'Ctrl+z');
  }
  return { keys, undos };
}

async function typeInForm(page: Page, count: number): Promise<number[]> {
  const keys: number[] = [];
  const field = page.getByRole('complementary').getByRole('textbox', { name: 'c2', exact: true });
  await field.fill('');
  for (let at = 1; at <= count; at++)
    keys.push(await timeKey(page, 'a', ['[data-key].current [data-column="c2"]', 'a'.repeat(at)]));
  await cellBox(page).focus();
  return keys;
}

test('a table of a team’s own, with 10,000 rows and 40 columns', async ({ editor }) => {
  await editor.stop();
  addItems(editor.sandbox, 10_000);
  await leaveOnItems(editor);
  await launches(editor, 5, 'the table');
  const { page } = editor;
  await press(page, 'ArrowUp');

  const { keys, undos } = await typeDown(page, 20);
  const formKeys = await typeInForm(page, 40);
  const filters: number[] = [];
  await press(page, 'Ctrl+f');
  for (const [at, key] of Array.from('poison').entries())
    filters.push(await timeKey(page, key, ['input[aria-label="Search"]', 'poison'.slice(0, at + 1)]));
  filters.push(await timeKey(page, 'Escape', ['input[aria-label="Search"]', '']));
  const sorts: number[] = [];
  for (const label of ['name', 'c0', 'c1', 'c2']) {
    const header = `[role=columnheader] button:has(span:text-is("${label}"))`;
    for (const direction of ['ascending', 'descending'])
      sorts.push(await timeClick(page, header, [`[aria-sort=${direction}] span`, label]));
  }
  report('a key in the table, 95th percentile', percentile(keys, 0.95), 'ms', { most: 50 });
  report('a key in the form, 95th percentile', percentile(formKeys, 0.95), 'ms', { most: 50 });
  report('filter, slowest', Math.max(...filters), 'ms', { most: 100 });
  report('sort, slowest', Math.max(...sorts), 'ms', { most: 100 });
  report('undo, slowest', Math.max(...undos), 'ms', { most: 100 });
  report('scrolling, tasks over 50 ms', (await scroll(page, '[data-key]')).length, '', { most: 0 });
  const opening = await timeClick(page, 'button[aria-label^="Filter"]', ['.MuiPopover-paper p', 'c0']);
  report('opening the filters', opening, 'ms');
});

test('launch, at 50,000 records of 40 columns', async ({ editor }) => {
  await editor.stop();
  addItems(editor.sandbox, 50_000);
  await launches(editor, 3, 'a small table beside them');
  await leaveOnItems(editor);
  await launches(editor, 3, 'their table');
});

test('one `set`, at 1,000 and 50,000 records', async () => {
  const timeAmong = async (rows: number): Promise<number> => {
    const sandbox = new Sandbox();
    expect(sandbox.cli('init', '.').status).toBe(0);
    addItems(sandbox, rows);
    const times = [1, 2, 3, 4, 5].map((value) => {
      const start = performance.now();
      expect(sandbox.cli('set', 'items', 'item_00500', `c0=${value}`).status).toBe(0);
      return performance.now() - start;
    });
    await sandbox.dispose();
    report(`set among ${rows.toLocaleString('en')} records, median of 5`, percentile(times, 0.5), 'ms');
    return percentile(times, 0.5);
  };
  const [few, many] = [await timeAmong(1000), await timeAmong(50_000)];
  report('set, large against small', many / few, '×', { most: 3 });
});
