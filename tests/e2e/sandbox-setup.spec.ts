import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { goTo } from '../support/lock-screen';
import { button, choose, expectStored, inspector, jump, press } from '../support/screen';

async function dragOver(page: Page, ...tiles: string[]) {
  for (const [index, tile] of tiles.entries()) {
    await page.locator(`[data-tile="${tile}"]`).hover({ force: true });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function saveAs(page: Page, name: string) {
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await press(page, 'Enter');
}

test('paints and saves an encounter, tries a card, and keeps the trial as a scenario that an edit breaks', async ({
  editor,
}) => {
  const page = await editor.open();
  await button(page, 'Sandbox').click();
  await dragOver(page, '0,0', '2,0');
  await dragOver(page, '2,3', '3,2');
  await press(page, '2', 'ArrowDown', 'Space', 'ArrowUp', 'Enter', 'ArrowRight', 'Enter');
  await press(page, 'ArrowRight', 'Shift+ArrowRight');
  await choose(page, 'Deck', 'Berserker');
  await button(page, 'Save as an encounter').click();
  await saveAs(page, 'My Fight');
  await expectStored(editor, 'encounters/my_fight.json', {
    party: [{ unit: 'warrior', readyDeck: 'berserker', at: [4, 2] }, {}, {}],
    walls: expect.arrayContaining([
      [0, 0],
      [1, 0],
      [2, 0],
    ]),
    pits: [
      [3, 3],
      [5, 2],
      [6, 2],
    ],
  });

  // An unsaved pit outlives a reload, and saving it keeps the enemies that were set meanwhile.
  await dragOver(page, '0,6');
  editor.cli('set', 'encounters', 'my_fight', 'enemies=Slime @8:1, Slime @8:5');
  await page.reload();
  await goTo(page, 'Sandbox');
  await button(page, 'Save changes').click();
  await expectStored(editor, 'encounters/my_fight.json', {
    enemies: [{ unit: 'slime' }, { unit: 'slime' }],
    pits: expect.arrayContaining([[0, 6]]),
  });

  await button(page, 'Start battle').click();
  await expect(page.getByRole('heading', { name: 'My Fight' })).toBeVisible();
  await press(page, 's', 'e', 's');
  const position = page.locator('[data-position]');
  await expect(position).not.toHaveText('0 / 0');
  const progress = await position.innerText();

  await jump(page, 'try volt bolt');
  const openBattles = page.getByRole('group', { name: 'Open battles' });
  await openBattles.getByRole('button', { name: 'My Fight' }).click();
  await expect(position).toHaveText(progress);
  await openBattles.getByRole('button', { name: /Volt Bolt/ }).click();
  await expect(page.getByRole('complementary').getByRole('heading', { name: 'Volt Bolt' })).toBeVisible();
  await button(page, 'Autoplay').click();
  await page.getByRole('menuitem', { name: /AI plays this turn/ }).click();
  await button(page, 'Save as a scenario').click();
  await saveAs(page, 'Free Hit');
  await expectStored(editor, 'scenarios/free_hit.json', {
    steps: expect.arrayContaining([expect.objectContaining({ play: 'mage_volt_bolt' })]),
  });

  await button(page, 'Show scenarios').click();
  editor.cli('set', 'cards', 'mage_volt_bolt', 'effects.0.amount=9');
  const row = page.getByRole('listitem', { name: 'Free Hit' });
  await expect(row).toContainText(/slime\.hp: expected \d+, actual \d+/);
  expect(editor.cli('check')).toMatchObject({ status: 1, stdout: expect.stringContaining('Scenario "Free Hit"') });
  await row.getByRole('button', { name: 'Accept the new outcome' }).click();
  await expect(row.getByRole('img', { name: 'Passes' })).toBeVisible();
});

test('wins a fight in a run, takes a card, and buys a relic with the gold', { tag: '@long' }, async ({ editor }) => {
  editor.cli('set', 'runs', 'the_spire', 'gold=50', 'map=Combat (Goblin Scout) > Shop > Boss (Cellar Slime)');
  const page = await editor.open();
  await jump(page, 'the_spire');
  await button(page, 'Play this run').click();
  await button(page, 'Begin the run').click();
  await button(page, 'Floor 1: Combat').click();
  await expect(button(page, 'As designed')).toBeDisabled();
  const position = page.locator('[data-position]');
  await press(page, 's', 'e', 's');
  await button(page, 'Start again').click();
  await expect(position).toHaveText('0 / 0');
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click();
  await expect(position).toHaveText('1 / 1');

  // The fight waits while a card is tried, through a new id for one of its cards, and through a reload.
  await jump(page, 'try Flurry');
  await button(page, 'Back to the set-up').click();
  await jump(page, 'warrior_strike');
  await inspector(page).getByRole('textbox', { name: 'Id', exact: true }).fill('warrior_blow');
  await press(page, 'Enter');
  await expectStored(editor, 'cards/warrior/warrior_blow.json', { id: 'warrior_blow' });
  await page.reload();
  await goTo(page, 'Sandbox');
  await page.getByRole('tab', { name: 'Run' }).click();
  await button(page, 'Back to the battle').click();
  await expect(position).toHaveText('1 / 1');
  await button(page, 'Start again').click();
  await press(page, 's');
  await button(page, 'Autoplay').click();
  await page.getByRole('menuitem', { name: /AI plays the rest/ }).click();
  await press(page, 's');
  await button(page, 'Continue').click();
  await button(page, /^Take /)
    .first()
    .click();
  await expect(button(page, '11 cards')).toBeVisible();
  await expect(page.getByText('Tools or retries were used')).toBeVisible();

  await button(page, 'Floor 2: Shop').click();
  const relics = page.getByRole('group', { name: 'Relics' }).getByRole('img');
  await expect(relics).toHaveCount(1);
  await button(page, /for 60 gold$/).click();
  await expect(relics).toHaveCount(2);
  await expect(page.getByRole('img', { name: '5 gold', exact: true })).toBeVisible();
  await expect(button(page, /for 60 gold Sold$/)).toBeDisabled();
  await expect(button(page, /for 30 gold$/).first()).toBeDisabled();

  await expectAccessible(page, 'the shop');
  await button(page, 'Leave the shop').click();
  await button(page, 'Autoplay').click();
  await page.getByRole('menuitem', { name: 'AI plays the rest of the run' }).click();
  await expect(page.getByRole('heading', { name: 'Run cleared' })).toBeVisible();

  // The AI would win this fight, but it is lost already.
  await button(page, 'New run').click();
  await button(page, 'Begin the run').click();
  await button(page, 'Floor 1: Combat').click();
  await button(page, 'Tools').click();
  await inspector(page).getByLabel('HP').fill('0');
  await press(page, 'Enter');
  await button(page, 'Back to the map').click();
  await button(page, 'Autoplay').click();
  await page.getByRole('menuitem', { name: 'AI plays the rest of the run' }).click();
  await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
});
