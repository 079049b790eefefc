// Edits that the host could not take are kept by the page, in case the window closes before it can.
import { z } from 'zod';
import { fileChangeSchema, type FileChange } from '#shared/storage/files';

const keyOf = (root: string): string => `unsaved:${root}`;
const branchKeyOf = (root: string): string => `unsaved-on:${root}`;
let hasStash = false;

export function stashUnsaved(root: string, changes: readonly FileChange[], branch = ''): void {
  try {
    if (changes.length > 0) localStorage.setItem(branchKeyOf(root), branch);
    if (changes.length > 0) localStorage.setItem(keyOf(root), JSON.stringify(changes));
    else if (hasStash) localStorage.removeItem(keyOf(root));
    hasStash = changes.length > 0;
  } catch {
    // With storage full too, the edits are still in memory, and closing the window asks first.
  }
}

export function readStash(root: string): { changes: FileChange[]; branch?: string } {
  try {
    const changes = z.array(fileChangeSchema).parse(JSON.parse(localStorage.getItem(keyOf(root)) ?? '[]'));
    hasStash = changes.length > 0;
    return { changes, branch: localStorage.getItem(branchKeyOf(root)) || undefined };
  } catch {
    return { changes: [] };
  }
}
