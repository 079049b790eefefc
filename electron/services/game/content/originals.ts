// What a game's files held before they were first edited on this PC. Nothing else can say how a value was spelled, or
// that it was left out, once it has been changed. It is kept outside the game, and only while nobody else writes there.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { inGame, isGameFile } from '#shared/base/paths';
import type { FileChange } from '#shared/storage/files';
import { stateFolderOf } from '../../config/locations';
import { makeFolder } from '../../disk/durable';
import { ifPossible } from '../../disk/errors';

const originalSchema = z.object({
  path: z.string(),
  /** Null for a file that was made here. */
  text: z.string().nullable(),
  encoding: z.string(),
  /** Of the bytes before and after the last write, since that may be cut short. */
  hashes: z.array(z.string()),
});
export type Original = z.infer<typeof originalSchema>;

export const contentHashOf = (content: Buffer | string | null): string =>
  content === null ? '' : createHash('sha1').update(content).digest('hex');

/** One save asks for the same one several times, and a sheet's is large. */
let last: { bytes: Buffer; original: Original } | undefined;

export class Originals {
  private readonly folder: string;
  private names?: Set<string>;

  constructor(root: string) {
    this.folder = join(stateFolderOf(root), 'originals');
  }

  /** `bytes` are the file's now, or null if it is gone. */
  of(path: string, bytes: Buffer | null): Original | undefined {
    const original =
      this.listed().size > 0 && this.listed().has(contentHashOf(path)) ? this.read(contentHashOf(path)) : undefined;
    return original?.hashes.includes(contentHashOf(bytes)) ? original : undefined;
  }

  all(): Original[] {
    return [...this.listed()].flatMap((name) => this.read(name) ?? []);
  }

  /** An edit is worth more than this note of it, so a failure is passed over. */
  keep(original: Original): void {
    ifPossible(() => {
      makeFolder(this.folder);
      writeFileSync(join(this.folder, contentHashOf(original.path)), JSON.stringify(original));
      this.names?.add(contentHashOf(original.path));
    });
  }

  /** For files that now differ from their originals in more than values: each starts again from its new text. */
  restart(changes: readonly FileChange[]): void {
    for (const { path, from, to } of changes) {
      const isEdited = isGameFile(path) && from !== null && to !== null;
      const original = isEdited ? this.read(contentHashOf(inGame(path))) : undefined;
      if (original && original.text !== null) this.keep({ ...original, text: to, hashes: original.hashes.slice(-1) });
    }
  }

  private listed(): Set<string> {
    return (this.names ??= new Set(ifPossible(() => readdirSync(this.folder))));
  }

  private read(name: string): Original | undefined {
    return ifPossible(() => {
      const bytes = readFileSync(join(this.folder, name));
      if (!last?.bytes.equals(bytes)) last = { bytes, original: originalSchema.parse(JSON.parse(bytes.toString())) };
      return last.original;
    });
  }
}
