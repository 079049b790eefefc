import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exportedDocument } from '#shared/lock/document/derive';
import { logOf } from '#shared/lock/log';
import { openWorkspace } from '#shared/workspace/workspace';
import { generateKey } from '../../../../electron/services/lock/key-format';
import { idleMs } from '../../../../electron/services/lock/signer-in-memory';
import { change, failure, openedWorkspace } from '../../../support/host';
import { damage, enrolledSample, fireball, Locked, lockedSample, newSigner, passphrase } from './support';

async function importDocument(
  client: Awaited<ReturnType<typeof openedWorkspace>>['client'],
  root: string,
  text: string,
  dryRun = false,
) {
  const sources = [{ name: 'SOT.md', base64: Buffer.from(text).toString('base64') }];
  const { ticket, skills } = await client.call('transfer.read', { root, sources });
  if (!dryRun) await client.call('transfer.takeSkills', { root, ticket });
  return skills[0];
}

test('a window enrols, proposes and approves, and is sent vouched entries and their stamps', async () => {
  const locked = lockedSample();
  const { root, git } = locked;
  const { client, events } = await locked.openEditor();
  await client.call('sot.enroll', { root, name: '박PD', passphrase, as: 'first' });
  const { id } = await client.call('sot.propose', { root, edits: [damage(30)], reason: '약해서' });
  const hash = (await locked.log()).items[0]?.proposal.hash ?? '';
  events.length = 0;
  const ruling = { root, id, hash, verdict: 'approved' as const, comment: '30 말고 25', overrides: [damage(25)] };
  const { stamp } = await client.call('sot.decide', ruling);

  expect(events).toEqual(expect.arrayContaining(['workspaceChanged', 'gitChanged']));
  expect(locked.read(fireball)).toContain('"BaseDamage": 25');
  const [decision = ''] = locked.entriesIn('decisions');
  expect(await client.call('sot.state', { root })).toMatchObject({
    stamps: { [decision]: stamp },
    keys: [{ unlocked: true }],
    formerRoot: null,
  });
  client.cursor = null;
  const atHead = await client.call('git.files', { root, commit: git('rev-parse', 'HEAD') });
  for (const files of [(await client.exchange()).files, atHead]) {
    expect(logOf(openWorkspace(files))).toMatchObject({ faults: [], items: [{ id, status: 'approved' }] });
  }
});

test('signing needs the passphrase, and needs it again when idle', async () => {
  const locked = lockedSample();
  const { root } = locked;
  const { client } = await locked.openEditor();
  const signChange = (value: number) => client.call('sot.change', { root, edits: [damage(value)], reason: '조정' });
  await expect(client.call('sot.unlock', { root, passphrase })).rejects.toThrow('no key');
  await client.call('sot.enroll', { root, name: '박PD', passphrase, as: 'first' });
  await client.call('sot.forgetSigner', { root });
  await expect(signChange(20)).rejects.toMatchObject({ remedy: 'givePassphrase' });
  await expect(client.call('sot.unlock', { root, passphrase: 'guess' })).rejects.toMatchObject(
    failure('refused', 'wrong'),
  );
  await client.call('sot.unlock', { root, passphrase: passphrase.normalize('NFD') });
  await signChange(20);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + idleMs });
  onTestFinished(() => void vi.useRealTimers());
  await expect(signChange(21)).rejects.toMatchObject({ remedy: 'givePassphrase' });
});

test('a key is kept only for an enrolment that happens, and can be carried to another PC', async () => {
  const locked = lockedSample();
  const { root, sandbox } = locked;
  const { client } = await locked.openEditor();
  const enroll = (typed: string) => client.call('sot.enroll', { root, name: '박PD', passphrase: typed, as: 'first' });
  await expect(enroll('짧은암호')).rejects.toMatchObject(failure('invalid', 'at least 8'));
  locked.setHook('exit 1');
  await expect(enroll(passphrase)).rejects.toThrow('refused the commit');
  expect(readdirSync(join(sandbox.configFolder, 'keys'))).toEqual([]);

  locked.setHook('exit 0');
  await enroll(passphrase);
  const [{ key, file } = { key: '', file: '' }] = (await client.call('sot.state', { root })).keys;
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const content = await client.call('sot.copyKey', { root, key });
  rmSync(file);
  const stranger = generateKey(passphrase).pem;
  await expect(client.call('sot.addKey', { root, content: stranger, passphrase })).rejects.toThrow("not an approver's");
  await client.call('sot.addKey', { root, content: content.replaceAll('\n', '\r\n'), passphrase });
  expect(readFileSync(file, 'utf8')).toBe(content);
});

test("another's new root is reported until it is accepted, and one's own is not", async () => {
  const locked = await enrolledSample();
  const { root, git } = locked;
  const { client } = await locked.openEditor();
  const formerRoot = async () => {
    await client.exchange([], true);
    return (await client.call('sot.state', { root })).formerRoot;
  };
  await locked.enrol('newRoot', newSigner());
  const own = (await locked.log()).trust.root?.hash;
  expect(await formerRoot()).toBeNull();
  git('revert', '--no-edit', 'HEAD');
  expect(await formerRoot()).toBe(own);
  await client.call('sot.acceptRoot', { root });
  expect(await formerRoot()).toBeNull();
});

test('entries that were fetched but not merged are incoming, with their stamps, even if no upstream is set', async () => {
  const locked = await enrolledSample('데이터/');
  const { root, git } = locked;
  await locked.change(damage(20));
  const sent = [...locked.entriesIn('decisions'), ...locked.entriesIn('proposals')];
  locked.sandbox.publish();
  const stamp = git('rev-parse', '--short', 'HEAD');
  git('branch', '--unset-upstream');
  git('reset', '--hard', 'HEAD~');
  await locked.propose(damage(9, 'A04'));
  const { client } = await locked.openEditor();
  const { incoming, stamps } = await client.call('sot.state', { root });
  expect(incoming).toMatchObject([{ path: sent[0], authentic: true }, { path: sent[1] }]);
  expect(sent.map((path) => stamps[path])).toEqual([stamp, stamp]);
  git('merge', '--no-edit', 'origin/main');
  expect((await client.call('sot.state', { root })).incoming).toEqual([]);
});

describe('an ordinary save', () => {
  test('cannot change what is locked, whatever made the edit', async () => {
    const locked = await enrolledSample();
    const { client } = await locked.openEditor();
    const stored = locked.read(fireball);
    const [enrolment = ''] = locked.entriesIn('approvers');
    for (const [words, attempt] of [
      ['A02: BaseDamage is locked', change(fireball, stored, stored.replace('": 12', '": 20'))],
      ['A02: name is locked', change(fireball, stored, stored.replace('파이어볼', '불'))],
      ['A02: the skills are locked', change(fireball, stored, null)],
      ['A99: the skills are locked', change('skills/A99.json', null, stored.replace('A02', 'A99'))],
      ['not a readable skill', change(fireball, stored, '{')],
      ['belongs to the lock', change(enrolment, locked.read(enrolment), null)],
      ['belongs to the lock', change('sot/SOT.md', locked.read('sot/SOT.md'), '# 내 문서')],
    ] as const) {
      const saving = client.exchange([change('units/also.json', null, '{}'), attempt]);
      await expect(saving).rejects.toMatchObject(failure('refused', words));
    }
    expect(locked.git('status', '--short')).toBe('');
  });

  test('may change notes, and restore drift, which the watcher reports', async () => {
    const locked = await enrolledSample();
    const { client, events } = await locked.openEditor();
    const stored = locked.read(fireball);
    locked.replace(fireball, '": 12', '": 99');
    await expect.poll(() => events).toContain('workspaceChanged');
    const noted = stored.replace('"kind"', '"notes": "메모", "kind"');
    expect(await client.exchange([change(fireball, locked.read(fireball), noted)])).toMatchObject({ accepted: true });
    expect(await locked.errors()).toBe('');
  });
});

test('mending brings back what is uncommitted, and commits the removal of a void entry', async () => {
  const locked = await enrolledSample();
  const { root, git } = locked;
  await locked.change(damage(20));
  const [[decision = ''], [enrolment = '']] = [locked.entriesIn('decisions'), locked.entriesIn('approvers')];
  const { client } = await locked.openEditor();
  await expect(client.call('sot.mend', { root, paths: [decision] })).rejects.toThrow('not a void entry');
  await expect(client.call('sot.mend', { root, paths: [fireball] })).rejects.toThrow('not a void entry');

  locked.write('sot/decisions/committed.json', '{}');
  locked.commitAll();
  locked.write('sot/decisions/stray.json', '{}');
  locked.remove(enrolment);
  const paths = [decision, enrolment, 'sot/decisions/committed.json', 'sot/decisions/stray.json'];
  await client.call('sot.mend', { root, paths });
  expect(locked.committed()).toEqual(['sot/decisions/committed.json']);
  expect([git('status', '--short'), await locked.errors()]).toEqual(['', '']);
});

describe('import', () => {
  test('into a locked workspace proposes the differences once, and saves the notes', async () => {
    const locked = await enrolledSample();
    const { root } = locked;
    const { client } = await locked.openEditor();
    const document = exportedDocument(await locked.workspace(), {}).replace(
      /(### A02[^]*?BaseDamage=)12([^]*?)```/,
      '$120$2# 새 메모\n```',
    );
    const found = { changes: [{ en: 'A02 파이어볼: BaseDamage 12 → 20' }], outcome: 'proposal', notes: ['A02'] };
    expect(await importDocument(client, root, document, true)).toMatchObject({
      ...found,
      id: null,
    });
    expect(locked.git('status', '--short')).toBe('');

    await importDocument(client, root, document);
    const { id } = (await importDocument(client, root, document, true)) ?? {};
    expect(locked.committed()).toEqual([`sot/proposals/${id}.json`]);
    expect(locked.read(fireball)).toMatch(/"BaseDamage": 12,[^]*새 메모/);
    expect(await importDocument(client, root, document)).toMatchObject({ outcome: 'pending', id });
  });

  test('without a repository writes a baseline, which the first action then commits whole', async () => {
    const document = exportedDocument(await lockedSample().workspace(), {});
    const { client, root, sandbox } = await openedWorkspace({ 'cardwright.json': '{ "format": 1 }' });
    expect(await importDocument(client, root, document)).toMatchObject({ outcome: 'baseline' });
    expect(existsSync(join(root, fireball))).toBe(true);
    const request = { root, edits: [damage(20)], reason: '조정' };
    await expect(client.call('sot.propose', request)).rejects.toThrow('not in a git repository');

    await client.call('git.init', { root });
    await client.call('sot.propose', request);
    expect(sandbox.git('status', '--short')).toBe('?? cardwright.json');
    expect(await new Locked(sandbox).errors()).toBe('');
  });
});
