import { join } from 'node:path';
import { z } from 'zod';
import { heldEditSchema, type HeldEdit } from '#shared/contract/held';
import type { FileChange, FileState } from '#shared/storage/files';
import { mergeFile } from '#shared/transfer/git/merge-file';
import { composeChanges } from '#shared/workspace/commands/command';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import type { HeldEdits } from './held';

function isIn(files: ReadonlyMap<string, FileState>, { path, from, to }: FileChange): boolean {
  const theirs = files.get(path)?.text ?? null;
  return theirs === to || mergeFile({ path, base: from, mine: to, theirs }, () => 'mine') === theirs;
}

/** A copy of what is saved while git has stopped halfway, since `--abort` and `--skip` wipe it. Needs the lock. */
export class EditsAtRisk {
  private readonly file: JsonFile<HeldEdit[]>;

  constructor(
    root: string,
    private readonly held: HeldEdits,
  ) {
    this.file = new JsonFile(join(stateFolderOf(root), 'at-risk.json'), z.array(heldEditSchema), []);
  }

  /** Edits that follow from each other are kept as one. */
  async add(edit: Required<HeldEdit>): Promise<void> {
    const edits = await this.file.read();
    const earlier = edits.at(-1)?.changes;
    const texts = new Map(earlier?.map(({ path, to }) => [path, to]));
    const follows = earlier && edit.changes.every(({ path, from }) => !texts.has(path) || texts.get(path) === from);
    await this.file.write(
      follows ? edits.with(-1, { ...edit, changes: composeChanges(earlier, edit.changes) }) : [...edits, edit],
    );
  }

  /** Once git has finished: holds whatever the files have lost. */
  async settle(readFiles: () => ReadonlyMap<string, FileState>): Promise<void> {
    const edits = await this.file.read();
    if (edits.length === 0) return;
    const files = readFiles();
    for (const edit of edits) {
      const changes = edit.changes.filter((change) => !isIn(files, change));
      if (changes.length > 0) await this.held.add({ ...edit, changes });
    }
    await this.file.remove();
  }
}
