import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { composeName } from '#shared/base/composed';
import { isArtFile, isDataFile } from '#shared/base/paths';
import type { FileState } from '#shared/storage/files';
import { GameFiles } from '../game/content/game-files';
import { markIfAuthentic } from '../lock/signatures';
import { listData, scanArt, scanData, signatureOf, standsForFolder, type ArtEntry } from './scan';
import { readListed, readLocated, Tree, type Found } from './tree';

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
  private unread = new Set<string>();

  constructor(
    private readonly root: string,
    readonly game = new GameFiles(root),
  ) {}

  suspect(paths: readonly string[] | ReadonlySet<string>): void {
    // A watcher spells a name as the disk does.
    for (const path of paths) this.suspects.add(path).add(composeName(path));
    this.game.suspect(paths);
  }

  suspectAll(): void {
    this.suspectsAll = true;
    this.game.suspectAll();
  }

  /**
   * Reads the files while a window is still loading, pausing so that the window can be served. The first refresh reads
   * what is left. The folder must be watched already.
   */
  async readAhead(isWanted: () => boolean): Promise<void> {
    [this.art, this.unread, this.suspectsAll] = [scanArt(this.root), new Set(listData(this.root)), false];
    while (this.unread.size > 0) {
      await setImmediate();
      if (!isWanted()) return;
      this.readOn(performance.now() + slice);
    }
  }

  private readOn(until: number): void {
    for (const path of this.unread) {
      if (performance.now() > until) return;
      this.unread.delete(path);
      const found = readListed(join(this.root, path));
      // It may be a folder, which names alone do not show.
      if (found.kind === 'fault' || standsForFolder(path)) this.suspectsAll = true;
      else this.record(path, found);
    }
  }

  refresh(): void {
    this.readOn(Infinity);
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
    else if (found.kind === 'file') this.files.set(path, markIfAuthentic({ path, text: found.text }));
    else this.files.set(path, { path, text: '', fault: found.fault });
  }
}
