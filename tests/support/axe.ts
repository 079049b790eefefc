import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Fails, without stopping the test, if axe finds a serious or critical violation in what the page now shows. */
export async function expectAccessible(page: Page, what: string): Promise<void> {
  // Evaluated, since the content security policy refuses a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    // Colours are judged as drawn, so whatever is fading in must have arrived.
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    const engine = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await engine.run(document, { resultTypes: ['violations'], iframes: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
  });
  expect.soft(found, `axe on ${what}`).toEqual([]);
}
