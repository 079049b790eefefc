import { readdirSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { isWorkspaceFile } from '#shared/base/paths';
import { Watchers } from '../disk/watchers';
import { gitFoldersOf } from './heads';
import { isContentFolder } from './scan';

export interface WatchListener {
  file(path: string): void;
  /** Folders came or went, or the system lost track. The watcher wants restarting. */
  anything(): void;
  repository(): void;
  /** Another branch may be checked out, or git may have begun or ended something. Trust is not needed to see that. */
  head(): void;
}

/** Linux has no recursive watch of its own, and Node's stand-in watches every file. */
export const hasRecursiveWatch = process.platform === 'win32' || process.platform === 'darwin';

const headMarks = /^(\w*(?<!FETCH_)HEAD|rebase-\w+|sequencer|BISECT_START|tables\.list)$/;

function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
  } catch {
    // The scan that follows reports a folder that cannot be read.
    return [];
  }
}

export class WorkspaceWatcher {
  private readonly watchers = new Watchers(() => this.listener.anything());

  constructor(
    private readonly root: string,
    private readonly listener: WatchListener,
  ) {}

  /** Changes made during a restart go unseen, so a full scan must follow it. */
  restart(): void {
    this.stop();
    this.watch('');
    for (const folder of gitFoldersOf(this.root).flatMap((each) => [each, join(each, 'reftable')]))
      this.watchers.add(folder, false, (name) => headMarks.test(name) && this.listener.head());
  }

  stop(): void {
    this.watchers.clear();
  }

  private watch(folder: string): void {
    const full = join(this.root, folder);
    this.watchers.add(full, hasRecursiveWatch, (name, event) => this.report(posix.join(folder, name), event));
    if (hasRecursiveWatch) return;
    for (const name of subfolders(full)) {
      const path = posix.join(folder, name);
      if (isContentFolder(path)) this.watch(path);
    }
  }

  private report(path: string, event: 'rename' | 'change'): void {
    if (isWorkspaceFile(path)) this.listener.file(path);
    // Windows reports a folder as changed whenever a file in it is.
    else if (event === 'change') return;
    else if (path === '.git') this.listener.repository();
    else if (isContentFolder(path) || path === basename(this.root)) this.listener.anything();
  }
}
