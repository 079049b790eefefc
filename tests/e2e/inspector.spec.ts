import { expect, test } from '../support/editor';
import {
  button,
  cardFile,
  cell,
  choose,
  expectClean,
  expectStored,
  face,
  inspector,
  jump,
  press,
} from '../support/screen';

test('the form edits as you type, and a typed word is one undo step', async ({ editor }) => {
  const page = await editor.open();
  await page.getByRole('textbox', { name: 'Name', exact: true }).click();
  await press(page, 'End');
  await page.keyboard.type(' of Rome');
  await expect(face(page)).toContainText('Battle Cry of Rome');
  await press(page, 'Ctrl+z');
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Battle Cry');
  await expectClean(editor);

  await page.getByRole('textbox', { name: 'Range' }).fill('');
  await page.keyboard.type('2~4');
  const tilesInRange = async () =>
    (await inspector(page).locator('[data-shows=range]').getAttribute('d'))!.split('M').length - 1;
  await expect.poll(tilesInRange).toBe(0);
  await choose(page, 'Target', 'Ally');
  await expect.poll(tilesInRange).toBe(8 + 12 + 16);
  await choose(page, 'State', 'Draft');
  await page.getByRole('textbox', { name: 'Hand-written text' }).fill('Shout <b>loudly</b>.');
  await expect(face(page)).toContainText('Shout <b>loudly</b>.');
  await expect(face(page)).toContainText('Draft');
  await expectStored(editor, cardFile('warrior_battle_cry'), { range: [2, 4], target: 'ally', state: 'draft' });

  // A box that is selected while the form still shows the last card stays selected when the form catches up.
  const row = await cell(page, 'warrior_cleave', 'name').elementHandle();
  const selectedIn = await page
    .getByRole('textbox', { name: 'Name', exact: true })
    .evaluate(async (box: HTMLInputElement, next) => {
      for (const type of ['mousedown', 'mouseup']) next?.dispatchEvent(new MouseEvent(type, { bubbles: true }));
      await Promise.resolve();
      const { value } = box;
      box.select();
      return value;
    }, row);
  expect(selectedIn).toBe('Battle Cry');
  await page.keyboard.type('Sweep');
  await expect(cell(page, 'warrior_cleave', 'name')).toHaveText('Sweep');
});

test('effects are added, given options, reordered and removed, each with the fields of its type', async ({
  editor,
}) => {
  const page = await editor.open();
  const effect = (position: number) => page.getByRole('group', { name: `Effect ${position}` });
  await cell(page, 'warrior_strike', 'name').click();
  await expect(effect(1).getByRole('textbox')).toHaveCount(1);
  await effect(1).getByLabel('Amount').fill('7');
  await effect(1).getByRole('button', { name: '2d6' }).click();
  await page.getByRole('region', { name: 'Dice' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('region', { name: 'Dice' })).toContainText('2 to 12, mean 7.0');
  await expect(page.getByRole('region', { name: 'Dice' }).locator('rect[class*=element]')).toHaveCount(11);

  await effect(1).getByRole('button', { name: 'Option' }).click();
  await page.getByRole('menuitem', { name: 'Tag combo' }).click();
  await button(page, 'Add effect').click();
  await page.getByRole('menuitem', { name: 'Debuff', exact: true }).click();
  await effect(2).getByLabel('Turns').fill('x');
  await expect(effect(2)).toContainText('neither');
  await effect(2).getByLabel('Turns').fill('3');
  await press(page, 'Alt+ArrowUp');
  await expect(effect(1).getByLabel('Turns')).toBeFocused();
  await expect(cell(page, 'warrior_strike', 'effects')).toHaveText(
    'DEBUFF (WEAKNESS 3 turns) + DAMAGE 2d6 (strike→+2)',
  );

  await effect(1).getByRole('button', { name: 'Move down' }).click();
  await effect(2).getByRole('button', { name: 'Remove' }).press('Enter');
  await expect(effect(1).getByRole('combobox').first()).toBeFocused();
  await choose(page, 'Effect 1', 'Area damage');
  await expectStored(editor, cardFile('warrior_strike'), {
    effects: [{ type: 'AREA_DAMAGE', amount: '2d6', radius: 1, combos: [{ tag: 'strike' }] }],
  });

  // The line, the drop-downs and the text are one definition.
  const line = inspector(page).getByRole('textbox', { name: 'Abilities' });
  await line.pressSequentially('when self disc');
  await press(page, 'Tab');
  await page.keyboard.type('this card: DRAW 1');
  await press(page, 'Enter');
  await page.getByRole('group', { name: 'Ability 1' }).getByRole('button', { name: 'One more' }).click();
  await expect(line).toHaveValue('when self discards this card: DRAW 2');
  await expect(face(page)).toContainText('Whenever you discard this card, draw 2 cards.');
});

test('art replaces the emblem, and a file that is no image is refused', async ({ editor }) => {
  const page = await editor.open();
  const picture = await face(page).screenshot();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('text') });
  await expect(page.getByRole('alert')).toContainText('notes.png');
  await page.locator('input[type=file]').setInputFiles({ name: '함성.png', mimeType: 'image/png', buffer: picture });
  await expect(face(page).locator('img')).toHaveAttribute('src', `data:image/png;base64,${picture.toString('base64')}`);
  await expectStored(editor, cardFile('warrior_battle_cry'), { art: 'art/함성.png' });

  await button(page, 'Changes').click();
  await button(page, 'Commit 1 change').click();
  await expectClean(editor);
});

test('a deck is built and intents are edited, and a card says who uses it', async ({ editor }) => {
  const page = await editor.open();
  await jump(page, 'goblin');
  await page.getByLabel('Add a card to the deck').fill('claw');
  await press(page, 'Enter');
  await button(page, 'One more Claw').click();
  await button(page, 'One fewer Slash').click();
  await page.getByRole('group', { name: 'Intents 1' }).getByLabel('Value').fill('9');
  await page.getByRole('group', { name: 'Intents 3' }).getByRole('button', { name: 'Remove' }).click();
  await expectStored(editor, 'units/goblin.json', {
    deck: ['enemy_slash', 'enemy_stab', 'enemy_dodge', 'enemy_throw', 'enemy_claw', 'enemy_claw'],
    intents: [
      { kind: 'Attack', value: 9 },
      { kind: 'Defend', value: 4 },
    ],
  });

  await inspector(page).getByText('Claw', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Used by' }).getByRole('button')).toHaveText([
    /Dragon Whelp/,
    /Goblin/,
  ]);
});
