// In Electron a download opens a native dialog, and Playwright hears nothing of it.
import { existsSync, mkdtempSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, type Download, type ElectronApplication, type Page } from '@playwright/test';

const mark = 'downloaded:';

/** Answers each Save dialog, and gives the page the `download` event that it would have in a browser. */
export async function relayDownloads(app: ElectronApplication, page: Page, parent: string): Promise<void> {
  const folder = mkdtempSync(join(parent, 'downloads-'));
  app.on('console', (message) => {
    if (!message.text().startsWith(mark)) return;
    const file = message.text().slice(mark.length);
    const path = async () => {
      await expect.poll(() => existsSync(file)).toBe(true);
      return file;
    };
    const download: Partial<Download> = {
      suggestedFilename: () => basename(file),
      path,
      saveAs: async (target) => cp(await path(), target),
    };
    if ('emit' in page && typeof page.emit === 'function') Reflect.apply(page.emit, page, ['download', download]);
  });
  await app.evaluate(
    ({ dialog }, given) => {
      const paths = process.getBuiltinModule('node:path');
      let count = 0;
      const showSaveDialog = (_window: unknown, { defaultPath }: { defaultPath: string }) => {
        const filePath = paths.join(given.folder, String(++count), paths.basename(defaultPath));
        console.log(given.mark + filePath);
        return Promise.resolve({ canceled: false, filePath });
      };
      Object.assign(dialog, { showSaveDialog });
    },
    { folder, mark },
  );
}
