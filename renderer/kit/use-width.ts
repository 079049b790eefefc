import { useLayoutEffect, useState, type RefObject } from 'react';

function useLength(ref: RefObject<HTMLElement | null>, side: 'clientWidth' | 'clientHeight'): number {
  const [length, setLength] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setLength(ref.current?.[side] ?? 0);
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, [ref, side]);
  return length;
}

/** The element's inner width, without its scroll bar. 0 until it is measured. */
export const useWidth = (ref: RefObject<HTMLElement | null>): number => useLength(ref, 'clientWidth');
export const useHeight = (ref: RefObject<HTMLElement | null>): number => useLength(ref, 'clientHeight');
