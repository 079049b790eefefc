import { startServer } from '../server/server';
import { Host } from '../services/host';
import { warn } from '../services/locale';
import { rendererFolder } from '../services/product';
import { enclosingWorkspace } from '../services/workspace/manifest';
import { misuse } from './arguments';
import { exitCodes, type CliCommand, type ExitCode } from './command';
import { launchText, usageText } from './messages';
import { print } from './output';

/** Serves until the process is told to stop, and then lets the saves under way finish. */
export async function serveEditor(
  startFolder: string | null,
  { port, onReady }: { port?: number; onReady?: (url: string) => void },
): Promise<ExitCode> {
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const server = await startServer(new Host({ startFolder, servesPage: true }), rendererFolder, port);
  print(server.url);
  if (process.stderr.isTTY) warn(launchText.serving);
  onReady?.(server.url);
  await stopped;
  await server.close();
  return exitCodes.success;
}

function parsePort(port: string | undefined): number | undefined {
  if (port === undefined) return undefined;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw misuse(usageText.badPort(port));
  return Number(port);
}

export const serve: CliCommand = {
  usage: 'serve [--port N]',
  options: ['port'],
  operands: { least: 0, most: 0 },
  run: ({ folder, options }) => serveEditor(enclosingWorkspace(folder), { port: parsePort(options.get('port')) }),
};
