import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MenuItemConstructorOptions } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { menuCommands } from '#shared/contract/calls';
import { hostRestarted } from '#shared/contract/windows';
import { projectFolder } from '../../../../build/project.js';
import { readDrafts } from '../../../../electron/services/workspace/drafts';
import { isPrevented, joinApp, launchApp, runMain } from '../../../support/electron-stand-in';
import { change, Client, enterSandbox, strike } from '../../../support/host';
import { kill, type Sandbox } from '../../../support/sandbox';

/** The bundles alone, away from node_modules, beside a one-line renderer. */
function install(sandbox: Sandbox): string {
  const folder = join(sandbox.root, '..', 'app');
  cpSync(join(projectFolder, 'dist', 'app'), join(folder, 'dist', 'app'), { recursive: true });
  sandbox.write('../app/dist/renderer/index.html', '<title>page</title>');
  return folder;
}

async function launch(sandbox = enterSandbox()) {
  const launched = await launchApp(install(sandbox), [sandbox.root]);
  const { app, window, bridge, Menu } = launched;
  const events: unknown[][] = [];
  const unsubscribe = bridge.subscribe((...received) => events.push(received));
  async function quit(): Promise<void> {
    if (app.exit.mock.calls.length > 0) return;
    window.emit('close');
    window.emit('closed');
    expect(isPrevented(app, 'will-quit')).toBe(true);
    await vi.waitUntil(() => app.exit.mock.calls.length > 0, 20_000);
  }
  onTestFinished(quit);
  const menuItems = () =>
    Menu.setApplicationMenu.mock.lastCall?.[0].flatMap(({ submenu }) => (Array.isArray(submenu) ? submenu : [])) ?? [];
  const client = new Client((name, input) => bridge.call(name, input), sandbox.root);
  return { ...launched, sandbox, client, events, unsubscribe, quit, menuItems };
}

function click(item: MenuItemConstructorOptions | undefined, triggeredByAccelerator: boolean): void {
  Reflect.apply(item?.click ?? expect.unreachable(), item, [item, undefined, { triggeredByAccelerator }]);
}

test('the page is isolated, and served from a secure scheme under the policy', async () => {
  const { window, protocol, pageUrl } = await launch();
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
  const [scheme, serve] = protocol.handle.mock.lastCall ?? [];
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledWith([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  const page = await serve?.({ url: pageUrl });
  expect(await page?.text()).toBe('<title>page</title>');
  expect(page?.headers.get('Content-Security-Policy')).toContain("script-src 'self';");
  for (const url of [`${scheme}://other/`, `${pageUrl}..%2fapp/main.cjs`])
    expect((await serve?.({ url }))?.status).toBe(404);
});

test('an edit travels through the preload to the disk, and an event comes back bare', async () => {
  const { client, sandbox, events, unsubscribe } = await launch();
  expect(await client.call('app.info', {})).toMatchObject({ host: 'electron', startFolder: sandbox.root });
  await client.exchange();
  await client.exchange([change(strike, 'strike 1\n', 'strike 2\n')]);
  expect(sandbox.read(strike)).toBe('strike 2\n');
  unsubscribe();
  await client.exchange([change(strike, 'strike 2\n', 'strike 3\n')]);
  expect(events).toEqual([[{ type: 'workspaceChanged', root: sandbox.root }]]);
});

test('the host has a process of its own, which is started again if it dies, and finishes its saves on quitting', async () => {
  const { client, sandbox, children, events, dialog, quit } = await launch();
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [sandbox.folder] });
  await client.call('folders.choose', { path: null });
  await client.exchange();

  dialog.showOpenDialog.mockReturnValueOnce(new Promise(() => undefined));
  const cutShort = client.call('folders.choose', { path: null }).catch((error: unknown) => error);
  await kill(children[0] ?? expect.unreachable());
  expect(await cutShort).toMatchObject({ code: 'io', message: expect.stringContaining('starts again') });
  await vi.waitUntil(() => events.flat().includes(hostRestarted), 20_000);
  expect((await client.exchange()).complete).toBe(true);
  expect(events.flat()).toContainEqual({ type: 'gameChanged', root: sandbox.root });
  sandbox.write('../../cardwright.json', '{}');
  await client.call('workspace.open', { root: sandbox.folder });

  const draft = { text: 'half a word' };
  const saves = [
    client.exchange([change(strike, 'strike 1\n', 'strike 2\n')]),
    client.call('drafts.update', { root: sandbox.root, drafts: { draft } }),
  ].map((save) => save.catch(() => undefined));
  await quit();
  expect(children.map(({ exitCode }) => exitCode)).toEqual([null, 0]);
  expect([sandbox.read(strike), readDrafts(sandbox.root)]).toEqual(['strike 2\n', { draft }]);
  await Promise.all(saves);
});

test.skipIf(process.platform === 'win32')('started from Finder, the host has Homebrew’s folders', async () => {
  const sandbox = enterSandbox();
  vi.stubEnv('PATH', '/opt/local/bin:/usr/bin:/bin');
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  const { utilityProcess } = await launch(sandbox).finally(() => platform.mockRestore());
  expect(utilityProcess.fork.mock.lastCall?.[2].env).toMatchObject({
    PATH: '/opt/local/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin',
    CARDWRIGHT_CONFIG_DIR: sandbox.configFolder,
  });
});

test('each launch of the portable exe unpacks into a folder of its own', () => {
  const read = (path: string) => readFileSync(join(projectFolder, path), 'utf8');
  expect(parse(read('build/electron-builder.yml'))).toMatchObject({ portable: { unpackDirName: true } });
  // The setting's manual says the opposite, so an upgrade may well turn it round.
  expect(read('node_modules/app-builder-lib/out/targets/nsis/NsisTarget.js')).toMatch(
    /typeof unpackDirName === "string" \|\| !unpackDirName\) \{\s+defines\.UNPACK_DIR_NAME =/,
  );
});

test('only the top frame of the editor’s own page may call', async () => {
  const { client, sender, ownSender, pageUrl } = await launch();
  const impostors = [
    { sender: {} },
    { senderFrame: null },
    { senderFrame: { parent: {}, url: pageUrl } },
    { senderFrame: { parent: null, url: 'cardwright://app.other.example/' } },
  ];
  for (const impostor of impostors) {
    sender.current = { ...ownSender, ...impostor };
    await expect(client.call('app.info', {})).rejects.toMatchObject({ code: 'refused' });
  }
});

test('the page cannot leave, open windows, or get any permission but the clipboard', async () => {
  const {
    window: { webContents },
    session: { defaultSession },
    pageUrl,
  } = await launch();
  expect(isPrevented(webContents, 'will-navigate', { url: 'file:///dropped.png' })).toBe(true);
  expect(isPrevented(webContents, 'will-navigate', { url: pageUrl })).toBe(false);
  expect(isPrevented(webContents, 'will-attach-webview')).toBe(true);
  expect(webContents.setWindowOpenHandler.mock.lastCall?.[0]()).toEqual({ action: 'deny' });

  for (const [name, granted] of [
    ['clipboard-sanitized-write', true],
    ['clipboard-read', true],
    ['openExternal', false],
    ['media', false],
  ] as const) {
    const answer = vi.fn();
    defaultSession.setPermissionRequestHandler.mock.lastCall?.[0](null, name, answer, { requestingUrl: pageUrl });
    expect(answer).toHaveBeenCalledWith(granted);
    expect(defaultSession.setPermissionCheckHandler.mock.lastCall?.[0](null, name, 'cardwright://app')).toBe(granted);
  }
});

test('only the native dialog grants a folder', async () => {
  const { client, dialog, sandbox } = await launch();
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] });
  expect(await client.call('folders.choose', { path: sandbox.folder })).toBeNull();
  await expect(client.call('folders.browse', { path: null })).rejects.toMatchObject({ code: 'refused' });
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [sandbox.folder] });
  expect(await client.call('folders.choose', { path: null })).toBe(sandbox.folder);
});

test('the menu sends every command, and follows the settings', async () => {
  const { client, menuItems, events, nativeTheme } = await launch();
  for (const command of menuCommands)
    click(
      menuItems().find(({ id }) => id === command),
      false,
    );
  expect(events.flat()).toEqual(menuCommands.map((command) => ({ type: 'menu', command })));
  await client.call('settings.update', { language: 'ko', theme: 'dark' });
  expect(menuItems().find(({ id }) => id === 'undo')?.label).toBe('실행 취소');
  expect(nativeTheme.themeSource).toBe('dark');
});

test('a key that the page handles is shown in the menu but never sent twice, and zooming in needs no Shift', async () => {
  const { menuItems, events, window } = await launch();
  const undo = menuItems().find(({ id }) => id === 'undo');
  expect(undo).toMatchObject({ accelerator: 'CmdOrCtrl+Z', registerAccelerator: false });
  click(undo, true);
  expect(events).toEqual([]);
  expect(window.webContents.undo).toHaveBeenCalledOnce();

  const zoomIn = menuItems().filter(({ role }) => role === 'zoomIn');
  expect(zoomIn.map(({ accelerator, visible }) => [accelerator, visible])).toEqual([
    ['CmdOrCtrl+=', true],
    ['CmdOrCtrl+Plus', false],
    ['CmdOrCtrl+numadd', false],
  ]);
});

test('closing with unsaved edits asks first', async () => {
  const { window, dialog } = await launch();
  dialog.showMessageBoxSync.mockReturnValueOnce(0).mockReturnValueOnce(1);
  expect(isPrevented(window.webContents, 'will-prevent-unload'), 'keep editing').toBe(false);
  expect(isPrevented(window.webContents, 'will-prevent-unload'), 'close anyway').toBe(true);
});

test('a second launch hands its folder to the first, and quits', async () => {
  const { app, window, client, events, sandbox } = await launch();
  const other = join(sandbox.root, '..', 'other');
  sandbox.write('../other/cardwright.json', '{}');
  const second = runMain(install(sandbox), [other], false);
  expect(second.electron.app.quit).toHaveBeenCalled();
  expect(second.electron.protocol.registerSchemesAsPrivileged).not.toHaveBeenCalled();

  app.emit('second-instance', {}, [], '', second.electron.app.requestSingleInstanceLock.mock.lastCall?.[0]);
  expect(window.restore).toHaveBeenCalled();
  expect(events.flat()).toEqual([{ type: 'openFolder', root: other }]);
  expect(await client.call('workspace.open', { root: other })).toMatchObject({ root: other });
});

test('a folder dropped on the Dock icon opens, even before the app is ready', async () => {
  const sandbox = enterSandbox();
  const started = runMain(install(sandbox), []);
  isPrevented(started.electron.app, 'open-file', {}, sandbox.root);
  const { app, window, bridge } = await joinApp(started);
  const [client, events] = [new Client((name, input) => bridge.call(name, input), sandbox.root), [] as unknown[]];
  expect(await client.call('app.info', {})).toMatchObject({ startFolder: sandbox.root });
  bridge.subscribe((event) => events.push(event));
  expect(isPrevented(app, 'open-file', {}, sandbox.inRoot('cards'))).toBe(true);
  expect(events).toEqual([{ type: 'openFolder', root: sandbox.root }]);
  window.emit('closed');
  isPrevented(app, 'will-quit');
  await vi.waitUntil(() => app.exit.mock.calls.length > 0, 20_000);
});

test('a right click offers the clipboard, but only on text', async () => {
  const { window, popups } = await launch();
  for (const [isEditable, selectionText] of [
    [false, ''],
    [false, 'Strike'],
    [true, ''],
  ])
    window.webContents.emit('context-menu', {}, { isEditable, selectionText, editFlags: {} });
  expect(popups.map((items) => items.flatMap(({ role }) => role ?? []))).toEqual([
    ['copy'],
    ['cut', 'copy', 'paste', 'selectAll'],
  ]);
});

test('a page that crashes is reloaded or closed, as the user chooses', async () => {
  const { window, dialog } = await launch();
  dialog.showMessageBoxSync.mockReturnValueOnce(0).mockReturnValueOnce(1);
  for (const reason of ['clean-exit', 'oom', 'crashed']) window.webContents.emit('render-process-gone', {}, { reason });
  await vi.waitUntil(() => window.close.mock.calls.length > 0);
  expect(window.webContents.reload).toHaveBeenCalledOnce();
  expect(dialog.showMessageBoxSync).toHaveBeenCalledTimes(2);
});

test('the window returns to its place, unless that screen is gone', async () => {
  const { quit, sandbox } = await launch();
  await quit();
  const second = await launch(sandbox);
  second.window.emit('ready-to-show');
  expect(second.window.options).toMatchObject({ x: 100, y: 50, width: 1200, height: 700 });
  expect(second.window.maximize).toHaveBeenCalled();

  second.window.getNormalBounds.mockReturnValue({ x: 3000, y: 50, width: 1200, height: 700 });
  await second.quit();
  const { options } = (await launch(sandbox)).window;
  expect([options.x, options.width, options.height]).toEqual([undefined, 1366, 728]);
});
