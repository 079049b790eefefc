// Kills the host during Get updates, at seeded moments. The next host or command must find the update whole or absent.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { cliFile } from '../../../../build/project.js';
import { stateFolderOf } from '../../../../electron/services/config/locations';
import { ifPossible } from '../../../../electron/services/disk/errors';
import { connect } from '../../../support/host';
import { kill, type Sandbox } from '../../../support/sandbox';
import { asJson, edit, guard, script, share, strike, team, valuesIn } from '../../../support/team';
import { isThorough } from './thorough';

const cardAt = (id: string): string => `design/cards/shared/${id}.json`;
const ids = Array.from({ length: 200 }, (_, index) => `card_${100 + index}`);
/** Each step renames every card, and replaces one with another. */
const cardsAfter = (step: number) =>
  Object.fromEntries(
    [...ids, `added_${step}`].map((id) => [cardAt(id), asJson({ id, name: `Step ${step}`, pool: 'shared' })]),
  );

/** Git waits at the middle card for as long as the trap is set. */
function addTrap(me: Sandbox): void {
  me.write('.git/info/attributes', 'card_200.json filter=trap\n');
  const wait = 'while [ -e .git/trap ]; do touch .git/trapped; sleep 0.02; done; cat';
  me.git('config', 'filter.trap.smudge', wait);
}

async function startVictim(me: Sandbox, root: string) {
  const args = [cliFile, '-C', root, 'serve', '--port', '0'];
  const child = spawn(process.execPath, args, { env: me.childEnv(), detached: process.platform !== 'win32' });
  onTestFinished(() => kill(child));
  const [url] = (await once(createInterface(child.stdout), 'line')) as [string];
  async function end(withGit: boolean): Promise<void> {
    // On Windows a process takes its children with it in any case.
    if (withGit && process.platform !== 'win32') {
      process.kill(-Number(child.pid), 'SIGKILL');
      // A git that may talk to a server leads a group of its own, and its note names it.
      const notes = join(stateFolderOf(me.root), 'git-running');
      for (const name of readdirSync(notes).filter((note) => note.includes(`-${child.pid}-`))) {
        const pid = Number(ifPossible(() => readFileSync(join(notes, name), 'utf8')));
        if (pid > 0) ifPossible(() => process.kill(-pid, 'SIGKILL'));
      }
    }
    await kill(child);
  }
  return { window: connect(url, root), end };
}

const seed = Number(process.env.CARDWRIGHT_KILL_SEED ?? 20_240_607);
const marks = ['half way', 'planned', 'begun', 'planned'] as const;
const kills = fc.sample(fc.noBias(fc.nat(1100)), { seed, numRuns: isThorough ? 60 : 3 }).map((thousandths, index) => ({
  mark: marks[index % marks.length],
  share: thousandths / 1000,
  withGit: index % 3 !== 2,
}));

test(
  `${kills.length} kills during Get updates leave no lock, half update or false conflict`,
  { timeout: 900_000 },
  async ({ annotate }) => {
    const { me, mate, root, client, getUpdates } = await team(cardsAfter(0));
    addTrap(me);
    // Git's own tidying would run on in the background, with locks that are no leftovers.
    me.git('config', 'gc.auto', '0');
    edit(me, strike, { rarity: 'rare' });
    me.write(script, 'staged\n');
    me.git('add', script);
    const plan = join(stateFolderOf(root), 'update.json');
    const counts = { unfinished: 0, locked: 0 };

    function teammateSends(step: number): void {
      rmSync(mate.inRoot(cardAt(`added_${step - 1}`)));
      for (const [path, text] of Object.entries(cardsAfter(step))) mate.write(path, text);
      edit(mate, strike, { cost: step + 1 });
      share(mate);
    }
    function expectWhole(...steps: number[]): void {
      const step = steps.find((candidate) => existsSync(me.inRoot(cardAt(`added_${candidate}`)))) ?? NaN;
      const cards = cardsAfter(step);
      expect(Object.fromEntries(Object.keys(cards).map((path) => [path, me.read(path)]))).toEqual(cards);
      expect(valuesIn(me, strike)).toMatchObject({ cost: step + 1, rarity: 'rare' });
      expect(me.git('status', '--porcelain')).toBe(` M ${strike}\nM  ${script}`);
    }
    teammateSends(1);
    const start = performance.now();
    await getUpdates();
    const takesMs = performance.now() - start;

    for (const [index, { mark, share: moment, withGit }] of kills.entries()) {
      const step = index + 2;
      teammateSends(step);
      if (index % 2 === 1) {
        edit(me, guard, { cost: step });
        me.git('commit', '-m', 'Mine', guard);
      }
      if (mark === 'half way') me.write('.git/trap', '');
      const { window, end } = await startVictim(me, root);
      const work = window
        .call('remote.fetch', { root })
        .then(() => window.call('remote.update', { root, choices: {} }));
      let hasEnded = false;
      const ended = work.catch(() => undefined).finally(() => (hasEnded = true));
      const sign = { begun: root, planned: plan, 'half way': me.inRoot('.git/trapped') }[mark ?? 'begun'];
      // oxlint-disable-next-line no-unmodified-loop-condition -- `ended` sets it
      while (!existsSync(sign) && !hasEnded) await sleep(2);
      if (mark !== 'half way') await sleep((moment * takesMs) / (mark === 'planned' ? 2 : 1));
      await end(withGit);
      await ended;
      if (existsSync(plan)) counts.unfinished++;
      if (existsSync(me.inRoot('.git/index.lock'))) counts.locked++;
      for (const name of ['trap', 'trapped']) rmSync(me.inRoot(`.git/${name}`), { force: true });

      if (index % 3 === 1) expect(me.cli('-C', root, 'list', 'relics').stderr).toBe('');
      else await client.call('remote.check', { root });
      expect(existsSync(plan), `the update of kill ${index} is finished`).toBe(false);
      expectWhole(step - 1, step);
      expect(await getUpdates()).toMatchObject({ conflicts: [] });
      expectWhole(step);
      const names = readdirSync(me.root, { recursive: true, encoding: 'utf8' });
      expect(names.filter((name) => /\.(tmp|lock)$/.test(name))).toEqual([]);
    }
    await annotate(JSON.stringify(counts));
    expect(counts.locked).toBeGreaterThanOrEqual(kills.length / 8);
  },
);
