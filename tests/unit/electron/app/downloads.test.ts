import { EventEmitter } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { saveEndedSchema } from '#shared/contract/transfer';
import { guideDownloads } from '../../../../electron/app/downloads';
import { riskOfReplacing } from '../../../../electron/services/transfer/out-file';
import { enterSandbox } from '../../../support/host';

const electron = vi.hoisted(() => ({
  app: { getLocale: () => 'en-US' },
  BrowserWindow: { fromWebContents: () => 'the window' },
  dialog: { showSaveDialog: vi.fn(), showMessageBox: vi.fn() },
  session: { defaultSession: {} },
}));
vi.mock('electron', () => electron);
const { showSaveDialog, showMessageBox } = electron.dialog;

function start() {
  const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 1 }', 'relics.json': '{}' });
  const session = (electron.session.defaultSession = new EventEmitter());
  guideDownloads(sandbox.folder);
  showMessageBox.mockReset();

  /** `places` are the answers to the Save dialogs, after which the user cancels. */
  async function download(name: string, content: string, places: string[], state = 'completed') {
    showSaveDialog.mockReset().mockResolvedValue({ canceled: true, filePath: '' });
    for (const filePath of places) showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath });
    const setSavePath = vi.fn((path: string) => writeFileSync(path, content));
    const item = Object.assign(new EventEmitter(), { getFilename: () => name, getURL: () => 'blob:1', setSavePath });
    const told = new Promise((resolve) => {
      const page = { isDestroyed: () => false, send: (_channel: string, event: unknown) => resolve(event) };
      session.emit('will-download', {}, item, page);
    });
    item.emit('done', {}, state);
    const { file, failure } = saveEndedSchema.parse(await told);
    expect(existsSync(dirname(setSavePath.mock.lastCall?.[0] ?? ''))).toBe(false);
    return { file, failure: failure?.en };
  }
  return { sandbox, download, at: (...names: string[]) => join(sandbox.folder, ...names) };
}

test('the page hears of a save when it is on the disk, and of none when the dialog is cancelled', async () => {
  const { download, at } = start();
  expect(await download('카드.csv', 'a', [])).toEqual({ file: null });
  expect(showSaveDialog.mock.lastCall?.[1]).toMatchObject({
    defaultPath: at('카드.csv'),
    filters: [{ name: 'CSV', extensions: ['csv'] }],
  });
  const file = at('기획', '카드.csv');
  expect(await download('카드.csv', 'a', [file])).toEqual({ file });
  expect(await download('카드.csv', 'b', [file])).toEqual({ file });
  expect(showSaveDialog.mock.lastCall?.[1]).toMatchObject({ defaultPath: file });
  expect([readFileSync(file, 'utf8'), showMessageBox.mock.calls]).toEqual(['b', []]);

  expect(await download('카드.csv', 'c', [file], 'interrupted')).toEqual({
    file: null,
    failure: expect.stringContaining('Nothing was saved'),
  });
  expect((await download('카드.csv', 'c', [join(file, 'inside.csv')])).failure).toContain('inside.csv');
  expect(readFileSync(file, 'utf8')).toBe('b');
});

test('someone’s work is replaced only after a yes, and the workspace’s own data never', async () => {
  const { sandbox, download, at } = start();
  const [design, other] = [at('design.md'), at('other.md')];
  writeFileSync(design, 'Prose');
  showMessageBox.mockResolvedValue({ response: 0 });
  expect(await download('cards.md', 'tables', [design])).toEqual({ file: null });
  expect(await download('cards.md', 'tables', [design, other])).toEqual({ file: other });
  expect(readFileSync(design, 'utf8')).toBe('Prose');
  expect(showMessageBox.mock.lastCall?.[1]).toMatchObject({ detail: expect.stringContaining(design), defaultId: 0 });

  showMessageBox.mockResolvedValue({ response: 1 });
  await download('cards.md', 'tables', [design]);
  expect(readFileSync(design, 'utf8')).toBe('tables');
  expect((await download('relics.json', '[]', [sandbox.inRoot('relics.json')])).failure).toContain('own data');
  expect(sandbox.read('relics.json')).toBe('{}');
});

test('the saved copy of a key is not taken for an export', async () => {
  const { download, at } = start();
  await download('key.pem', 'secret', [at('key.pem')]);
  expect(readFileSync(at('key.pem'), 'utf8')).toBe('secret');
  expect(riskOfReplacing(at('key.pem'), Buffer.from('cards'))).toBeDefined();
});
