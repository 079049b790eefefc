import { basename, resolve } from 'node:path';
import { warn } from '../services/locale';
import { initWorkspace } from '../services/workspace/create';
import { exitCodes, type Command } from './command';
import { reportText } from './messages';
import { say } from './output';

export const init: Command = {
  usage: 'init DIR [--empty]',
  options: ['empty'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands, options }) {
    const target = resolve(folder, ...operands);
    const template = options.has('empty') ? 'empty' : 'sample';
    const { root, gitProblem } = await initWorkspace(target, template, basename(target));
    say(reportText.created(root));
    if (gitProblem) warn(gitProblem);
    return exitCodes.success;
  },
};
