import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { z } from 'zod';
import { Failure } from '#shared/base/failure';
import { manifestFile } from '#shared/base/paths';
import { schemaFormat } from '#shared/schema/schema';
import { canonical, existingFolder, findUpwards, isFolder } from '../disk/paths';
import { workspaceText } from './messages';
import { foundText, Tree } from './tree';

export const supportedFormat = schemaFormat;

const manifestSchema = z.object({ format: z.number().catch(1), name: z.string().catch('') });

/** Takes what it can from any text. What is wrong with a manifest is for the checks to say. */
export function skimManifest(text: string | null | undefined): z.infer<typeof manifestSchema> {
  try {
    return manifestSchema.parse(parse(text?.trimStart() ?? ''));
  } catch {
    return { format: 1, name: '' };
  }
}

const readManifest = (root: string) => skimManifest(foundText(new Tree(root).read(manifestFile)));

export const isWorkspace = (folder: string): boolean => existsSync(join(folder, manifestFile));

export const nameOfFolder = (root: string): string => readManifest(root).name || basename(root);

/** The workspace that holds `folder`, looking upwards as git does. */
export const enclosingWorkspace = (folder: string): string | null => findUpwards(canonical(folder), isWorkspace);

export function existingWorkspace(folder: string): string {
  const root = existingFolder(folder);
  if (!isWorkspace(root)) throw new Failure('invalid', workspaceText.notAWorkspace(root));
  return root;
}

/** Asked before every read and write, because a branch switch can change the answer. */
export function assertUsable(root: string): void {
  if (!isFolder(root)) throw new Failure('io', workspaceText.notAFolder(root));
  const { format } = readManifest(root);
  if (format > supportedFormat) {
    throw new Failure('newerFormat', workspaceText.newerFormat(join(root, manifestFile), format));
  }
}
