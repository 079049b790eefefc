import { resolve } from 'node:path';
import { warn } from '../services/locale';
import { enclosingWorkspace, existingWorkspace } from '../services/workspace/manifest';
import { exitCodes, type CliCommand } from './command';
import { openInBrowser, runDesktopApp } from './desktop';
import { launchText } from './messages';
import { serveEditor } from './serve';

const namedWorkspace = (path: string): string => enclosingWorkspace(path) ?? existingWorkspace(path);

export const open: CliCommand = {
  usage: '[DIR]',
  options: [],
  operands: { least: 0, most: 1 },
  async run({ folder, operands: [word] }) {
    const root = word === undefined ? enclosingWorkspace(folder) : namedWorkspace(resolve(folder, word));
    const outcome = await runDesktopApp(root);
    if ('ok' in outcome) return outcome.ok ? exitCodes.success : exitCodes.finding;
    warn(launchText.usingBrowser(outcome.obstacle));
    return serveEditor(root, { onReady: openInBrowser });
  },
};
