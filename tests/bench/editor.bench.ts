import { expect, test, type Editor } from '../support/editor';
import { button, press, problems } from '../support/screen';
import { filter, launch, pasteRows, scroll, sort, typeInForm, typeInTable, undoEdits } from './editor-tasks';
import { percentile, report } from './figures';
import { copyGenerated, large, small, type Size } from './generated-workspace';

async function measure(editor: Editor, size: Size) {
  await editor.stop();
  copyGenerated(editor.sandbox, size);
  const launches: number[] = [];
  while (launches.length < 5) launches.push(await launch(editor));
  const { page } = editor;
  const devTools = await page.context().newCDPSession(page);
  const heaps: number[] = [];
  const weighed = async <Result>(task: Promise<Result>): Promise<Result> => {
    const result = await task;
    heaps.push((await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20);
    return result;
  };

  // The first rows give way to the whole table, which may begin with others.
  await expect(page.getByRole('contentinfo').getByRole('status')).toHaveText('Saved');
  await press(page, 'Ctrl+Home', 'ArrowDown');
  // At once, so that the first checks, git and the replay of the log are all still to come.
  const inTable = await weighed(typeInTable(page, 20));
  const inForm = await weighed(typeInForm(page, 100));
  await expect(problems(page)).toContainText('design findings');
  const undos = await weighed(undoEdits(page, 10));
  const filters = await weighed(filter(page));
  const sorts = await weighed(sort(page));
  const paste = await weighed(pasteRows(page));
  await press(page, 'Ctrl+Home');
  const tableTasks = await weighed(scroll(page, '[data-key]'));
  await button(page, 'Gallery').click();
  const galleryTasks = await weighed(scroll(page, '[role=option]'));

  const show = (what: string, value: number, unit: string, most?: number) =>
    report(`${size.cards.toLocaleString('en')} cards: ${what}`, value, unit, { most });
  const keystrokes = { table: percentile(inTable, 0.95), form: percentile(inForm, 0.95) };
  show('launch to a usable table, median of 5', percentile(launches, 0.5), 'ms', 2000);
  show('the same, slowest', Math.max(...launches), 'ms');
  for (const [place, times] of Object.entries({ table: inTable, form: inForm })) {
    show(`a key in the ${place}, median`, percentile(times, 0.5), 'ms');
    show(`a key in the ${place}, 95th percentile`, percentile(times, 0.95), 'ms', 50);
    show(`a key in the ${place}, slowest`, Math.max(...times), 'ms');
  }
  show(`filter, slowest of ${filters.length}`, Math.max(...filters), 'ms', 100);
  show(`sort, slowest of ${sorts.length}`, Math.max(...sorts), 'ms', 100);
  show(`undo, slowest of ${undos.length}`, Math.max(...undos), 'ms', 100);
  show('a paste of 1,000 rows, shown', paste.shown, 'ms', 1000);
  show('the same, written to 1,000 files', paste.saved, 'ms');
  show('undo of that paste', paste.undone, 'ms', 100);
  show('scrolling the table, tasks over 50 ms', tableTasks.length, '', 0);
  show('scrolling the gallery, tasks over 50 ms', galleryTasks.length, '', 0);
  show('heap, the most after any of these', Math.max(...heaps), 'MB', 300);
  await devTools.send('HeapProfiler.collectGarbage');
  await weighed(Promise.resolve());
  show('the same at the end, without its garbage', heaps.at(-1)!, 'MB');
  return keystrokes;
}

test('the editor, at 1,000 and 10,000 cards', async ({ editor }) => {
  const [few, many] = [await measure(editor, small), await measure(editor, large)];
  for (const place of ['table', 'form'] as const)
    report(`a key in the ${place}, 95th percentile, large against small`, many[place] / few[place], '×', { most: 1.5 });
});
