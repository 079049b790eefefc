import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { stateFolderOf } from '../../../../electron/services/config/locations';
import {
  change,
  failure,
  guard,
  openedWorkspace,
  startHost,
  startingFiles,
  strike,
  textsOf,
} from '../../../support/host';

const journalOf = (root: string) => join(stateFolderOf(root), 'journal.json');

/** A save of two files, of which `strike` is read-only and so stays in the journal. */
async function withLockedFile() {
  const opened = await openedWorkspace();
  const file = join(opened.root, strike);
  chmodSync(file, 0o444);
  const saved = await opened.client.exchange([
    change(strike, 'strike 1\n', 'strike 2\n'),
    change(guard, 'guard 1\n', 'guard 2\n'),
  ]);
  return { ...opened, saved, unlock: () => chmodSync(file, 0o644) };
}

describe('a file that cannot be replaced', () => {
  test('keeps its edit, takes further ones, and is written once it can be', async () => {
    const { client, sandbox, saved, unlock, events, root } = await withLockedFile();
    expect(saved).toMatchObject({
      accepted: true,
      unwritten: { en: `Cannot write ${strike}: the file is read-only.` },
    });
    expect(textsOf(saved)[strike]).toBe('strike 2\n');
    expect((await client.exchange([change(strike, 'strike 2\n', 'strike 3\n')])).accepted).toBe(true);
    expect(sandbox.read(strike)).toBe('strike 1\n');

    events.length = 0;
    unlock();
    await expect.poll(() => events).toContain('workspaceChanged');
    expect(sandbox.read(strike)).toBe('strike 3\n');
    expect(await client.exchange()).toMatchObject({ unwritten: null, files: [], rescued: [] });
    expect(existsSync(journalOf(root))).toBe(false);
  });

  test('is written once its folder can be made', async () => {
    const { client, sandbox, root } = await openedWorkspace({ ...startingFiles, 'units/boss': 'a file' });
    const { unwritten } = await client.exchange([change('units/boss/orc.json', null, 'orc')]);
    expect(unwritten?.en).toContain('a file stands where a folder is needed');
    rmSync(join(root, 'units/boss'));
    await expect.poll(() => existsSync(join(root, 'units/boss/orc.json'))).toBe(true);
    expect(sandbox.read('units/boss/orc.json')).toBe('orc');
  });

  test('is no longer waited for after an undo', async () => {
    const { client } = await withLockedFile();
    expect(await client.exchange([change(strike, 'strike 2\n', 'strike 1\n')])).toMatchObject({ unwritten: null });
  });

  test('does not make the journal write the other files again', async () => {
    const { client, sandbox } = await withLockedFile();
    sandbox.write(guard, 'guard 1\n');
    expect(textsOf(await client.exchange([], true))).toEqual({ [guard]: 'guard 1\n' });
  });

  test('holds back its own rename by case', async () => {
    const { client, root } = await openedWorkspace();
    chmodSync(join(root, strike), 0o444);
    const renamed = await client.exchange([
      change(strike, 'strike 1\n', null),
      change('cards/shared/Strike.json', null, 'new'),
    ]);
    expect(renamed.rescued).toEqual([]);
    chmodSync(join(root, strike), 0o644);
    await client.exchange();
    expect(readdirSync(join(root, 'cards/shared')).sort()).toEqual(['Strike.json', 'guard.json']);
  });
});

describe('the next start', () => {
  test('finishes the journal', async () => {
    const { host, root, sandbox, unlock } = await withLockedFile();
    await host.close();
    unlock();
    await startHost(root).client.exchange();
    expect(sandbox.read(strike)).toBe('strike 2\n');
  });

  test('rescues an edit whose file someone else changed, until the user has chosen', async () => {
    const { host, root, sandbox, unlock } = await withLockedFile();
    await host.close();
    unlock();
    sandbox.write(strike, 'pulled\n');
    const { client } = startHost(root);
    const result = await client.exchange();
    expect(result.rescued).toEqual([change(strike, 'strike 1\n', 'strike 2\n')]);
    expect(textsOf(result)[strike]).toBe('pulled\n');
    expect(sandbox.cli('list', 'cards').stderr).toContain(`An edit to ${strike} was set aside`);

    await client.call('workspace.dismissRescued', { root, paths: [strike] });
    expect((await client.exchange()).rescued).toEqual([]);
    expect(sandbox.read(strike)).toBe('pulled\n');
  });

  test('leaves the journal alone in a newer workspace', async () => {
    const { host, root, sandbox, unlock } = await withLockedFile();
    await host.close();
    unlock();
    sandbox.write('cardwright.json', '{ "format": 99 }');
    const journal = readFileSync(journalOf(root), 'utf8');
    await expect(startHost(root).client.exchange()).rejects.toMatchObject({ code: 'newerFormat' });
    expect(sandbox.read(strike)).toBe('strike 1\n');
    expect(readFileSync(journalOf(root), 'utf8')).toBe(journal);
  });

  test('keeps a damaged journal aside, says so, and goes on', async () => {
    const { client, root } = await openedWorkspace();
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => stderr.mockRestore());
    writeFileSync(journalOf(root), '[{ "path": "cards/sha');
    expect((await client.exchange([change(guard, 'guard 1\n', 'guard 2\n')])).accepted).toBe(true);
    expect(readdirSync(stateFolderOf(root))).toContainEqual(expect.stringContaining('journal.json.damaged'));
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining('was damaged'));
  });
});

describe('when the configuration folder cannot be written', () => {
  test('a save fails whole, and works when it is tried again', async () => {
    const { client, root, sandbox } = await openedWorkspace();
    const obstacle = `${journalOf(root)}.tmp`;
    const changes = [change(strike, 'strike 1\n', 'strike 2\n')];
    mkdirSync(obstacle);
    await expect(client.exchange(changes)).rejects.toMatchObject(failure('io', 'journal.json'));
    expect(sandbox.read(strike)).toBe('strike 1\n');
    rmSync(obstacle, { recursive: true });
    expect((await client.exchange(changes)).accepted).toBe(true);
  });

  test('reading still works, and shows the journal', async () => {
    const { host, root, unlock } = await withLockedFile();
    await host.close();
    unlock();
    const lock = join(stateFolderOf(root), 'lock');
    rmSync(lock, { recursive: true });
    writeFileSync(lock, '');
    const { client } = startHost(root);
    const result = await client.exchange();
    expect(textsOf(result)[strike]).toBe('strike 2\n');
    expect(result.unwritten?.en).toContain(lock);
    await expect(client.exchange([change(guard, 'guard 2\n', 'guard 3\n')])).rejects.toMatchObject(failure('io', lock));
  });
});
