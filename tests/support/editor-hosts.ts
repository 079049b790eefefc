import { _electron, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import { projectFolder } from '../../build/project.js';
import { relayDownloads } from './electron-downloads';
import { kill, type Environment, type Sandbox } from './sandbox';

export interface Launch {
  sandbox: Sandbox;
  withWorkspace: boolean;
  env: Environment;
  /** Called on the windows' context before they load, as far as the host allows. */
  prepare: (context: BrowserContext) => Promise<void>;
}

export interface RunningEditor {
  page: Page;
  newWindow(): Promise<Page>;
  /** Answers the folder dialog that `open` brings up. */
  chooseFolder(folder: string, open: () => Promise<void>): Promise<void>;
  kill(): Promise<void>;
}

export async function launchInBrowser(context: BrowserContext, launch: Launch): Promise<RunningEditor> {
  const { sandbox, withWorkspace, env, prepare } = launch;
  const { url, child } = await sandbox.serve(withWorkspace ? sandbox.root : sandbox.folder, env);
  await prepare(context);
  const pages: Page[] = [];
  async function newWindow(): Promise<Page> {
    const page = await context.newPage();
    pages.push(page);
    await page.goto(url);
    return page;
  }
  return {
    page: await newWindow(),
    newWindow,
    async chooseFolder(folder, open) {
      await open();
      const { keyboard } = pages[0]!;
      await expect(pages[0]!.getByRole('textbox', { name: 'Folder' })).not.toBeEmpty();
      await keyboard.insertText(folder);
      await keyboard.press('Enter');
    },
    async kill() {
      await kill(child);
      // Another PC's pages share the context, at another port.
      for (const page of pages) await page.close();
    },
  };
}

export async function launchInElectron(
  executablePath: string,
  { reducedMotion }: BrowserContextOptions,
  launch: Launch,
): Promise<RunningEditor> {
  const { sandbox, withWorkspace, env, prepare } = launch;
  const app = await _electron.launch({
    executablePath,
    args: withWorkspace ? [projectFolder, sandbox.root] : [projectFolder],
    cwd: sandbox.folder,
    env: sandbox.childEnv(env),
  });
  await prepare(app.context());
  const page = await app.firstWindow();
  await page.setViewportSize({ width: 1366, height: 768 });
  // Otherwise the system decides, and a build server often has its animations off.
  await page.emulateMedia({ reducedMotion });
  await relayDownloads(app, page, sandbox.folder);
  const pid = await app.evaluate(() => process.pid);
  return {
    page,
    newWindow: () =>
      Promise.reject(new Error('Electron has one window. Skip this test unless editor.host is "browser".')),
    async chooseFolder(folder, open) {
      await app.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] });
      }, folder);
      await open();
    },
    async kill() {
      if (page.isClosed()) return;
      const closed = app.waitForEvent('close');
      // On Windows, `app.process()` is only the shell that started Electron.
      process.kill(pid, 'SIGKILL');
      await closed;
    },
  };
}
