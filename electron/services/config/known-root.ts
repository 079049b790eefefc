import { join } from 'node:path';
import { hashSchema } from '#shared/lock/entries';
import { JsonFile } from './json-file';
import { stateFolderOf } from './locations';

const knownRootFile = (root: string) =>
  new JsonFile(join(stateFolderOf(root), 'known-root.json'), hashSchema.nullable(), null);

/** The root of trust that this PC knows a workspace by. */
export const knownRootOf = (root: string): string | null => knownRootFile(root).peek();

export const rememberRoot = (root: string, hash: string | null): Promise<void> =>
  knownRootFile(root).update(() => hash);
