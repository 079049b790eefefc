import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeUpdate } from '../../../../electron/services/sync/pushes';
import { enterSandbox, failure, openedWorkspace } from '../../../support/host';

test('the command line imports what it can, exits 1 for the rest, and reads its own export', () => {
  const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 1 }\n' });
  const [file, out] = [join(sandbox.folder, 'new.csv'), join(sandbox.folder, 'out.xlsx')];
  writeFileSync(file, 'Heading,Cost\nSmite,2\nBad,many\n');
  const options = ['--pool', 'Paladin', '--map', 'Heading=name'];
  const dry = sandbox.cli('import', file, ...options, '--dry-run', '--json');
  expect([dry.status, sandbox.read('cardwright.json')]).toEqual([1, '{ "format": 1 }\n']);
  expect(JSON.parse(dry.stdout)).toMatchObject({
    new: [{ id: 'paladin_smite', line: 2 }],
    notUnderstood: [{ line: 3 }],
    unknown: [{ kind: 'pools', id: 'paladin' }],
  });
  expect(sandbox.cli('import', file, ...options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('new.csv:3'),
  });
  expect(sandbox.cli('export', 'xlsx', '--out', out).status).toBe(0);
  expect(sandbox.cli('import', out)).toMatchObject({
    status: 0,
    stdout: '0 new, 0 changed, 1 unchanged, 0 not understood.\n',
  });
});

test('the command line makes, lists, sets and exports a table of the team’s own', () => {
  const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 1 }\n' });
  const [file, out] = [join(sandbox.folder, 'new.csv'), join(sandbox.folder, 'out.tsv')];
  writeFileSync(file, '이름,No. of uses\n엘릭서,3\n');
  const dry = sandbox.cli('import', file, '--table', 'potions', '--dry-run', '--json');
  const columns = [
    { key: '이름', type: 'text' },
    { key: 'No. of uses', type: 'whole' },
  ];
  expect([dry.status, sandbox.read('cardwright.json')]).toEqual([0, '{ "format": 1 }\n']);
  expect(JSON.parse(dry.stdout)).toMatchObject({
    new: [{ id: '엘릭서' }],
    tables: [{ id: 'potions', new: true, columns }],
  });
  expect(sandbox.cli('import', file, '--table', 'potions').stdout).toContain('column No. of uses (whole)');
  expect(JSON.parse(sandbox.cli('tables', '--json').stdout)).toContainEqual({
    id: 'potions',
    name: 'potions',
    count: 1,
    columns: [{ key: 'id', type: 'id' }, ...columns],
  });
  expect(sandbox.cli('set', 'potions', '엘릭서', 'No. of uses=4').status).toBe(0);
  expect(sandbox.cli('export', 'tsv', '--table', 'potions', '--out', out).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toBe('\ufeff이름\tNo. of uses\r\n엘릭서\t4\r\n');
});

test('a key that a relic gains reaches the game’s relics.json', () => {
  const relics = (more: object) =>
    JSON.stringify({ relics: { anchor: { hook: 'turnStart', effect: 'gold', value: 1, ...more } } });
  const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 1 }', 'relics.json': relics({ icon: 'a.png' }) });
  const out = join(sandbox.folder, 'game-relics.json');
  writeFileSync(out, relics({}));
  expect(sandbox.cli('export', 'relics', '--out', out).status).toBe(0);
  expect(JSON.parse(readFileSync(out, 'utf8'))).toMatchObject({ relics: { anchor: { icon: 'a.png' } } });
});

test('a window updates only a chosen folder, and only as it was previewed', async () => {
  const { sandbox, client, root } = await openedWorkspace({
    'cardwright.json': '{ "format": 1 }',
    'cards/shared/jab.json': '{ "id": "jab", "name": "Jab", "effects": [{ "type": "DRAW" }] }',
  });
  const folder = join(sandbox.folder, 'game');
  mkdirSync(folder);
  writeFileSync(join(folder, 'project.godot'), '');
  const request = { root, format: 'godot', language: 'en', folder } as const;
  await expect(client.call('transfer.previewFolder', request)).rejects.toMatchObject({ code: 'refused' });
  await client.call('folders.choose', { path: folder });

  const { digest, files } = await client.call('transfer.previewFolder', request);
  expect(files).toMatchObject([{ change: 'created' }]);
  expect(await client.call('transfer.updateFolder', { ...request, digest, agreed: [] })).toBe(1);
  expect(readFileSync(join(folder, files[0]?.path ?? ''), 'utf8')).toContain('"Jab"');
  await expect(client.call('transfer.updateFolder', { ...request, digest, agreed: [] })).rejects.toMatchObject(
    failure('refused', 'since the preview'),
  );
});

test('an update writes only what was agreed, and nothing outside its folder', async () => {
  const { root, folder: parent } = enterSandbox();
  const folder = join(parent, 'game');
  cpSync(root, folder, { recursive: true });
  const files = [
    { path: 'a/new.txt', content: 'new' },
    { path: 'cardwright.json', content: null, needs: 'remove' },
  ];
  const tracking = { kind: 'godot', place: folder, pairingsWith: () => [] } as const;
  expect(await writeUpdate(root, folder, { files, tracking }, new Set())).toEqual([files[0]]);
  expect(readFileSync(join(folder, 'cardwright.json'), 'utf8')).toContain('format');
  const escaping = { files: [{ path: '../out.txt', content: '' }], tracking };
  await expect(writeUpdate(root, folder, escaping, new Set())).rejects.toMatchObject(failure('refused', 'outside'));
});
