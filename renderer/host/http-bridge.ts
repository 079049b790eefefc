import type { Bridge } from '#shared/contract';

/** Browsers refuse a larger request that is meant to outlive the page. */
const largestKeptAlive = 16_000;

/** The bridge to the loopback server, whose token is in the page's address. */
export function httpBridge(onReconnect: () => void): Bridge {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return {
    async call(name, input) {
      const body = JSON.stringify(input);
      const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
      const response = await fetch(`/api/${name}`, {
        method: 'POST',
        headers,
        body,
        keepalive: body.length < largestKeptAlive,
      });
      const reply: unknown = await response.json();
      return reply;
    },
    subscribe(listener) {
      const events = new EventSource(`/events?token=${encodeURIComponent(token)}`);
      events.addEventListener('message', ({ data }: MessageEvent<string>) => listener(JSON.parse(data)));
      // Events sent while the stream was down are gone, and a stream that fails may mean that the host is.
      events.addEventListener('open', onReconnect);
      events.addEventListener('error', onReconnect);
      return () => events.close();
    },
  };
}
