// The real configuration and the real archive. Only Electron's binary is a stand-in.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { extractAll } from '@electron/asar';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { projectFolder } from '../../build/project.js';
import { packedIn } from '../support/asar-disk.js';
import { launchApp } from '../support/electron-stand-in';
import { Client, enterSandbox } from '../support/host';
import { expectSampleIn, filesIn, runNode } from './support';

/** Electron's fuses in the order of its binary, as it is released. */
const releasedFuses = {
  runAsNode: true,
  cookieEncryption: false,
  nodeOptions: true,
  nodeCliInspect: true,
  asarIntegrity: false,
  onlyLoadAppFromAsar: false,
  browserSnapshot: false,
  fileProtocolPrivileges: true,
};
const binaryWith = (fuses: object): string =>
  `dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08${Object.values(fuses).map(Number).join('')}`;

// The other systems' packagers need the real binary, and the archive is the same on all.
describe.runIf(process.platform === 'linux')('the packed app', () => {
  let folder = '';
  const inApp = (...path: string[]) => join(folder, 'release', 'linux-unpacked', ...path);
  const packedText = (path: string) => readFileSync(join(folder, 'unpacked', path), 'utf8');

  beforeAll(async () => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'cardwright 설치-')));
    mkdirSync(join(folder, 'electron'));
    writeFileSync(join(folder, 'electron', 'electron'), binaryWith(releasedFuses));
    const places = [`-c.electronDist=${folder}/electron`, `-c.directories.output=${folder}/release`];
    await runNode(['build/package.js', '--linux', 'dir', '--x64', ...places], projectFolder);
    extractAll(inApp('resources', 'app.asar'), join(folder, 'unpacked'));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function launch() {
    enterSandbox({});
    const archive = inApp('resources', 'app.asar');
    const launched = await launchApp(archive, [], packedIn(archive));
    onTestFinished(async () => {
      launched.window.emit('closed');
      launched.app.emit('will-quit', { preventDefault() {} });
      await vi.waitUntil(() => launched.app.exit.mock.calls.length > 0, 20_000);
    });
    return launched;
  }

  test('holds the sample, the host, and what the page reaches, and nothing else', async () => {
    const { protocol, pageUrl, window } = await launch();
    const serve = protocol.handle.mock.lastCall?.[1] ?? expect.unreachable();
    const reached = new Set(['index.html']);
    for (const path of reached) {
      const response = await serve({ url: pageUrl + path });
      expect(response.status, path).toBe(200);
      if (!/\.(html|js|css)$/.test(path)) continue;
      // The build gives every file a name that ends in a hash.
      const names = (await response.text()).match(
        /(?<=["'`(/])[\w.-]+-[\w-]{8}\.(?:js|css|woff2|ttf|svg|png)(?=["'`)?])/g,
      );
      for (const name of names ?? []) reached.add(posix.join('assets', name));
    }
    for (const part of ['simulation.worker', 'editor.worker', 'json.worker', 'PretendardVariable', 'codicon'])
      expect([...reached].join()).toContain(`assets/${part}-`);

    const host = [
      'package.json',
      ...['main.cjs', 'host.cjs', 'preload.cjs', 'icon.png'].map((name) => `dist/app/${name}`),
    ];
    const page = [...reached].map((path) => `dist/renderer/${path}`);
    const templates = filesIn(join(projectFolder, 'data')).map((path) => `data/${path}`);
    expect(filesIn(join(folder, 'unpacked'))).toEqual([...host, ...page, ...templates].sort());
    expect(JSON.parse(packedText('package.json'))).toMatchObject({ main: 'dist/app/main.cjs' });
    expect(window.options.icon).toBe(inApp('resources', 'app.asar', 'dist', 'app', 'icon.png'));
    expect(packedText('dist/app/host.cjs').includes('simulation-worker.js'), 'the command line’s worker').toBe(false);
  });

  test('copies the whole sample out of the archive', async () => {
    const { bridge } = await launch();
    const client = new Client((name, input) => bridge.call(name, input), '');
    const { defaultParent: parent } = await client.call('app.info', {});
    const { root } = await client.call('workspace.create', { template: 'gridspire', parent, name: '첫 게임' });
    expectSampleIn(root);
  });

  test('has its fuses flipped', () => {
    expect(readFileSync(inApp('cardwright-desktop'), 'utf8')).toBe(
      binaryWith({
        ...releasedFuses,
        runAsNode: false,
        nodeOptions: false,
        nodeCliInspect: false,
        asarIntegrity: true,
        onlyLoadAppFromAsar: true,
        fileProtocolPrivileges: false,
      }),
    );
  });

  test('opens the licences of what is bundled, and of nothing else, from the Help menu', async () => {
    const { Menu, shell } = await launch();
    const items = Menu.setApplicationMenu.mock.lastCall?.[0].flatMap(({ submenu }) =>
      Array.isArray(submenu) ? submenu : [],
    );
    Reflect.apply(items?.find(({ id }) => id === 'notices')?.click ?? expect.unreachable(), undefined, []);
    const notices = readFileSync(shell.openPath.mock.lastCall?.[0] ?? '', 'utf8');
    const names = [...notices.matchAll(/^={80}\n(\S+) \d/gm)].map(([, name]) => name);
    expect(names).toEqual(
      expect.arrayContaining(['react', 'monaco-editor', 'pretendard', 'react-icons', 'iconv-lite']),
    );
    expect(
      names.filter((name) => /^(vitest|typescript|wasmoon|fast-check|electron-builder)$/.test(name ?? '')),
    ).toEqual([]);
    expect(notices).toMatch(/game-icons\.net.*CC BY 3\.0/);
    expect(notices).toMatch(/SIL OPEN FONT LICENSE Version 1\.1/);
  });
});
