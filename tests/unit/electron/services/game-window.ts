// A window on the small game's tables, which edits them through a real host.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asKind } from '#shared/schema/kind';
import type { FileChange } from '#shared/storage/files';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import type { Command } from '#shared/workspace/commands/command';
import { requireEntry } from '#shared/workspace/commands/set-fields';
import { listRecords } from '#shared/workspace/listing';
import { openWorkspace, withChanges, withFiles } from '#shared/workspace/workspace';
import { findGame, initFromGame } from '../../../../electron/services/game/content/create';
import { enterSandbox, startHost } from '../../../support/host';
import { smallGame, writeFiles } from '../../../support/small-game';

export async function openWindow(root: string) {
  const { client, events } = startHost(root);
  const window = {
    client,
    events,
    workspace: openWorkspace([]),
    async catchUp(changes: FileChange[] = [], rescan = false) {
      const result = await client.exchange(changes, rescan);
      window.workspace = withFiles(
        result.accepted ? withChanges(window.workspace, changes) : window.workspace,
        result.files,
      );
      return result;
    },
    async edit(command: Command) {
      const changes = command(window.workspace);
      await window.catchUp(changes);
      return changes;
    },
    set: (table: string, id: string, ...assignments: string[]) =>
      window.edit((workspace) => assign(workspace, asKind(table), id, assignments)),
    entry: (table: string, key: string) => requireEntry(window.workspace, { kind: asKind(table), key }),
    list: (table: string) => listRecords(window.workspace, asKind(table)),
    async changes() {
      const state = await client.call('git.state', { root });
      if (state.status !== 'ready') throw new Error(JSON.stringify(state));
      const files = await client.call('git.files', { root, commit: state.head?.commit ?? null });
      const head = new Map(files.map((file) => [file.path, file]));
      return { head, ...changesAgainst(head, window.workspace) };
    },
  };
  await window.catchUp();
  return window;
}

export type Place = 'inside its repository' | 'beside its repository' | 'with no repository';

export async function openedGame(place: Place = 'with no repository', files: Record<string, string | Buffer> = {}) {
  const sandbox = enterSandbox({});
  const game = sandbox.root;
  writeFiles(game, { ...smallGame, ...files });
  if (place !== 'with no repository')
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) sandbox.git(...args);
  const found = await findGame(game);
  const ticked = found.tables.flatMap(({ key, isTicked }) => (isTicked ? key : []));
  const target = place === 'inside its repository' ? join(game, 'tables') : join(sandbox.folder, 'tables');
  const { root } = await initFromGame(target, 'Tables', found, ticked);
  if (place === 'inside its repository')
    for (const args of [
      ['add', '.'],
      ['commit', '-m', 'Tables'],
    ])
      sandbox.git(...args);
  const window = await openWindow(root);
  await window.client.call('git.trust', { root });
  const gitIn = (cwd: string, ...args: string[]) =>
    execFileSync('git', args, { cwd, env: sandbox.childEnv(), stdio: 'pipe' });
  return { sandbox, game, root, found, window, gitIn, bytes: (path: string) => readFileSync(join(game, path)) };
}
