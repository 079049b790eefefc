// npm test -- games FOLDER…    opens each game, changes every value and changes it back. Nothing is written there.
// MOST=5 tries each column only so often, since one of TextMesh Pro's fonts has thousands of values.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readWorkspace } from '../../electron/cli/workspace';
import { findGame, initFromGame } from '../../electron/services/game/content/create';
import { roundTrip } from '../support/round-trip';

test.each(process.env.GAMES?.split(delimiter) ?? [])('%s', async (folder) => {
  const scratch = mkdtempSync(join(tmpdir(), 'cardwright-'));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  for (const name of ['XDG_CONFIG_HOME', 'APPDATA', 'HOME']) vi.stubEnv(name, scratch);
  const game = await findGame(folder);
  const everyTable = game.tables.map(({ key }) => key);
  const { root } = await initFromGame(join(scratch, 'workspace'), 'Game', game, everyTable);
  const { faults, ...counts } = roundTrip(await readWorkspace(root), Number(process.env.MOST ?? Infinity));
  console.log(folder, JSON.stringify(counts), ...faults.slice(0, 30).map((fault) => `\n  ${fault.slice(0, 400)}`));
  expect(faults.length).toBe(0);
});
