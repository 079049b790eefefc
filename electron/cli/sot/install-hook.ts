import { consented, requireRepository } from '../../services/git/repository';
import { installHook as install } from '../../services/lock/hook';
import { exitCodes, type CliCommand } from '../command';
import { say } from '../output';
import { storeAround } from '../workspace';
import { outcomeText } from './messages';

export const installHookCommand: CliCommand = {
  usage: 'sot install-hook',
  options: [],
  operands: { least: 0, most: 0 },
  async run({ folder }) {
    const { root } = await storeAround(folder);
    const { file, changed, kept } = await install(await requireRepository(root, consented));
    say(changed ? outcomeText.hookInstalled(file) : outcomeText.hookPresent(file));
    if (kept !== undefined) say(outcomeText.hookKept(kept));
    return exitCodes.success;
  },
};
