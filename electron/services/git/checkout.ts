// Git writes the files first and moves HEAD last. In between, they belong to no branch.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible } from '../disk/errors';
import { isOpenAnywhere } from '../disk/open-files';
import { gitFoldersOf, headOfWorkspace } from '../workspace/heads';

const pollMs = 50;
const recheckMs = 1000;
/** The longest that HEAD is given to follow the index. */
const headLagMs = 1000;

/** Git keeps `index.lock` open while it writes files. One that a kill left, or that waits for an editor, is closed. */
export class Checkout {
  private readonly locks = new Map<string, { id: string; isOpen: boolean; checked: number }>();
  private lastSeen: { branch: string | undefined; until: number } | undefined;

  constructor(private readonly root: string) {}

  /** False if git is still writing after `patienceMs`. */
  async ends(patienceMs: number, signal: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + patienceMs;
    while (await this.isUnderWay()) {
      if (signal.aborted || performance.now() > deadline) return false;
      await sleep(pollMs);
    }
    return true;
  }

  private async isUnderWay(): Promise<boolean> {
    const ages = await Promise.all(gitFoldersOf(this.root).map((each) => this.ageOfOpenLock(join(each, 'index.lock'))));
    const age = ages.find((each) => each !== undefined);
    const now = performance.now();
    if (age !== undefined) {
      this.lastSeen = { branch: this.branch(), until: now + Math.min(age + pollMs, headLagMs) };
      return true;
    }
    return this.lastSeen !== undefined && now < this.lastSeen.until && this.lastSeen.branch === this.branch();
  }

  private branch(): string | undefined {
    return headOfWorkspace(this.root).branch;
  }

  private async ageOfOpenLock(file: string): Promise<number | undefined> {
    const stats = ifPossible(() => lstatSync(file));
    if (!stats) return undefined;
    const born = stats.birthtimeMs || stats.mtimeMs;
    const [id, checked] = [`${stats.ino} ${born}`, performance.now()];
    let lock = this.locks.get(file);
    if (lock?.id !== id || (lock.isOpen && checked - lock.checked > recheckMs))
      this.locks.set(file, (lock = { id, isOpen: await isOpenAnywhere(file), checked }));
    return lock.isOpen ? Math.abs(Date.now() - born) : undefined;
  }
}
