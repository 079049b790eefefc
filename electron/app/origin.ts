// The editor's page: where it comes from, and what it may do.
import { protocol, session, type WebContents } from 'electron';
import { readBuiltFile, securityHeaders } from '../services/assets';
import { rendererFolder } from '../services/product';

const scheme = 'cardwright';
export const pageUrl = `${scheme}://app/`;

export const isOwnUrl = (url: string): boolean => `${url}/`.startsWith(pageUrl);

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(scheme, async ({ url }) => {
    const asset = isOwnUrl(url) ? await readBuiltFile(rendererFolder, new URL(url).pathname) : null;
    return asset
      ? new Response(new Uint8Array(asset.body), { headers: asset.headers })
      : new Response(null, { status: 404, headers: securityHeaders });
  });
}

/** Monaco's Paste command reads. Chromium also asks to read for a write that follows no click, as from the menu bar. */
const clipboardPermissions = ['clipboard-sanitized-write', 'clipboard-read'];

export function restrictPermissions(): void {
  const isAllowed = (permission: string, url: string) => clipboardPermissions.includes(permission) && isOwnUrl(url);
  session.defaultSession.setPermissionCheckHandler((_contents, permission, origin) => isAllowed(permission, origin));
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isAllowed(permission, requestingUrl)),
  );
}

export function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-navigate', (event) => {
    // The page may reload itself.
    if (event.url !== pageUrl) event.preventDefault();
  });
}
