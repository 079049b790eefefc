// The real command, killed at each step of an export into a game.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stateFolderOf } from '../../../../electron/services/config/locations';
import { PushesTo, writeUpdate } from '../../../../electron/services/sync/pushes';
import { enterSandbox, temporaryFilesIn } from '../../../support/host';
import { cardAt, cardText, LinkedGame } from '../../../support/linked-games';

/** Ends the process once so many of the game's files have taken their places. */
const killer = `
const files = require('node:fs/promises');
const { rename } = files;
let left = Number(process.env.KILL_AFTER);
const step = () => left === 0 && process.kill(process.pid, 'SIGKILL');
files.rename = async (from, to) => {
  if (!to.endsWith('.tres')) return rename(from, to);
  step();
  await rename(from, to);
  left--;
  step();
};
require('node:module').syncBuiltinESMExports();
`;

test('a killed export is not taken for a change in the game, and the next one leaves no temporary file', () => {
  const sandbox = enterSandbox({});
  const game = new LinkedGame(join(sandbox.folder, 'game'));
  const preload = join(sandbox.folder, 'killer.cjs');
  writeFileSync(preload, killer);
  sandbox.cli('init', '.', '--empty');
  sandbox.cli('import', game.folder);
  const setCosts = (cost: number) => {
    for (const path of ['cards/shared/jab.json', 'cards/shared/hook.json'])
      sandbox.write(path, sandbox.read(path).replace(/"cost": \d+/, `"cost": ${cost}`));
  };
  const send = ['export', 'godot', '--out', game.folder];

  // With the second cost as the game has it, nothing is written again over the temporary files.
  for (const [placed, killedCost, nextCost] of [
    [2, 3, 4],
    [1, 5, 6],
    [1, 7, 6],
    [0, 8, 6],
  ] as const) {
    setCosts(killedCost);
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, KILL_AFTER: String(placed) };
    expect(sandbox.cliWith(env, ...send).status).not.toBe(0);
    expect(temporaryFilesIn(game.folder)).toHaveLength(2 - placed);

    setCosts(nextCost);
    expect(sandbox.cli(...send)).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(game.path('resources/cards')).sort()).toEqual(['hook.tres', 'jab.tres']);
    expect(game.read(cardAt('jab'))).toBe(cardText('jab', 'Jab', nextCost));
    expect(game.read(cardAt('hook'))).toBe(cardText('hook', 'Hook', nextCost, 5));
  }

  // What the killed export meant to write, and did not, is not ours when the game comes to it.
  game.replace(cardAt('jab'), 'energy_cost = 6', 'energy_cost = 8');
  expect(sandbox.cli(...send).status).toBe(1);
});

test('a rename that was cut short between its halves is finished, unless the old file has changed since', async () => {
  const { root, folder } = enterSandbox({});
  const game = new LinkedGame(join(folder, 'game'));
  const files = ['jab', 'hook'].flatMap((id) => [
    { path: cardAt(`new_${id}`), content: 'new', needs: id },
    { path: cardAt(id), content: null, needs: id },
  ]);
  const tracking = { kind: 'godot', place: game.folder, pairingsWith: () => [] } as const;
  await writeUpdate(root, game.folder, { files, tracking }, new Set(['jab', 'hook']));
  const name = readdirSync(stateFolderOf(root)).find((each) => each.startsWith('push-godot'));
  const record = join(stateFolderOf(root), name ?? '');
  writeFileSync(record, readFileSync(record, 'utf8').replace('"isUnderWay": false', '"isUnderWay": true'));
  game.write(cardAt('jab'), cardText('jab', 'Jab'));
  game.write(cardAt('hook'), cardText('hook', 'Edited'));

  await new PushesTo(root, 'godot', game.folder).recover();
  expect(readdirSync(game.path('resources/cards')).sort()).toEqual(['hook.tres', 'new_hook.tres', 'new_jab.tres']);
});
