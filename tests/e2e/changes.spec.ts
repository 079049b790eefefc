import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { picture } from '../support/pictures';
import {
  button,
  cardFile,
  cell,
  expectClean,
  expectStored,
  inspector,
  jump,
  press,
  replaceIn,
  typeInCell,
} from '../support/screen';

test("changes read in designers' terms and as a diff, and are reverted by field or whole", async ({ editor }) => {
  editor.cli('set', 'cards', 'mage_fireball', 'cost=1', 'range=2-5');
  editor.cli('set', 'relics', 'goldIdol', 'value=20');
  rmSync(join(editor.root, cardFile('rally')));
  replaceIn(editor, cardFile('mage_spark'), '{', '{ "dismissed": { "unfinished-card": "일부러" },');
  editor.write('art/새 그림.png', picture(8, 8));
  const page = await editor.open();
  await button(page, 'Changes').click();
  const items = page.getByRole('listitem');
  await expect(items).toContainText([
    'Fireball: cost 2 → 1, range 2~4 → 2~5',
    'Rally',
    '황금 우상: value 10 → 20',
    'Spark · Dismissed: Unfinished card',
    '새 그림.png',
  ]);
  await expect(page.locator('.monaco-diff-editor .modified .line-insert')).toHaveCount(2);
  await expectAccessible(page, 'a diff');

  await button(page, 'Revert Range').click();
  await expectStored(editor, cardFile('mage_fireball'), { cost: 1, range: [2, 4] });
  await items.first().getByRole('button').press('End');
  await button(page, 'Revert').click();
  await expect(page.getByRole('dialog')).toContainText('새 그림.png is in no commit');
  await press(page, 'Enter');
  await expect(items).toHaveCount(4);
  for (const left of [3, 2, 1, 0]) {
    await button(page, 'Revert').click();
    await expect(items).toHaveCount(left);
  }
  await expectClean(editor);
});

test('a commit holds the chosen workspace files only, and leaves what else is staged', async ({ editor }) => {
  editor.write('game/main.gd', 'extends Node\n');
  editor.git('add', 'game');
  editor.cli('set', 'cards', 'mage_fireball', 'cost=1');
  editor.cli('set', 'cards', 'mage_spark', 'cost=1');
  const page = await editor.open();
  await button(page, 'Changes').click();
  await expect(page.getByRole('listitem').first().getByRole('button')).toBeFocused();
  await press(page, 'ArrowDown', 'Space');
  await expect(page.getByRole('checkbox', { name: 'Commit Spark' })).not.toBeChecked();
  await expect(page.getByLabel('Commit message')).toHaveValue('Fireball: cost 2 → 1');
  await press(page, 'Ctrl+Enter');
  await expect(page.getByRole('listitem')).toHaveText([/Spark/]);
  expect(editor.git('show', '--name-only', '--format=%s')).toBe(`Fireball: cost 2 → 1\n\n${cardFile('mage_fireball')}`);
  expect(editor.git('status', '--porcelain')).toBe(` M ${cardFile('mage_spark')}\nA  game/main.gd`);
});

test('what is unticked stays out after a reload, a relic goes in alone, and a card takes its picture', async ({
  editor,
}) => {
  editor.write('art/새 그림.png', picture(8, 8));
  editor.cli('set', 'cards', 'mage_fireball', 'art=art/새 그림.png');
  editor.cli('set', 'relics', 'goldIdol', 'value=20');
  editor.cli('set', 'relics', 'vampire', 'value=2');
  const page = await editor.open();
  await button(page, 'Changes').click();
  await expect(page.getByRole('listitem')).toHaveCount(3);
  const vampire = page.getByRole('checkbox', { name: 'Commit 흡혈 송곳니' });
  await vampire.uncheck();
  await page.getByLabel('Commit message').fill('우상과 그림');
  await button(page, 'Cards').click();
  await jump(page, 'commit');
  await expect(page.getByLabel('Commit message')).toBeFocused();
  await expect(vampire).not.toBeChecked();

  await page.reload();
  await jump(page, 'commit');
  await button(page, 'Commit 2 changes').click();
  await expect(page.getByRole('listitem')).toHaveText([/흡혈 송곳니/]);
  await expect(vampire).not.toBeChecked();
  expect(editor.git('-c', 'core.quotePath=false', 'show', '--name-only', '--format=%s').split(/\n+/)).toEqual([
    '우상과 그림',
    'art/새 그림.png',
    cardFile('mage_fireball'),
    'relics.json',
  ]);
  expect(JSON.parse(editor.git('show', 'HEAD:./relics.json'))).toMatchObject({
    relics: { goldIdol: { value: 20 }, vampire: { value: 1 } },
  });
  await expectStored(editor, 'relics.json', { relics: { goldIdol: { value: 20 }, vampire: { value: 2 } } });
  expect(editor.git('status', '--porcelain')).toBe(' M relics.json');
});

test("a record's history has its own commits, with author and stamp, through a rename", async ({ editor }) => {
  const commit = (message: string, ...set: string[]) => {
    editor.cli('set', ...set);
    editor.git('commit', '-am', message);
    return editor.git('rev-parse', '--short', 'HEAD');
  };
  const stamp = commit('Toughen the heart', 'relics', 'ironHeart', 'value=8');
  commit('Richer idol', 'relics', 'goldIdol', 'value=20');
  commit('Rename it', 'relics', 'ironHeart', 'id=steelHeart');
  const page = await editor.open();
  await jump(page, 'steelHeart');
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(inspector(page).getByRole('listitem')).toHaveText([
    /^Rename it.*Id ironHeart → steelHeart$/,
    new RegExp(`^Toughen the heart${stamp} · 김디자이너 · .*Value 6 → 8$`),
    /Created$/,
  ]);
});

test('without a repository or an identity editing works, and the screen says what is missing', async ({ editor }) => {
  rmSync(join(editor.root, '.git'), { recursive: true });
  writeFileSync(editor.gitConfigFile, '');
  const page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'cost', '2');
  await expectStored(editor, cardFile('warrior_strike'), { cost: 2 });

  await page.getByRole('contentinfo').getByText('Not in a git repository').click();
  await button(page, 'Create a repository').click();
  await page.getByLabel('Your name').fill('기획자');
  await page.getByLabel('Your email').fill('design@example.com');
  await button(page, 'Save').click();
  await button(page, /^Commit \d+ changes$/).click();
  await expect(page.getByText('No changes')).toBeVisible();
  expect(editor.git('log', '--format=%an')).toBe('기획자');
  await expectClean(editor);
});

test('without git installed editing works, and the screen says so', async ({ editor }) => {
  const page = await editor.open({ env: { PATH: editor.configFolder } });
  await typeInCell(page, 'warrior_strike', 'cost', '2');
  await expectStored(editor, cardFile('warrior_strike'), { cost: 2 });
  await expect(page.getByRole('contentinfo')).toContainText('git is not installed');
});

test("git is not run in someone else's folder until the user allows it", async ({ editor }) => {
  rmSync(join(editor.configFolder, 'trusted.json'));
  const page = await editor.open();
  await typeInCell(page, 'warrior_strike', 'cost', '2');
  await expect(page.getByRole('contentinfo')).toContainText('git is off');
  await button(page, 'Allow git').click();
  await expect(cell(page, 'warrior_strike', 'cost')).toHaveAttribute('title', 'Committed: 1');
});
