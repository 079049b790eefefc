import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { heldEditSchema, type HeldEdit } from '#shared/contract/held';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';

/** Edits that were made on a branch that is no longer checked out, oldest first. All but `peek` need the lock. */
export class HeldEdits {
  private readonly file: JsonFile<HeldEdit[]>;

  constructor(root: string) {
    this.file = new JsonFile(join(stateFolderOf(root), 'held.json'), z.array(heldEditSchema), []);
  }

  peek(): HeldEdit[] {
    return this.file.peek();
  }

  /** The same edit may come twice, after a kill or a lost answer. */
  async add(edit: HeldEdit): Promise<void> {
    const held = await this.file.read();
    if (!held.some((other) => isDeepStrictEqual(other, edit))) await this.file.write([...held, edit]);
  }

  async remove(edits: readonly HeldEdit[]): Promise<void> {
    const held = await this.file.read();
    const left = held.filter((edit) => !edits.some((other) => isDeepStrictEqual(other, edit)));
    await (left.length > 0 ? this.file.write(left) : this.file.remove());
  }
}
