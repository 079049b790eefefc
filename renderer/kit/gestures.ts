// One gesture is one action. By a double click's second press, or a held key's first repeat, the action is done, and
// the same control stands for the next record, or something else has come under the pointer.
import { chordOf } from './keys';

/** Spread on a control that is meant to be pressed again and again, such as a stepper. */
export const repeatable = { 'data-repeats': true } as const;
/** Spread on a surface that a click acts on as on a button, such as the battle's board. */
export const clickable = { 'data-clickable': true } as const;

const controls = [
  'button, summary, a[href], input:is([type=checkbox], [type=radio]), [role=combobox]:not(input)',
  '[role=button], [role=menuitem], [role=option], [role=tab], [data-clickable]',
].join();
const backdrops = '.MuiBackdrop-root, .MuiDialog-container';
/** A switch shows what its first press did, so a second one is meant. */
const takesSecondPress = '[data-repeats], [aria-pressed], input';

function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.matches(backdrops) ? target : target.closest(controls);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A pointer event carries no count of clicks, so it is judged by the systems' usual limits. */
const comesRightAfter = (press: PointerEvent, earlier: PointerEvent | undefined): boolean =>
  earlier !== undefined &&
  press.timeStamp - earlier.timeStamp < 500 &&
  Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY) <= 4;

/** A double click on anything but a control, such as a cell or a word, is left whole. */
function ignoreSecondClicks(): void {
  /** What the gesture began on. */
  let pressed: Element | null = null;
  let lastPress: PointerEvent | undefined;
  let isSpent = false;

  const onPointerDown = (press: PointerEvent): void => {
    const control = controlAt(press.target);
    isSpent = control !== pressed || (control !== null && !control.matches(takesSecondPress));
    // Not `ignore`, which would do away with the mouse events that have the count.
    if (isSpent && control !== pressed && comesRightAfter(press, lastPress)) press.stopImmediatePropagation();
    else pressed = control;
    lastPress = press;
  };
  const onMouse = (event: MouseEvent): void => {
    if (event.detail > 1 && isSpent) ignore(event);
    else if (event.type === 'mousedown') pressed = controlAt(event.target);
  };
  window.addEventListener('pointerdown', onPointerDown, true);
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const)
    window.addEventListener(type, onMouse, true);
}

/** The others move, step or zoom. */
const actingKeys = /(?:^|\+)(?:Enter|Space|Delete|Backspace|Insert|Escape|ContextMenu|F\d+|[A-Z\d])$/;
const undoKeys = /^Ctrl\+(?:Shift\+)?[ZY]$/;

function typesInto(target: Element, chord: string): boolean {
  if (/Escape|F\d|Ctrl\+Enter/.test(chord)) return false;
  // A table's box is empty until a cell is edited.
  if (target.matches('[data-enter-commits]'))
    return !chord.endsWith('Enter') && 'value' in target && target.value !== '';
  return target.matches(chord.endsWith('Enter') ? 'textarea, [role=textbox]' : 'input, textarea, [role=textbox]');
}

function ignoreHeldKeys(): void {
  let first: KeyboardEvent | undefined;
  const onKeyDown = (event: KeyboardEvent): void => {
    const [chord, { target }] = [chordOf(event), event];
    // A key that an input method hands on may be marked as a repeat, though this is the first that we see of it.
    if (!event.repeat || event.code !== first?.code) first = event;
    else if (actingKeys.test(chord) && !undoKeys.test(chord)) {
      const isInPlace = target instanceof Element && target === first.target;
      if (!isInPlace || !(target.matches('[data-repeats]') || typesInto(target, chord))) ignore(event);
    }
  };
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('keyup', ({ code }) => code === first?.code && (first = undefined), true);
}

export function actOncePerGesture(): void {
  ignoreSecondClicks();
  ignoreHeldKeys();
}
