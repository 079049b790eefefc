import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Text } from '#shared/base/text';
import { ignoreError } from '../services/disk/errors';
import { isFile } from '../services/disk/paths';
import { productFolder } from '../services/product';
import { findProgram } from '../services/programs';
import { launchText } from './messages';

/** A failure this early, such as a sandbox that the system forbids, means that no window was ever shown. */
const startupMs = 10_000;

/** Read from the package's files, because importing the package would start a download. */
function installedBinary(): string | null {
  try {
    const folder = dirname(createRequire(join(productFolder, 'package.json')).resolve('electron/package.json'));
    const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim());
    return isFile(binary) ? binary : null;
  } catch {
    return null;
  }
}

export function findElectron(): { binary: string } | { obstacle: Text } {
  const binary = installedBinary();
  if (binary === null) return { obstacle: launchText.noBinary };
  const lacksDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  return lacksDisplay ? { obstacle: launchText.noDisplay } : { binary };
}

/** Resolves when the window closes: with whether all went well, or with why there was no window. */
export async function runDesktopApp(root: string | null): Promise<{ ok: boolean } | { obstacle: Text }> {
  const found = findElectron();
  if ('obstacle' in found) return found;
  const started = performance.now();
  const child = spawn(found.binary, root === null ? [productFolder] : [productFolder, root], {
    stdio: 'inherit',
    // The terminals of editors built on Electron set this, and it would turn ours into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  await once(child, 'exit').catch(ignoreError);
  const ok = child.exitCode === 0;
  return ok || performance.now() - started > startupMs ? { ok } : { obstacle: launchText.didNotStart };
}

/** If nothing opens, the user still has the printed address. */
export function openInBrowser(url: string): void {
  if (process.env.BROWSER === 'none') return;
  const [name, ...args] =
    process.platform === 'win32'
      ? (['rundll32', 'url.dll,FileProtocolHandler'] as const)
      : ([process.platform === 'darwin' ? 'open' : 'xdg-open'] as const);
  const program = findProgram(name);
  if (program !== null)
    spawn(program, [...args, url], { stdio: 'ignore', detached: true })
      .on('error', ignoreError)
      .unref();
}
