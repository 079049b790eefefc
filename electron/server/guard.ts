import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Another site can reach loopback by its own name (DNS rebinding) or from its own page. Both show in the headers. */
export function isFromOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return host !== undefined && ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

export function isToken(offered: string | null | undefined, token: string): boolean {
  const bytes = Buffer.from(offered ?? '');
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
}

export const bearerOf = ({ headers }: IncomingMessage): string | undefined =>
  /^Bearer (.+)$/.exec(headers.authorization ?? '')?.[1];
