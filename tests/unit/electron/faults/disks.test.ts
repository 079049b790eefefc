// Real disks that fill up or turn read-only. Mounting one needs root on Linux, so elsewhere these skip themselves.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Text } from '#shared/base/text';
import { ifPossible } from '../../../../electron/services/disk/errors';
import { causeText } from '../../../../electron/services/disk/messages';
import { writeWithin } from '../../../../electron/services/transfer/write-out';
import { change, enterSandbox, strike, temporaryFilesIn } from '../../../support/host';
import { damage, enrolledSample, fireball } from '../lock/support';
import { isThorough } from './thorough';

const mountArguments = ['-t', 'tmpfs', '-o', 'size=3m', 'cardwright-test'];

function canMount(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'cardwright-mount-'));
  const mounted = process.platform === 'linux' && spawnSync('mount', [...mountArguments, folder]).status === 0;
  if (mounted) execFileSync('umount', [folder]);
  rmSync(folder, { recursive: true });
  return mounted;
}

/** Moves `folder` onto a small disk of its own. */
function onOwnDisk(folder: string) {
  mkdirSync(folder, { recursive: true });
  cpSync(folder, `${folder}.copy`, { recursive: true });
  execFileSync('mount', [...mountArguments, folder]);
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));
  cpSync(`${folder}.copy`, folder, { recursive: true });
  const filler = join(folder, 'filler');
  return {
    full: {
      begin(pagesLeft = 0) {
        writeFileSync(`${filler}2`, Buffer.alloc(pagesLeft * 4096));
        ifPossible(() => writeFileSync(filler, Buffer.alloc(4 * 2 ** 20)));
        rmSync(`${filler}2`);
      },
      end: () => rmSync(filler),
      cause: causeText.diskFull,
    },
    'read-only': {
      begin: () => void execFileSync('mount', ['-o', 'remount,ro', folder]),
      end: () => void execFileSync('mount', ['-o', 'remount,rw', folder]),
      cause: causeText.readOnlyDisk,
    },
  };
}

const saying = ({ en, ko }: Text) => ({ en: expect.stringContaining(en), ko: expect.stringContaining(ko) });
const card = '{ "id": "strike", "name": "Strike" }\n';
const imported = 'cards/shared/smite.json';

async function studio(place: 'root' | 'configFolder') {
  const locked = await enrolledSample();
  const { sandbox } = locked;
  const id = await locked.propose(damage(20));
  const sheet = join(sandbox.folder, 'new.csv');
  writeFileSync(sheet, 'name,pool\nSmite,shared\n');
  const disk = onOwnDisk(sandbox[place]);
  const status = () => locked.git('--no-optional-locks', 'status', '--porcelain', '--', 'skills', 'sot');
  const expectApprovable = async () => {
    await locked.decide(id);
    expect([locked.read(fireball), status(), await locked.errors()]).toEqual([expect.stringContaining(': 20'), '', '']);
    expect(temporaryFilesIn(sandbox.root)).toEqual([]);
  };
  return { locked, sandbox, id, sheet, disk, status, expectApprovable, ...(await locked.openEditor()) };
}

describe.skipIf(!canMount())('a real disk', () => {
  const faults = ['full', 'read-only'] as const;

  // Recovering from a full disk takes half a minute.
  test.for(isThorough ? faults : faults.slice(1))(
    'that is %s under the workspace delays edits and imports, and refuses an approval',
    async (name) => {
      const { locked, sandbox, id, sheet, disk, status, client, expectApprovable } = await studio('root');
      const { begin, end, cause } = disk[name];
      begin();
      await expect(locked.decide(id)).rejects.toMatchObject({ text: saying(cause) });
      expect([status(), (await client.exchange()).unwritten]).toEqual(['', null]);
      expect(await client.exchange([change(strike, null, card)])).toMatchObject({
        accepted: true,
        unwritten: saying(cause),
      });
      const importing = sandbox.cliWith({ LC_ALL: 'ko_KR.UTF-8' }, 'import', sheet);
      expect(importing).toMatchObject({ status: 1, stderr: expect.stringContaining(cause.ko) });

      end();
      // Nobody asks again: the host does.
      await expect
        .poll(() => [strike, imported].map((path) => ifPossible(() => sandbox.read(path))))
        .toEqual([card, expect.stringContaining('Smite')]);
      await expectApprovable();
    },
  );

  test.for(faults)('that is %s under the settings refuses each change whole, and reading goes on', async (name) => {
    const { locked, sandbox, id, sheet, disk, status, client, expectApprovable } = await studio('configFolder');
    const { begin, end, cause } = disk[name];
    begin();
    await expect(locked.decide(id)).rejects.toMatchObject({ text: saying(cause) });
    await expect(client.exchange([change(strike, null, card)])).rejects.toMatchObject({ text: saying(cause) });
    expect(sandbox.cli('import', sheet)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause.en) });
    expect([status(), readdirSync(sandbox.root).includes('cards')]).toEqual(['', false]);
    expect((await client.exchange([], true)).unwritten).toBe(null);

    end();
    await client.exchange([change(strike, null, card)]);
    expect(sandbox.read(strike)).toBe(card);
    await expectApprovable();
  });

  test.runIf(isThorough).for(['root', 'configFolder'] as const)(
    'that fills up at any point of an approval (%s) leaves it whole or absent',
    async (place) => {
      const { locked, id, disk, status, client } = await studio(place);
      let refusals = 0;
      for (let pages = 1; (await locked.log()).decisions.length === 0; pages += place === 'root' ? 2 : 1) {
        disk.full.begin(pages);
        const refusal: unknown = await locked.decide(id).then(
          () => undefined,
          (error: unknown) => error,
        );
        disk.full.end();
        await client.call('sot.state', { root: locked.root });
        const value = refusal ? 12 : 20;
        if (refusal) expect(refusal, `${pages} pages`).toMatchObject({ text: saying(causeText.diskFull) });
        expect([locked.read(fireball), status(), await locked.errors()], `${pages} pages`).toEqual([
          expect.stringContaining(`"BaseDamage": ${value}`),
          '',
          '',
        ]);
        if (refusal) refusals++;
      }
      expect(refusals).toBeGreaterThan(2);
    },
  );

  test('that is full keeps the files that an export would have replaced', async () => {
    const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 1 }', [strike]: card });
    const game = join(sandbox.folder, 'game');
    const { full } = onOwnDisk(game);
    const names = ['a.csv', 'b.tres'];
    for (const name of names) writeFileSync(join(game, name), 'old');
    full.begin();
    const exporting = sandbox.cli('export', 'csv', '--out', join(game, 'a.csv'), '--overwrite');
    expect(exporting).toMatchObject({ status: 1, stderr: expect.stringMatching(/a\.csv: the disk is full/) });
    full.end();

    full.begin(1);
    const files = names.map((path, index) => ({ path, content: 'new'.repeat(1 + index * 5000) }));
    await expect(writeWithin(game, files)).rejects.toThrow('the disk is full');
    expect([names.map((name) => readFileSync(join(game, name), 'utf8')), temporaryFilesIn(game)]).toEqual([
      ['old', 'old'],
      [],
    ]);
  });
});
