import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Host } from '../../electron/services/host';
import { cardAt, cardText } from '../support/linked-games';
import { Sandbox } from '../support/sandbox';
import { report } from './figures';

const cards = 10_000;

test("Sync's look at a Godot game", async () => {
  const [sandbox, environment] = [new Sandbox(), process.env];
  const [{ root }, game] = [sandbox, join(sandbox.folder, 'game')];
  expect(sandbox.cli('init', '.', '--empty').status).toBe(0);
  mkdirSync(join(game, 'resources/cards'), { recursive: true });
  writeFileSync(join(game, 'project.godot'), 'config_version=5\n');
  for (let index = 0; index < cards; index++)
    writeFileSync(join(game, cardAt(`c${index}`)), cardText(`c${index}`, `Card ${index}`, index % 4, index + 1));
  expect(sandbox.cli('import', game).status).toBe(0);

  process.env = sandbox.childEnv();
  const host = new Host({ startFolder: root });
  async function look(what: string, differing: number): Promise<void> {
    const start = performance.now();
    const reply = await host.call('sync.state', { root, language: 'en' });
    report(`${cards} cards: ${what}`, (performance.now() - start) / 1000, 's');
    expect(reply).toMatchObject({ value: [{ shared: cards, records: { length: differing } }] });
  }
  try {
    await look('the first look', 0);
    await look('another, with nothing changed', 0);
    const file = join(game, cardAt('c5'));
    writeFileSync(file, readFileSync(file, 'utf8').replace('energy_cost = 1', 'energy_cost = 2'));
    await look('after an edit in the game', 1);
    expect(sandbox.cli('set', 'cards', 'c9', 'cost=7').status).toBe(0);
    await host.call('workspace.exchange', { root, cursor: null, changes: [], rescan: true });
    await look('after an edit in the workspace', 2);
  } finally {
    await host.close();
    process.env = environment;
    await sandbox.dispose();
  }
});
