import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Failure } from '#shared/failure';
import { callText } from '#shared/i18n/host';
import type { Host } from '../services/host';
import { route } from './routes';

/** A steady port lets the browser keep its cache and its zoom level. */
const preferredPort = 47615;
const anyPort = 0;

export interface RunningServer {
  /** Includes the token. */
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => {
    throw new Failure('io', callText.cannotListen(port));
  });
  const address = server.address();
  return typeof address === 'object' && address !== null ? address.port : port;
}

export async function startServer(host: Host, rendererFolder: string, wantedPort?: number): Promise<RunningServer> {
  const token = randomBytes(24).toString('hex');
  const server = createServer((request, response) => {
    route({ host, token, rendererFolder }, request, response).catch(() => response.destroy());
  });
  const port = await (wantedPort === undefined
    ? listen(server, preferredPort).catch(() => listen(server, anyPort))
    : listen(server, wantedPort));
  return {
    url: `http://127.0.0.1:${port}/?token=${token}`,
    async close() {
      server.close();
      await host.close();
      server.closeAllConnections();
    },
  };
}
