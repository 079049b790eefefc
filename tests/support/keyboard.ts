import type { Locator } from '@playwright/test';
import { expect } from './editor';

const mostStops = 60;

/** Gets to a control as someone without a mouse would, and checks that they can see where they are. */
export async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  const element = await target.elementHandle();
  const hasFocus = () => element?.evaluate((found) => found === document.activeElement);
  for (let stops = 0; stops < mostStops && !(await hasFocus()); stops++) await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
  if (await target.evaluate((found) => found.tagName === 'BUTTON'))
    await expect(target).toHaveCSS('outline-style', 'solid');
}

export async function tabAndPress(target: Locator, key?: 'Shift+Tab') {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}
