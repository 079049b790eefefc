// Chromium's own input-method interface stands in for a Korean keyboard.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/editor';
import { button, cardFile, cell, cellBox, expectClean, expectStored, face, press } from '../support/screen';

async function koreanKeyboard(page: Page) {
  const chromium = await page.context().newCDPSession(page);
  const key = (type: 'rawKeyDown' | 'keyUp', code: string, timestamp?: number) =>
    chromium.send('Input.dispatchKeyEvent', { type, key: 'Process', code, windowsVirtualKeyCode: 229, timestamp });
  const finish = (text: string) => chromium.send('Input.insertText', { text });
  return {
    finish,
    /** Shows each stage of one syllable, and leaves it unfinished. */
    async compose(...stages: string[]) {
      for (const text of stages) {
        await key('rawKeyDown', 'KeyR');
        await chromium.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
      }
    },
    /** One press of Enter: the input method takes it to finish the syllable, then hands it on. */
    async finishWithEnter(syllable: string) {
      const timestamp = Date.now() / 1000;
      const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp };
      await key('rawKeyDown', 'Enter', timestamp);
      await finish(syllable);
      await chromium.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...enter });
      await chromium.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter });
    },
  };
}

test('typing Korean into a selected cell keeps the first syllable, and the Enter that ends it does not commit', async ({
  editor,
}) => {
  const page = await editor.open({ language: 'ko' });
  const keyboard = await koreanKeyboard(page);
  await cell(page, 'warrior_strike', 'name').click();
  await keyboard.compose('ㄱ', '가', '강');
  await keyboard.finish('강');
  await keyboard.compose('ㅌ', '타');
  await keyboard.finishWithEnter('타');

  await expect(cellBox(page)).toHaveValue('강타');
  await expect(cell(page, 'warrior_strike', 'name')).toHaveText('Strike 타격');
  await expectClean(editor);

  await press(page, 'Enter');
  await expectStored(editor, cardFile('warrior_strike'), { name: '강타' });
});

test('clicking another cell in mid-syllable keeps that syllable in its own cell', async ({ editor }) => {
  const page = await editor.open({ language: 'ko' });
  const keyboard = await koreanKeyboard(page);
  await cell(page, 'warrior_strike', 'name').click();
  await keyboard.compose('ㅂ', '벼', '별');
  await cell(page, 'warrior_defend', 'name').click();
  await expectStored(editor, cardFile('warrior_strike'), { name: '별' });
  await expect(cellBox(page)).toHaveValue('');
  expect(editor.git('status', '--porcelain')).toBe(` M ${cardFile('warrior_strike')}`);
});

test('forms compose undisturbed while the face follows, and a dialog is not submitted by that Enter', async ({
  editor,
}) => {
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
  await keyboard.finishWithEnter('불');
  await expect(page.getByRole('dialog').getByLabel('ID')).toHaveValue('warrior_불');
  await press(page, 'Enter');
  await expectStored(editor, cardFile('warrior_불'), { name: '불' });
});
