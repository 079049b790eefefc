import { dirname, join } from 'node:path';
import { Watchers } from '../disk/watchers';
import type { Repository } from './repository';

export class RepositoryWatcher {
  private readonly watchers = new Watchers(() => this.onChange(true));

  constructor(private readonly onChange: (headMayHaveMoved: boolean) => void) {}

  /** Watches the folders where git records a commit, a switch of branch or a merge. */
  follow({ gitFolder, commonFolder }: Repository, branch: string | null): void {
    this.stop();
    const branchFolder = dirname(join(commonFolder, 'refs', 'heads', branch ?? 'HEAD'));
    for (const folder of new Set([gitFolder, commonFolder, branchFolder, join(commonFolder, 'reftable')])) {
      this.watchers.add(folder, false, (name) => {
        // A file system monitor leaves a trace of every status that it is asked for.
        if (!/\.lock$|^fsmonitor|^\.watchman/.test(name)) this.onChange(name !== 'index');
      });
    }
  }

  stop(): void {
    this.watchers.clear();
  }
}
