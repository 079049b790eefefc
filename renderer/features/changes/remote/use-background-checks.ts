import { useEffect } from 'react';
import { call } from '../../../kit/host/host';
import { useRemote } from '../../../session/remote-state';
import { useSession } from '../../../session/session-state';

/** The window asks, so that a workspace which nobody has open is not fetched. */
export function useBackgroundChecks(): void {
  const root = useSession((session) => session.root);
  const url = useRemote(({ upstream }) => upstream?.url);
  const everyMs = useRemote(({ checkEveryMs }) => checkEveryMs);
  useEffect(() => {
    if (url === undefined) return undefined;
    // A host that cannot be reached is reported by the autosaver.
    const check = (): void => void call('remote.check', { root }).catch(() => undefined);
    const timer = setInterval(check, everyMs);
    const listening = new AbortController();
    for (const event of ['focus', 'online']) window.addEventListener(event, check, { signal: listening.signal });
    check();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [root, url, everyMs]);
}
