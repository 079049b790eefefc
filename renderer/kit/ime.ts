// In mid-syllable, Enter, Tab or an arrow comes twice: first marked as the input method's, which finishes the syllable,
// and then as an ordinary key. Windows names the first one `Process`, and macOS by its own name. Japanese and Chinese
// methods keep the key that picks a word, and send no second one.

/** The key went to the input method, not to us. Safari says so only through the legacy key code. */
const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** No handler in the window sees the input method's keys, so each acts once, on the finished text. */
export function hideInputMethodKeys(): void {
  window.addEventListener('keydown', (event) => isComposing(event) && event.stopImmediatePropagation(), true);
}
