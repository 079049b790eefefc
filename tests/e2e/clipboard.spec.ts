import { expect, test } from '../support/editor';
import { button, cardFile, cell, expectClean, expectStored, paste, press, rowKeys } from '../support/screen';

test('a block from Excel lands in its cells, keeps what cannot be read, and is one undo step', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_cleave', 'cost').click();
  await paste(page, '2\t1~2\t"DAMAGE 2d6\n+ DRAW 1"\r\n0\t01월 03일\t1d6+2 실드 + 힘 2 (3턴)\r\n');

  await expectStored(editor, cardFile('warrior_cleave'), {
    cost: 2,
    range: [1, 2],
    effects: [{ amount: '2d6' }, { type: 'DRAW' }],
  });
  await expectStored(editor, cardFile('warrior_defend'), {
    cost: 0,
    range: [0, 0],
    effects: [{ type: 'SHIELD' }, { status: 'STRENGTH', stacks: 2, turns: 3 }],
  });
  await expect(cell(page, 'warrior_defend', 'range')).toHaveText('01월 03일');
  await expect(page.getByRole('alert')).toContainText('1 cell could not be read');

  await press(page, 'Ctrl+z');
  await expect(cell(page, 'warrior_defend', 'range')).toHaveText('0');
  await expectClean(editor);
});

test('one value fills the selection, and rows past the end become new cards', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_cleave', 'cost').click();
  await cell(page, 'warrior_heavy_blow', 'cost').click({ modifiers: ['Shift'] });
  await paste(page, '3\r\n');
  for (const id of ['warrior_cleave', 'warrior_defend', 'warrior_heavy_blow'])
    await expectStored(editor, cardFile(id), { cost: 3 });

  await press(page, 'Ctrl+End', 'Home', 'ArrowDown');
  await paste(page, 'Zap\t마법사\tRare\t2\t1-3\tDAMAGE 9\r\n"Ace" of Spades\tRogue\t일반\t0\t1\tDRAW 1\r\n');
  await expectStored(editor, cardFile('mage_zap'), {
    name: 'Zap',
    rarity: 'rare',
    range: [1, 3],
    effects: [{ amount: 9 }],
  });
  await expectStored(editor, cardFile('rogue_ace_of_spades'), { name: '"Ace" of Spades', cost: 0 });
  await expect.poll(async () => (await rowKeys(page)).slice(-2)).toEqual(['mage_zap', 'rogue_ace_of_spades']);

  // The add row only adds, even under a header and with names that other cards have.
  await button(page, /^Mage/).click();
  await cell(page, 'mage_zap', 'name').click();
  await press(page, 'Ctrl+End', 'Home', 'ArrowDown');
  await paste(page, 'Name\tCost\tEffects\r\nIron Will\t4\tSHIELD 5\r\nZap\t5\tDRAW 2\r\n');
  await expectStored(editor, cardFile('mage_iron_will'), { pool: 'mage', cost: 4, range: [0, 0] });
  await expectStored(editor, cardFile('mage_zap_2'), { cost: 5, range: [0, 0] });
  await expectStored(editor, cardFile('mage_zap'), { cost: 2 });
  expect(editor.git('status', '--porcelain', cardFile('warrior_iron_will'))).toBe('');

  // A column of amounts goes to the rows from the selection on, and a header that is not ours becomes a column.
  await cell(page, 'mage_zap', 'cost').click();
  await paste(page, 'Damage\r\n12\r\n');
  await expectStored(editor, cardFile('mage_zap'), { cost: 2, effects: [{ amount: 12 }] });
  await paste(page, 'Name\tArtist\r\nMeteor\tJo\r\n');
  await button(page, 'Import 1 record').click();
  await expectStored(editor, cardFile('mage_meteor'), { Artist: 'Jo' });
});

test('copied cells are a table for Excel, in which text stays text', async ({ editor }) => {
  editor.cli('set', 'cards', 'warrior_battle_cry', 'name==1+1', 'range=1-3');
  const page = await editor.open();
  await cell(page, 'warrior_battle_cry', 'name').click();
  await cell(page, 'warrior_body_slam', 'range').click({ modifiers: ['Shift'] });
  await press(page, 'Ctrl+c');

  const [text, html] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(['text/plain', 'text/html'].map(async (type) => (await item?.getType(type))?.text()));
  });
  expect(text?.replaceAll('\r', '')).toBe("'=1+1\tWarrior\tCommon\t1\t1~3\nBody Slam\tWarrior\tCommon\t1\t1\n");
  expect(html).toContain('>1~3</td>');

  await cell(page, 'warrior_cleave', 'name').click();
  await press(page, 'Ctrl+v');
  await expectStored(editor, cardFile('warrior_cleave'), { name: '=1+1', range: [1, 3] });
});

test('the whole table, copied with headers and pasted back in another order, changes only what was edited', async ({
  editor,
}) => {
  const page = await editor.open({ language: 'ko' });
  await cell(page, 'warrior_cleave', 'name').click();
  await press(page, 'Ctrl+a');
  await cell(page, 'warrior_cleave', 'name').click({ button: 'right' });
  await page.getByRole('menuitem', { name: '머리글과 함께 복사' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('enemy_throw');

  const [header, ...rows] = (await page.evaluate(() => navigator.clipboard.readText())).trim().split(/\r?\n/);
  expect(rows).toHaveLength(129);
  await cell(page, 'warrior_defend', 'cost').click();
  await paste(
    page,
    [header, ...rows.reverse()].join('\r\n').replace('운석 낙하\t마법사\t희귀\t3', '운석 낙하\t마법사\t희귀\t4'),
  );
  await expect.poll(() => editor.git('diff', '--numstat')).toBe(`1\t1\t${cardFile('mage_meteor')}`);
  expect(editor.git('status', '--porcelain')).toBe(` M ${cardFile('mage_meteor')}`);
});
