import { resolve } from 'node:path';
import { text } from '#shared/base/text';
import { confirmGame } from '../services/game/content/create';
import { exitCodes, type CliCommand } from './command';
import { say } from './output';
import { rootAround } from './workspace';

const linked = (folder: string) =>
  text(`Edits are now written into the game at ${folder}.`, `이제 편집 내용을 ${folder}의 게임에 저장합니다.`);

export const link: CliCommand = {
  usage: 'link FOLDER',
  options: [],
  operands: { least: 1, most: 1 },
  async run({ folder, operands }) {
    say(linked(await confirmGame(rootAround(folder), resolve(folder, ...operands))));
    return exitCodes.success;
  },
};
