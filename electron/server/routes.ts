import type { IncomingMessage, ServerResponse } from 'node:http';
import { Failure } from '#shared/base/failure';
import type { Reply } from '#shared/contract/calls';
import { windowParameter } from '#shared/contract/windows';
import { isPage, readBuiltFile, securityHeaders } from '../services/assets';
import type { Host } from '../services/host';
import { callText } from '../services/messages';
import { failureReply } from '../services/reply';
import { bearerOf, isFromOwnOrigin, isToken } from './guard';
import type { PageKeys } from './page-keys';

export interface ServedApp {
  host: Host;
  token: string;
  pageKeys: PageKeys;
  rendererFolder: string;
}

const bodyLimitMegabytes = 256;

const begin = (response: ServerResponse, status: number, type: string): ServerResponse =>
  response.writeHead(status, {
    ...securityHeaders,
    'Cache-Control': 'no-store',
    'Content-Type': `${type}; charset=utf-8`,
  });

function sendReply(response: ServerResponse, status: number, reply: Reply): void {
  const body = JSON.stringify(reply);
  begin(response, status, 'application/json').end(body);
}

function sendForbidden(response: ServerResponse): void {
  begin(response, 403, 'text/plain').end(`${callText.forbidden.en}\n\n${callText.forbidden.ko}\n`);
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const limit = bodyLimitMegabytes * 1024 * 1024;
  const tooLarge = new Failure('invalid', callText.tooLarge(bodyLimitMegabytes));
  if (Number(request.headers['content-length']) > limit) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Failure('invalid', callText.notJson);
  }
}

const windowOf = ({ searchParams }: URL): string => searchParams.get(windowParameter) ?? '';

async function serveCall(site: ServedApp, url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isFromOwnOrigin(request) || !isToken(bearerOf(request), site.token)) {
    return sendReply(response, 403, failureReply(new Failure('refused', callText.forbidden)));
  }
  try {
    const name = url.pathname.slice('/api/'.length);
    sendReply(response, 200, await site.host.call(name, await readJson(request), windowOf(url)));
  } catch (error) {
    sendReply(response, 400, failureReply(error));
  }
}

function serveEvents({ host, pageKeys }: ServedApp, port: number, window: string, response: ServerResponse): void {
  begin(response, 200, 'text/event-stream').write(`event: key\ndata: ${pageKeys.handOut(port)}\n\n`);
  const unsubscribe = host.subscribe((event) => response.write(`data: ${JSON.stringify(event)}\n\n`), window);
  response.on('close', unsubscribe);
}

export async function route(site: ServedApp, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(request.url ?? '/', 'http://127.0.0.1');
  const { pathname, searchParams } = url;
  if (request.method === 'POST' && pathname.startsWith('/api/')) {
    return serveCall(site, url, request, response);
  }
  const needsToken = pathname === '/events' || isPage(pathname);
  if (!isFromOwnOrigin(request) || (needsToken && !isToken(searchParams.get('token'), site.token))) {
    return sendForbidden(response);
  }
  const port = request.socket.localPort ?? 0;
  if (request.method === 'GET' && pathname === '/events') return serveEvents(site, port, windowOf(url), response);
  if (request.method === 'GET' && pathname === '/resume') {
    const sealed = site.pageKeys.sealed(site.token, port, searchParams.get('challenge') ?? '');
    return void begin(response, 200, 'application/json').end(JSON.stringify(sealed));
  }

  const isRead = request.method === 'GET' || request.method === 'HEAD';
  const asset = isRead ? await readBuiltFile(site.rendererFolder, pathname) : null;
  if (pathname.endsWith('.js')) response.once('finish', () => site.host.stopWaitingForPage());
  if (asset) response.writeHead(200, asset.headers).end(asset.body);
  else begin(response, isRead ? 404 : 405, 'text/plain').end();
}
