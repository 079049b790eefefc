import { expect, test } from '../support/editor';
import { button, cell, expectStored, press, problems } from '../support/screen';

test('a large workspace opens on the last table before the rest has arrived, and what is typed there is kept', async ({
  editor,
}) => {
  const columns = [
    { key: 'name', type: 'text' },
    { key: 'price', type: 'whole' },
    { key: 'next', type: 'reference', to: 'items' },
    { key: 'id' },
  ];
  editor.write('cardwright.json', JSON.stringify({ format: 2, tables: [{ id: 'items', name: 'Items', columns }] }));
  const fileOf = (at: number) => `records/items/i${at}.json`;
  // By name, the last file is the first row.
  for (let at = 0; at <= 3000; at++)
    editor.write(fileOf(at), JSON.stringify({ id: `i${at}`, name: `Item ${3000 - at}`, price: 1 }));
  let page = await editor.open();
  const remembered = page.waitForResponse((reply) =>
    /kept:table:topRows.*items/.test(reply.request().postData() ?? ''),
  );
  await button(page, 'Items').click();
  await remembered;

  test.skip(editor.host !== 'browser', 'Only a browser’s requests can be held up.');
  await editor.stop();
  let letThrough = () => {};
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.context().route(/workspace\.exchange/, (route) => held.then(() => route.continue()));
  page = await editor.restart();
  await expect(page.locator('[data-row="0"]')).toHaveAttribute('data-key', 'i3000');
  await expect(problems(page)).toHaveCount(0);
  await cell(page, 'i3000', 'price').click();
  await press(page, '7', 'Tab', 'i', '5', 'Enter', 'x', 'Enter');
  await expect(cell(page, 'i3000', 'price')).toHaveText('7');
  // Each would act on the rows that happen to be here.
  await press(page, 'Ctrl+a', 'Delete', 'Insert', 'Ctrl+k', '8');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(JSON.parse(editor.read(fileOf(3000)))).toMatchObject({ price: 1 });

  letThrough();
  await expectStored(editor, fileOf(3000), { price: 7, next: 'i5' });
  await expect(cell(page, 'i2999', 'price')).toHaveAttribute('title', /not a.* number/);
  await press(page, '9', 'Enter');
  await expectStored(editor, fileOf(2998), { price: 89 });

  await press(page, 'Ctrl+ArrowDown');
  await expect(page.getByRole('contentinfo').getByRole('status')).not.toHaveText('Saving…');
  await page.reload();
  await expect(cell(page, 'i0', 'price')).toHaveAttribute('aria-selected', 'true');
});
