// What the editor's benchmark does at the keyboard. Each task returns its times in milliseconds.
import type { Page } from '@playwright/test';
import { expect, type Editor } from '../support/editor';
import { cellBox, inspector, press } from '../support/screen';
import { longTasksDuring, timeClick, timeKey, untilShown, type Sight } from './editor-clock';

const cellAt = (row: number, column: string) => `[data-row="${row}"] [data-column="${column}"]`;
const onFace = (part: string) => `aside [role=figure] .${part}`;
const box = 'textarea[data-enter-commits]';
const textOf = async (page: Page, selector: string) => (await page.locator(selector).first().textContent())!;

export async function launch(editor: Editor): Promise<number> {
  await editor.stop();
  const start = performance.now();
  const page = await editor.open();
  await untilShown(page, ['[data-row="0"].current .gutter', '1'], [`${box}:focus`, '']);
  await press(page, 'ArrowDown');
  await untilShown(page, ['[data-key].current .gutter', '2']);
  return performance.now() - start;
}

/** Down the Cost column: a digit, Tab to enter it, back, another digit, and Enter to enter that and go on. */
export async function typeInTable(page: Page, rows: number): Promise<number[]> {
  const times: number[] = [];
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight');
  for (let row = 1; row <= rows; row++) {
    const [cost, next] = [cellAt(row, 'cost'), await textOf(page, cellAt(row + 1, 'name'))];
    times.push(
      await timeKey(page, '8', [`.editing ${box}`, '8']),
      await timeKey(page, 'Tab', [cost, '8'], [onFace('cost'), '8']),
      await timeKey(page, 'ArrowLeft', [`${cost}[aria-selected=true]`, '8']),
      await timeKey(page, '9', [`.editing ${box}`, '9']),
      await timeKey(page, 'Enter', [cost, '9'], [onFace('name'), next]),
    );
  }
  return times;
}

/** In the inspector every key is an edit, and is saved. */
export async function typeInForm(page: Page, keys: number): Promise<number[]> {
  const times: number[] = [];
  const field = inspector(page).getByRole('textbox', { name: 'Name', exact: true });
  await field.click();
  await press(page, 'End');
  let name = await field.inputValue();
  for (let count = 0; count < keys; count++) {
    const key = count % 20 < 10 ? 'abcdefghij'[count % 10]! : 'Backspace';
    name = key === 'Backspace' ? name.slice(0, -1) : name + key;
    times.push(await timeKey(page, key, ['.current [data-column="name"]', name], [onFace('name'), name]));
  }
  await cellBox(page).focus();
  return times;
}

export async function undoEdits(page: Page, count: number): Promise<number[]> {
  const times: number[] = [];
  await page.locator('.current [data-column="cost"]').click();
  for (let turn = 0; turn < count; turn++) {
    const cost = await textOf(page, onFace('cost'));
    await press(page, '7', 'Tab', 'ArrowLeft');
    times.push(await timeKey(page, 'Ctrl+z', ['.current [data-column="cost"]', cost], [onFace('cost'), cost]));
  }
  return times;
}

/** These are drawn in one commit with the rows that follow from them. */
const searchedFor = (text: string): Sight => ['input[aria-label="Search"]', text];
const chip = (label: string) => `.MuiChip-root:has-text("${label}")`;

export async function filter(page: Page): Promise<number[]> {
  const times: number[] = [];
  const count = page.locator('h1 + p');
  const all = (await count.textContent())!;
  for (const word of ['frozen', 'poison']) {
    await press(page, 'Ctrl+f');
    for (const [at, key] of word.split('').entries())
      times.push(await timeKey(page, key, searchedFor(word.slice(0, at + 1))));
    await expect(count).toContainText(' of ');
    times.push(await timeKey(page, 'Escape', ['h1 + p', all]));
  }
  for (const pool of ['Mage', 'Warrior', 'Rogue'])
    times.push(await timeClick(page, chip(pool), [cellAt(0, 'pool'), pool]));
  times.push(await timeClick(page, chip('All'), ['h1 + p', all]));
  return times;
}

export async function sort(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const label of ['Name', 'Cost', 'Effects', 'Pool']) {
    const header = `[role=columnheader] button:has(span:text-is("${label}"))`;
    for (const direction of ['ascending', 'descending'])
      times.push(await timeClick(page, header, [`[aria-sort=${direction}] span`, label]));
  }
  return times;
}

/** Six columns over the first 1,000 rows, every row with other effects. */
export async function pasteRows(page: Page): Promise<{ shown: number; saved: number; undone: number }> {
  const rows = Array.from({ length: 1000 }, (_, at) =>
    [`Pasted ${at}`, 'Mage', 'Rare', at % 5, `1~${1 + (at % 4)}`, `DAMAGE ${1 + (at % 7)}d6+${at}`].join('\t'),
  );
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join('\n'));
  await press(page, 'Ctrl+Home');
  const [first, status] = [await textOf(page, onFace('name')), 'footer [role=status]'];
  // The table scrolls to the end of what was pasted, unless that is every row.
  const row = (await textOf(page, 'h1 + p')) === '1000' ? 0 : 999;
  const shown = await timeKey(page, 'Ctrl+v', [onFace('name'), 'Pasted 0'], [cellAt(row, 'name'), `Pasted ${row}`]);
  const start = performance.now();
  await untilShown(page, [status, 'Saved']);
  const saved = shown + performance.now() - start;
  const undone = await timeKey(page, 'Ctrl+z', [onFace('name'), first]);
  await untilShown(page, [status, 'Saved']);
  return { shown, saved, undone };
}

/** Notches of a wheel, and then leaps that each replace every row. */
export async function scroll(page: Page, scrolled: string): Promise<number[]> {
  const top = () => page.locator(scrolled).first().textContent();
  await page.mouse.move(500, 400);
  const before = await top();
  const tasks = await longTasksDuring(page, async () => {
    for (let turn = 0; turn < 150; turn++) {
      await page.mouse.wheel(0, turn < 120 ? 100 : 2000);
      await new Promise((resolve) => setTimeout(resolve, 16));
    }
  });
  expect(await top()).not.toBe(before);
  return tasks;
}
