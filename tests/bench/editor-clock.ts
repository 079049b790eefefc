// Times real input from inside the page: from the event's own timestamp to the end of the frame that shows its result.
import type { Page } from '@playwright/test';

/** A selector, and the text or value of the first element that it finds. */
export type Sight = readonly [selector: string, text: string];

interface Watch {
  took?: Promise<number>;
  longTasks?: number[];
}

function watchFor({ sights, from }: { sights: readonly Sight[]; from?: string }): void {
  const isShown = () =>
    sights.every(([selector, text]) => {
      const element = document.querySelector<HTMLInputElement>(selector);
      return (element?.value ?? element?.textContent) === text;
    });
  if (from && isShown()) throw new Error(`Shown before the input: ${JSON.stringify(sights)}`);
  (window as Watch).took = new Promise((resolve, reject) => {
    const look = (start: number) => {
      if (isShown()) {
        // A message sent from a frame's callback arrives once that frame has been laid out and painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(null);
      } else if (performance.now() - start > 60_000) reject(new Error(`Never shown: ${JSON.stringify(sights)}`));
      else requestAnimationFrame(() => look(start));
    };
    // The timestamp is from before the event waited for whatever task was running.
    const begin = ({ timeStamp }: { timeStamp: number }) => requestAnimationFrame(() => look(timeStamp));
    if (from) addEventListener(from, begin, { capture: true, once: true });
    else begin({ timeStamp: performance.now() });
  });
}

const took = (page: Page) => page.evaluate(() => (window as Watch).took!);

export async function untilShown(page: Page, ...sights: Sight[]): Promise<void> {
  await page.evaluate(watchFor, { sights });
  await took(page);
}

/** From 40 to 400 ms, so that keys also land in the work that follows an edit once typing seems to have paused. */
const pauseBefore = (turn: number): number => 40 + ((turn * 137) % 361);
let turns = 0;

async function timeInput(page: Page, from: string, send: () => Promise<void>, sights: Sight[]): Promise<number> {
  await page.evaluate(watchFor, { sights, from });
  await new Promise((resolve) => setTimeout(resolve, pauseBefore(turns++)));
  await send();
  return took(page);
}

export async function timeKey(page: Page, chord: string, ...sights: Sight[]): Promise<number> {
  const [key, modifier] = chord.replace('Ctrl', 'ControlOrMeta').split('+').reverse();
  if (modifier) await page.keyboard.down(modifier);
  const time = await timeInput(page, 'keydown', () => page.keyboard.press(key!), sights);
  if (modifier) await page.keyboard.up(modifier);
  return time;
}

/** From the release of the button. */
export async function timeClick(page: Page, selector: string, ...sights: Sight[]): Promise<number> {
  await page.locator(selector).first().hover();
  await page.mouse.down();
  return timeInput(page, 'pointerup', () => page.mouse.up(), sights);
}

/** The lengths of the tasks over 50 ms, which are all that the browser reports, while `work` goes on. */
export async function longTasksDuring(page: Page, work: () => Promise<void>): Promise<number[]> {
  await page.evaluate(() => {
    const found: number[] = ((window as Watch).longTasks = []);
    const observer = new PerformanceObserver((list) => found.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: 'longtask' });
  });
  await work();
  await page.waitForTimeout(200);
  return page.evaluate(() => (window as Watch).longTasks!);
}
