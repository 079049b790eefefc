import { basename, resolve } from 'node:path';
import { templates } from '#shared/base/templates';
import { countOf, text } from '#shared/base/text';
import { warn } from '../services/locale';
import { initWorkspace, type Created } from '../services/workspace/create';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { cliText } from './messages';
import { oneLine, print, say } from './output';

const noSuchTemplate = (given: string) =>
  text(
    `There is no template "${given}". Choose one of ${templates.join(', ')}.`,
    `"${given}" 템플릿은 없습니다. ${templates.join(', ')} 중에서 고르세요.`,
  );

const foundIn = (project: string, count: number) =>
  text(`${project} has ${countOf(count, 'table')}.`, `${project}에서 표 ${count}개를 찾았습니다.`);

const leftOut = (names: string) =>
  text(`Left out, as a package's or the engine's own: ${names}`, `패키지나 엔진의 것이어서 뺀 표: ${names}`);

async function fromGame(target: string, folder: string): Promise<Created> {
  const { findGame, initFromGame } = await import('../services/game/content/create');
  const game = await findGame(folder);
  const ticked = game.tables.filter(({ isTicked }) => isTicked);
  const created = await initFromGame(
    target,
    basename(target),
    game,
    ticked.map(({ key }) => key),
  );
  say(foundIn(game.project, ticked.length));
  for (const { name, count } of ticked) print(oneLine(`${String(count).padStart(6)}  ${name}`));
  const others = game.tables.filter(({ isTicked, count }) => !isTicked && count > 0);
  if (others.length > 0) say(leftOut(others.map(({ name }) => name).join(', ')));
  return created;
}

export const init: CliCommand = {
  usage: 'init DIR [--template NAME | --empty | --from FOLDER]',
  options: ['template', 'empty', 'from'],
  exclusive: ['template', 'empty', 'from'],
  operands: { least: 1, most: 1 },
  async run({ folder, operands, options }) {
    const target = resolve(folder, ...operands);
    const named = options.get('template') ?? 'gridspire';
    const template = templates.find((known) => known === named);
    if (!template) throw misuse(noSuchTemplate(named));
    const from = options.get('from');
    const { root, gitProblem } = await (from === undefined
      ? initWorkspace(target, options.has('empty') ? 'empty' : template, basename(target))
      : fromGame(target, resolve(folder, from)));
    say(cliText.created(root));
    if (gitProblem) warn(gitProblem);
    return exitCodes.success;
  },
};
