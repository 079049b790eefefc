import { useEffect } from 'react';
import { chordOf } from './keys';
import { useLatest } from './use-latest';

const controls = 'button, summary, input[type=checkbox], [role=button]';
const keyboardOwners = 'input:not([type=checkbox]), textarea, [role=combobox], [role=textbox], .MuiModal-root';

/** Whether the focus was last moved by the mouse. A control that was only clicked does not keep keys from the screen. */
let wasClicked = false;
window.addEventListener('pointerdown', () => (wasClicked = true), true);
window.addEventListener('keydown', ({ key }) => (key === 'Tab' || key === 'F6') && (wasClicked = false), true);

/** Whether a key belongs to what has the focus: a text box, a menu, a dialog, or a control that the key presses. */
export function isKeyTaken({ target, defaultPrevented, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (defaultPrevented || !(target instanceof Element)) return defaultPrevented;
  const isPressed = (key === ' ' || key === 'Enter') && !ctrlKey && !metaKey && target.matches(controls) && !wasClicked;
  return isPressed || target.closest(keyboardOwners) !== null;
}

/** Plain keys, by chord, that work wherever the focus is on the screen. */
export function useScreenKeys(actions: Readonly<Record<string, (() => unknown) | undefined>>): void {
  const onKeyDown = useLatest((event: KeyboardEvent, isEarly: boolean) => {
    const [act, { target }] = [actions[chordOf(event)], event];
    const clicked = wasClicked && target instanceof HTMLElement && target.matches(controls) ? target : undefined;
    if (!act || (isEarly && !clicked) || isKeyTaken(event)) return;
    event.preventDefault();
    // Otherwise the arrows would move along its group, and letting go of Space would press it.
    event.stopPropagation();
    clicked?.blur();
    act();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const capture of [true, false])
      window.addEventListener('keydown', (event) => onKeyDown(event, capture), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [onKeyDown]);
}
