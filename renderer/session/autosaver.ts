// Keeps a window's workspace and the host's in step. One request is in flight at a time, and each both saves and reads.
import { Failure } from '#shared/base/failure';
import { sameJson } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import type { CallInput, ExchangeCursor, ExchangeResult } from '#shared/contract/calls';
import type { FileChange, FileState } from '#shared/storage/files';
import { textOf, type Workspace } from '#shared/workspace/workspace';

export interface AutosavePartner {
  send(request: Omit<CallInput<'workspace.exchange'>, 'root'>): Promise<ExchangeResult>;
  workspace(): Workspace;
  /** While the user is settling a conflict nothing is saved, so that an edit of several files stays whole. */
  isPaused(): boolean;
  /** Another branch is checked out. What is being typed must be entered now, as an edit of the one that is left. */
  leavingBranch?(): void;
  /** Git is writing the folder's files. The window keeps what it shows, and its edits, until that is over. */
  waitingForGit?(): void;
  /** `displaced` are the unsaved edits that the incoming files replace. */
  receive(result: ExchangeResult, incoming: FileState[], displaced: FileChange[]): void;
  report(state: { saving: boolean; failure?: Failure }): void;
}

const retryDelays = [500, 1000, 2000, 4000];
/** An edit of more files than this is slow to send, so the window gets `paintTime` to show it first. */
const largeEdit = 100;
const paintTime = 100;

export class Autosaver {
  /** For each edited file, the text that the host is believed to have. */
  private readonly bases = new Map<string, string | null>();
  /** What was sent without an answer, and so may have been saved. */
  private readonly unanswered = new Map<string, Set<string | null>>();
  /** The branch that the window shows, and so the one that its edits are for. */
  private branch: string | undefined;
  private cursor: ExchangeCursor | null = null;
  private wanted = false;
  private rescan = false;
  private running: Promise<void> | undefined;
  private failure: Failure | undefined;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;

  constructor(private readonly partner: AutosavePartner) {}

  /** Call after applying the changes to the workspace. */
  edited(changes: readonly FileChange[]): void {
    for (const { path, from } of changes) if (!this.bases.has(path)) this.bases.set(path, from);
    void this.exchange();
  }

  unsaved(): FileChange[] {
    const workspace = this.partner.workspace();
    return [...this.bases]
      .map(([path, from]) => ({ path, from, to: textOf(workspace, path) }))
      .filter(({ from, to }) => from !== to);
  }

  /** Resolves when there is nothing more to do, or a request has failed. */
  exchange(rescan = false): Promise<void> {
    this.wanted = true;
    this.rescan ||= rescan;
    this.running ??= this.drain();
    return this.running;
  }

  /** Resolves when no request is on its way. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.retry);
    await this.running;
  }

  private async drain(): Promise<void> {
    clearTimeout(this.retry);
    // Edits made in the same event go in one request.
    await Promise.resolve();
    if (this.bases.size > largeEdit && !this.partner.isPaused()) {
      this.partner.report({ saving: true, failure: this.failure });
      await new Promise((resolve) => setTimeout(resolve, paintTime));
    }
    while (this.wanted && !this.stopped) {
      this.wanted = false;
      try {
        await this.sendAndReceive();
        [this.failure, this.failures] = [undefined, 0];
      } catch (error) {
        this.failure = error instanceof Failure ? error : new Failure('io', verbatim(String(error)));
        this.retry = setTimeout(() => void this.exchange(), retryDelays[this.failures++] ?? retryDelays.at(-1));
        break;
      }
    }
    this.running = undefined;
    if (!this.stopped) this.partner.report({ saving: false, failure: this.failure });
  }

  private async sendAndReceive(): Promise<void> {
    const changes = this.partner.isPaused() ? [] : this.unsaved();
    if (changes.length > 0) this.partner.report({ saving: true, failure: this.failure });
    for (const { path, to } of changes) this.unanswered.set(path, (this.unanswered.get(path) ?? new Set()).add(to));
    const { cursor, rescan, branch } = this;
    this.rescan = false;
    const result = await this.partner.send({ cursor, changes, rescan, branch });
    if (this.stopped) return;
    if (result.operation === 'checkout') {
      this.wanted = true;
      return this.partner.waitingForGit?.();
    }

    if (result.accepted) for (const { path, to } of changes) this.bases.set(path, to);
    else this.wanted = true;
    if (branch !== undefined && result.branch !== undefined && result.branch !== branch) {
      this.partner.leavingBranch?.();
      this.unanswered.clear();
      // The window stays on the old branch until the host holds all that was done there.
      if (!this.partner.isPaused() && this.unsaved().length > 0) {
        [this.cursor, this.wanted] = [null, true];
        return;
      }
    }
    [this.cursor, this.branch] = [result.cursor, result.branch];
    this.reconcile(result);
  }

  private reconcile(result: ExchangeResult): void {
    const workspace = this.partner.workspace();
    const listed = new Set(result.files.map(({ path }) => path));
    const known = result.complete ? new Set([...workspace.files.keys(), ...this.bases.keys()]) : [];
    const gone = [...known].filter((path) => !listed.has(path)).map((path): FileState => ({ path, text: null }));
    const incoming: FileState[] = [];
    const displaced: FileChange[] = [];

    for (const state of [...result.files, ...gone]) {
      const { path, text } = state;
      const mine = textOf(workspace, path);
      const base = this.bases.has(path) ? (this.bases.get(path) ?? null) : mine;
      const fault = workspace.files.get(path)?.fault;
      const sameFault = sameJson(state.fault, fault?.cause === 'unreadable-file' ? fault.message : undefined);
      if (sameFault && (text === base || text === mine || this.unanswered.get(path)?.has(text))) {
        this.bases.set(path, text);
      } else {
        if (mine !== base) displaced.push({ path, from: base, to: mine });
        this.bases.delete(path);
        incoming.push(state);
      }
    }
    this.unanswered.clear();
    for (const [path, base] of this.bases) if (base === textOf(workspace, path)) this.bases.delete(path);
    this.partner.receive(result, incoming, displaced);
  }
}
