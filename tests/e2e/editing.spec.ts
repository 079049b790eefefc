import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Card } from '#shared/schema/tables/cards';
import { expect, test } from '../support/editor';
import {
  button,
  cardFile,
  cell,
  cellBox,
  choose,
  expectClean,
  expectNoFaults,
  expectStored,
  face,
  jump,
  press,
  problems,
  rowKeys,
  typeInCell,
} from '../support/screen';

test('an edit shows on the face, undoes, redoes, survives a restart and is committed', async ({ editor }) => {
  let page = await editor.open();
  await typeInCell(page, 'warrior_cleave', 'effects', 'AREA_DAMAGE 2d6 (radius 1)');
  await press(page, 'ArrowUp');
  await expect(face(page)).toContainText('Deal 2d6 damage to enemies within 1.');
  await expect(cell(page, 'warrior_cleave', 'damage')).toHaveText('7.0');
  await expect(cell(page, 'warrior_cleave', 'effects')).toHaveAttribute(
    'title',
    /^Committed: AREA_DAMAGE 1d4\+1 \(radius 1\)$/m,
  );
  await expect(page.locator('[data-changed]')).toHaveCount(1);

  await press(page, 'Ctrl+z');
  await expect(face(page)).toContainText('Deal 1d4+1 damage');
  await expectClean(editor);
  await press(page, 'Ctrl+y');
  await expect(face(page)).toContainText('Deal 2d6 damage');
  await expectStored(editor, cardFile('warrior_cleave'), { effects: [{ amount: '2d6' }] });

  page = await editor.restart();
  await expect(cell(page, 'warrior_cleave', 'effects')).toHaveText('AREA_DAMAGE 2d6 (radius 1)');
  await button(page, 'Changes').click();
  await page.getByLabel('Commit message').fill('Make Cleave hit harder');
  await button(page, 'Commit 1 change').click();
  await expect(page.getByText('No changes')).toBeVisible();
  expect(editor.git('show', '--numstat', '--format=%s')).toBe(
    `Make Cleave hit harder\n\n1\t1\t${cardFile('warrior_cleave')}`,
  );
  await expect(page.getByRole('contentinfo')).toContainText(`main${editor.git('rev-parse', '--short', 'HEAD')}`);
});

test("changing a relic's value changes its line of relics.json and no other", async ({ editor }) => {
  const before = editor.read('relics.json');
  const page = await editor.open();
  await button(page, 'Relics').click();
  await typeInCell(page, 'ironHeart', 'value', '8');
  await expect.poll(() => editor.read('relics.json')).toBe(before.replace('"value": 6', '"value": 8'));

  await cell(page, 'vampire', 'starting').locator('svg').click();
  await cell(page, 'vampire', 'inPool').click({ position: { x: 60, y: 10 } });
  await press(page, 'Space');
  await expectStored(editor, 'relics.json', { startingRelic: 'vampire', relicPool: ['energyCore', 'goldIdol'] });
  await expect(cell(page, 'ironHeart', 'starting')).toHaveText('No');
});

test('the keyboard moves, edits, cancels and picks from a list', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_battle_cry', 'name').click();
  await press(page, 'ArrowDown', 'ArrowDown', 'Tab', 'Tab');
  await page.keyboard.type('ra');
  await press(page, 'Tab', '9', 'Escape', 'ArrowRight', 'F2');
  await page.keyboard.type('-3');
  await press(page, 'Enter');
  await expectStored(editor, cardFile('warrior_cleave'), { rarity: 'rare', cost: 1, range: [1, 3] });
  // The row stays where it was, although rare cards sort later.
  expect((await rowKeys(page))[2]).toBe('warrior_cleave');

  await press(page, 'Ctrl+ArrowDown');
  await expect(page.locator('[data-row="128"] [aria-selected=true]')).toBeInViewport();
});

test('notation is completed, and a flat number offers dice with that mean', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_strike', 'effects').click();
  await page.keyboard.type('dam');
  await press(page, 'Tab', '7');
  await expect(page.getByRole('option').first()).toHaveText('2d6 mean 7');
  await press(page, 'ArrowDown', 'Enter');
  await page.keyboard.type(' + deb');
  await press(page, 'Tab');
  await page.keyboard.type('poi');
  await press(page, 'Tab');
  await page.keyboard.type('2, 3 turns)');
  await expect(cellBox(page)).toHaveValue('DAMAGE 2d6 + DEBUFF (POISON 2, 3 turns)');
  await press(page, 'Enter');
  const effects = [
    { type: 'DAMAGE', amount: '2d6' },
    { type: 'DEBUFF', status: 'POISON', stacks: 2, turns: 3 },
  ];
  await expectStored(editor, cardFile('warrior_strike'), { effects });

  await typeInCell(page, 'warrior_defend', 'effects', 'SHIELD 5');
  await expectStored(editor, cardFile('warrior_defend'), { effects: [{ type: 'SHIELD', amount: 5 }] });
});

test('text that does not parse stays in its cell with the reason, until it is mended', async ({ editor }) => {
  const page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'effects', 'DAMGE 2d6');
  await press(page, 'ArrowUp');
  await expect(cell(page, 'warrior_strike', 'effects')).toHaveText('DAMGE 2d6');
  await expect(page.getByRole('alert')).toContainText('Did you mean DAMAGE?');
  await expect(problems(page)).toContainText('1 warning');
  await expectClean(editor);

  await press(page, 'F2', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'A', 'Enter');
  await expectStored(editor, cardFile('warrior_strike'), { effects: [{ amount: '2d6' }] });
  await expectNoFaults(page);

  // Undo goes back to the old value, and never to text that was refused.
  await press(page, 'Ctrl+z');
  await expectClean(editor);
  await button(page, 'Rules').click();
  await page.getByRole('tab', { name: 'Constants' }).click();
  const value = page.locator('[data-key] [data-column=value]').first();
  const old = await value.innerText();
  for (const text of ['-1', '9']) {
    await value.click();
    await page.keyboard.type(`${text}\n`);
    await expect(value).toHaveText(text);
  }
  await press(page, 'Ctrl+z');
  await expect(value).toHaveText(old);
  await expect(button(page, 'Undo')).toBeDisabled();
  await expectNoFaults(page);
});

test('fill down and bulk edit change a range, each in one undo step', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_heavy_blow', 'cost').hover();
  await page.mouse.down();
  await cell(page, 'warrior_iron_will', 'range').hover();
  await page.mouse.up();
  await press(page, 'Ctrl+d');
  await expectStored(editor, cardFile('warrior_iron_defense'), { cost: 2, range: [1, 1] });
  await expectStored(editor, cardFile('warrior_iron_will'), { cost: 2, range: [1, 1] });
  await press(page, 'Ctrl+z');
  await expectClean(editor);

  await button(page, 'Bulk edit').click();
  await choose(page, 'Change', 'Add or subtract');
  await page.getByRole('textbox', { name: 'Value' }).fill('-2');
  await expect(page.getByRole('dialog')).toContainText('Iron Defense: It must be 0 or more.');
  await page.getByRole('textbox', { name: 'Value' }).fill('-1');
  await expect(page.getByRole('dialog')).toContainText('Heavy Blow: cost 2 → 1');
  await button(page, 'Apply').click();
  await expectStored(editor, cardFile('warrior_iron_will'), { cost: 0 });
  await button(page, 'Undo').click();
  await expectClean(editor);
});

test('search, filters and sorting choose the rows, and the gallery shows the same ones', async ({ editor }) => {
  const page = await editor.open();
  await button(page, /^Mage/).click();
  await page.getByRole('textbox', { name: 'Search' }).fill('rare');
  await expect(cell(page, 'mage_meteor', 'name')).toBeVisible();
  await expect(page.locator('[data-key] [data-column=rarity]').filter({ hasNotText: 'Rare' })).toHaveCount(0);
  await page.getByRole('textbox', { name: 'Search' }).fill('exhaust');
  const exhausting = (JSON.parse(editor.cli('list', 'cards', '--json').stdout) as Card[])
    .filter(({ pool, exhaust }) => pool === 'mage' && exhaust)
    .map(({ id }) => id);
  expect(exhausting).not.toEqual([]);
  await expect.poll(async () => new Set(await rowKeys(page))).toEqual(new Set(exhausting));
  await page.getByRole('textbox', { name: 'Search' }).fill('slow');
  await page.getByRole('columnheader', { name: 'Damage' }).getByRole('button').dblclick();
  await expect
    .poll(() => rowKeys(page))
    .toEqual(['mage_blizzard', 'mage_frost_bolt', 'mage_ice_shard', 'mage_ice_wall']);

  await button(page, 'Filter').click();
  await page
    .getByRole('group', { name: 'Rarity' })
    .getByText(/^Common/)
    .click();
  await press(page, 'Escape');
  await button(page, 'Gallery').click();
  await expect(page.getByRole('listbox', { name: 'Gallery' }).getByRole('option')).toHaveText([
    /Frost Bolt/,
    /Ice Shard/,
  ]);

  await jump(page, 'rogue_shiv');
  await expect(page.getByRole('option', { selected: true })).toContainText('Shiv');
  await expect(page.getByRole('option', { selected: true })).toBeInViewport();
});

test('columns are chosen and resized, and stay so', async ({ editor }) => {
  let page = await editor.open();
  const edge = await page.getByRole('columnheader', { name: 'Name' }).boundingBox();
  const [x, y] = [(edge?.x ?? 0) + (edge?.width ?? 0) - 3, (edge?.y ?? 0) + 10];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y);
  await page.mouse.up();
  await button(page, 'Columns').click();
  await page.getByRole('checkbox', { name: 'Pool' }).uncheck();
  await page.getByRole('checkbox', { name: 'Archetype' }).check();
  await expect.poll(() => editor.readConfig('settings.json')).toContain('archetype');

  page = await editor.restart();
  await cell(page, 'warrior_rage', 'name').click();
  await press(page, 'End');
  await expect(cell(page, 'warrior_rage', 'archetype')).toHaveText('Berserker');
  await expect(cell(page, 'warrior_rage', 'name')).toBeInViewport({ ratio: 1 });
  await expect(cell(page, 'warrior_rage', 'pool')).toHaveCount(0);
  await expect(cell(page, 'warrior_rage', 'name')).toHaveCSS('width', `${(edge?.width ?? 0) + 60}px`);
});

test('cards are added, duplicated and deleted', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_cleave', 'name').click();
  await button(page, 'Add card').click();
  await page.getByRole('dialog').getByLabel('Name').fill('방패 밀치기');
  await press(page, 'Enter');
  await expectStored(editor, cardFile('warrior_방패_밀치기'), { name: '방패 밀치기', pool: 'warrior', cost: 1 });

  await press(page, 'Ctrl+Shift+d');
  await expect
    .poll(async () => (await rowKeys(page)).slice(2, 5))
    .toEqual(['warrior_cleave', 'warrior_방패_밀치기', 'warrior_방패_밀치기_copy']);
  await press(page, 'Shift+Space', 'Delete');
  await expect(cell(page, 'warrior_방패_밀치기_copy', 'name')).toHaveCount(0);
  await expect.poll(() => editor.git('status', '--porcelain')).toBe(`?? ${cardFile('warrior_방패_밀치기')}`);
});

test('deleting a card in use shows where first, and takes it out of the deck', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_strike', 'name').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('Warrior Unit · Deck ×2');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => editor.read('units/warrior.json')).not.toContain('warrior_strike');
  expect(existsSync(join(editor.root, cardFile('warrior_strike')))).toBe(false);

  await button(page, 'Undo').click();
  await expectClean(editor);
  expect((await rowKeys(page))[11]).toBe('warrior_strike');
});

test('renaming an id moves its file and rewrites every reference, in one undo step', async ({ editor }) => {
  const page = await editor.open();
  await cell(page, 'warrior_strike', 'name').click();
  await press(page, 'End');
  await typeInCell(page, 'warrior_strike', 'id', 'WARRIOR_DEFEND');
  await expect(cell(page, 'warrior_strike', 'id')).toHaveAttribute('title', /taken by Defend/);
  await typeInCell(page, 'warrior_strike', 'id', 'warrior_slash');
  await expectStored(editor, cardFile('warrior_slash'), { id: 'warrior_slash', name: 'Strike' });
  await expect
    .poll(() => editor.read('units/warrior.json').match(/warrior_s(lash|trike)/g))
    .toEqual(['warrior_slash', 'warrior_slash']);
  expect((await rowKeys(page))[11]).toBe('warrior_slash');
  await expectNoFaults(page);
  await press(page, 'Ctrl+z');
  await expectClean(editor);

  await jump(page, 'fire');
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('불');
  await press(page, 'Enter');
  await expectStored(editor, cardFile('mage_inferno'), { element: '불', effects: [{ scale: { element: '불' } }] });
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue('Fire');
  expect(editor.cli('check')).toMatchObject({ status: 0 });
});
