// Servers on this PC for git to talk to.
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished, vi } from 'vitest';

export function writeScript(file: string, body: string): void {
  writeFileSync(file, `#!/bin/sh\n${body}\n`);
  chmodSync(file, 0o755);
}

export async function loopback(listener: RequestListener) {
  vi.stubEnv('no_proxy', '127.0.0.1');
  const server = createServer(listener);
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { place: `127.0.0.1:${(server.address() as AddressInfo).port}/game.git`, stop };
}
