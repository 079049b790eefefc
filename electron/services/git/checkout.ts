// Git writes the files first and moves HEAD last. In between, they belong to no branch.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible } from '../disk/errors';
import { isOpenAnywhere } from '../disk/open-files';
import { branchOnDisk, gitFolderOf } from './head';

const pollMs = 50;
const recheckMs = 1000;
/** The longest that HEAD is given to follow the index. */
const headLagMs = 1000;

/** Git keeps `index.lock` open while it writes files. One that a kill left, or that waits for an editor, is closed. */
export class Checkout {
  private lock: { id: string; isOpen: boolean; checked: number } | undefined;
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
    const age = await this.ageOfOpenLock();
    const now = performance.now();
    if (age !== undefined) {
      this.lastSeen = { branch: branchOnDisk(this.root), until: now + Math.min(age + pollMs, headLagMs) };
      return true;
    }
    return this.lastSeen !== undefined && now < this.lastSeen.until && this.lastSeen.branch === branchOnDisk(this.root);
  }

  private async ageOfOpenLock(): Promise<number | undefined> {
    const gitFolder = gitFolderOf(this.root);
    const file = gitFolder && join(gitFolder, 'index.lock');
    const stats = file && ifPossible(() => lstatSync(file));
    if (!file || !stats) return undefined;
    const born = stats.birthtimeMs || stats.mtimeMs;
    const [id, checked] = [`${stats.ino} ${born}`, performance.now()];
    if (this.lock?.id !== id || (this.lock.isOpen && checked - this.lock.checked > recheckMs))
      this.lock = { id, isOpen: await isOpenAnywhere(file), checked };
    return this.lock.isOpen ? Math.abs(Date.now() - born) : undefined;
  }
}
