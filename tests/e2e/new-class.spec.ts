import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { cardAt, LinkedGame } from '../support/linked-games';
import { button, choose, expectStored, face, inspector, jump, paste, press, problems } from '../support/screen';

const moreCards = [
  ['Bark Skin', 1, '0', 'SHIELD 2d4. nature(1)'],
  ['Wild Growth', 1, '0', 'DRAW 1. nature(2)'],
  ['Vine Whip', 1, '1~3', 'DAMAGE 1d6 + PULL 1'],
  ['Entangle', 1, '1~3', 'DEBUFF (ROOT 1 turn). nature(1)'],
  ['Bramble Burst', 2, '1~3', 'AREA_DAMAGE 1d6 +1/Nature (radius 1)'],
  ['Regrowth', 1, '0~2', 'HEAL 1d6+2'],
  ['Maul', 2, '1', 'DAMAGE 2d6 +2/Nature'],
  ['Spores', 1, '1~2', 'DEBUFF (POISON 3, 3 turns)'],
  ['Seed Shot', 0, '2~4', 'DAMAGE 1d4. nature(1)'],
].map(([name, ...rest]) => [name, 'Druid', 'Common', ...rest].join('\t'));

test(
  'a class with its own element and ten cards is added, played, balanced and pushed to Godot',
  { tag: '@long' },
  async ({ editor }) => {
    const game = new LinkedGame(join(editor.sandbox.folder, 'game'));
    const page = await editor.open();
    const dialog = page.getByRole('dialog');
    const panel = (name: string) => page.getByRole('region', { name, exact: true });
    const enter = async (text: string) => {
      await page.keyboard.insertText(text);
      await press(page, 'Enter');
    };
    const takeStep = async (name: string) => {
      await press(page, 'Ctrl+4');
      await page.getByRole('list', { name: 'From class to game' }).getByRole('button', { name }).press('Enter');
    };
    const nameIt = async (name: string) => {
      await expect(dialog.getByLabel('Name')).toBeFocused();
      await enter(name);
      await expect(dialog).toHaveCount(0);
    };

    await test.step('the class leads to its element and its cards', async () => {
      await jump(page, 'add class');
      await nameIt('Druid');
      await takeStep('Add element');
      await nameIt('Nature');
      await takeStep('Add card');
      await nameIt('Thorns');
      await press(page, 'Tab', 'Tab', 'Tab', 'Tab', 'Tab');
      await enter('1d4 damage +2/Nature (growth→+3). nature(1)');
      await paste(page, moreCards.join('\n'));
      await expect(problems(page)).toContainText('Thorns: Effects: there is no tag "growth"');
      await button(page, 'Add the tag "growth"').press('Enter');
      await jump(page, 'druid_thorns');
      await expect(face(page)).toContainText(
        'Gain 1 Nature stack.Deal 1d4 damage. +2 per Nature stack. growth combo: +3.',
      );
      await page.getByRole('combobox', { name: 'Tags' }).fill('Wild');
      await press(page, 'Enter');
      await expectStored(editor, 'cards/druid/druid_thorns.json', { pool: 'druid', element: 'nature', tags: ['wild'] });
    });

    await test.step('trying a card offers the hero, who plays it', async () => {
      await press(page, 'F9');
      await expect(page.getByRole('alert')).toContainText('Add a hero');
      await press(page, 'F8');
      await expectStored(editor, 'units/druid.json', {
        class: 'druid',
        deck: Array(10).fill(expect.stringMatching(/^druid_/)),
      });
      await expect(page.getByRole('group', { name: 'Hand' }).locator('[data-card^=druid_]')).toHaveCount(6);
      await press(page, 's', '6', 'Enter', 's');
      await button(page, 'Log').press('Enter');
      await expect(inspector(page)).toContainText(/Druid plays Thorns → Slime.*Druid has 4 Nature stacks/);
    });

    await test.step('the lab, its CSV and the command line agree on it', async () => {
      await takeStep('Simulate');
      await choose(page, 'Battles', '200');
      await expect(page.getByText('200 battles', { exact: true })).toBeVisible();
      await expect(page.getByText(/^Druid, Mage, Rogue VS/)).toBeVisible();
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as CSV').click()]);
      const { stdout } = editor.cli('simulate', 'dragons_lair', '--deck', 'druid', '--runs', '200', '--csv');
      expect(readFileSync(await download.path(), 'utf8')).toBe(stdout);
      const winRate = Number(/,winRate,,,,([\d.]+)/.exec(stdout)?.[1]);
      await expect(panel('Win rate')).toContainText(`${(100 * winRate).toFixed(0)}%`);
      await expectAccessible(page, 'a finished study');
    });

    await test.step('only the class goes to the game, with word of what its code lacks', async () => {
      await takeStep('Open in Sync');
      await editor.chooseFolder(button(page, /Link a Godot project/), game.folder);
      await button(page, 'Use ours (11)…').press('Enter');
      await expect(dialog).toContainText(
        /codeDruid: .* no field for a class.*Nature: .* as "nature".*Wild: .* as "wild"/,
      );
      await expectAccessible(page, 'the question before a push');
      await button(page, 'Write to the game').press('Enter');
      await expect(page.getByText('Nothing that matches differs')).toBeVisible();
      expect(game.read(cardAt('druid/druid_thorns'))).toContain('element = "nature"');
      expect([game.has('resources/characters/druid.tres'), game.has(cardAt('strike'))]).toEqual([true, false]);
    });
  },
);
