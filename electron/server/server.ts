import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Failure } from '#shared/base/failure';
import type { Host } from '../services/host';
import { callText } from '../services/messages';
import { earlierPorts, PageKeys } from './page-keys';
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

async function listenOnFirstFree(server: Server, [port = anyPort, ...others]: readonly number[]): Promise<number> {
  return port === anyPort ? listen(server, port) : listen(server, port).catch(() => listenOnFirstFree(server, others));
}

/** Unless one port is wanted, it goes back to where pages of `host.startFolder` may be waiting. */
export async function startServer(host: Host, rendererFolder: string, wantedPort?: number): Promise<RunningServer> {
  const token = randomBytes(24).toString('hex');
  const pageKeys = new PageKeys(host.startFolder);
  const server = createServer((request, response) => {
    route({ host, token, pageKeys, rendererFolder }, request, response).catch(() => response.destroy());
  });
  const port = await (wantedPort
    ? listen(server, wantedPort)
    : listenOnFirstFree(server, [...earlierPorts(host.startFolder), wantedPort ?? preferredPort]));
  return {
    url: `http://127.0.0.1:${port}/?token=${token}`,
    async close() {
      server.close();
      pageKeys.close();
      await host.close();
      server.closeAllConnections();
    },
  };
}
