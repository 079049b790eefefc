import { execFileSync } from 'node:child_process';
import { closeSync, cpSync, existsSync, lstatSync, openSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { writeAudit } from '#shared/checks/audit';
import { readSotDocument } from '#shared/lock/document/read';
import { proposalReport } from '#shared/lock/report/report';
import { cliFile } from '../../../../build/project.js';
import { putOutFile, rememberExport, riskOfReplacing } from '../../../../electron/services/transfer/out-file';
import { enterSandbox, openedWorkspace } from '../../../support/host';
import { assetOf, UnityProject } from '../../../support/unity';
import { damage, lockedSample } from '../lock/support';

const jab = 'cards/shared/jab.json';
const card = (id: string, cost: unknown = 1) => JSON.stringify({ id, name: id, cost, effects: [{ type: 'DRAW' }] });
const files = {
  'cardwright.json': '{ "format": 1 }',
  'relics.json': '{ "relics": { "coin": { "name": "Coin", "hook": "combatStart", "effect": "block", "value": 1 } } }',
  'cards/shared/hook.json': card('hook'),
  [jab]: card('jab'),
};

/** The export of the workspace above, before and after a card and a relic change. */
async function twoExports(format: string) {
  const { sandbox, client, root } = await openedWorkspace(files);
  const made = async () =>
    Buffer.from((await client.call('transfer.exportFile', { root, format, language: 'en' })).base64, 'base64');
  const old = await made();
  await client.exchange([
    { path: jab, from: files[jab], to: card('jab', 2) },
    { path: 'relics.json', from: files['relics.json'], to: files['relics.json'].replace('1', '2') },
  ]);
  const fresh = await made();
  expect(fresh.equals(old)).toBe(false);
  const file = join(sandbox.folder, 'out');
  const riskOver = (content: string | Uint8Array) => {
    writeFileSync(file, content);
    return riskOfReplacing(file, fresh)?.en;
  };
  const goToOtherPc = () => vi.stubEnv('CARDWRIGHT_CONFIG_DIR', join(sandbox.folder, 'other PC'));
  return { old, fresh, file, riskOver, goToOtherPc };
}

const withCrlf = (bytes: Buffer) => bytes.toString().replace(/\r?\n/g, '\r\n');

describe('an export may replace', () => {
  test.each(['markdown', 'lua'])('a teammate’s %s export, unless someone has changed it', async (format) => {
    const { old, fresh, file, riskOver, goToOtherPc } = await twoExports(format);
    goToOtherPc();
    const text = old.toString();
    for (const same of [old, withCrlf(old), `\ufeff${text}`, text.trimEnd()]) expect(riskOver(same)).toBeUndefined();
    for (const changed of [`Prose\n${text}`, `${text}Prose\n`, text.replace('jab', 'jub'), text + text])
      expect(riskOver(changed)).toBe(`${file} has been changed since Cardwright wrote it.`);

    // The released version wrote no fingerprint, so only an export of the same data is known for one.
    const asReleased = (bytes: Buffer) => bytes.toString().replace(/\n.*\n$/, '');
    expect(riskOver(asReleased(fresh))).toBeUndefined();
    expect(riskOver(asReleased(old))).toContain("someone's work");
  });

  test('a teammate’s workbook, unless someone has changed it', async () => {
    const { old, riskOver, goToOtherPc } = await twoExports('xlsx');
    goToOtherPc();
    const parts = unzipSync(old);
    expect([riskOver(old), riskOver(zipSync(parts, { level: 9 }))]).toEqual([undefined, undefined]);
    for (const path of ['xl/worksheets/sheet1.xml', 'xl/comments1.xml'])
      expect(riskOver(zipSync({ ...parts, [path]: strToU8('<changed/>') }))).toContain('has been changed');
    expect(riskOver(old.subarray(0, 500))).toContain("someone's work");
  });

  test.each(['csv', 'tsv', 'relics'])('a %s export that this PC wrote, which holds no fingerprint', async (format) => {
    const { old, fresh, riskOver, goToOtherPc } = await twoExports(format);
    expect(old.toString()).not.toContain('Cardwright');
    await rememberExport(old);
    for (const same of [old, withCrlf(old), old.toString().replaceAll('\r', '')])
      expect(riskOver(same)).toBeUndefined();
    expect(riskOver(`${old.toString()}more`)).toContain("someone's work");
    goToOtherPc();
    expect([riskOver(old), riskOver(fresh)]).toEqual([expect.stringContaining("someone's work"), undefined]);
  });

  test('an empty file; and the same export with git’s line ends stays as it is', async () => {
    const { fresh, file, riskOver } = await twoExports('lua');
    expect([riskOver(''), riskOver(withCrlf(fresh))]).toEqual([undefined, undefined]);
    await putOutFile(file, fresh);
    expect(readFileSync(file, 'utf8')).toBe(withCrlf(fresh));
  });

  test('a teammate’s audit, report or SOT document, whose fingerprint does not import as prose', async () => {
    const locked = lockedSample();
    const id = await locked.propose(damage(30));
    const workspace = await locked.workspace();
    const file = join(locked.sandbox.folder, 'out');
    expect(locked.cli('export', 'sot', '--out', file).status).toBe(0);
    const document = readFileSync(file, 'utf8');
    vi.stubEnv('CARDWRIGHT_CONFIG_DIR', join(locked.sandbox.folder, 'other PC'));
    const audit = writeAudit(workspace, { open: [], dismissed: [] }, 'en');
    for (const content of [document, audit, proposalReport(workspace, id, {}, 'ko')]) {
      writeFileSync(file, content);
      expect(riskOfReplacing(file, Buffer.from('newer'))).toBeUndefined();
    }
    expect(document).toContain('<!-- Cardwright export');
    expect(JSON.stringify(readSotDocument('sot.md', document))).not.toContain('Cardwright export');
  });
});

describe('on the command line', () => {
  test('every --out refuses someone’s work, in a dry run too, and --overwrite replaces it', async () => {
    const locked = lockedSample();
    const id = await locked.propose(damage(30));
    for (const command of [['export', 'markdown'], ['check'], ['sot', 'report', id]]) {
      locked.write('README.md', 'Prose');
      const run = (...flags: string[]) => locked.cli(...command, '--out', 'README.md', ...flags);
      for (const flags of [[], ['--dry-run']])
        expect(run(...flags)).toMatchObject({ status: 1, stderr: expect.stringMatching(/README\.md .*--overwrite/) });
      expect(run('--overwrite', '--dry-run').stdout).toMatch(/Would write .*README\.md\n.*someone's work/);
      expect(locked.read('README.md')).toBe('Prose');
      expect(run('--overwrite').stdout).toContain('Saved');
      expect(locked.read('README.md')).toContain('Cardwright export');
    }
  });

  test('a CSV is refreshed through a link, and a link to someone’s work or to nothing is refused', () => {
    const sandbox = enterSandbox(files);
    const [link, target] = [join(sandbox.folder, 'link.csv'), join(sandbox.folder, 'cards.csv')];
    const send = (out: string) => sandbox.cli('export', 'csv', '--out', out).status;
    symlinkSync(target, link);
    expect([send(link), send(target)]).toEqual([1, 0]);
    sandbox.write(jab, card('jab', 77));
    expect([send(link), lstatSync(link).isSymbolicLink()]).toEqual([0, true]);
    expect(readFileSync(target, 'utf8')).toContain('77');
    writeFileSync(target, 'Name\nOurs\n');
    expect([send(link), readFileSync(target, 'utf8')]).toEqual([1, 'Name\nOurs\n']);
  });

  test.skipIf(process.platform === 'win32')('/dev/stdout adds to the file that the shell adds to', () => {
    const sandbox = enterSandbox({ ...files, 'design.md': 'Prose\n' });
    const output = openSync(sandbox.inRoot('design.md'), 'a');
    const args = [cliFile, 'export', 'markdown', '--out', '/dev/stdout'];
    execFileSync(process.execPath, args, { cwd: sandbox.root, stdio: ['ignore', output, 'inherit'] });
    closeSync(output);
    expect(sandbox.read('design.md')).toMatch(/^Prose\n# [^]*jab[^]*-->\n$/);
  });

  test('a broken card is exit 1 and leaves the old file, whatever the flags', () => {
    const sandbox = enterSandbox(files);
    const send = (out: string, ...flags: string[]) => sandbox.cli('export', 'lua', '--out', out, ...flags);
    send('Game.lua');
    const good = sandbox.read('Game.lua');
    sandbox.write(jab, card('jab', 'many'));
    for (const flags of [[], ['--overwrite'], ['--dry-run']])
      expect(send('Game.lua', ...flags)).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(/^skipped: jab/),
        stderr: expect.stringContaining('Game.lua was not written'),
      });
    expect([sandbox.read('Game.lua'), send('New.lua').status]).toEqual([good, 1]);
    expect(existsSync(sandbox.inRoot('New.lua'))).toBe(false);
  });

  test('a game’s folder takes the sound cards, and a broken one is exit 1', () => {
    const sandbox = enterSandbox({ 'cardwright.json': files['cardwright.json'], [jab]: card('jab', 'many') });
    sandbox.write('cards/shared/hook.json', card('hook'));
    const game = join(sandbox.folder, 'game');
    for (const flags of [['--dry-run'], []])
      expect(sandbox.cli('export', 'godot', '--out', game, ...flags)).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(/new: .*hook\.tres\nskipped: .*jab\.json has an error/),
      });
  });

  test('a Unity asset that cannot be read is exit 1', () => {
    const { sandbox, cli } = lockedSample();
    const game = new UnityProject(join(sandbox.folder, 'Unity'), sandbox.childEnv());
    expect(cli('export', 'unity', '--out', game.folder).status).toBe(0);
    game.replace(assetOf('A02'), 'MonoBehaviour:', '<<<<<<< HEAD\nMonoBehaviour:');
    expect(cli('export', 'unity', '--out', game.folder)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/skipped: .*A02_Skill\.asset/),
    });
  });
});

test('each format names the files that it cannot read', async () => {
  const locked = lockedSample();
  const { client, root, sandbox } = await openedWorkspace({ [jab]: '{', 'cardwright.json': '{ "format": 1 }' });
  for (const folder of ['skills', 'sot']) cpSync(join(locked.root, folder), join(root, folder), { recursive: true });
  const broken = ['sot/decisions/0123456789abcdef.json', 'sot/document.json', 'skills/A02.json'];
  for (const path of broken) sandbox.write(path, '{');
  await client.exchange([], true);
  const skippedBy = async (format: string) =>
    (await client.call('transfer.exportFile', { root, format, language: 'en' })).skipped.map(({ en }) =>
      en.slice(0, en.indexOf(':')),
    );
  for (const format of ['csv', 'tsv', 'xlsx', 'markdown', 'lua']) expect(await skippedBy(format)).toEqual([jab]);
  expect((await skippedBy('sot')).sort()).toEqual(broken.sort());
});
