import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { awkwardValues } from '../support/awkward';
import { expect, test } from '../support/editor';
import { goTo } from '../support/lock-screen';
import { kill } from '../support/sandbox';
import { button, cardFile, cell, expectStored, face, jump, press, typeInCell } from '../support/screen';

const strike = cardFile('warrior_strike');

// Electron has no port, and its requests cannot be cut.
const browserTest = process.env.CARDWRIGHT_TEST_ELECTRON ? test.skip : test;

browserTest(
  'a page outlives its host, and tells nothing to a program that takes the port meanwhile',
  async ({ editor, page }) => {
    const first = await editor.sandbox.serve();
    await page.goto(first.url);
    await typeInCell(page, 'warrior_strike', 'cost', '2');
    await expectStored(editor, strike, { cost: 2 });
    await kill(first.child);
    await expect(page.getByRole('alert')).toContainText('This window is disconnected from Cardwright');

    const heard = new Set<string>();
    const squatter = createServer(({ url = '', headers }, response) => {
      heard.add(`${url.replace(/challenge=[\w-]+$/, '')} ${headers.authorization}`);
      response.end('[]');
    });
    await once(squatter.listen(Number(new URL(first.url).port), '127.0.0.1'), 'listening');
    try {
      await expect(page.getByRole('alert')).toContainText('another program now has its address');
      await typeInCell(page, 'warrior_strike', 'cost', '3');
      await jump(page, 'Export…');
      await expect(page.getByRole('contentinfo').getByRole('status')).toHaveText('Not saved');
    } finally {
      squatter.close().closeAllConnections();
    }
    expect([...heard]).toEqual(['/resume? undefined']);

    const second = await editor.sandbox.serve();
    await expectStored(editor, strike, { cost: 3 });
    await expect(page).toHaveURL(second.url);
    await page.getByRole('dialog', { name: /Export/ }).press('Escape');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Undo').click();
    await expectStored(editor, strike, { cost: 2 });
  },
);

test('a cell being typed in, and undo, stay with their branch', async ({ editor }) => {
  editor.git('switch', '-c', 'other');
  editor.cli('set', 'cards', 'warrior_strike', 'name=Other Strike');
  editor.git('commit', '-am', 'Rename');
  editor.git('switch', 'main');
  const page = await editor.open();
  await typeInCell(page, 'warrior_cleave', 'cost', '0');
  await expectStored(editor, cardFile('warrior_cleave'), { cost: 0 });
  await cell(page, 'warrior_strike', 'cost').click();
  await press(page, '3');
  const go = join(editor.sandbox.folder, 'go').replaceAll('\\', '/');
  editor.write('.git/info/attributes', 'warrior_strike.json filter=slow\n');
  editor.git('config', 'filter.slow.smudge', `until [ -e '${go}' ]; do sleep 0.05; done; cat`);
  const switched = promisify(execFile)('git', ['switch', 'other'], { cwd: editor.sandbox.root });
  await expect(page.getByRole('alert'))
    .toContainText('Git is changing the files')
    .finally(() => writeFileSync(go, ''));
  await switched;
  const banner = page.getByRole('alert').filter({ hasText: 'The branch changed' });
  await expect(banner).toContainText(/warrior_strike.*back on main/);
  await expect(cell(page, 'warrior_strike', 'cost')).toHaveText('1');
  await expect(button(page, 'Undo')).toBeDisabled();
  await expectStored(editor, strike, { cost: 1 });

  editor.git('switch', 'main');
  await expect(cell(page, 'warrior_strike', 'cost')).toHaveText('3');
  await button(page, 'Undo').click();
  await expectStored(editor, strike, { cost: 1 });

  await cell(page, 'warrior_strike', 'cost').click();
  await press(page, '2');
  editor.git('switch', 'other');
  await button(page, 'Apply to this branch').click();
  await expectStored(editor, strike, { cost: 2 });
  await expect(banner).toHaveCount(0);

  await test.step('an edit during a rebase outlives its abort', async () => {
    editor.git('commit', '-am', 'Costs');
    editor.git('-c', 'sequence.editor=echo break >>', 'rebase', '-i', 'main');
    const aboutRebase = page.getByRole('alert').filter({ hasText: 'a rebase' });
    await expect(aboutRebase).toContainText('Git is in the middle of');
    await typeInCell(page, 'warrior_strike', 'cost', '3');
    await expectStored(editor, strike, { cost: 3 });
    editor.git('rebase', '--abort');
    await expect(aboutRebase).toContainText(/warrior_strike, made during a rebase/);
    await button(page, 'Bring it back').click();
    await expectStored(editor, strike, { cost: 3 });
    await expect(aboutRebase).toHaveCount(0);
  });
});

browserTest('a part that fails leaves the rest working, and a user’s markup is only text', async ({ editor }) => {
  const name = awkwardValues.slice(0, 2).join(' ');
  editor.cli('set', 'cards', 'warrior_strike', `name=${name}`, `text=${name}`);
  const page = await editor.open();
  await cell(page, 'warrior_strike', 'cost').click();
  await expect(face(page)).toContainText(name);
  await expect(page.locator('img[src*=PWN]')).toHaveCount(0);

  await test.step('a screen whose code does not arrive', async () => {
    await page.route('**/assets/BalanceScreen*', (route) => route.abort());
    await goTo(page, 'Balance');
    await expect(page.getByRole('main')).toContainText('Its code could not be loaded');
    await goTo(page, 'Cards');
    await expect(cell(page, 'warrior_strike', 'cost')).toHaveText('1');
    await goTo(page, 'Balance');
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), button(page, 'Save and reload').click()]);
  });

  await test.step('a worker that dies', async () => {
    await page.route('**/assets/simulation.worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("out of luck")' }),
    );
    await goTo(page, 'Balance');
    await expect(page.getByRole('alert')).toContainText(/The simulation failed.*out of luck/);
    await page.unrouteAll();
    await goTo(page, 'Cards');
    await goTo(page, 'Balance');
    await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await goTo(page, 'Cards');
  });

  await test.step('a bar that cannot be drawn', async () => {
    // A browser's translator replaces text nodes so, and React then fails to find them.
    const status = page.getByRole('contentinfo').getByRole('status');
    await status.evaluate(({ lastChild }) => lastChild?.replaceWith(document.createElement('font')));
    await typeInCell(page, 'warrior_strike', 'cost', '2');
    await expect(page.getByRole('alert')).toContainText('This part ran into an error');
    await typeInCell(page, 'warrior_strike', 'cost', '3');
    await expectStored(editor, strike, { cost: 3 });
    await button(page, 'Try again').click();
    await expect(status).toHaveText('Saved');
  });
});
