import { inGame } from '#shared/base/paths';
import { text } from '#shared/base/text';
import { assign, renamedBy } from '#shared/workspace/commands/assign';
import { filesUsing } from '../services/game/content/uses';
import type { CliCommand } from './command';
import { say } from './output';
import { saveAndReport } from './save';
import { assertGameAtHand, kindNamed, storeAround } from './workspace';

const usedBy = (file: string) => text(`Used by ${file}`, `쓰는 곳: ${file}`);

export const set: CliCommand = {
  usage: 'set TABLE ID PATH=VALUE…',
  options: [],
  operands: { least: 3, most: Infinity },
  async run({ folder, operands: [word = '', id = '', ...assignments] }) {
    const store = await storeAround(folder);
    // Reading and writing under one lock lets simultaneous commands all land.
    return store.write(async (access) => {
      let workspace = access.workspaceOnDemand();
      assertGameAtHand(workspace);
      const kind = kindNamed(workspace, word);
      const { game } = workspace.schema;
      const renamed = renamedBy(workspace, kind, id, assignments);
      if (game && renamed) {
        const users = await filesUsing(game, [renamed.file]);
        for (const user of users) say(usedBy(inGame(user)));
        access.game.adopt(users);
        await access.game.refresh();
        workspace = access.workspaceOnDemand();
      }
      return saveAndReport(access, assign(workspace, kind, id, assignments));
    });
  },
};
