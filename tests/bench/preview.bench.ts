import { test } from '../support/editor';
import { button } from '../support/screen';
import { report } from './figures';

test('the preview of a sheet of 10,000 rows', async ({ editor }) => {
  const rows = Array.from(
    { length: 10_000 },
    (_, at) => `Card ${at},${at % 4},Rare,DAMAGE ${1 + (at % 9)},Artist ${at % 7}`,
  );
  const buffer = Buffer.from(['Name,Cost,Rarity,Effects,Artist', ...rows].join('\n'));
  const page = await editor.open();
  await button(page, 'Import…').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files…').click()]);
  const timed = async (label: string, act: () => Promise<void>, count: string) => {
    const start = performance.now();
    await act();
    await page.getByText(`Import ${count} records`).waitFor();
    report(label, performance.now() - start, 'ms');
  };
  await timed(
    '10,000 rows, shown',
    () => chooser.setFiles({ name: 'cards.csv', mimeType: 'text/csv', buffer }),
    '10,000',
  );
  await timed('the same, after a correction', () => page.getByLabel('Row 3', { exact: true }).click(), '9,999');
});
