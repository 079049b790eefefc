import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ExchangeCursor } from '#shared/contract/calls';
import type { FileState } from '#shared/storage/files';

/** Remembers when each file last changed, so that a window is sent only what it has not seen. */
export class FileRevisions {
  private readonly epoch = randomUUID();
  private revision = 0;
  /** A deleted file stays, with a null text. */
  private readonly entries = new Map<string, { state: FileState; changedAt: number }>();

  /** Returns whether anything differed from what was known. */
  absorb(files: ReadonlyMap<string, FileState>): boolean {
    const changed: FileState[] = [];
    for (const [path, state] of files) {
      const known = this.entries.get(path)?.state;
      if (known === state) continue;
      if (known?.text !== state.text || !isDeepStrictEqual(known.fault, state.fault)) changed.push(state);
    }
    for (const [path, { state }] of this.entries) {
      if (state.text !== null && !files.has(path)) changed.push({ path, text: null });
    }
    if (changed.length === 0) return false;
    this.revision++;
    for (const state of changed) this.entries.set(state.path, { state, changedAt: this.revision });
    return true;
  }

  knows({ epoch, revision }: ExchangeCursor): boolean {
    return epoch === this.epoch && revision <= this.revision;
  }

  /** What changed after `cursor`, and the files named in `always`. */
  since(
    cursor: ExchangeCursor | null,
    always: readonly string[],
  ): { cursor: ExchangeCursor; complete: boolean; files: FileState[] } {
    const complete = cursor === null || !this.knows(cursor);
    const files = new Map<string, FileState>();
    for (const [path, { state, changedAt }] of this.entries) {
      if (complete ? state.text !== null : changedAt > cursor.revision) files.set(path, state);
    }
    for (const path of always) files.set(path, this.entries.get(path)?.state ?? { path, text: null });
    return { cursor: { epoch: this.epoch, revision: this.revision }, complete, files: [...files.values()] };
  }
}
