// Someone else's workspace, copied here with its .git folder and its links.
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { picksOf } from '#shared/transfer/sync/view';
import { change, failure, startHost } from '../../../support/host';
import { LinkedGame } from '../../../support/linked-games';
import { UnityProject } from '../../../support/unity';
import { damage, enrolledSample, lockedSample } from '../lock/support';

const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() ? readFileSync(path, 'utf8') : null];
  });

// The traps are shell commands and symbolic links.
describe.skipIf(process.platform === 'win32')('a stranger’s workspace', () => {
  test('runs nothing from its git settings or hooks, in the editor or in a command that makes no commit', async () => {
    const locked = await enrolledSample();
    const { root, sandbox, git } = locked;
    const id = await locked.propose(damage(20));
    await locked.decide(id);
    new UnityProject(join(root, 'Game'), sandbox.childEnv());
    locked.write('cardwright.json', '{ "format": 1, "links": { "unity": "Game" } }');
    locked.commitAll();
    locked.write('game.cs', 'staged');
    git('add', 'game.cs');
    const baseline = git('rev-parse', 'HEAD:sot/baseline.json');

    const marker = join(sandbox.folder, 'ran');
    const trap = (name: string) => `echo ${name} >> "${marker}"; false`;
    for (const hook of ['post-index-change', 'reference-transaction', 'pre-commit', 'post-checkout'])
      locked.setHook(trap(hook), hook);
    locked.write('.git/info/attributes', '* filter=x diff=x\n');
    const programs = [
      'core.fsmonitor',
      'core.pager',
      'diff.external',
      'diff.x.textconv',
      'filter.x.clean',
      'filter.x.smudge',
      'remote.origin.uploadpack',
    ];
    for (const key of programs) git('config', key, trap(key));
    // A partial clone fetches what it lacks, with the program that it names.
    git('config', 'remote.origin.url', sandbox.folder);
    git('config', 'remote.origin.promisor', 'true');
    const ran = () => (existsSync(marker) ? readFileSync(marker, 'utf8') : '');

    const { client } = startHost(root);
    await client.call('workspace.open', { root });
    await client.exchange([change('cards/shared/a.json', null, '{}')]);
    for (const name of ['git.state', 'sot.state', 'game.state', 'remote.state', 'remote.check'] as const)
      await client.call(name, { root });
    await client.call('sync.state', { root, language: 'en' });
    await client.call('transfer.exportFile', { root, format: 'sot', language: 'en' });
    expect(ran(), 'the editor').toBe('');

    const out = join(sandbox.folder, 'out');
    const commands = [
      ['check'],
      ['sot', 'log'],
      ['sot', 'verify', '--since', 'HEAD~1'],
      ['sot', 'verify', '--staged'],
      ['export', 'sot', '--out', out],
    ];
    for (const args of commands) expect([locked.cli(...args).stderr, ran()], args.join(' ')).toEqual(['', '']);
    rmSync(join(root, '.git/objects', baseline.slice(0, 2), baseline.slice(2)));
    expect([locked.cli('sot', 'verify', '--since', 'HEAD').status, ran()]).toEqual([1, '']);

    expect(() => git('cat-file', '-p', baseline)).toThrow();
    expect(ran(), 'the traps work').toContain('uploadpack');
  });

  test('gets nothing written outside it by its links, ids or art, and shows no outside file', async () => {
    const locked = lockedSample();
    const { root, sandbox } = locked;
    const outside = join(sandbox.folder, 'outside');
    new LinkedGame(join(outside, 'game'));
    writeFileSync(join(outside, 'secret.json'), '{ "id": "secret", "name": "Secret" }');
    const links = { godot: '../../outside/game', relics: join(outside, 'game/data/relics.json') };
    locked.write('cardwright.json', JSON.stringify({ format: 1, links }));
    const up = '../../../../outside/planted';
    locked.write(
      'cards/shared/a.json',
      JSON.stringify({ id: up, name: 'A', pool: up, art: '../../outside/secret.json', effects: [{ type: 'DRAW' }] }),
    );
    locked.write('cards/shared/b.json', JSON.stringify({ id: 'b', name: 'B', effects: [{ type: 'DRAW' }] }));
    locked.write('art/a.svg', '<svg onload="1"/>');
    locked.write('art/b.png', '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" onload="1"/>');
    const plant = (path: string, target: string) => {
      rmSync(join(root, path), { force: true });
      symlinkSync(join(outside, target), join(root, path));
    };
    for (const path of ['cards/mage', 'sot/proposals', 'art/more', 'build']) plant(path, '.');
    for (const path of ['relics.json', 'cards.csv', 'art/c.png', 'sot/SOT.md', '.cardwright-art.tmp'])
      plant(path, 'secret.json');
    plant('audit.md', 'new.md');
    const before = contentsOf(outside);

    const { client } = startHost(root);
    expect(JSON.stringify(await client.exchange())).not.toContain('Secret');
    for (const path of ['cards/mage/x.json', 'relics.json', 'cards/../../x.json', join(outside, 'x.json')])
      await expect(client.exchange([change(path, null, '{}')]), path).rejects.toThrow(/link|not a data file/);
    for (const path of ['art/a.svg', 'art/b.png', 'art/c.png', 'art/../../../outside/a.png'])
      await expect(client.call('art.read', { root, path }), path).rejects.toThrow(/link|not an image|not a PNG/);
    await expect(locked.propose(damage(20))).rejects.toThrow('link');

    const [godot, relics] = await client.call('sync.state', { root, language: 'en' });
    expect([godot?.link.isChosen, relics?.link.path]).toEqual([false, null]);
    const picks = picksOf(godot?.records ?? [], 'push', (_row, _direction, { key }) => /\bb\W*$/.test(key));
    const push = {
      root,
      kind: 'godot',
      language: 'en',
      version: godot?.version ?? '',
      picks,
      confirmed: false,
    } as const;
    await expect(client.call('sync.push', push)).rejects.toMatchObject(failure('refused', 'your confirmation'));

    for (const args of [
      ['csv', '--out', 'cards.csv'],
      ['lua', '--out', 'build/a.lua'],
      ['godot', '--out', 'build/game'],
    ])
      expect(locked.cli('export', ...args), args.join(' ')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('a link in the workspace'),
      });
    locked.cli('check', '--out', 'audit.md', '--overwrite');
    expect(locked.read('audit.md')).toContain('# ');
    locked.cli('set', 'cards', up, 'cost=2');
    const asked = join(sandbox.folder, 'asked', 'game');
    locked.cli('export', 'godot', '--out', asked);
    expect(readdirSync(join(asked, 'resources/cards'))).toContain('b.tres');
    expect(contentsOf(outside)).toEqual(before);
    expect(
      readdirSync(sandbox.folder, { recursive: true }).filter(
        (path) => /planted/.test(String(path)) && !/^(asked|내 게임.Grid Spire)/.test(String(path)),
      ),
    ).toEqual([]);
  });
});
