import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe';
import { expect, test } from '../support/editor';
import { tabAndPress, tabTo } from '../support/keyboard';
import {
  dialog,
  draftBar,
  enrol,
  expectFetched,
  fieldsOf,
  fillPassphrases,
  giveReason,
  goTo,
  inboxBadge,
  logOf,
  passphrase,
  proposeByCommand,
} from '../support/lock-screen';
import { picture } from '../support/pictures';
import { button, cell, choose, expectClean, press, replaceIn, typeInCell } from '../support/screen';
import { stageCanvas } from '../support/stage-screen';

test('by keyboard, a box fitted to new art goes to a Korean PD, who enrols and amends it, and it comes back', async ({
  editor: designer,
}) => {
  test.slow();
  const director = designer.secondPc();
  const [mine, pd] = [await designer.open(), await director.open({ language: 'ko', theme: 'dark' })];
  const inMain = (name: string) => pd.getByRole('main').getByRole('button', { name, exact: true });
  await expect(pd.getByRole('contentinfo')).toContainText('main');
  await press(pd, 'Ctrl+7');
  await tabAndPress(button(pd, 'PD로 등록'));
  await expect(dialog(pd).getByLabel('암호', { exact: true })).toBeFocused();
  for (const key of ['Tab', 'Enter']) await pd.keyboard.insertText(passphrase).then(() => press(pd, key));
  await expect(button(pd, '내 키 사본 저장')).toBeFocused();
  const [keyCopy] = await Promise.all([pd.waitForEvent('download'), press(pd, 'Enter')]);
  expect(readFileSync(await keyCopy.path(), 'utf8')).toContain('BEGIN ENCRYPTED PRIVATE KEY');
  await expect(pd.getByText('PD로 등록했습니다. 커밋 1개를 보냈습니다.')).toBeVisible();
  await tabAndPress(button(pd, '내 키 잠그기'), 'Shift+Tab');

  await press(mine, 'Ctrl+8');
  await stageCanvas(mine).waitFor();
  await press(mine, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await tabTo(mine.getByRole('tab', { name: 'Values' }));
  await press(mine, 'ArrowRight', 'Enter');
  const [chooser] = await Promise.all([
    mine.waitForEvent('filechooser'),
    tabAndPress(button(mine, 'Choose files: Hit')),
  ]);
  await chooser.setFiles({ name: '번개.png', buffer: picture(1000, 500), mimeType: 'image/png' });
  await expect(mine.getByText('Hit art: 1 frame.')).toBeVisible();
  await tabTo(mine.getByRole('tab', { name: 'Art' }), 'Shift+Tab');
  await press(mine, 'ArrowRight', 'Enter');
  await tabAndPress(button(mine, 'Fit box to effect'));
  await expect(draftBar(mine)).toContainText('→ (2, 1) units');
  // The first handle is the top left corner.
  await press(mine, 'g', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Ctrl+Enter');
  await expect(dialog(mine)).toContainText('(2, 1.2) units');
  // No key may put the dialog away, or undo the draft behind it.
  await button(mine, 'Cancel').focus();
  await press(mine, 'Ctrl+k', 'Ctrl+z', 'Ctrl+1');
  await expect(mine.locator('main')).toContainText('→ (2, 1.2) units');
  await giveReason(mine, '새 번개에 맞췄습니다 <b>');
  await expect(mine.getByText(/Sent \d commits\.$/)).toBeVisible();
  await expect(stageCanvas(mine)).toHaveAccessibleName(/proposal/);

  // Nothing is merged yet, and the PD has the new art all the same.
  await expectFetched(pd.getByText('새 번개에 맞췄습니다 <b>'));
  await expect(inboxBadge(pd)).toHaveText('1');
  await expect(pd.locator('[data-share=invisibleHit] b')).toHaveText(['0%', /^1[678]%$/]);
  expect(existsSync(director.sandbox.inRoot('art/A04/번개.png'))).toBe(false);
  // What has been fetched can be decided offline.
  const { remote } = designer.sandbox;
  renameSync(remote, `${remote} away`);
  await tabTo(pd.getByLabel('승인할 값: 박스 크기'));
  await pd.keyboard.insertText('2x1');
  await expect(pd.locator('[data-share=invisibleHit] b').last()).not.toHaveText(/^1[678]%$/);
  await expectAccessible(pd, "a proposal's page");
  await tabTo(pd.getByLabel('의견'));
  await pd.keyboard.insertText('높이는 그림대로');
  await tabAndPress(inMain('고친 값으로 승인'));
  await dialog(pd).getByLabel('암호').fill('not the passphrase');
  await press(pd, 'Enter');
  await expect(dialog(pd).getByRole('alert')).toContainText('암호');
  await expectAccessible(pd, 'the passphrase dialog');
  expect(fieldsOf(director, 'A04').HitboxSize).toEqual([1.2, 0.8]);
  await pd.keyboard.insertText(passphrase);
  await press(pd, 'Enter');

  await expect(dialog(pd)).toContainText('보내지 못했습니다');
  renameSync(`${remote} away`, remote);
  await tabAndPress(button(pd, '다시 시도'));
  await expect(pd.getByText(/승인했습니다\(\w+\)\. 커밋 1개를 보냈습니다/)).toBeVisible();

  await expectFetched(mine.getByText('approved with other values. A04 번개 충격: Box size (1.2, 0.8) units → (2, 1)'));
  await tabAndPress(mine.getByRole('alert').filter({ hasText: 'new values for A04' }).getByRole('button'), 'Shift+Tab');
  await expect(mine.getByText('Got 1 commit')).toBeVisible();
  await press(mine, 'Ctrl+7');
  await expect(mine.getByText('높이는 그림대로')).toBeVisible();

  // Send also got one commit, and its message may be the one on screen.
  await expect.poll(() => designer.git('rev-parse', 'HEAD')).toBe(director.git('rev-parse', 'HEAD'));
  expect(fieldsOf(designer, 'A04').HitboxSize).toEqual([2, 1]);
  expect(designer.read('sot/SOT.md')).toContain('HitboxSize=(2, 1)');
  expect(logOf(designer)).toMatchObject([{ status: 'approved', stamp: director.git('rev-parse', '--short', 'HEAD') }]);
  expect(designer.cli('sot', 'verify').status).toBe(0);
  await expectClean(designer);
});

test(
  'one sitting approves, rejects, makes a change of its own, and goes back to an earlier entry',
  { tag: '@long' },
  async ({ editor }) => {
    proposeByCommand(editor, 'A04', 'BaseDamage=20');
    proposeByCommand(editor, 'A04', 'BaseCooldown=2', 'BaseDamage=25');
    const page = await editor.open();
    await enrol(page);
    await button(page, 'Approve').click();
    await expect(page.getByText(/^Approved by/)).toBeVisible();
    await expect(page.locator('main [aria-current]')).toBeFocused();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the report').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(editor.git('rev-parse', '--short', 'HEAD'));

    await page.getByRole('button', { name: /Out of date/ }).click();
    await expect(button(page, 'Approve')).toBeDisabled();
    await button(page, 'Reject').click();
    await expect(page.getByText('Say why')).toBeVisible();
    await page.keyboard.type('Too fast now');
    await button(page, 'Reject').click();
    await expect(page.getByText(/^Rejected by/)).toBeVisible();
    await button(page, 'Reopen as a draft').click();
    await expect(cell(page, 'A04', 'BaseDamage')).toContainText('25');
    await button(page, 'Undo').last().click();
    await expect(draftBar(page)).toHaveCount(0);

    await typeInCell(page, 'A05', 'BaseDamage', '11');
    await button(page, 'Approve or propose…').click();
    await giveReason(page, 'My own');
    await expect(cell(page, 'A05', 'BaseDamage')).toHaveText('11');
    await expect(draftBar(page)).toHaveCount(0);

    await goTo(page, 'Approvals');
    await page.getByRole('tab', { name: 'Log' }).click();
    const timeline = page.getByRole('list', { name: 'Log' });
    await expect(timeline.getByRole('listitem').first()).toContainText(editor.git('rev-parse', '--short', 'HEAD'));
    await choose(page, 'Skill', 'A04 번개 충격');
    await expect(timeline.getByRole('listitem')).toHaveText([/Rejected/, /Approved/, /The baseline/]);
    await tabTo(timeline.getByRole('button').first());
    await press(page, 'ArrowDown', 'ArrowDown');
    await expect(page.getByRole('region', { name: 'As it was then' })).toContainText('15 HP (now 20 HP)');
    await button(page, 'Propose going back to this').click();
    await button(page, 'Sign and apply').click();
    await expect
      .poll(() => logOf(editor).map(({ status }) => status))
      .toEqual(['approved', 'rejected', 'approved', 'approved']);
    expect(fieldsOf(editor, 'A04')).toMatchObject({ BaseDamage: 15, BaseCooldown: 2.5 });
    expect(editor.cli('sot', 'verify').status).toBe(0);
  },
);

test(
  'a proposal altered during the passphrase is not signed, and a leftover index lock goes only on confirmation',
  { tag: '@long' },
  async ({ editor }) => {
    const id = proposeByCommand(editor, 'A02', 'BaseDamage=13');
    const page = await editor.open();
    await enrol(page);
    await button(page, 'Lock my key').click();
    await button(page, 'Approve').click();
    await dialog(page).getByLabel('Passphrase').fill(passphrase);
    replaceIn(editor, `sot/proposals/${id}.json`, '"new": 13', '"new": 130');
    await press(page, 'Enter');
    await expect(
      page.getByRole('alert').filter({ hasText: 'A02 (BaseDamage): the proposal was altered' }),
    ).toBeVisible();
    await button(page, 'Put it back from git').click();
    await expectClean(editor);
    expect(logOf(editor)).toMatchObject([{ status: 'pending' }]);

    const lock = join(editor.root, '.git', 'index.lock');
    editor.write('.git/index.lock', '');
    await button(page, 'Approve').click();
    await button(page, "Remove git's lock file…").click();
    expect([existsSync(lock), fieldsOf(editor, 'A02').BaseDamage]).toEqual([true, 12]);
    await button(page, 'None is. Remove it').click();
    await expect(page.getByText('That is mended')).toBeVisible();
    await button(page, 'Approve').click();
    await expect(page.getByText(/^Approved by/)).toBeVisible();
    expect(fieldsOf(editor, 'A02').BaseDamage).toBe(13);

    for (const folder of ['approvers', 'decisions']) rmSync(join(editor.root, 'sot', folder), { recursive: true });
    editor.git('commit', '--all', '-m', 'Tidy up');
    await expect(page.getByText('git’s history has it as it was signed')).toBeVisible();
    await button(page, 'Put it back from git').click();
    await expect(page.getByText('The log is damaged')).toHaveCount(0);
    await expect.poll(() => editor.git('diff', 'HEAD~2')).toBe('');
    expect(editor.cli('sot', 'verify').status).toBe(0);

    replaceIn(editor, 'sot/baseline.json', '파이어볼', '화염구');
    rmSync(join(editor.root, 'sot', 'decisions'), { recursive: true });
    await expect(button(page, 'Propose again…')).toBeVisible();
    await expect(page.getByText('A later approval changed')).toHaveCount(0);
  },
);

test(
  "the PD's typing outlives a reload, and a designer learns what is unsent, waiting, decided and too late",
  { tag: '@long' },
  async ({ editor: designer }) => {
    test.slow();
    const director = designer.secondPc();
    const [mine, pd] = [await designer.open(), await director.open()];
    await enrol(pd);
    await expect(pd.getByText('Sent 1 commit')).toBeVisible();
    proposeByCommand(designer, 'A04', 'OffsetDistance=0.1,-0.4');
    proposeByCommand(designer, 'A16', 'name=돌진', 'kind=melee', '--add');
    await goTo(mine, 'Skills');
    await mine.getByRole('button', { name: /^A16 돌진 .* Not sent$/ }).click();
    await expect(stageCanvas(mine)).toHaveAccessibleName(/김디자이너.s proposal/);
    await goTo(mine, 'Approvals');
    await mine.getByRole('alert').filter({ hasText: 'on this PC only' }).getByRole('button').click();
    await expect(mine.getByText(/Sent \d commits/)).toBeVisible();
    await expect(mine.getByText('on this PC only')).toHaveCount(0);

    const approveAs = pd.getByLabel(/^Approve as/);
    await expectFetched(approveAs);
    await approveAs.fill('0.3');
    await pd.getByLabel('Comment').fill('조금 더 앞으로');
    await goTo(pd, 'Skills');
    await pd.reload();
    await goTo(pd, 'Approvals');
    await expect(pd.getByText('= (0.3, -0.4)')).toBeVisible();
    await expect(pd.getByLabel('Comment')).toHaveValue('조금 더 앞으로');
    await button(pd, /^Approve with/).click();
    await expect(pd.getByText(/^Approved, and committed.*Sent/)).toBeVisible();
    await button(pd, /^A16 돌진/).click();
    await expect(pd.getByLabel('Comment')).toHaveValue('');
    await pd.getByLabel('Comment').fill('다음 분기에');
    await button(pd, 'Reject').click();
    await expect(pd.getByText(/^Rejected, and committed.*Sent/)).toBeVisible();
    expect(fieldsOf(director, 'A04').OffsetDistance).toEqual([0.3, -0.4]);

    await button(mine, 'Withdraw').click();
    await expect(mine.getByText('It was not withdrawn: it had already been approved.')).toBeVisible();
    await expect(mine.getByText(/^Your proposal was/)).toHaveText([/approved with other values/, /rejected/]);
  },
);

test(
  'a second approver is admitted, and two approvals that cross are settled',
  { tag: '@long' },
  async ({ editor: deputy }) => {
    test.slow();
    const director = deputy.secondPc();
    const [second, pd] = [await deputy.open(), await director.open()];
    await enrol(pd);
    await expect(pd.getByText('Sent 1 commit')).toBeVisible();
    await goTo(second, 'Approvals');
    await second.getByRole('tab', { name: 'Approvers' }).click();
    await expectFetched(button(second, 'Ask to be an approver'));
    await button(second, 'Ask to be an approver').click();
    await fillPassphrases(second);
    await expect(second.getByText('Sent 1 commit')).toBeVisible();
    await pd.getByRole('tab', { name: 'Approvers' }).click();
    await expectFetched(button(pd, 'Admit…'));
    await button(pd, 'Admit…').click();
    await expect(dialog(pd)).toContainText(
      await second.getByRole('listitem').filter({ hasText: 'On this PC' }).locator('code').innerText(),
    );
    await button(pd, 'Admit').click();
    await expect.poll(() => director.git('-C', deputy.sandbox.remote, 'log', '-1', '--format=%an')).toBe('박PD');
    await expectFetched(second.getByText('Signing as 김디자이너'));

    for (const [page, damage] of [
      [second, '20'],
      [pd, '30'],
    ] as const) {
      await goTo(page, 'Skills');
      await typeInCell(page, 'A02', 'BaseDamage', damage);
      await button(page, 'Approve or propose…').click();
      await dialog(page)
        .getByLabel('Send it to the team at once')
        .setChecked(page === pd);
      await giveReason(page, `Make it ${damage}`);
    }
    await expect.poll(() => director.git('rev-list', '--count', '@{upstream}..')).toBe('0');
    await second.getByRole('banner').getByRole('button', { name: /^Send/ }).click();
    await expect(second.getByText('Two approvals of A02 crossed')).toBeVisible();
    expect(deputy.cli('sot', 'verify').status).toBe(1);

    await goTo(pd, 'Approvals');
    await pd.getByRole('tab', { name: 'Inbox' }).click();
    await expect.poll(() => deputy.git('rev-list', '--count', '@{upstream}..')).toBe('0');
    await expectFetched(button(pd, 'Settle…'));
    await button(pd, 'Settle…').click();
    await dialog(pd)
      .getByRole('radio', { name: /^20 HP/ })
      .check();
    await button(pd, 'Sign and apply').click();
    await expect(dialog(pd)).toHaveCount(0);
    expect(fieldsOf(director, 'A02').BaseDamage).toBe(20);
    expect(director.cli('sot', 'verify').status).toBe(0);
  },
);

test("git's name for the PD fills the form even if it comes after the form has opened", async ({ editor }) => {
  test.skip(editor.host !== 'browser', "It holds back a browser's request");
  const page = await editor.open();
  let answer = () => {};
  const asked = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/git.state?*', (route) => asked.then(() => route.continue()));
  await page.reload();
  await goTo(page, 'Approvals');
  await button(page, 'Enrol as the PD').click();
  const name = dialog(page).getByLabel('Your name');
  await expect(name).toHaveValue('');
  answer();
  await expect(name).toHaveValue('김디자이너');
});
