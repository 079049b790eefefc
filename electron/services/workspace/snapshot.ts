import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { FileState } from '#shared/workspace/files';
import { isArtFile, isDataFile } from '#shared/workspace/paths';
import { vouch } from '../sot/vouch';
import { scanArt, scanData, signatureOf, standsForFolder, type ArtEntry } from './scan';
import { readLocated, Tree, type Found } from './tree';

/** The coarsest file system, FAT, keeps times to two seconds. */
const clockTick = 2000;
const slice = 3;

/** The workspace's files as last read, brought up to date by reading only what may have changed. */
export class Snapshot {
  readonly files = new Map<string, FileState>();
  art: ArtEntry[] = [];
  private readonly signatures = new Map<string, string>();
  private readonly suspects = new Set<string>();
  /** Files that the system refused to read. No event tells when another program lets go of one. */
  private readonly busy = new Set<string>();
  private suspectsAll = true;
  private isRefreshed = false;

  constructor(private readonly root: string) {}

  suspect(paths: Iterable<string>): void {
    for (const path of paths) this.suspects.add(path);
  }

  suspectAll(): void {
    this.suspectsAll = true;
  }

  /**
   * Reads the files while a window is still loading, pausing so that the window can be served. The first refresh ends
   * it, and reads again whatever has changed since.
   */
  async readAhead(isWanted: () => boolean): Promise<void> {
    const settledBefore = Date.now() - clockTick;
    let pauseAt = 0;
    for (const [path, located] of scanData(this.root)) {
      if (performance.now() > pauseAt) {
        await setImmediate();
        pauseAt = performance.now() + slice;
      }
      if (this.isRefreshed || !isWanted()) return;
      // Nothing is watching yet, so a file that could change again without a new signature has to wait.
      if (located.kind === 'file' && located.stats.ctimeMs < settledBefore)
        this.record(path, readLocated(join(this.root, path), located));
    }
  }

  refresh(): void {
    this.isRefreshed = true;
    const suspects = [...this.suspects];
    if (this.suspectsAll || suspects.some(isArtFile)) this.art = scanArt(this.root);
    if (this.suspectsAll) {
      this.rescan();
    } else {
      const tree = new Tree(this.root);
      for (const path of suspects.filter(isDataFile)) this.record(path, tree.read(path));
    }
    this.suspects.clear();
    this.suspect(this.busy);
    this.suspectsAll = false;
  }

  private rescan(): void {
    const present = scanData(this.root);
    for (const path of this.files.keys()) if (!present.has(path)) this.record(path, { kind: 'missing' });
    for (const [path, located] of present) {
      // Two writes within one tick of a coarse clock share a signature, so a suspect is read regardless.
      const unchanged = located.kind === 'file' && this.signatures.get(path) === signatureOf(located.stats);
      if (!unchanged || this.suspects.has(path)) this.record(path, readLocated(join(this.root, path), located));
    }
  }

  private record(path: string, found: Found): void {
    if (found.kind === 'file') this.signatures.set(path, signatureOf(found.stats));
    else this.signatures.delete(path);

    if (found.kind === 'fault' && found.transient && !standsForFolder(path)) this.busy.add(path);
    else this.busy.delete(path);

    if (found.kind === 'missing') this.files.delete(path);
    else if (found.kind === 'file') this.files.set(path, vouch({ path, text: found.text }));
    else this.files.set(path, { path, text: '', fault: found.fault });
  }
}
