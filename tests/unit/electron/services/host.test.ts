import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import type { Template } from '#shared/base/templates';
import { defaultSettings } from '#shared/contract/calls';
import { sampleFolder } from '../../../../electron/services/product';
import { enterSandbox, failure, openedWorkspace, startHost } from '../../../support/host';

test('unknown calls and malformed input are invalid', async () => {
  const { host, root } = await openedWorkspace();
  const invalid = { ok: false, failure: { code: 'invalid' } };
  expect(await host.call('constructor', {})).toMatchObject(invalid);
  expect(await host.call('workspace.open', null)).toMatchObject(invalid);
  expect(await host.call('git.files', { root, commit: '--output=x' })).toMatchObject(invalid);
});

describe('folders', () => {
  test('another workspace opens only once it is chosen, and from then on as a recent one', async () => {
    const { client, sandbox, root } = await openedWorkspace();
    sandbox.write('../other/cardwright.json', '{ "name": "다른 게임" }');
    const other = join(dirname(root), 'other');
    await expect(client.call('workspace.open', { root: other })).rejects.toMatchObject(failure('refused', other));
    await expect(client.call('git.state', { root: other })).rejects.toMatchObject({ code: 'refused' });
    await expect(
      client.call('workspace.create', { template: 'blank', parent: other, name: 'a' }),
    ).rejects.toMatchObject({ code: 'refused' });

    expect(await client.call('folders.choose', { path: other })).toBe(other);
    await client.call('workspace.open', { root: other });
    const later = startHost(root).client;
    expect((await later.call('app.info', {})).recent).toEqual([{ root: other, name: '다른 게임', missing: false }]);
    expect(await later.call('workspace.open', { root: other })).toMatchObject({ root: other });

    rmSync(join(other, 'cardwright.json'));
    expect((await later.call('app.info', {})).recent).toMatchObject([{ missing: true }]);
    await expect(later.call('workspace.open', { root: other })).rejects.toMatchObject(
      failure('invalid', 'no cardwright.json'),
    );
    await later.call('recent.forget', { root: other });
    expect((await later.call('app.info', {})).recent).toEqual([]);
  });

  test('browsing lists visible folders, and marks workspaces', async () => {
    const { client, sandbox, root } = await openedWorkspace();
    for (const path of ['../.hidden/a', '../file.txt', '../Art/a']) sandbox.write(path, '');
    expect(await client.call('folders.browse', { path: dirname(root) })).toMatchObject({
      parent: sandbox.folder,
      folders: [
        { name: 'Art', isWorkspace: false },
        { name: 'Grid Spire', path: root, isWorkspace: true },
      ],
    });
  });
});

describe('what stays on this PC', () => {
  test('settings merge table by table, and survive a restart', async () => {
    const { client, root } = await openedWorkspace();
    const layout = { widths: { name: 200 }, shown: {} };
    await Promise.all([
      client.call('settings.update', { language: 'ko', tables: { cards: layout } }),
      client.call('settings.update', { tables: { relics: layout } }),
    ]);
    const { settings } = await startHost(root).client.call('app.info', {});
    expect(settings).toEqual({ ...defaultSettings, language: 'ko', tables: { cards: layout, relics: layout } });
  });

  test.for(['{ "theme": ', '{ "theme": 7 }', '\0\0\0'])('damaged settings do not stop the start (%#)', async (text) => {
    const { client, sandbox } = await openedWorkspace();
    writeFileSync(join(sandbox.configFolder, 'settings.json'), text);
    expect((await client.call('app.info', {})).settings).toEqual(defaultSettings);
  });

  test('a workspace opens without a usable configuration folder', async () => {
    const { root, configFolder } = enterSandbox();
    writeFileSync(configFolder, '');
    const { client } = startHost(root);
    await client.call('workspace.open', { root });
    expect((await client.exchange()).files).toHaveLength(3);
  });

  test('drafts are set, removed and found again', async () => {
    const { client, root } = await openedWorkspace();
    const draft = { text: 'DAMAGE 1d', base: 'DAMAGE 1' };
    await Promise.all([
      client.call('drafts.update', { root, drafts: { kept: draft, dropped: draft } }),
      client.call('drafts.update', { root, drafts: { dropped: null } }),
    ]);
    expect((await startHost(root).client.call('workspace.open', { root })).drafts).toEqual({ kept: draft });
  });
});

test('a skill is saved directly in a game without approvals, and in no other', async () => {
  const skill = { path: 'skills/bolt.json', from: null, to: '{ "id": "bolt" }' };
  const { client, sandbox } = await openedWorkspace({
    'cardwright.json': '{ "format": 2, "uses": { "approvals": false } }',
  });
  await client.exchange([skill]);
  expect(sandbox.read(skill.path)).toBe(skill.to);

  writeFileSync(sandbox.inRoot('cardwright.json'), '{ "format": 2 }');
  await client.exchange([], true);
  await expect(client.exchange([{ ...skill, path: 'skills/other.json', to: '{}' }])).rejects.toMatchObject(
    failure('refused', 'locked'),
  );
});

describe('creating a workspace', () => {
  async function creator() {
    const { client, sandbox } = await openedWorkspace();
    const { defaultParent } = await client.call('app.info', {});
    async function create(template: Template, name: string) {
      const { root } = await client.call('workspace.create', { template, parent: defaultParent, name });
      return {
        root,
        state: await client.call('git.state', { root }),
        read: (path: string) => readFileSync(join(root, path), 'utf8'),
      };
    }
    return { create, defaultParent, sandbox };
  }

  test('the sample is copied, named, committed and trusted', async () => {
    const { create, defaultParent, sandbox } = await creator();
    const { root, state, read } = await create('gridspire', '내 "게임"');
    expect(root).toBe(join(defaultParent, '내 _게임_'));
    expect(read('cardwright.json')).toBe('{\n  "format": 1,\n  "name": "내 \\"게임\\""\n}\n');
    expect(read('relics.json')).toBe(readFileSync(join(sampleFolder, 'relics.json'), 'utf8'));
    expect(state).toMatchObject({
      status: 'ready',
      head: { stamp: sandbox.git('-C', root, 'rev-parse', '--short', 'HEAD') },
    });
    expect(sandbox.git('-C', root, 'status', '--short')).toBe('');
  });

  test('a blank one has no records, and a taken name is numbered', async () => {
    const { create, defaultParent, sandbox } = await creator();
    mkdirSync(join(defaultParent, 'New'), { recursive: true });
    const { root, read } = await create('blank', 'New');
    expect(root).toBe(join(defaultParent, 'New 2'));
    expect(sandbox.git('-C', root, 'ls-files')).toBe('cardwright.json\nrules.json');
    expect(JSON.parse(read('cardwright.json'))).toMatchObject({ format: 2, name: 'New', uses: { grid: false } });
  });

  test('inside someone else’s repository it starts none, and earns that one no trust', async () => {
    const { create, sandbox } = await creator();
    sandbox.git('init', sandbox.folder);
    const { root, state } = await create('blank', 'New');
    expect(state).toEqual({ status: 'untrusted' });
    expect(existsSync(join(root, '.git'))).toBe(false);
  });

  test('it works without an identity, and without git', async () => {
    const { create, sandbox } = await creator();
    writeFileSync(sandbox.gitConfigFile, '');
    expect((await create('blank', 'A')).state).toMatchObject({ status: 'ready', head: null, identity: null });
    vi.stubEnv('PATH', '');
    vi.stubEnv('ProgramFiles', undefined);
    expect((await create('blank', 'B')).state).toEqual({ status: 'notInstalled' });
  });
});
