import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { limits } from '#shared/base/limits';
import {
  change,
  enterSandbox,
  failure,
  guard,
  openedWorkspace,
  startHost,
  startingFiles,
  strike,
  textsOf,
} from '../../../support/host';

const korean = '{ "name": "똠방각하 뷁" }\r\n';
const marked = `\ufeff${korean}`;

test('only data files are read', async () => {
  const strays = { 'notes.json': '', 'cards/.swap.json': '', 'cards/.old/a.json': '', 'cards/readme.md': '' };
  const { first } = await openedWorkspace({ ...startingFiles, ...strays });
  expect(textsOf(first)).toEqual(startingFiles);
  expect(first.complete).toBe(true);
});

test.for([
  ['UTF-8 with a BOM', Buffer.from(marked), marked],
  ['UTF-16LE', Buffer.from(marked, 'utf16le'), marked],
  ['UTF-16BE', Buffer.from(marked, 'utf16le').swap16(), marked],
  ['CP949', iconv.encode(korean, 'cp949'), korean],
] as const)('%s is read with its line ends, and saved as UTF-8', async ([, bytes, text]) => {
  const { first, client, sandbox } = await openedWorkspace({ ...startingFiles, [strike]: bytes });
  expect(textsOf(first)[strike]).toBe(text);
  await client.exchange([change(strike, text, `${text}// 끝`)]);
  expect(sandbox.read(strike)).toBe(`${text}// 끝`);
});

test.for([
  ['binary', Buffer.from([0x89, 0xff, 0x00, 0x01])],
  ['UTF-16 without a BOM', Buffer.from('{}', 'utf16le')],
  ['cut-off UTF-16', Buffer.from(marked, 'utf16le').subarray(0, 9)],
  ['Windows-1252', iconv.encode('"Executioner’s Swing"', 'windows-1252')],
] as const)('a %s file has a fault and is never overwritten', async ([, bytes]) => {
  const { first, client, root } = await openedWorkspace({ ...startingFiles, [strike]: bytes });
  expect(first.files.find(({ path }) => path === strike)).toMatchObject({
    text: '',
    fault: { en: expect.stringContaining('UTF-8') },
  });
  await expect(client.exchange([change(strike, '', 'new')])).rejects.toMatchObject(failure('refused', strike));
  await expect(client.exchange([change(strike, '', null)])).rejects.toMatchObject(failure('refused', strike));
  expect(readFileSync(join(root, strike))).toEqual(bytes);
});

test('a file over the size limit names the limit, and the rest still opens', async () => {
  const sandbox = enterSandbox();
  truncateSync(join(sandbox.root, strike), limits.fileBytes + 1);
  const result = await startHost(sandbox.root).client.exchange();
  expect(result.files.find(({ path }) => path === strike)?.fault?.en).toContain('32 MB');
  expect(textsOf(result)[guard]).toBe('guard 1\n');
});

describe('links', () => {
  function withOutsideFolder() {
    const sandbox = enterSandbox();
    const outside = join(sandbox.folder, 'outside');
    mkdirSync(outside);
    writeFileSync(join(outside, 'secret.json'), 'secret');
    return { root: sandbox.root, outside, ...startHost(sandbox.root) };
  }

  // Making a link to a file takes a privilege on Windows.
  test.skipIf(process.platform === 'win32')('a linked file is neither read nor written', async () => {
    const { root, outside, client } = withOutsideFolder();
    symlinkSync(join(outside, 'secret.json'), join(root, 'rules.json'));
    expect(textsOf(await client.exchange())['rules.json']).toBe('');
    await expect(client.exchange([change('rules.json', 'secret', 'mine')])).rejects.toMatchObject(
      failure('refused', 'link'),
    );
    expect(readFileSync(join(outside, 'secret.json'), 'utf8')).toBe('secret');
  });

  test.for(['units', 'cards/linked'])('the linked folder %s is reported and not entered', async (folder) => {
    const { root, outside, client } = withOutsideFolder();
    symlinkSync(outside, join(root, folder), 'junction');
    const { files } = await client.exchange();
    expect(files.filter(({ path }) => path.startsWith(folder))).toMatchObject([
      { text: '', fault: { en: expect.stringContaining(folder) } },
    ]);
    await expect(client.exchange([change(`${folder}/new.json`, null, 'mine')])).rejects.toMatchObject(
      failure('refused', 'link'),
    );
    expect(readdirSync(outside)).toEqual(['secret.json']);
  });
});

describe('the format number', () => {
  test('a newer workspace is refused', async () => {
    const { root } = enterSandbox({ 'cardwright.json': '\ufeff// 새 버전\n{ "format": 99, }' });
    const opening = startHost(root).client.call('workspace.open', { root });
    await expect(opening).rejects.toMatchObject(failure('newerFormat', 'format 99'));
  });

  test('an edit cannot raise it past what this version opens', async () => {
    const { client } = await openedWorkspace();
    const raising = client.exchange([change('cardwright.json', startingFiles['cardwright.json'], '{ "format": 99 }')]);
    await expect(raising).rejects.toMatchObject(failure('refused', 'format'));
  });

  test.for(['{ "format": ', '[]', '['.repeat(100_000)])('a broken manifest still opens (%#)', async (text) => {
    const { first } = await openedWorkspace({ 'cardwright.json': text });
    expect(textsOf(first)).toEqual({ 'cardwright.json': text });
  });
});
