// Edits that the host has accepted but may not write now. Each waits on this PC for its branch, or for the user's choice.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { heldEditSchema, type HeldEdit } from '#shared/contract/held';
import { fileChangeSchema, type FileChange, type FileState } from '#shared/storage/files';
import { mergeFile } from '#shared/transfer/git/merge-file';
import { composeChanges } from '#shared/workspace/commands/command';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';

/** Without whatever else its keeper noted on it. */
export const bare = ({ path, from, to }: FileChange): FileChange => ({ path, from, to });

function isIn(files: ReadonlyMap<string, FileState>, { path, from, to }: FileChange): boolean {
  const theirs = files.get(path)?.text ?? null;
  return theirs === to || mergeFile({ path, base: from, mine: to, theirs }, () => 'mine') === theirs;
}

/** Each list is oldest first. All but `waiting` need the workspace's mutex. */
export class SetAsideEdits {
  /** Made on a branch that is no longer checked out, or lost when git was called off. */
  private readonly held: JsonFile<HeldEdit[]>;
  /** Their file was changed by someone else before they were written. */
  private readonly rescued: JsonFile<FileChange[]>;
  /** Copies of what is saved while git has stopped halfway, since `--abort` and `--skip` wipe it. */
  private readonly atRisk: JsonFile<HeldEdit[]>;

  constructor(root: string) {
    const list = <Item>(name: string, item: z.ZodType<Item>) =>
      new JsonFile(join(stateFolderOf(root), name), z.array(item), []);
    this.held = list('held.json', heldEditSchema);
    this.rescued = list('rescued.json', fileChangeSchema);
    this.atRisk = list('at-risk.json', heldEditSchema);
  }

  waiting(): { held: HeldEdit[]; rescued: FileChange[] } {
    return { held: this.held.peek(), rescued: this.rescued.peek() };
  }

  /** The same edit may come twice, after a kill or a lost answer. */
  async hold(edit: HeldEdit): Promise<void> {
    const held = await this.held.read();
    if (!held.some((other) => isDeepStrictEqual(other, edit))) await this.held.write([...held, edit]);
  }

  async dismissHeld(edits: readonly HeldEdit[]): Promise<void> {
    const held = await this.held.read();
    const left = held.filter((edit) => !edits.some((other) => isDeepStrictEqual(other, edit)));
    await (left.length > 0 ? this.held.write(left) : this.held.remove());
  }

  /** Leaves `changes` to the user's choice. */
  async rescue(changes: readonly FileChange[]): Promise<void> {
    if (changes.length === 0) return;
    const known = await this.rescued.read();
    const fresh = changes.map(bare).filter((change) => !known.some((other) => isDeepStrictEqual(change, other)));
    await this.rescued.write([...known, ...fresh]);
  }

  /** Each mention of a path drops its oldest rescued edit, so one that the user has not seen stays. */
  async dismissRescued(paths: readonly string[]): Promise<void> {
    const rescued = [...(await this.rescued.read())];
    for (const path of paths) {
      const index = rescued.findIndex((change) => change.path === path);
      if (index >= 0) rescued.splice(index, 1);
    }
    await this.rescued.write(rescued);
  }

  /** Edits that follow from each other are kept as one. */
  async keepCopy(edit: Required<HeldEdit>): Promise<void> {
    const edits = await this.atRisk.read();
    const earlier = edits.at(-1)?.changes;
    const texts = new Map(earlier?.map(({ path, to }) => [path, to]));
    const follows = earlier && edit.changes.every(({ path, from }) => !texts.has(path) || texts.get(path) === from);
    await this.atRisk.write(
      follows ? edits.with(-1, { ...edit, changes: composeChanges(earlier, edit.changes) }) : [...edits, edit],
    );
  }

  /** Once git has finished: holds whatever of the copies the files have lost. */
  async holdWhatWasLost(readFiles: () => ReadonlyMap<string, FileState>): Promise<void> {
    const edits = await this.atRisk.read();
    if (edits.length === 0) return;
    const files = readFiles();
    for (const edit of edits) {
      const changes = edit.changes.filter((change) => !isIn(files, change));
      if (changes.length > 0) await this.hold({ ...edit, changes });
    }
    await this.atRisk.remove();
  }
}
