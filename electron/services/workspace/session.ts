import { isDeepStrictEqual } from 'node:util';
import type { CallInput, HostEvent, ExchangeResult } from '#shared/contract/calls';
import { asFailure } from '../disk/errors';
import { GameWatch } from '../game/watch';
import { Checkout } from '../git/checkout';
import { isOtherBranch } from '../git/head';
import { RepositoryWatcher } from '../git/watcher';
import { RemoteConnection } from '../remote/connection';
import { FileRevisions } from './file-revisions';
import { assertUsable } from './manifest';
import { Store, type Contents } from './store';
import { WorkspaceWatcher } from './watcher';

const settleMs = 60;
const retryMs = 1000;
/** A burst this large may have overflowed the system's queue of events. */
const burstSize = 1000;
/** How long a request waits for git to finish writing, before the window is told why it must ask again. */
const checkoutPatienceMs = { reading: 500, saving: 5000 };

/** One open workspace, shared by all of a host's windows. It tells them when there is something to ask for. */
export class Session {
  private readonly closing = new AbortController();
  /** Whatever watches or waits on this workspace's behalf ends with it. */
  readonly closed = this.closing.signal;
  readonly store: Store;
  readonly repositoryWatcher: RepositoryWatcher;
  readonly gameRepositoryWatcher = new RepositoryWatcher(() => this.lookSoon({ git: true }), this.closed);
  readonly link = new RemoteConnection(() => this.announce('gitChanged'));
  readonly gameWatch = new GameWatch(() => this.announce('gameChanged'), this.closed);
  readonly syncWatch = new GameWatch(() => this.announce('gameChanged'), this.closed);
  private readonly watcher: WorkspaceWatcher;
  private readonly checkout: Checkout;
  private readonly revisions = new FileRevisions();
  private known: Omit<Contents, 'files'> | undefined;
  private failure: string | undefined;
  private gameVersion = '';
  private wantsRescan = true;
  private gitChanged = false;
  private eventsSinceLook = 0;
  private lookTimer: NodeJS.Timeout | undefined;
  private retryTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly root: string,
    private readonly emit: (event: HostEvent) => void,
  ) {
    this.store = new Store(root);
    this.store.snapshot.game.watch(() => this.lookSoon({}), this.closed);
    this.checkout = new Checkout(root);
    this.repositoryWatcher = new RepositoryWatcher(
      (headMayHaveMoved) => this.lookSoon({ rescan: headMayHaveMoved, git: true }),
      this.closed,
    );
    this.watcher = new WorkspaceWatcher(root, {
      file: (path) => {
        this.store.snapshot.suspect([path]);
        this.lookSoon({ rescan: ++this.eventsSinceLook > burstSize });
      },
      anything: () => this.lookSoon({ rescan: true }),
      repository: () => this.lookSoon({ git: true }),
      head: () => this.lookSoon({}),
    });
  }

  async exchange({
    cursor,
    changes,
    rescan,
    branch,
  }: Omit<CallInput<'workspace.exchange'>, 'root'>): Promise<ExchangeResult> {
    this.wantsRescan ||= rescan;
    // A window that has yet to show anything has nothing to protect.
    const isShown = cursor !== null || changes.length > 0;
    const patience = checkoutPatienceMs[changes.length > 0 ? 'saving' : 'reading'];
    const isEarly = isShown && !(await this.checkout.ends(patience, this.closed));
    this.rescanIfWanted();
    // The host that was watching this window's games is gone.
    if (cursor && !isEarly && !this.revisions.knows(cursor)) this.announce('gameChanged');
    /** `unlike` are the files that do not hold what the window takes them to. */
    const answer = (contents: Contents, accepted: boolean, unlike: readonly string[]): ExchangeResult => {
      this.absorb(contents);
      return { accepted, ...contents, ...this.revisions.since(cursor, unlike) };
    };
    if (isEarly)
      return this.store.read((contents) => ({ ...answer(contents, false, []), files: [], operation: 'checkout' }));
    if (changes.length === 0) return this.store.read((contents) => answer(contents, true, []));
    return this.store.write(async ({ save, contents, setAside, branch: checkedOut }) => {
      if (branch !== undefined && isOtherBranch(branch, checkedOut)) {
        // After a lost answer the edit may have been saved in time, and carried here by git.
        const { files } = contents();
        const isNew = changes.some(({ path, to }) => (files.get(path)?.text ?? null) !== to);
        if (isNew) await setAside.hold({ branch, changes });
        return answer(
          contents(),
          true,
          changes.map(({ path }) => path),
        );
      }
      const conflicts = await save(changes);
      const after = contents();
      if (conflicts.length > 0) return answer(after, false, conflicts);
      // A file that was put back the moment it was saved looks unchanged from here, but not from the window.
      const undone = changes.filter(({ path, to }) => (after.files.get(path)?.text ?? null) !== to);
      return answer(
        after,
        true,
        undone.map(({ path }) => path),
      );
    });
  }

  /** For a workspace that a window is about to ask for. */
  async readAhead(): Promise<void> {
    if (!this.wantsRescan) return;
    assertUsable(this.root);
    this.rescanIfWanted();
    await this.store.readAhead(() => !this.closed.aborted);
  }

  /** Reads what may have changed, and tells the windows if anything did. */
  async look(): Promise<void> {
    if (this.closed.aborted) return;
    this.rescanIfWanted();
    try {
      await this.store.read((contents) => this.absorb(contents));
    } catch (error) {
      // The windows learn the reason by asking.
      const { message } = asFailure(error);
      if (message !== this.failure) this.announce('workspaceChanged');
      this.failure = message;
      this.wantsRescan = true;
      this.retrySoon();
    }
  }

  announce(type: 'workspaceChanged' | 'gitChanged' | 'gameChanged'): void {
    this.emit({ type, root: this.root });
  }

  /** Stops watching. Resolves when the saves under way, and what the user asked of the server, are over. */
  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.lookTimer);
    clearTimeout(this.retryTimer);
    this.watcher.stop();
    await this.link.run(() => Promise.resolve());
    await this.link.close();
    await this.store.idle();
  }

  private rescanIfWanted(): void {
    if (!this.wantsRescan || this.closed.aborted) return;
    this.wantsRescan = false;
    this.watcher.restart();
    this.store.snapshot.suspectAll();
  }

  private absorb({ files, ...rest }: Contents): void {
    const { known, failure, gameVersion } = this;
    this.gameVersion = this.store.snapshot.game.version;
    const filesChanged = this.revisions.absorb(files);
    this.known = rest;
    this.failure = undefined;
    if (rest.unwritten) this.retrySoon();
    if (!known) return;
    if (filesChanged || failure !== undefined || !isDeepStrictEqual(known, rest)) this.announce('workspaceChanged');
    if (!isDeepStrictEqual(known.art, rest.art) || gameVersion !== this.gameVersion) this.announce('gitChanged');
  }

  private lookSoon({ rescan = false, git = false }): void {
    this.wantsRescan ||= rescan;
    this.gitChanged ||= git;
    this.lookTimer ??= setTimeout(() => {
      if (this.gitChanged) this.announce('gitChanged');
      this.lookTimer = undefined;
      this.gitChanged = false;
      this.eventsSinceLook = 0;
      void this.look();
    }, settleMs).unref();
  }

  private retrySoon(): void {
    clearTimeout(this.retryTimer);
    if (this.closed.aborted) return;
    this.retryTimer = setTimeout(() => void this.look(), retryMs).unref();
  }
}
