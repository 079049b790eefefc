import { basename, resolve } from 'node:path';
import { templates } from '#shared/base/templates';
import { text } from '#shared/base/text';
import { warn } from '../services/locale';
import { initWorkspace } from '../services/workspace/create';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { cliText } from './messages';
import { say } from './output';

const noSuchTemplate = (given: string) =>
  text(
    `There is no template "${given}". Choose one of ${templates.join(', ')}.`,
    `"${given}" 템플릿은 없습니다. ${templates.join(', ')} 중에서 고르세요.`,
  );

export const init: CliCommand = {
  usage: 'init DIR [--template NAME | --empty]',
  options: ['template', 'empty'],
  exclusive: ['template', 'empty'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands, options }) {
    const target = resolve(folder, ...operands);
    const named = options.get('template') ?? 'gridspire';
    const template = templates.find((known) => known === named);
    if (!template) throw misuse(noSuchTemplate(named));
    const { root, gitProblem } = await initWorkspace(
      target,
      options.has('empty') ? 'empty' : template,
      basename(target),
    );
    say(cliText.created(root));
    if (gitProblem) warn(gitProblem);
    return exitCodes.success;
  },
};
