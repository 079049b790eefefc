import { assign } from '#shared/commands/assign';
import { Failure } from '#shared/failure';
import { reportText } from '#shared/i18n/cli';
import { workspaceText } from '#shared/i18n/host';
import { exitCodes, type Command } from './command';
import { say } from './output';
import { kindNamed, storeAround, warnOfWaitingEdits, workspaceOf } from './workspace';

export const set: Command = {
  usage: 'set KIND ID PATH=VALUE…',
  options: [],
  operands: { least: 3, most: Infinity },
  async run({ folder, operands: [word = '', id = '', ...assignments] }) {
    const kind = kindNamed(word);
    // Reading and writing under one lock lets simultaneous commands all land.
    return storeAround(folder).write(async ({ contents, save }) => {
      const changes = assign(workspaceOf(contents()), kind, id, assignments);
      const [conflict] = await save(changes);
      if (conflict !== undefined) throw new Failure('io', workspaceText.changedMeanwhile(conflict));

      const after = contents();
      warnOfWaitingEdits(after);
      if (after.unwritten) return exitCodes.finding;
      if (changes.length === 0) say(reportText.unchanged);
      for (const { path, to } of changes) say(to === null ? reportText.removed(path) : reportText.saved(path));
      return exitCodes.success;
    });
  },
};
