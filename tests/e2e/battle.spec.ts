import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { button, choose, inspector, jump, press } from '../support/screen';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

const held = (page: Page, card: string) => page.locator(`[data-card="${card}"]`).first();
const hpOf = (page: Page, unit: string) => page.locator(`[data-listed="${unit}"] [data-hp]`);
const fighter = (page: Page, unit: string) => page.locator(`[data-unit="${unit}"]`);
const position = (page: Page) => page.locator('[data-position]');
const editOutcome = (page: Page) => page.getByRole('status', { name: 'What the edit changed' });
const settled = (page: Page) => expect(page.locator('[data-arena]')).toHaveAttribute('aria-busy', 'false');

async function dragTo(card: Locator, target: Locator, offset = 0) {
  const { mouse } = card.page();
  const [from, to] = [(await card.boundingBox())!, (await target.boundingBox())!];
  await mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await mouse.down();
  await mouse.move(to.x + to.width / 2 + offset, to.y + to.height / 2, { steps: 2 });
}

async function playWithMostDice(page: Page, encounter: string) {
  await jump(page, encounter);
  await button(page, 'Play this encounter').click();
  await button(page, 'Tools').click();
  await button(page, 'Maximum').click();
}

test('a dragged card hurts only after its effect, enemy turns refuse input, and an edit replays', async ({
  editor,
}) => {
  const party = [{ unit: 'warrior', deck: ['strike', 'strike', 'strike'] }];
  editor.write(
    'encounters/duel.json',
    JSON.stringify({ id: 'duel', mode: 'lane', party, enemies: [{ unit: 'goblin' }] }),
  );
  const page = await editor.open();
  await playWithMostDice(page, 'duel');
  await button(page, 'Log').click();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);

  // At this size an attack reaches 142 px.
  await dragTo(held(page, 'strike'), fighter(page, 'goblin'), -160);
  await page.mouse.up();
  await expect(position(page)).toHaveText('1 / 1');
  await dragTo(held(page, 'strike'), fighter(page, 'goblin'), -125);
  await expect(page.locator('[data-expected]')).toHaveText('8 damage');
  await page.mouse.up();
  await page.clock.runFor(340);
  await expect(page.locator('[data-strike]')).toBeVisible();
  await expect(hpOf(page, 'goblin')).toHaveText('30/30');
  await page.clock.runFor(20);
  await expect(hpOf(page, 'goblin')).toHaveText('22/30');
  await expect(page.locator('.popup')).toHaveText('−8');
  await page.clock.runFor(600);
  await press(page, '1', '1');
  await page.clock.runFor(1000);

  await press(page, 'e');
  await expect(page.getByText('Goblin’s turn')).toBeVisible();
  await page.clock.runFor(1380);
  await expect(hpOf(page, 'warrior')).toHaveText('54/60');
  await press(page, 'e', '1', '1', 'a');
  await expect(button(page, 'End turn')).toBeDisabled();
  await page.clock.resume();
  await settled(page);
  await expect(position(page)).toHaveText('4 / 4');
  await page.getByText('Goblin loses 8 HP').first().click();
  await expect(page.locator('details[open]')).toContainText('= 8');

  await held(page, 'strike').click({ button: 'right' });
  await inspector(page).getByLabel('Amount').fill('2d6');
  await expect(hpOf(page, 'goblin')).toHaveText('6/30');
  await expect(editOutcome(page)).toContainText('Goblin HP 14 → 6');
  await inspector(page).getByLabel('Cost', { exact: true }).fill('2');
  await expect(editOutcome(page)).toContainText(/Stopped at step 3 \(Strike\).*energy/);
  await press(page, 'Ctrl+z');
  await expect(position(page)).toHaveText('4 / 4');
  editor.write('cards/shared/strike.json', '{ "id": "strike", "effects": [');
  await expect(editOutcome(page)).toContainText('Stopped at step 2');
});

test('on the grid: walking, an illegal card, an area and a push, the tools, and stepping back', async ({ editor }) => {
  const party = [{ unit: 'mage', at: [1, 3], deck: ['mage_fireball', 'strike'] }];
  const enemies = [
    { unit: 'goblin', at: [4, 3] },
    { unit: 'slime', at: [5, 4] },
  ];
  editor.write('encounters/duel.json', JSON.stringify({ id: 'duel', party, enemies }));
  const page = await editor.open();
  await playWithMostDice(page, 'duel');
  await expect(held(page, 'strike')).toHaveAccessibleDescription(/^Strike .*range/);
  await press(page, 'ArrowRight', 'ArrowRight', 'Enter');
  await settled(page);
  await expect(held(page, 'strike')).toHaveAccessibleDescription('');

  // The goblin is in range and within the drag's reach, but the pointer is on the slime.
  await dragTo(held(page, 'strike'), fighter(page, 'slime'));
  await page.mouse.up();
  await expect(page.getByRole('alert')).toContainText('range');
  await expect(position(page)).toHaveText('2 / 2');

  await dragTo(held(page, 'mage_fireball'), page.locator('[data-tile="5,3"]'));
  await expect(page.locator('.lit.area')).toHaveCount(5);
  await expect(page.locator('[data-expected]')).toHaveCount(2);
  await page.mouse.up();
  await expect(hpOf(page, 'slime')).toHaveText('32/40');
  await settled(page);

  await inspector(page).getByLabel('Put a card in the hand').fill('tail swipe');
  await press(page, 'Enter');
  await inspector(page).getByLabel('Energy').fill('5');
  await press(page, 'Enter');
  await held(page, 'enemy_tail_swipe').click();
  await expect(page.locator('.lit.arrival')).toHaveAttribute('style', /translate: 600% 300%/);
  await choose(page, 'Unit', 'Slime');
  await inspector(page).getByLabel('HP').fill('0');
  await press(page, 'Enter');
  await expect(page.locator('[data-listed=slime]')).toHaveAttribute('data-alive', 'false');

  await button(page, 'Log').click();
  await expectAccessible(page, 'a battle');
  await button(page, 'Go to step 2').click();
  await expect(hpOf(page, 'slime')).toHaveText('40/40');
  await press(page, ']');
  await expect(position(page)).toHaveText('3 / 6');
  await press(page, 'Shift+a', 's');
  await expect(page.getByText(/^(Victory|Defeat)$/).first()).toBeVisible();
});

test('in another game: real numbers, a choice, a potion and a split', async ({ editor }) => {
  for (const name of readdirSync(editor.root))
    if (name !== '.git') rmSync(join(editor.root, name), { recursive: true });
  cpSync('data/deckbuilder', editor.root, { recursive: true });
  const statuses = [{ status: 'STRENGTH', stacks: 2 }];
  const party = [{ unit: 'wanderer', deck: ['cut', 'read_the_trail', 'brace'], potions: ['bark_tea'], statuses }];
  const enemies = [{ unit: 'mud_heap', hp: 20, maxHp: 40 }];
  editor.write('encounters/duel.json', JSON.stringify({ id: 'duel', mode: 'lane', party, enemies }));
  const page = await editor.open();
  await jump(page, 'duel');
  await button(page, 'Play this encounter').click();
  await button(page, 'Speed ×1').click();
  await page.getByText('Instant').click();

  await expect(held(page, 'cut').locator('.raised')).toHaveText('8');
  await held(page, 'cut').click();
  await fighter(page, 'mud_heap').click();
  await page.getByText('Mud Heap loses 8 HP').click();
  await expect(page.locator('details[open]')).toContainText('6 base + 2 Strength = 8');

  await held(page, 'read_the_trail').click();
  await press(page, 'Enter');
  await expect(page.getByRole('group', { name: /^Choose 1 card/ })).toBeVisible();
  await expectAccessible(page, 'a choice');
  await page.locator('[data-option="brace"]').click();
  await expect(page.getByText('Wanderer discards Brace')).toBeVisible();
  await press(page, 'p', 'Enter');
  await expect(page.getByText('Wanderer uses Bark Tea')).toBeVisible();
  await press(page, 'e');
  await expect(page.getByRole('list', { name: 'Enemies' }).locator('.name')).toHaveText([/^Bog Leech/, /^Bog Leech/]);
});
