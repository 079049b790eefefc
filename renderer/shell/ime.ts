// Korean input methods end a syllable with Enter, and then pass the same key press on as a second, ordinary Enter.

const echoWindow = 100;
let composingEnterAt = -Infinity;

/** The key went to the input method, not to us. Safari says so only through the legacy key code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

const makesNewLines = (target: EventTarget | null): boolean =>
  !(target instanceof HTMLInputElement) &&
  !(target instanceof HTMLElement && target.dataset.enterCommits !== undefined);

/** Keeps that second Enter from committing a cell or submitting a form. */
export function guardAgainstImeEnter(): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const isEnter = event.key === 'Enter' || event.code === 'Enter' || event.code === 'NumpadEnter';
    const isEcho = isEnter && event.timeStamp - composingEnterAt < echoWindow;
    composingEnterAt = isEnter && isComposing(event) ? event.timeStamp : -Infinity;
    if (!isEcho || isComposing(event) || makesNewLines(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !isComposing(event)) composingEnterAt = -Infinity;
  };
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('keyup', onKeyUp, true);
}
