import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { Failure } from '#shared/base/failure';
import { calls, type CallInput, type CallName, type HostEvent, type Reply } from '#shared/contract/calls';
import { defaultParentFolder } from './config/locations';
import { ignoreError } from './disk/errors';
import { createHandlers, type Handlers } from './handlers';
import type { Desktop } from './host-context';
import { callText } from './messages';
import { failureReply } from './reply';
import { Workspaces } from './workspaces';

export interface HostOptions {
  startFolder: string | null;
  /** The system's documents folder, where the host knows it. */
  documents?: string;
  desktop?: Desktop;
  /** The process also sends the window its page, which reading the workspace would hold up. */
  servesPage?: boolean;
}

/** A tab that reloads is back sooner than this, and finds its workspace as it left it. */
export const absenceMs = 10_000;
/** On closing, how long the calls that are no saves are waited for: one may be a dialog, or a download. */
const lastCallsMs = 3000;
/** How long reading ahead waits for a browser to fetch the page. It may be slow to start, or have the script already. */
const pageWaitMs = 500;

const inputSchemas: { [Name in CallName]: { input: z.ZodType<CallInput<Name>> } } = calls;

const isCallName = (name: unknown): name is CallName => typeof name === 'string' && Object.hasOwn(calls, name);

/** The services behind one door. Electron and the loopback server differ only in how calls reach it. */
export class Host {
  readonly startFolder: string | null;
  private readonly listeners = new Map<(event: HostEvent) => void, string>();
  private readonly workspaces = new Workspaces((event) => this.emit(event));
  private readonly absences = new Map<string, NodeJS.Timeout>();
  private readonly running = new Set<Promise<unknown>>();
  private readonly handlers: Handlers;
  private untilReadAhead: NodeJS.Timeout | undefined;

  constructor({ startFolder, documents, desktop, servesPage }: HostOptions) {
    const defaultParent = defaultParentFolder(documents);
    this.workspaces.grant(defaultParent);
    this.startFolder = startFolder === null ? null : this.workspaces.grant(startFolder);
    this.handlers = createHandlers({
      workspaces: this.workspaces,
      startFolder: this.startFolder,
      defaultParent,
      desktop,
    });
    if (servesPage) this.untilReadAhead = setTimeout(() => this.stopWaitingForPage(), pageWaitMs);
    else setImmediate(() => this.readAhead());
  }

  stopWaitingForPage(): void {
    if (!this.untilReadAhead) return;
    clearTimeout(this.untilReadAhead);
    this.untilReadAhead = undefined;
    this.readAhead();
  }

  /** The first window will open this workspace, and takes about as long to load as it takes to read. */
  private readAhead(): void {
    this.workspaces.readAhead(this.startFolder).catch(ignoreError);
  }

  /** Trusts neither `name` nor `input`, and never rejects. `window` tells a browser's tabs apart. */
  call(name: unknown, input: unknown, window = ''): Promise<Reply> {
    this.stopWaitingForPage();
    const reply = this.answer(name, input, window).finally(() => this.running.delete(reply));
    this.running.add(reply);
    return reply;
  }

  /** A window that stops listening, and does not come back, has been closed. */
  subscribe(listener: (event: HostEvent) => void, window = ''): () => void {
    clearTimeout(this.absences.get(window));
    this.listeners.set(listener, window);
    return () => {
      this.listeners.delete(listener);
      if ([...this.listeners.values()].includes(window)) return;
      const leave = (): void => {
        this.absences.delete(window);
        this.workspaces.leave(window);
      };
      this.absences.set(window, setTimeout(leave, absenceMs).unref());
    };
  }

  emit(event: HostEvent): void {
    for (const listener of this.listeners.keys()) listener(event);
  }

  /** Only for a folder that the user named or chose. */
  grant(folder: string): void {
    this.workspaces.grant(folder);
  }

  /** Stops watching, and waits for the saves under way. */
  async close(): Promise<void> {
    clearTimeout(this.untilReadAhead);
    this.untilReadAhead = undefined;
    await this.workspaces.close();
    await Promise.race([Promise.all(this.running), sleep(lastCallsMs, undefined, { ref: false })]);
  }

  private async answer(name: unknown, input: unknown, window: string): Promise<Reply> {
    try {
      if (!isCallName(name)) throw new Failure('invalid', callText.unknown(String(name)));
      return { ok: true, value: await this.dispatch(name, input, window) };
    } catch (error) {
      return failureReply(error);
    }
  }

  private dispatch<Name extends CallName>(name: Name, input: unknown, window: string): unknown {
    const parsed = inputSchemas[name].input.safeParse(input);
    if (parsed.success) return this.handlers[name](parsed.data, window);
    const issues = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')} ${message}`.trim());
    throw new Failure('invalid', callText.invalid(name, issues.join('; ')));
  }
}
