import { useCallback, useLayoutEffect, useRef } from 'react';

/** A handler that never changes and always runs the latest `handle`, so that a memoised child need not redraw. */
export function useLatest<Args extends unknown[]>(handle: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handle);
  useLayoutEffect(() => {
    latest.current = handle;
  });
  return useCallback((...args) => latest.current(...args), []);
}
