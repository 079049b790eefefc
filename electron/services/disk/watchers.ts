import { watch, type FSWatcher } from 'node:fs';
import { isMissing } from './errors';

const pollMs = 2000;

/** A set of folder watches that is replaced as a whole. Where the system refuses one, it polls instead. */
export class Watchers {
  private watchers: FSWatcher[] = [];
  private poll: NodeJS.Timeout | undefined;

  /** `onUnknownChange` is called when anything may have changed. */
  constructor(private readonly onUnknownChange: () => void) {}

  add(folder: string, recursive: boolean, onChange: (name: string, event: 'rename' | 'change') => void): void {
    try {
      const watcher = watch(folder, { recursive, persistent: false }, (event, name) => {
        if (name === null) this.onUnknownChange();
        else onChange(name.replaceAll('\\', '/'), event);
      });
      this.watchers.push(watcher.on('error', this.onUnknownChange));
    } catch (error) {
      if (!isMissing(error)) this.poll ??= setInterval(this.onUnknownChange, pollMs).unref();
    }
  }

  clear(): void {
    for (const watcher of this.watchers) watcher.close();
    this.watchers = [];
    clearInterval(this.poll);
    this.poll = undefined;
  }
}
