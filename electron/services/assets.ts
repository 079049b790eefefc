// The built renderer, served the same way over HTTP and over Electron's protocol.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extensionOf } from '#shared/base/paths';
import { ignoreError } from './disk/errors';

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // MUI and Monaco write their styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const securityHeaders = {
  'Content-Security-Policy': contentSecurityPolicy,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const contentTypes = new Map([
  ['html', 'text/html; charset=utf-8'],
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['svg', 'image/svg+xml'],
  ['png', 'image/png'],
  ['ico', 'image/x-icon'],
  ['woff2', 'font/woff2'],
  ['ttf', 'font/ttf'],
]);

export interface BuiltFile {
  body: Buffer;
  headers: Record<string, string>;
}

export const isPage = (urlPath: string): boolean => urlPath === '/' || extensionOf(urlPath) === 'html';

/** Null unless the URL's path is a file of the build. Those have plain names, so nothing needs decoding. */
export async function readBuiltFile(folder: string, urlPath: string): Promise<BuiltFile | null> {
  const path = urlPath === '/' ? '/index.html' : urlPath;
  const type = contentTypes.get(extensionOf(path));
  if (type === undefined || !/^(\/[\w-][\w.-]*)+$/.test(path)) return null;
  const body = await readFile(join(folder, path)).catch(ignoreError);
  // The build names everything under assets/ after its content.
  const caching = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-store';
  return body ? { body, headers: { ...securityHeaders, 'Content-Type': type, 'Cache-Control': caching } } : null;
}
