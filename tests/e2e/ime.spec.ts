// Chromium's own input-method interface stands in for a Korean keyboard.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/editor';
import { button, cardFile, cell, cellBox, expectStored, face } from '../support/screen';

async function koreanKeyboard(page: Page) {
  const chromium = await page.context().newCDPSession(page);
  const take = (code: string, key = 'Process') =>
    chromium.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, windowsVirtualKeyCode: 229 });
  const finish = (text: string) => chromium.send('Input.insertText', { text });
  return {
    finish,
    /** Shows each stage of one syllable, and leaves it unfinished. */
    async compose(...stages: string[]) {
      for (const text of stages) {
        await take('KeyR');
        await chromium.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
      }
    },
    /** One press of a key: the input method takes it to finish the syllable, then hands it on. */
    async finishWith(key: string, syllable: string, system: 'Windows' | 'macOS' = 'Windows') {
      await take(key, system === 'macOS' ? key : undefined);
      await finish(syllable);
      await page.keyboard.press(key);
    },
  };
}

test('one Enter, Tab or arrow enters Korean text and moves on, and 이름 is the name on the face', async ({
  editor,
}) => {
  const page = await editor.open({ language: 'ko' });
  const keyboard = await koreanKeyboard(page);
  const keys = ['battle_cry', 'body_slam', 'cleave', 'defend'].map((id) => `warrior_${id}`);
  const names = ['Battle Cry', 'Body Slam', 'Cleave', 'Defend'];
  await cell(page, keys[0]!, 'name').click();
  await keyboard.compose('ㄱ', '가', '강');
  await keyboard.finish('강');
  await keyboard.compose('ㅌ', '타');
  await keyboard.finishWith('Enter', '타');
  await keyboard.compose('ㅂ', '바', '방');
  await keyboard.finishWith('Enter', '방', 'macOS');
  await keyboard.compose('ㅊ', '차', '창');
  await keyboard.finishWith('ArrowDown', '창', 'macOS');
  await keyboard.compose('ㅋ', '카', '칼');
  await keyboard.finishWith('Tab', '칼', 'macOS');

  await expect(cell(page, keys[3]!, 'pool')).toHaveAttribute('aria-selected', 'true');
  await expect(cellBox(page)).toHaveValue('');
  await expect(face(page)).toContainText('칼');
  for (const [at, nameKo] of ['강타', '방', '창', '칼'].entries())
    await expectStored(editor, cardFile(keys[at]!), { name: names[at], nameKo });
  await expect(cell(page, keys[0]!, 'name')).toHaveText(`강타 ${names[0]}`);
  await expect(cell(page, keys[0]!, 'name')).toHaveAttribute('data-changed');
});

test('clicking another cell in mid-syllable keeps that syllable in its own cell', async ({ editor }) => {
  const page = await editor.open({ language: 'ko' });
  const keyboard = await koreanKeyboard(page);
  await cell(page, 'warrior_strike', 'name').click();
  await keyboard.compose('ㅂ', '벼', '별');
  await cell(page, 'warrior_defend', 'name').click();
  await expectStored(editor, cardFile('warrior_strike'), { nameKo: '별' });
  await expect(cellBox(page)).toHaveValue('');
  expect(editor.git('status', '--porcelain')).toBe(` M ${cardFile('warrior_strike')}`);
});

test('forms compose undisturbed while the face follows, and one Enter submits a dialog', async ({ editor }) => {
  const page = await editor.open({ language: 'ko' });
  const keyboard = await koreanKeyboard(page);
  await page.getByRole('textbox', { name: '한국어 이름' }).clear();
  await keyboard.compose('ㅎ', '하', '함');
  await keyboard.finish('함');
  await keyboard.compose('ㅅ', '서', '성');
  await expect(face(page)).toContainText('함성');
  await keyboard.finish('성');
  await expectStored(editor, cardFile('warrior_battle_cry'), { nameKo: '함성' });

  await button(page, '카드 추가').click();
  await keyboard.compose('ㅂ', '부', '불');
  await keyboard.finishWith('Enter', '불', 'macOS');
  await expectStored(editor, cardFile('warrior_불'), { name: '불' });
});
