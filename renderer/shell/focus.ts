/** Leaving a text box enters what it holds, but one that is taken off the page is never told that it was left. */
export function enterPendingText(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** From the table to the inspector's first box, or back. */
export function switchPane(): void {
  const inspector = document.querySelector('aside');
  const isInInspector = inspector?.contains(document.activeElement);
  const target = isInInspector
    ? document.querySelector<HTMLElement>('main [data-enter-commits], main [role=listbox]')
    : (inspector?.querySelector<HTMLElement>('input, textarea, [role=textbox]') ??
      inspector?.querySelector<HTMLElement>('[aria-selected=true]'));
  target?.focus();
}
