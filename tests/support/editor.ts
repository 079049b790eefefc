// The end-to-end tests' view of the product, the same in Electron and in a browser.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as base, type BrowserContext, type Locator, type Page } from '@playwright/test';
import type { Language } from '#shared/base/text';
import type { Settings } from '#shared/contract/calls';
import { launchInBrowser, launchInElectron, type Launch, type RunningEditor } from './editor-hosts';
import { director, Sandbox, type Environment, type Person } from './sandbox';

export { expect };

export interface OpenOptions {
  /** English unless given. */
  language?: Language;
  theme?: Settings['theme'];
  /** False starts with no workspace, as on a first run. */
  workspace?: boolean;
  /** For the host's process. */
  env?: Environment;
}

/** As `env`, makes the background fetch come round quickly. */
export const quickFetch: Environment = { CARDWRIGHT_FETCH_INTERVAL_MS: '2500' };

type Launcher = (launch: Launch) => Promise<RunningEditor>;

const electronBinary = process.env.CARDWRIGHT_TEST_ELECTRON;

export class Editor {
  readonly host = electronBinary ? 'electron' : 'browser';
  /** A fresh copy of the sample, in a repository of its own with one commit. */
  readonly root: string;
  readonly configFolder: string;
  /** The user's global git configuration, which holds their identity. */
  readonly gitConfigFile: string;
  readonly read: Sandbox['read'];
  readonly write: Sandbox['write'];
  readonly git: Sandbox['git'];
  readonly cli: Sandbox['cli'];
  /** Gives the repository a bare remote, and returns its path. */
  readonly publish: Sandbox['publish'];
  /** Uncaught errors and CSP violations. Any that are left here fail the test. */
  readonly pageErrors: string[] = [];
  private readonly watched = new WeakSet<BrowserContext>();
  private options: OpenOptions = {};
  private running: RunningEditor | undefined;
  private readonly others: Editor[] = [];

  constructor(
    private readonly launcher: Launcher,
    readonly sandbox = new Sandbox(),
  ) {
    this.root = sandbox.root;
    this.configFolder = sandbox.configFolder;
    this.gitConfigFile = sandbox.gitConfigFile;
    this.read = sandbox.read;
    this.write = sandbox.write;
    this.git = sandbox.git;
    this.cli = sandbox.cli;
    this.publish = sandbox.publish;
  }

  get page(): Page {
    return this.current().page;
  }

  async open(options: OpenOptions = {}): Promise<Page> {
    const { language = 'en', theme = 'light' } = options;
    const file = join(this.configFolder, 'settings.json');
    const stored: object = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    await this.stop();
    mkdirSync(this.configFolder, { recursive: true });
    writeFileSync(file, JSON.stringify({ ...stored, language, theme }));
    this.options = options;
    return this.restart();
  }

  /** Kills the host without warning, and starts it again in a new page. */
  async restart(): Promise<Page> {
    await this.stop();
    const { workspace = true, env = {} } = this.options;
    const prepare = (context: BrowserContext) => this.watch(context);
    this.running = await this.launcher({ sandbox: this.sandbox, withWorkspace: workspace, env, prepare });
    return this.page;
  }

  readConfig(name: string): string {
    return readFileSync(join(this.configFolder, name), 'utf8');
  }

  secondWindow(): Promise<Page> {
    return this.current().newWindow();
  }

  /** Presses the button by its key, and answers the folder dialog, be it the page's or the system's. */
  chooseFolder(opener: Locator, folder: string): Promise<void> {
    return this.current().chooseFolder(folder, () => opener.press('Enter'));
  }

  /** Someone else's PC, with its own settings, identity, host and page, and a clone of what this one has published. */
  secondPc(person: Person = director): Editor {
    const other = new Editor(this.launcher, new Sandbox(person));
    this.others.push(other);
    other.sandbox.cloneFrom(this.publish());
    return other;
  }

  /** From this PC's pages and the others'. */
  allPageErrors(): string[] {
    return [...this.pageErrors, ...this.others.flatMap((other) => other.allPageErrors())];
  }

  async dispose(): Promise<void> {
    for (const other of this.others) await other.dispose();
    await this.stop();
    await this.sandbox.dispose();
  }

  async stop(): Promise<void> {
    await this.running?.kill();
    this.running = undefined;
  }

  private current(): RunningEditor {
    if (!this.running) throw new Error('Call editor.open() first.');
    return this.running;
  }

  private async watch(context: BrowserContext): Promise<void> {
    if (this.watched.has(context)) return;
    this.watched.add(context);
    context.on('weberror', (error) => this.pageErrors.push(error.error().stack ?? error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && /Content.Security.Policy/.test(message.text()))
        this.pageErrors.push(message.text());
    });
    // A violation that the page catches leaves nothing in the console.
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
        console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
      ),
    );
  }
}

const withLauncher = electronBinary
  ? base.extend<{ launcher: Launcher }>({
      launcher: ({ contextOptions }, provide) =>
        provide((launch) => launchInElectron(electronBinary, contextOptions, launch)),
    })
  : base.extend<{ launcher: Launcher }>({
      launcher: ({ context }, provide) => provide((launch) => launchInBrowser(context, launch)),
    });

export const test = withLauncher.extend<{ editor: Editor }, { sample: Sandbox }>({
  sample: [
    async ({}, provide) => {
      const sample = new Sandbox();
      expect(sample.cli('init', '.'), 'cardwright init').toMatchObject({ status: 0, stderr: '' });
      await provide(sample);
      await sample.dispose();
    },
    { scope: 'worker' },
  ],
  editor: async ({ launcher, sample }, provide) => {
    const editor = new Editor(launcher);
    try {
      editor.sandbox.copyFrom(sample);
      await provide(editor);
      expect(editor.allPageErrors(), 'uncaught errors and CSP violations').toEqual([]);
    } finally {
      await editor.dispose();
    }
  },
});
