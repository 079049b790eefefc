// A control that goes away when it is pressed would leave the keyboard nowhere.
import { useEffect, useRef, type MouseEvent } from 'react';
import { useApp } from './app-state';
import { hasDialog, isFocusLost } from './focus';

export const controlsIn = (element: Element | null | undefined): HTMLElement[] =>
  [...(element?.querySelectorAll<HTMLElement>('button, input, textarea, [tabindex]') ?? [])].filter(
    (control) => control.tabIndex >= 0 && !control.matches(':disabled') && control.checkVisibility(),
  );

/** As a region's `onClickCapture`: after a key has pressed such a control, the nearest one left gets the focus. */
export function keepFocus({ detail, target, currentTarget }: MouseEvent): void {
  if (detail > 0 || !(target instanceof Element)) return;
  const around: Element[] = [];
  for (let at = target.parentElement; at && currentTarget.contains(at); at = at.parentElement) around.push(at);
  requestAnimationFrame(() => {
    if (isFocusLost()) controlsIn(around.find((each) => each.isConnected && controlsIn(each).length > 0))[0]?.focus();
  });
}

/** The element's first control takes the focus whenever it is drawn while nothing has it. */
export function useStrayFocus() {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isFocusLost()) controlsIn(element.current)[0]?.focus({ preventScroll: true });
  });
  return element;
}

/** A screen's list has the keys on arrival, and again whenever a dialog or a pressed button leaves them to nothing. */
export function useListFocus() {
  const list = useRef<HTMLDivElement>(null);
  const isCovered = useApp((app) => app.dialog !== undefined);
  const isArriving = useRef(true);
  useEffect(() => {
    const [chosen] = controlsIn(list.current);
    if (!chosen || isCovered || hasDialog()) return;
    if (isFocusLost() || (isArriving.current && document.activeElement?.closest('nav')))
      chosen.focus({ preventScroll: true });
    isArriving.current = false;
  });
  return list;
}
