// Runs the built bundles against a stand-in for the `electron` module. The host gets a real process of its own.
import { fork, type ChildProcess, type Serializable } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { BrowserWindowConstructorOptions, MenuItemConstructorOptions } from 'electron';
import { onTestFinished, vi } from 'vitest';
import type { Bridge } from '#shared/contract/calls';
import { projectFolder } from '../../build/project.js';
import { kill } from './sandbox';

/** Emits a cancellable event, and returns whether a listener prevented it. */
export function isPrevented(emitter: EventEmitter, name: string, details: object = {}, ...rest: unknown[]): boolean {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault }, ...rest);
  return preventDefault.mock.calls.length > 0;
}

function createStandIn(isFirstInstance: boolean, packed?: Packed) {
  let isReady = false;
  const requireReady = (wanted: boolean) => {
    if (isReady !== wanted) throw new Error(`Electron allows this only ${wanted ? 'after' : 'before'} it is ready`);
  };
  const windows: StandInWindow[] = [];
  const popups: MenuItemConstructorOptions[][] = [];
  const ipcRenderer = new EventEmitter();
  const app = Object.assign(new EventEmitter(), {
    isPackaged: false,
    whenReady: () => Promise.resolve().then(() => void (isReady = true)),
    requestSingleInstanceLock: vi.fn((_data: unknown) => isFirstInstance),
    setPath: vi.fn(),
    setAppUserModelId: vi.fn(),
    getPath: (name: string) => join(projectFolder, name),
    getLocale: () => 'en-US',
    quit: vi.fn(),
    exit: vi.fn(),
  });

  class StandInWindow extends EventEmitter {
    readonly webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: vi.fn<(handler: () => unknown) => void>(),
      isDestroyed: () => false,
      send: (channel: string, event: unknown) => ipcRenderer.emit(channel, { sender: ipcRenderer }, event),
      undo: vi.fn(),
      reload: vi.fn(),
    });
    readonly loadURL = vi.fn((_url: string) => Promise.resolve());
    readonly getNormalBounds = vi.fn(() => ({ x: 100, y: 50, width: 1200, height: 700 }));
    readonly isMaximized = () => true;
    readonly isMinimized = () => true;
    readonly isDestroyed = () => false;
    readonly maximize = vi.fn();
    readonly restore = vi.fn();
    readonly focus = vi.fn();
    readonly show = vi.fn();
    readonly close = vi.fn();

    constructor(readonly options: BrowserWindowConstructorOptions) {
      super();
      requireReady(true);
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
  }

  const children: ChildProcess[] = [];
  onTestFinished(async () => {
    for (const child of children) await kill(child);
  });
  function forkUtility(file: string, _args: string[], { env }: { env?: NodeJS.ProcessEnv }) {
    requireReady(true);
    const runner = join(projectFolder, 'tests', 'support', 'utility-process.js');
    const child = fork(runner, [file, packed?.archive ?? ''], { env, execArgv: [], serialization: 'advanced' });
    children.push(child);
    const utility = Object.assign(new EventEmitter(), {
      // Electron drops what is sent to a process that has died.
      postMessage: (message: Serializable) => void child.send(message, () => undefined),
    });
    child.on('message', (message) => utility.emit('message', message));
    child.on('exit', (code) => utility.emit('exit', code ?? 9));
    return utility;
  }

  const electron = {
    app,
    utilityProcess: { fork: vi.fn(forkUtility) },
    BrowserWindow: StandInWindow,
    ipcMain: { handle: vi.fn<(channel: string, handler: (event: object, ...args: unknown[]) => unknown) => void>() },
    protocol: {
      registerSchemesAsPrivileged: vi.fn((_schemes: unknown) => requireReady(false)),
      handle: vi.fn((_scheme: string, _handler: (request: { url: string }) => Promise<Response>) => requireReady(true)),
    },
    session: {
      defaultSession: Object.assign(new EventEmitter(), {
        flushStorageData: vi.fn(),
        setPermissionCheckHandler:
          vi.fn<(handler: (contents: null, name: string, origin: string) => boolean) => void>(),
        setPermissionRequestHandler:
          vi.fn<
            (
              handler: (contents: null, name: string, answer: (granted: boolean) => void, details: object) => void,
            ) => void
          >(),
      }),
    },
    screen: { getAllDisplays: () => [{ workArea: { x: 0, y: 0, width: 1366, height: 728 } }] },
    Menu: {
      buildFromTemplate: (template: MenuItemConstructorOptions[]) =>
        Object.assign(template, { popup: () => popups.push(template) }),
      setApplicationMenu: vi.fn<(menu: MenuItemConstructorOptions[]) => void>(),
    },
    dialog: { showOpenDialog: vi.fn(), showMessageBoxSync: vi.fn(), showErrorBox: vi.fn() },
    shell: { openPath: vi.fn((_path: string) => Promise.resolve('')) },
    nativeTheme: { themeSource: '' },
  };
  return { electron, windows, popups, ipcRenderer, children };
}

/** How an app that is packed in an archive sees the disk. */
export interface Packed {
  archive: string;
  read(file: string): Buffer;
  /** Replacements for Node's own modules. */
  modules: Record<string, object>;
}

function runBundle(file: string, scope: Record<string, unknown>, packed?: Packed): void {
  const bundle = compileFunction((packed?.read ?? readFileSync)(file).toString(), Object.keys(scope), {
    filename: file,
  });
  Reflect.apply(bundle, undefined, Object.values(scope));
}

/** Runs main.cjs from `folder` as `electron APP ...args` would. */
export function runMain(folder: string, args: string[], isFirstInstance = true, packed?: Packed) {
  const standIn = createStandIn(isFirstInstance, packed);
  standIn.electron.app.isPackaged = packed !== undefined;
  const argv = packed ? ['cardwright', ...args] : ['electron', '--inspect=0', folder, ...args];
  const file = join(folder, 'dist', 'app', 'main.cjs');
  const nodeRequire = createRequire(file);
  runBundle(
    file,
    {
      require: (name: string): unknown =>
        name === 'electron' ? standIn.electron : (packed?.modules[name.replace(/^node:/, '')] ?? nodeRequire(name)),
      process: Object.create(process, { argv: { value: argv }, resourcesPath: { value: join(folder, '..') } }),
      __filename: file,
    },
    packed,
  );
  return standIn;
}

export const launchApp = (folder: string, args: string[], packed?: Packed) =>
  joinApp(runMain(folder, args, true, packed), packed);

/** Runs the preload that the main bundle's window names, and joins the two by IPC. */
export async function joinApp(started: ReturnType<typeof runMain>, packed?: Packed) {
  const { electron, windows, popups, ipcRenderer, children } = started;
  const window = await vi.waitUntil(() => windows.find(({ loadURL }) => loadURL.mock.calls.length > 0));
  const pageUrl = window.loadURL.mock.lastCall?.[0] ?? '';
  const ownSender = { sender: window.webContents, senderFrame: { parent: null, url: pageUrl } };
  const sender = { current: ownSender as object };

  async function invoke(channel: string, ...values: unknown[]): Promise<unknown> {
    const handler = electron.ipcMain.handle.mock.calls.find(([name]) => name === channel)?.[1];
    return structuredClone(await handler?.(sender.current, ...structuredClone(values)));
  }
  const exposeInMainWorld = vi.fn<(name: string, api: Bridge) => void>();
  runBundle(
    window.options.webPreferences?.preload ?? '',
    {
      require(name: string) {
        if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`);
        return { contextBridge: { exposeInMainWorld }, ipcRenderer: Object.assign(ipcRenderer, { invoke }) };
      },
    },
    packed,
  );
  const [name, bridge] = exposeInMainWorld.mock.lastCall ?? [];
  if (name !== 'cardwright' || !bridge) throw new Error('The preload did not expose window.cardwright');
  return { ...electron, window, popups, children, pageUrl, bridge, ownSender, sender };
}
