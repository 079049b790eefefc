import { expect, test } from '../support/editor';
import { goTo } from '../support/lock-screen';
import { button, choose, face, inspector, jump, press, replaceIn, typeInCell } from '../support/screen';

const patiently = { timeout: 60_000 };

test('an edit says what it did to the win rate, and the lab looks into it', async ({ editor }) => {
  test.slow();
  // Every tab starts a study at once, and the heat map one for each of these.
  for (const id of ['goblin_ambush', 'slime_marsh', 'orc_war_camp']) editor.git('rm', `encounters/${id}.json`);
  editor.git('commit', '-m', 'Fewer');
  const page = await editor.open();
  const impact = page.getByRole('group', { name: 'What this change does' });
  const panel = (name: string) => page.getByRole('region', { name, exact: true });
  const position = page.locator('[data-position]');
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const finished = (words: string) => expect(page.getByText(words, { exact: true })).toBeVisible(patiently);

  await test.step('a new name starts no worker, and a buff is measured in the inspector and on Changes', async () => {
    await jump(page, 'mage_fireball');
    await typeInCell(page, 'mage_fireball', 'name', 'Comet');
    await press(page, 'ArrowUp');
    await expect(page.getByText('1 uncommitted')).toBeVisible();
    await expect(face(page)).toContainText('Comet');
    await expect(impact).toHaveCount(0);
    expect(page.workers().filter((worker) => worker.url().includes('simulation'))).toEqual([]);
    await typeInCell(page, 'mage_fireball', 'effects', 'AREA_DAMAGE 4d6 (radius 1)');
    await press(page, 'ArrowUp');
    await expect(inspector(page).getByText('Comet 1d6+2 → 4d6')).toBeVisible(patiently);
    await expect(impact).toHaveAttribute('aria-busy', 'false', patiently);
    const words = await impact.innerText();
    const [, before, after] = /Win rate (\d+)% → (\d+)% \(±\d\)/.exec(words) ?? [];
    expect(Number(after)).toBeGreaterThan(Number(before) + 5);
    expect(words).toContain("Dragon's Lair · 250 battles · As designed · Greedy");
    await goTo(page, 'Changes');
    await expect(impact).toHaveText(words, { useInnerText: true });
  });

  await test.step('before and after: it can be stopped, and compared with any commit', async () => {
    await button(page, 'Compare in Balance').click();
    await expect(panel('Since HEAD')).toContainText('Comet 1d6+2 → 4d6', patiently);
    await button(page, 'Stop').click();
    await expect(button(page, 'Go on')).toBeEnabled();
    await choose(page, 'Battles', '200');
    await choose(page, 'Encounter', "Dragon's Peak · Lane · Boss");
    await finished('200 battles each');
    await expect(panel('Since HEAD')).toContainText('no detectable difference');

    await choose(page, 'Deck', 'Mage');
    editor.git('tag', 'v1');
    editor.git('commit', '-am', 'Buff');
    await expect(panel('Since HEAD')).toContainText('Nothing that this battle uses has changed.', patiently);
    replaceIn(editor, 'units/mage.json', '"hp": 40', '"hp": 45');
    await expect(panel('Since HEAD')).toContainText('40 → 45', patiently);
    await page.getByRole('combobox', { name: 'Against' }).fill('v1');
    await press(page, 'Enter');
    await expect(panel(`Since ${editor.git('rev-parse', '--short', 'v1')}`)).toContainText(
      /Comet.*win rate \d+% → \d+%/,
      patiently,
    );
  });

  await test.step('sweep, ranking, runs and heat map', async () => {
    await tab('Sweep');
    await choose(page, 'Battles', '200');
    await choose(page, 'Vary', 'Comet · card');
    await expect(panel('Values').getByRole('rowheader')).toHaveText(
      ['4d6 Now', ...[1, 2, 3, 4, 5].map((bonus) => `4d6+${bonus}`)],
      patiently,
    );
    await tab('Ranking');
    await page.getByRole('group', { name: 'What to rank' }).getByRole('button', { name: 'Relics' }).click();
    await expect(panel('What one more adds for Mage').getByRole('rowheader')).toHaveCount(4, patiently);
    await tab('Runs');
    await expect(panel('Clear rate')).toContainText(/\d% ±/, patiently);
    await tab('Decks × encounters');
    await page.getByRole('button', { name: /^Goblin Scout — Rogue: / }).click(patiently);
  });

  await test.step('an outlier opens in the sandbox', async () => {
    await panel('Outliers')
      .getByRole('button', { name: /^Slowest win/ })
      .click(patiently);
    await expect(page.getByText('Goblin Scout — Rogue · Slowest win')).toBeVisible();
    await expect(position).toHaveText(/^0 \/ [1-9]/);
    await button(page, 'Go to the end').click();
    await expect(page.getByText('Victory', { exact: true }).first()).toBeVisible();
    await button(page, 'Start again').first().click();
    await expect(position).toHaveText(/^0 \/ [1-9]/);
  });

  await test.step('each part of a bar opens a battle that ended that way', async () => {
    await goTo(page, 'Balance');
    await choose(page, 'Battles', '200');
    await choose(page, 'Encounter', "Dragon's Peak · Lane · Boss");
    await choose(page, 'Deck', 'Warrior');
    for (const [part, result] of [
      ['Lost', 'Defeat'],
      ['Won', 'Victory'],
    ]) {
      await goTo(page, 'Balance');
      await finished('200 battles');
      const bars = await panel('Length in turns').locator(`[data-series="${part}"] rect`).all();
      const boxes = (await Promise.all(bars.map((bar) => bar.boundingBox()))).filter((box) => box !== null);
      const { x, y, width, height } = boxes.reduce((a, b) => (b.height > a.height ? b : a));
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect(page.getByText(new RegExp(`^${result} in \\d+ steps`))).toBeVisible();
    }
  });
});
