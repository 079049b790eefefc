import { useEffect, useState } from 'react';

export interface Answer<Value> {
  /** The last one stays while the next is awaited, so that the screen does not blink. */
  value?: Value;
  failure?: unknown;
  isWaiting: boolean;
}

/** Asks again whenever `ask` is another function, and never shows an older question's late answer. */
export function useAnswer<Value>(ask: () => Promise<Value>): Answer<Value> {
  const [answer, setAnswer] = useState<{ to?: typeof ask; value?: Value; failure?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    const show = (outcome: typeof answer) => isCurrent && setAnswer({ to: ask, ...outcome });
    ask().then(
      (value) => show({ value }),
      (failure: unknown) => show({ failure }),
    );
    return () => {
      isCurrent = false;
    };
  }, [ask]);
  const isWaiting = answer.to !== ask;
  return { value: answer.value, failure: isWaiting ? undefined : answer.failure, isWaiting };
}
