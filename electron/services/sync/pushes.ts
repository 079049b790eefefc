// Every write into a game. It is recorded before it begins, so that it can be undone, and cleared up after a kill.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '#shared/base/failure';
import { digestOf } from '#shared/storage/fingerprint';
import type { LinkKind } from '#shared/storage/links';
import { dueFiles, type FileUpdate, type FolderUpdate } from '#shared/transfer/export/outcome';
import { movedKeys, newlyAgreed, noBaseline, rewound, settled } from '#shared/transfer/sync/baseline';
import { syncText } from '#shared/transfer/sync/messages';
import { baselineSchema } from '#shared/transfer/sync/three-way';
import type { LinkView } from '#shared/transfer/sync/view';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import { removeFile, temporaryFor } from '../disk/durable';
import { ignoreError, isMissing, readFailure } from '../disk/errors';
import { withMutex } from '../disk/mutex';
import { assertWithin, writeWithin } from '../transfer/write-out';
import { BaselineAt } from './baselines';

const pushSchema = z.object({
  id: z.string(),
  time: z.number(),
  folder: z.string(),
  /** `before` is in base64 and `after` is a digest. Null is no file. The two halves of a rename share `needs`. */
  files: z.array(
    z.object({
      path: z.string(),
      before: z.string().nullable(),
      after: z.string().nullable(),
      needs: z.string().optional(),
    }),
  ),
  /** The records whose baseline it moves, and what that was. */
  keys: z.array(z.string()),
  baseline: baselineSchema,
  isUnderWay: z.boolean(),
});
type Push = z.infer<typeof pushSchema>;

function bytesAt(folder: string, path: string): Buffer | null {
  try {
    return readFileSync(join(folder, path));
  } catch (error) {
    if (isMissing(error)) return null;
    throw readFailure(join(folder, path), error);
  }
}

/** What has become of each file of a push. */
const statesOf = ({ folder, files }: Push) =>
  files.map((file) => {
    const bytes = bytesAt(folder, file.path);
    const isBefore = (bytes?.toString('base64') ?? null) === file.before;
    return { ...file, state: isBefore ? 'before' : (bytes && digestOf(bytes)) === file.after ? 'after' : 'changed' };
  });

/** The latest push to one project or file. */
export class PushesTo {
  private readonly baseline: BaselineAt;
  private readonly file: JsonFile<Push | null>;
  private readonly mutex: string;

  constructor(
    private readonly root: string,
    kind: LinkKind,
    place: string,
  ) {
    this.baseline = new BaselineAt(root, kind, place);
    const name = `push-${kind}-${digestOf(Buffer.from(this.baseline.place))}.json`;
    this.file = new JsonFile(join(stateFolderOf(root), name), pushSchema.nullable(), null);
    this.mutex = join(stateFolderOf(root), 'push-lock');
  }

  latest(): LinkView['lastPush'] {
    const push = this.file.peek();
    return push ? { id: push.id, time: push.time, files: push.files.length } : undefined;
  }

  /** Before the game is read. It waits for a push that is still alive. Returns whether files may have changed. */
  async recover(): Promise<boolean> {
    if (!this.file.peek()?.isUnderWay) return false;
    await withMutex(this.mutex, () => this.clearUp());
    return true;
  }

  write(folder: string, files: readonly FileUpdate[], { pairingsWith }: FolderUpdate['tracking']): Promise<void> {
    return withMutex(this.mutex, async () => {
      await this.clearUp();
      const before = await this.baseline.settle(pairingsWith([]));
      if (files.length === 0) return;
      const pairings = pairingsWith(files);
      const after = settled(pairings, before);
      const [keys, earlier] = [movedKeys(before, after), this.file.peek()];
      const push: Push = {
        id: randomUUID(),
        time: Date.now(),
        folder,
        files: files.map(({ path, content, needs }) => ({
          path,
          before: bytesAt(folder, path)?.toString('base64') ?? null,
          after: content === null ? null : digestOf(Buffer.from(content)),
          needs,
        })),
        keys,
        baseline: rewound(noBaseline, before, keys),
        isUnderWay: true,
      };
      await this.file.write(push);
      await this.baseline.noteSent(newlyAgreed(before, after));
      try {
        await writeWithin(folder, files);
      } catch (error) {
        // A push that wrote nothing does not take the place of one that can be undone.
        if (statesOf(push).every(({ state }) => state === 'before')) await this.file.write(earlier);
        throw error;
      }
      await this.baseline.settle(pairings);
      await this.file.write({ ...push, isUnderWay: false });
    });
  }

  /** All or nothing. Returns how many files went back. */
  undo(id: string): Promise<number> {
    return withMutex(this.mutex, async () => {
      const push = this.file.peek();
      if (push?.id !== id) throw new Failure('refused', syncText.noSuchPush);
      const states = statesOf(push);
      const changed = states.filter(({ state }) => state === 'changed').map(({ path }) => path);
      if (changed.length > 0) throw new Failure('refused', syncText.changedSincePush(changed.slice(0, 10).join(', ')));
      const files = states
        .filter(({ state }) => state === 'after')
        .map(({ path, before }) => ({ path, content: before === null ? null : Buffer.from(before, 'base64') }));
      assertWithin(this.root, push.folder, files);
      // Should this be cut short, no rename is to be finished.
      await this.file.write({
        ...push,
        files: push.files.map((file) => ({ ...file, needs: undefined })),
        isUnderWay: true,
      });
      await this.baseline.noteSent(push.baseline.records);
      await writeWithin(push.folder, files);
      await this.baseline.rewind(push.baseline, push.keys);
      await this.file.remove();
      return files.length;
    });
  }

  /** Removes the temporary files of a push that was cut short, and the old half of a rename whose new half is there. */
  private async clearUp(): Promise<void> {
    const push = this.file.peek();
    if (!push?.isUnderWay) return;
    const states = statesOf(push);
    const placed = new Set(states.flatMap(({ state, needs }) => (state === 'after' && needs) || []));
    for (const { path, after, needs = '', state } of states) {
      await removeFile(temporaryFor(join(push.folder, path)));
      // One that another program holds is offered for removal again.
      if (after === null && state === 'before' && placed.has(needs))
        await removeFile(join(push.folder, path)).catch(ignoreError);
    }
    await this.file.write({ ...push, isUnderWay: false });
  }
}

/** Writes the files that need no answer, and those whose question is among `agreed`. Returns them. */
export async function writeUpdate(
  root: string,
  folder: string,
  { files, tracking }: FolderUpdate,
  agreed: ReadonlySet<string>,
): Promise<FileUpdate[]> {
  const due = dueFiles(files, agreed);
  assertWithin(root, folder, due);
  await new PushesTo(root, tracking.kind, tracking.place).write(folder, due, tracking);
  return due;
}
