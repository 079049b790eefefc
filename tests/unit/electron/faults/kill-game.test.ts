// The real command, killed at each step of a rename that writes five of a game's files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startHost } from '../../../support/host';
import { filesIn, smallGame } from '../../../support/small-game';
import { openedGame } from '../services/game-window';

/** Ends the process just before one of the game's files goes or takes its place, once so many have. */
const killer = `
const files = require('node:fs/promises');
let left = Number(process.env.KILL_AFTER);
for (const name of ['rename', 'unlink']) {
  const real = files[name];
  files[name] = (...paths) => {
    if (/\\.(tres|tscn|gd)$/.test(paths.at(-1)) && left-- === 0) process.kill(process.pid, 'SIGKILL');
    return real(...paths);
  };
}
require('node:module').syncBuiltinESMExports();
`;

async function killedAfter(steps: number) {
  const { sandbox, window, root, game } = await openedGame('with no repository');
  await window.client.call('workspace.close', {});
  const preload = join(sandbox.folder, 'killer.cjs');
  writeFileSync(preload, killer);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, KILL_AFTER: String(steps) };
  expect(sandbox.cliWith(env, '-C', root, 'set', 'card', 'slash', '$id=cut').status).not.toBe(0);
  return { sandbox, root, game };
}

const followed = (text: string) => text.replaceAll('slash.tres', 'cut.tres');
const renamed: Record<string, string> = Object.fromEntries(
  Object.entries(smallGame).map(([path, text]) => [followed(path), followed(text)]),
);

test.for([0, 1, 4])('a rename that was killed after %i steps is finished at the next start', async (steps) => {
  const { root, game } = await killedAfter(steps);
  expect(filesIn(game)).not.toEqual(renamed);
  const { files, ...rest } = await startHost(root).client.exchange();
  expect(rest).toMatchObject({ unwritten: null, rescued: [], held: [] });
  expect(filesIn(game)).toEqual(renamed);
  expect(files.map(({ path }) => path).filter((path) => /slash|cut/.test(path))).toEqual(['game/cards/cut.tres']);
});

test('a scene that the engine saved after the kill is not overwritten, and the edit is kept', async () => {
  const { sandbox, root, game } = await killedAfter(1);
  const scene = `${smallGame['main.tscn']}visible = false\n`;
  sandbox.write('main.tscn', scene);
  const { rescued } = await startHost(root).client.exchange();
  expect(rescued).toMatchObject([{ path: 'game/main.tscn', to: renamed['main.tscn'] }]);
  expect(filesIn(game)).toEqual({ ...renamed, 'main.tscn': scene });
});
