import { join } from 'node:path';
import { z } from 'zod';
import type { Text } from '#shared/base/text';
import { fileChangeSchema, type FileChange } from '#shared/storage/files';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import { asFailure, ignoreError } from '../disk/errors';
import { isOtherBranch } from '../git/head';
import { diskText } from '../disk/messages';
import { Places } from './places';
import { bare, SetAsideEdits } from './set-aside';
import { foundText } from './tree';
import { sweepTemporaries, writeChanges } from './write-changes';

/** A change without a branch is written on any, as the lock's own are: those are taken back wherever they stand. */
const journalledSchema = fileChangeSchema.extend({ branch: z.string().optional() });
type Journalled = z.infer<typeof journalledSchema>;

/** Edits that are safe in the journal but not yet in their files. */
export interface Backlog {
  changes: Journalled[];
  reason: Text | null;
}

/** One change a file, from what is on the disk to the newest text. */
function merge(earlier: readonly Journalled[], later: readonly Journalled[]): Journalled[] {
  const merged = new Map(earlier.map((change) => [change.path, change]));
  for (const change of later) merged.set(change.path, { ...(merged.get(change.path) ?? change), to: change.to });
  return [...merged.values()].filter(({ from, to }) => from !== to);
}

/** A save counts from the moment that it is in here. All but `peek` and `isEmpty` need the workspace's mutex. */
export class Journal {
  readonly setAside: SetAsideEdits;
  private readonly entry: JsonFile<Journalled[]>;

  constructor(private readonly root: string) {
    this.setAside = new SetAsideEdits(root);
    this.entry = new JsonFile(join(stateFolderOf(root), 'journal.json'), z.array(journalledSchema), []);
  }

  /** Finishes whatever an earlier save left undone on `branch`, and holds what was meant for another. */
  async recover(branch: string | undefined): Promise<{ backlog: Backlog; touched: string[] }> {
    const changes = await this.entry.read();
    if (changes.length === 0) return { backlog: { changes, reason: null }, touched: [] };
    await sweepTemporaries(this.root, changes);
    const own = changes.filter((change) => !isOtherBranch(change.branch, branch));
    if (own.length < changes.length) {
      const strays = changes.filter((change) => isOtherBranch(change.branch, branch));
      await this.setAside.hold({ branch: strays[0]?.branch ?? '', changes: strays.map(bare) });
      await this.entry.write(own);
    }
    return { backlog: await this.finish(own), touched: changes.map(({ path }) => path) };
  }

  /** Fails only if nothing was saved. */
  async save(backlog: Backlog, changes: readonly FileChange[], branch?: string): Promise<Backlog> {
    const merged = merge(
      backlog.changes,
      changes.map((change) => ({ ...change, branch })),
    );
    await this.entry.write(merged);
    return this.finish(merged);
  }

  isEmpty(): boolean {
    return this.entry.peek().length === 0;
  }

  /** What `recover` would write, for a reader who cannot have the mutex. */
  peek(reason: Text, branch: string | undefined): Backlog {
    const tree = new Places(this.root);
    const changes = this.entry
      .peek()
      .filter((change) => !isOtherBranch(change.branch, branch) && foundText(tree.read(change.path)) === change.from);
    return { changes, reason: changes.length > 0 ? reason : null };
  }

  private async finish(changes: readonly Journalled[]): Promise<Backlog> {
    const { blocked, overtaken } = await writeChanges(this.root, changes);
    try {
      await this.setAside.rescue(overtaken);
    } catch (error) {
      for (const change of overtaken) blocked.push({ change, reason: asFailure(error).text });
    }
    const left = blocked.map(({ change }) => change);
    // An entry that cannot be shortened is merely replayed again.
    if (left.length === 0) await this.entry.remove().catch(ignoreError);
    else if (left.length < changes.length) await this.entry.write(left).catch(ignoreError);

    const reason = blocked[0]?.reason ?? null;
    return { changes: left, reason: reason && left.length > 1 ? diskText.andMore(reason, left.length - 1) : reason };
  }
}
