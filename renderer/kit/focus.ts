/** Leaving a text box enters what it holds, but one that is taken off the page is never told that it was left. */
export function enterPendingText(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** The same, for work that leaves the screen as it is: the keyboard stays where it was. */
export function enterPendingTextInPlace(): void {
  const focused = document.activeElement;
  enterPendingText();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

export const hasDialog = (): boolean => document.querySelector('.MuiDialog-root') !== null;

export const isFocusLost = (): boolean => document.activeElement?.matches('body, main, :disabled') ?? true;

/** If nothing has the focus, the table gets it, or else Tab goes on from the top of the screen. */
export function settleFocus(): void {
  const main = document.querySelector('main');
  if (!main || !isFocusLost() || hasDialog()) return;
  const table = main.querySelector<HTMLElement>('[data-enter-commits]');
  if (table) return table.focus({ preventScroll: true });
  // Only for now: if a click could focus it, the arrows would no longer scroll what was clicked.
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
  const release = (): void => main.removeAttribute('tabindex');
  for (const type of ['blur', 'pointerdown']) main.addEventListener(type, release, { once: true });
}

const firstIn = (pane: Element | null, ...selectors: string[]): HTMLElement | undefined =>
  selectors.map((selector) => pane?.querySelector<HTMLElement>(selector)).find((found) => found) ?? undefined;

const tabStop = ':is(button, input, textarea, [tabindex]):not(:disabled, [tabindex="-1"])';

/** Forwards: from the screen to its inspector, or back. `toRail`, or with no inspector: to the list of screens, or back. */
export function switchPane(toRail: boolean): void {
  const [main, rail] = [document.querySelector('main'), document.querySelector('nav')];
  const inspector = toRail ? null : document.querySelector('aside');
  const isOutside = [rail, inspector].some((pane) => pane?.contains(document.activeElement));
  const target = isOutside
    ? firstIn(main, '[data-enter-commits], [role=listbox]', tabStop)
    : (firstIn(inspector, 'input, textarea, [role=textbox]', '[aria-selected=true]') ??
      firstIn(rail, '[aria-current]'));
  target?.focus();
}
