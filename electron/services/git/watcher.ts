import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Watchers } from '../disk/watchers';
import type { Repository } from './repository';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export class RepositoryWatcher {
  private readonly watchers = new Watchers(() => this.onChange(true));

  constructor(
    private readonly onChange: (headMayHaveMoved: boolean) => void,
    private readonly closed: AbortSignal,
  ) {
    closed.addEventListener('abort', () => this.watchers.clear());
  }

  /** Watches the folders where git records a commit, a switch of branch, a merge, a fetch or a push. */
  follow({ gitFolder, commonFolder }: Repository, branch: string | null): void {
    if (this.closed.aborted) return;
    this.watchers.clear();
    const branchFolder = dirname(join(commonFolder, 'refs', 'heads', branch ?? 'HEAD'));
    const folders = [gitFolder, commonFolder].flatMap((folder) => [folder, join(folder, 'reftable')]);
    for (const folder of new Set([...folders, branchFolder])) {
      this.watchers.add(folder, false, (name) => {
        // A file system monitor leaves a trace of every status that it is asked for, and a fetch of every look.
        if (!/\.lock$|^fsmonitor|^\.watchman|^FETCH_HEAD$/.test(name)) this.onChange(name !== 'index');
      });
    }
    const remotes = join(commonFolder, 'refs', 'remotes');
    for (const remote of namesIn(remotes)) {
      this.watchers.add(dirname(join(remotes, remote, branch ?? 'HEAD')), false, (name) => {
        if (!name.endsWith('.lock')) this.onChange(false);
      });
    }
  }
}
