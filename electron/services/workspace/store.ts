import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Failure } from '#shared/base/failure';
import { isGameFile, manifestFile } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import type { HeldEdit, Stoppable } from '#shared/contract/held';
import type { FileChange, FileState } from '#shared/storage/files';
import type { Workspace } from '#shared/workspace/workspace';
import { stateFolderOf } from '../config/locations';
import { removeFile } from '../disk/durable';
import { asFailure, ignoreError } from '../disk/errors';
import { acquireMutex } from '../disk/mutex';
import { Queue } from '../disk/queue';
import type { GameFiles } from '../game/content/game-files';
import { markIfAuthentic } from '../lock/signatures';
import { artTemporary } from './art';
import { admitChanges, type Locked } from './gate';
import { headOfWorkspace } from './heads';
import { Journal, type Backlog } from './journal';
import { LockView } from './lock-view';
import { assertUsable } from './manifest';
import { workspaceOnDemand } from './on-demand';
import type { ArtEntry } from './scan';
import type { SetAsideEdits } from './set-aside';
import { Snapshot } from './snapshot';

/** The edits that are not on the disk. */
export interface Waiting {
  unwritten: Text | null;
  rescued: FileChange[];
  held: HeldEdit[];
}

/** A workspace at one moment, journalled edits included. */
export interface Contents extends Waiting {
  files: ReadonlyMap<string, FileState>;
  art: ArtEntry[];
  branch: string | undefined;
  operation: Stoppable | undefined;
}

/** What the holder of the mutex may do. */
export interface Access {
  contents: () => Contents;
  game: GameFiles;
  /** For an edit that need not wait for every file to be read. */
  workspaceOnDemand: () => Workspace;
  waiting: () => Waiting;
  /** Saves all of `changes`, or else none and returns the files that were not as expected. */
  save: (changes: readonly FileChange[]) => Promise<string[]>;
  /** The same for the lock's own actions, which alone may change what is locked. */
  saveForLock: (changes: readonly FileChange[]) => Promise<string[]>;
  skillsAndLog: () => Workspace;
  branch: string | undefined;
  setAside: SetAsideEdits;
}

const slice = 5;

/** The only way to a workspace's data: it takes the mutex and finishes the journal before anything else. */
export class Store {
  readonly snapshot: Snapshot;
  private readonly journal: Journal;
  private readonly setAside: SetAsideEdits;
  private readonly queue = new Queue();
  private readonly lockView = new LockView();
  private backlog: Backlog = { changes: [], reason: null };
  private branch: string | undefined;
  private operation: Stoppable | undefined;

  /** `root` is canonical, so that every process finds the same mutex. One that does not `seeGame` has none of its files. */
  constructor(
    readonly root: string,
    private readonly seeGame = true,
  ) {
    this.snapshot = new Snapshot(root);
    this.journal = new Journal(root);
    this.setAside = this.journal.setAside;
  }

  /** Works even when the configuration folder is full or read-only. */
  read<Result>(look: (contents: Contents) => Result): Promise<Result> {
    return this.reading(() => look(this.contents()));
  }

  /** The same for a look that needs few of the files. `workspace` is good only while it lasts. */
  readOnDemand<Result>(look: (workspace: Workspace, waiting: Waiting) => Result): Promise<Result> {
    return this.reading(() =>
      look(workspaceOnDemand(this.root, this.backlog.changes, this.snapshot.game), this.waiting()),
    );
  }

  /** For what is shown until the whole has been read, and never edited. It does not wait for a game to be surveyed. */
  async glance<Result>(look: (workspace: Workspace) => Result): Promise<Result> {
    const { game } = this.snapshot;
    game.recall();
    if (!game.game || !this.journal.isEmpty()) return this.write(async (access) => look(access.workspaceOnDemand()));
    assertUsable(this.root);
    return look(workspaceOnDemand(this.root, [], game));
  }

  private reading<Result>(look: () => Result): Promise<Result> {
    return this.queue.run(async () => {
      const release = await this.enter().catch(async (error) => {
        assertUsable(this.root);
        this.noteBranch();
        this.setBacklog(this.journal.peek(asFailure(error).text, this.branch));
        await this.snapshot.game.refresh();
      });
      try {
        return look();
      } finally {
        release?.();
      }
    });
  }

  /** A workspace of the skills, sot/ and the manifest alone, which is all that the lock looks at. */
  skillsAndLog(): Promise<Workspace> {
    return this.read(({ files }) => this.lockView.of(files));
  }

  write<Result>(work: (access: Access) => Promise<Result>): Promise<Result> {
    return this.queue.run(async () => {
      const release = await this.enter();
      const skillsAndLog = () => this.lockView.of(this.contents().files);
      try {
        return await work({
          contents: () => this.contents(),
          workspaceOnDemand: () => workspaceOnDemand(this.root, this.backlog.changes, this.snapshot.game),
          game: this.snapshot.game,
          waiting: () => this.waiting(),
          save: (changes) => this.save(changes, skillsAndLog),
          saveForLock: (changes) => this.save(changes, null),
          skillsAndLog,
          branch: this.branch,
          setAside: this.setAside,
        });
      } finally {
        release();
      }
    });
  }

  /** Takes no mutex: what is written meanwhile is read again, like any other change. */
  async readAhead(isWanted: () => boolean): Promise<void> {
    this.noteBranch();
    await Promise.all([this.snapshot.readAhead(isWanted), this.readGameAhead(isWanted)]);
  }

  private async readGameAhead(isWanted: () => boolean): Promise<void> {
    const { game } = this.snapshot;
    game.recall();
    await this.queue.run(() => game.refresh());
    // Each slice waits its turn, so that none reads a file that a save has yet to write.
    while (isWanted() && (await this.queue.run(async () => game.readOn(performance.now() + slice))))
      await setImmediate();
  }

  /** Resolves when the reads and writes asked for so far are over. */
  idle(): Promise<void> {
    return this.queue.run(() => Promise.resolve());
  }

  private async enter(): Promise<() => void> {
    const release = await acquireMutex(join(stateFolderOf(this.root), 'lock'));
    try {
      assertUsable(this.root);
      await removeFile(artTemporary(this.root)).catch(ignoreError);
      this.noteBranch();
      const { backlog, touched } = await this.journal.recover(this.branch);
      this.snapshot.suspect(touched);
      this.setBacklog(backlog);
      if (this.seeGame) await this.snapshot.game.refresh();
      if (this.operation === undefined) await this.reviewWaitingEdits();
      return release;
    } catch (error) {
      release();
      throw error;
    }
  }

  private noteBranch(): void {
    const { branch, operation } = headOfWorkspace(this.root);
    if (branch !== this.branch || operation !== this.operation) this.snapshot.suspectAll();
    [this.branch, this.operation] = [branch, operation];
  }

  private async reviewWaitingEdits(): Promise<void> {
    await this.setAside.holdWhatWasLost(() => this.contents().files).catch(ignoreError);
    for (const edit of this.setAside.waiting().held)
      if (edit.branch === this.branch && !edit.during) await this.takeUp(edit).catch(ignoreError);
  }

  /** Its branch is back. If it no longer fits there, the user chooses. If the disk refuses, it stays held. */
  private async takeUp(edit: HeldEdit): Promise<void> {
    const fits = await this.save(edit.changes, () => this.lockView.of(this.contents().files)).then(
      (conflicts) => conflicts.length === 0,
      (error: unknown) => (error instanceof Failure && error.code !== 'io' ? false : Promise.reject(error)),
    );
    if (!fits) {
      const { files } = this.contents();
      await this.setAside.rescue(edit.changes.filter(({ path, to }) => (files.get(path)?.text ?? null) !== to));
    }
    await this.setAside.dismissHeld([edit]);
  }

  private async save(changes: readonly FileChange[], locked: Locked): Promise<string[]> {
    this.snapshot.suspect(changes.map(({ path }) => path));
    const { conflicts, needed } = admitChanges(this.root, this.backlog.changes, changes, locked, this.snapshot.game);
    if (conflicts.length > 0 || needed.length === 0) return conflicts;
    const { branch, operation: during } = this;
    this.setBacklog(await this.journal.save(this.backlog, needed, locked ? branch : undefined));
    if (needed.some(({ path }) => isGameFile(path) || path === manifestFile)) await this.snapshot.game.refresh();
    if (locked && branch && during)
      await this.setAside.keepCopy({ branch, during, changes: needed }).catch(ignoreError);
    return conflicts;
  }

  private setBacklog(backlog: Backlog): void {
    // What has left the backlog is now on the disk, perhaps by another process's hand.
    this.snapshot.suspect(this.backlog.changes.map(({ path }) => path));
    this.backlog = backlog;
  }

  private contents(): Contents {
    this.snapshot.refresh();
    const files = new Map(this.snapshot.files);
    for (const file of this.snapshot.game.files()) files.set(file.path, file);
    for (const { path, to } of this.backlog.changes) {
      if (to === null) files.delete(path);
      else files.set(path, markIfAuthentic({ path, text: to }));
    }
    const { snapshot, branch, operation } = this;
    return { files, art: snapshot.art, branch, operation, ...this.waiting() };
  }

  private waiting(): Waiting {
    return { unwritten: this.backlog.reason, ...this.setAside.waiting() };
  }
}
