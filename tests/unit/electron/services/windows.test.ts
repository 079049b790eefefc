// What only Windows does, acted out on real files.
import fs from 'node:fs';
import { rename } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { safeName } from '../../../../electron/services/disk/names';
import { folderOnDisk } from '../../../../electron/services/transfer/sources';
import { assertWithin, writeWithin } from '../../../../electron/services/transfer/write-out';
import { enterSandbox } from '../../../support/host';

vi.mock('node:fs/promises', { spy: true });
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, default: real, readdirSync: vi.fn(real.readdirSync) };
});

function onWindows(): void {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: platform });
    vi.mocked(rename).mockReset();
  });
}

function game() {
  const sandbox = enterSandbox({ '게임 폴더/strike.tres': 'old' });
  const folder = sandbox.inRoot('게임 폴더');
  const write = async (...paths: string[]) => {
    const files = paths.map((path) => ({ path, content: 'new' }));
    assertWithin(sandbox.configFolder, folder, files);
    await writeWithin(folder, files);
  };
  return { folder, write, strike: () => sandbox.read('게임 폴더/strike.tres') };
}

const held = Object.assign(new Error('operation not permitted'), { code: 'EPERM', syscall: 'rename' });

test('an export outlasts a scanner, and names the cause when a program keeps the file', async () => {
  const { folder, write, strike } = game();
  onWindows();
  vi.mocked(rename).mockRejectedValue(held);
  await expect(write('strike.tres')).rejects.toThrow(/strike\.tres.*another program has it open/);
  expect([strike(), fs.readdirSync(folder)]).toEqual(['old', ['strike.tres']]);

  vi.mocked(rename).mockReset().mockRejectedValueOnce(held).mockRejectedValueOnce(held);
  await write('strike.tres');
  expect(strike()).toBe('new');
});

test.each(['aux/fire.tres', 'cards/fire:ice.tres', 'cards./fire.tres'])(
  'an export to %s writes nothing',
  async (path) => {
    const { write, strike } = game();
    onWindows();
    await expect(write('strike.tres', path)).rejects.toMatchObject({ code: 'refused' });
    expect(strike()).toBe('old');
  },
);

test('an import finds the files of a OneDrive folder, which are listed as links', async () => {
  const { root } = enterSandbox({ 'cards/strike.tres': '' });
  const { readdirSync } = await import('node:fs');
  const asLink = { isSymbolicLink: () => true, isFile: () => false, isDirectory: () => false };
  vi.mocked(readdirSync).mockImplementation(
    (path) => fs.readdirSync(path, { withFileTypes: true }).map((entry) => Object.assign(entry, asLink)) as never,
  );
  onTestFinished(() => void vi.mocked(readdirSync).mockReset());
  expect(folderOnDisk(root).files).toEqual(['cards/strike.tres']);
});

test('art and folders avoid every name that ids avoid', () => {
  const names = ['CON', 'nul .old', 'COM¹', 'conin$', 'console'];
  expect(names.map((name) => safeName(name, ''))).toEqual(['_CON', '_nul .old', '_COM¹', '_conin$', 'console']);
});
