import { assign } from '#shared/workspace/commands/assign';
import type { CliCommand } from './command';
import { saveAndReport } from './save';
import { kindNamed, storeAround } from './workspace';

export const set: CliCommand = {
  usage: 'set TABLE ID PATH=VALUE…',
  options: [],
  operands: { least: 3, most: Infinity },
  async run({ folder, operands: [word = '', id = '', ...assignments] }) {
    const store = await storeAround(folder);
    // Reading and writing under one lock lets simultaneous commands all land.
    return store.write((access) => {
      const workspace = access.workspaceOnDemand();
      return saveAndReport(access, assign(workspace, kindNamed(workspace, word), id, assignments));
    });
  },
};
