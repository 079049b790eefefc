// Habits that designers bring from Excel.
import { expect, test } from '../support/editor';
import {
  button,
  cardFile,
  cell,
  cellBox,
  expectClean,
  expectStored,
  face,
  jump,
  paste,
  press,
  problems,
  rowKeys,
  typeInCell,
} from '../support/screen';

test('new cards are typed across the empty row, and Enter returns to its start', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_cleave', 'name').click();
  await press(page, 'Ctrl+ArrowDown', 'ArrowDown');
  await page.keyboard.type('Slash');
  for (const text of ['Warrior', 'Rare', '2']) {
    await press(page, 'Tab');
    await page.keyboard.type(text);
  }
  await press(page, 'Enter');
  await page.keyboard.type('One\nTwo\n');

  await expectStored(editor, 'cards/warrior/slash.json', { name: 'Slash', pool: 'warrior', rarity: 'rare', cost: 2 });
  await expectStored(editor, cardFile('two'), { name: 'Two' });
  await expectStored(editor, cardFile('one'), { name: 'One' });
  expect((await rowKeys(page)).slice(-3)).toEqual(['slash', 'one', 'two']);
});

test('an arrow leaves a cell that was typed over, and so does a change of screen', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_cleave', 'cost').click();
  await press(page, '3', 'ArrowRight', '2', 'ArrowRight');
  await page.keyboard.type('DRAW 2. Exhaust');
  await press(page, 'Ctrl+2');
  await expectStored(editor, cardFile('warrior_cleave'), { cost: 3, range: [2, 2], effects: [{ type: 'DRAW' }] });
  await press(page, 'Ctrl+1');
  await expect(cell(page, 'warrior_cleave', 'effects')).toHaveText('DRAW 2 Exhaust');
});

test('a value typed on the way to a wrong one is not kept, and Esc takes the typing back', async ({ editor }) => {
  const page = await editor.open();
  const retype = async (name: string, text: string) => {
    await page.getByRole('textbox', { name, exact: true }).selectText();
    await page.keyboard.type(text);
  };
  await cell(page, 'warrior_heavy_blow', 'name').click();
  await retype('Amount', '2d8+1d4');
  await retype('Name', 'Oops');
  await expect(page.getByRole('textbox', { name: 'Amount' })).toHaveValue('2d8+1d4');
  await press(page, 'Escape');
  await retype('Cost', '1.5');
  await press(page, 'F6');

  await expect(cellBox(page)).toBeFocused();
  await expect(cell(page, 'warrior_heavy_blow', 'cost')).toHaveText('1.5');
  await expect(page.getByRole('contentinfo').getByRole('status')).toHaveText('Some typed text is not saved');
  await expect(face(page)).toContainText(/^Heavy Blow.*Deal 2d6 damage.*2$/);
  await expectClean(editor);
});

test('unsaved text follows its record through a rename made outside', async ({ editor }) => {
  const page = await editor.open();
  await typeInCell(page, 'warrior_cleave', 'effects', 'DRAWW 2');
  await expect(problems(page)).toContainText('1 warning');
  editor.cli('set', 'cards', 'warrior_cleave', 'id=warrior_sweep');
  await expect(cell(page, 'warrior_sweep', 'effects')).toHaveText('DRAWW 2');
});

test('a sheet with headers and no ids finds its cards by name, and says which names are not enough', async ({
  editor,
}) => {
  const page = await editor.open();
  await cell(page, 'warrior_battle_cry', 'name').click();
  await paste(page, '이름\t비용\r\nheavy blow\t3\r\nFireball\t0\r\nZap\t2\r\n');
  await page.getByRole('dialog').getByRole('gridcell', { name: 'Fireball' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('mage_fireball');
  await page.getByRole('button', { name: 'Import 2 records' }).click();
  await expectStored(editor, cardFile('warrior_heavy_blow'), { name: 'Heavy Blow', cost: 3 });
  await expectStored(editor, cardFile('zap'), { cost: 2 });
  expect(editor.git('status', '--porcelain')).toBe(` M ${cardFile('warrior_heavy_blow')}\n?? ${cardFile('zap')}`);
});

test('a whole row is copied with the fields that have no column on screen', async ({ editor }) => {
  const page = await editor.open();
  await jump(page, 'mage_flame_jet');
  await expect(cellBox(page)).toBeFocused();
  await press(page, 'Shift+Space', 'Ctrl+c', 'Ctrl+ArrowDown', 'ArrowDown', 'Ctrl+v');
  await expectStored(editor, cardFile('mage_flame_jet_2'), {
    name: 'Flame Jet',
    element: 'fire',
    archetype: 'element_stack',
  });
});

test('half of a rename cannot be committed, an error is warned of, and a broken rules.json is not shown as no rules', async ({
  editor,
}) => {
  editor.cli('set', 'cards', 'warrior_strike', 'id=warrior_hit');
  const page = await editor.open();
  await button(page, 'Changes').click();
  await page.getByRole('checkbox', { name: 'Commit Warrior' }).uncheck();
  await expect(page.getByRole('checkbox', { name: 'Commit Strike' })).not.toBeChecked();
  await expect(button(page, 'Commit 0 changes')).toBeDisabled();
  editor.write('cards/shared/jab.json', JSON.stringify({ id: 'jab', name: 'Jab', pool: 'shared', cost: 'many' }));
  await expect(page.getByText('This commit would have 1 error')).toContainText('"many" is not a number');

  editor.write('rules.json', `{${editor.read('rules.json')}`);
  await button(page, 'Rules').click();
  await button(page, 'Open the file').click();
  await expect(page.getByRole('dialog')).toContainText('Line 1: Broken JSON');
});
