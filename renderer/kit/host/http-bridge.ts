import type { Bridge } from '#shared/contract/calls';
import { windowParameter } from '#shared/contract/windows';
import { useConnection } from './connection';
import { askForToken, importPageKey } from './resume';

/** Browsers refuse a larger request that is meant to outlive the page. */
const largestKeptAlive = 16_000;
const retryMs = 1000;

/** The bridge to the loopback server, whose token is in the page's address. `onChange` follows each cut and return. */
export function httpBridge(onChange: () => void): Bridge {
  let token = new URLSearchParams(location.search).get('token') ?? '';
  const thisWindow = `${windowParameter}=${crypto.randomUUID()}`;
  let key: Promise<CryptoKey> | undefined;

  async function awaitHost(): Promise<void> {
    for (;;) {
      const answer = await askForToken(location.origin, await key);
      if (typeof answer === 'object') {
        ({ token } = answer);
        // So that a reload works too.
        history.replaceState(history.state, '', `?token=${token}${location.hash}`);
        return;
      }
      useConnection.setState(answer, true);
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }

  return {
    async call(name, input) {
      // Edits and passphrases are not for whatever has the port now.
      if (useConnection.getState() !== 'open') return undefined;
      const body = JSON.stringify(input);
      const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
      const response = await fetch(`/api/${name}?${thisWindow}`, {
        method: 'POST',
        headers,
        body,
        keepalive: body.length < largestKeptAlive,
      });
      const reply: unknown = await response.json();
      return reply;
    },
    subscribe(listener) {
      let events: EventSource;
      const listen = (): void => {
        events = new EventSource(`/events?token=${encodeURIComponent(token)}&${thisWindow}`);
        events.addEventListener('message', ({ data }: MessageEvent<string>) => listener(JSON.parse(data)));
        events.addEventListener('key', ({ data }: MessageEvent<string>) => {
          key = importPageKey(data);
          useConnection.setState('open', true);
          // Events sent while the stream was down are gone.
          onChange();
        });
        events.addEventListener('error', () => {
          events.close();
          useConnection.setState('lost', true);
          onChange();
          void awaitHost().then(listen);
        });
      };
      listen();
      return () => events.close();
    },
  };
}
