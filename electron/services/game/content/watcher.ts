import { join, posix } from 'node:path';
import { composeName } from '#shared/base/composed';
import { Watchers } from '../../disk/watchers';
import { hasRecursiveWatch } from '../../workspace/watcher';

/** Watches the folders that a walk of the game goes through. Paths lead from the game's folder. */
export class GameWatcher {
  private watchers: Watchers;
  private folders = new Set<string>();

  /** Without a path, anything may have changed. */
  constructor(private readonly onChange: (path?: string) => void) {
    this.watchers = new Watchers(() => onChange());
  }

  /** Returns what the walk calls for each folder. Nothing is dropped unless there is a walk. */
  during(game: string): (folder: string) => void {
    let isFirst = true;
    return (folder) => {
      if (isFirst) this.stop();
      if (isFirst || !hasRecursiveWatch)
        this.watchers.add(join(game, folder), hasRecursiveWatch, (name, event) => this.report(folder + name, event));
      isFirst = false;
      this.folders.add(folder);
    };
  }

  stop(): void {
    this.watchers.clear();
    this.folders = new Set();
  }

  private report(written: string, event: 'rename' | 'change'): void {
    const path = composeName(written);
    const name = posix.basename(path);
    if (name.startsWith('.') || !this.folders.has(path.slice(0, -name.length))) return;
    // Windows reports a folder as changed whenever a file in it is.
    if (!this.folders.has(`${path}/`)) this.onChange(path);
    else if (event === 'rename') this.onChange();
  }
}
