import type { z } from 'zod';
import { calls, type CallInput, type CallName, type HostEvent, type Reply } from '#shared/contract';
import { Failure } from '#shared/failure';
import { callText } from '#shared/i18n/host';
import { defaultParentFolder } from './config/locations';
import { asFailure, ignoreError } from './disk/errors';
import { createHandlers, type Handlers } from './handlers';
import type { Desktop } from './host-context';
import { Workspaces } from './workspaces';

export interface HostOptions {
  startFolder: string | null;
  /** The system's documents folder, where the host knows it. */
  documents?: string;
  desktop?: Desktop;
}

const inputSchemas: { [Name in CallName]: { input: z.ZodType<CallInput<Name>> } } = calls;

const isCallName = (name: unknown): name is CallName => typeof name === 'string' && Object.hasOwn(calls, name);

export function failureReply(error: unknown): Reply {
  const { code, text, remedy } = asFailure(error);
  return { ok: false, failure: { code, text, remedy } };
}

/** The services behind one door. Electron and the loopback server differ only in how calls reach it. */
export class Host {
  readonly startFolder: string | null;
  private readonly listeners = new Set<(event: HostEvent) => void>();
  private readonly workspaces = new Workspaces((event) => this.emit(event));
  private readonly handlers: Handlers;

  constructor({ startFolder, documents, desktop }: HostOptions) {
    const defaultParent = defaultParentFolder(documents);
    this.workspaces.grant(defaultParent);
    this.startFolder = startFolder === null ? null : this.workspaces.grant(startFolder);
    this.handlers = createHandlers({
      workspaces: this.workspaces,
      startFolder: this.startFolder,
      defaultParent,
      desktop,
    });
    // The first window will open this one, and takes about as long to load as it takes to read.
    setImmediate(() => void this.workspaces.readAhead(this.startFolder).catch(ignoreError));
  }

  /** Trusts neither argument, and never rejects. */
  async call(name: unknown, input: unknown): Promise<Reply> {
    try {
      if (!isCallName(name)) throw new Failure('invalid', callText.unknown(String(name)));
      return { ok: true, value: await this.dispatch(name, input) };
    } catch (error) {
      return failureReply(error);
    }
  }

  subscribe(listener: (event: HostEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(event: HostEvent): void {
    for (const listener of this.listeners) listener(event);
  }

  /** Asks the windows to open a folder that the user named in a second launch. */
  openFolder(folder: string): void {
    this.emit({ type: 'openFolder', root: this.workspaces.grant(folder) });
  }

  /** Stops watching, and waits for the saves under way. */
  close(): Promise<void> {
    return this.workspaces.close();
  }

  private dispatch<Name extends CallName>(name: Name, input: unknown): unknown {
    const parsed = inputSchemas[name].input.safeParse(input);
    if (parsed.success) return this.handlers[name](parsed.data);
    const issues = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')} ${message}`.trim());
    throw new Failure('invalid', callText.invalid(name, issues.join('; ')));
  }
}
