import { resolve } from 'node:path';
import { launchText, usageText } from '#shared/i18n/cli';
import { isFolder } from '../services/disk/paths';
import { warn } from '../services/locale';
import { enclosingWorkspace, existingWorkspace } from '../services/workspace/manifest';
import { misuse } from './arguments';
import { exitCodes, type Command } from './command';
import { openInBrowser, runDesktopApp } from './desktop';
import { serveEditor } from './serve';

function namedWorkspace(folder: string, word: string): string {
  const path = resolve(folder, word);
  if (!isFolder(path)) throw misuse(usageText.unknownCommand(word));
  return enclosingWorkspace(path) ?? existingWorkspace(path);
}

export const open: Command = {
  usage: '[DIR]',
  options: [],
  operands: { least: 0, most: 1 },
  async run({ folder, operands: [word] }) {
    const root = word === undefined ? enclosingWorkspace(folder) : namedWorkspace(folder, word);
    const outcome = await runDesktopApp(root);
    if ('ok' in outcome) return outcome.ok ? exitCodes.success : exitCodes.finding;
    warn(launchText.usingBrowser(outcome.obstacle));
    return serveEditor(root, { onReady: openInBrowser });
  },
};
