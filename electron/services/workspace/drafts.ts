import { join } from 'node:path';
import { z } from 'zod';
import { draftSchema, type Draft } from '#shared/storage/files';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';

const draftsFile = (root: string) =>
  new JsonFile(join(stateFolderOf(root), 'drafts.json'), z.record(z.string(), draftSchema), {});

export const readDrafts = (root: string): Record<string, Draft> => draftsFile(root).peek();

export const updateDrafts = (root: string, changes: Record<string, Draft | null>): Promise<void> =>
  draftsFile(root).update((drafts) =>
    Object.fromEntries(
      Object.entries({ ...drafts, ...changes }).filter((entry): entry is [string, Draft] => entry[1] !== null),
    ),
  );
