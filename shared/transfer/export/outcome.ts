// What an export format (electron/services/transfer/export-formats.ts) yields. Formats write nothing themselves.
import { z } from 'zod';
import { textSchema, type Text } from '../../base/text';
import type { LinkKind } from '../../storage/links';
import type { Pairing } from '../sync/three-way';

export interface ExportedFile {
  content: string | Uint8Array;
  /** What the format cannot express, each named with its cause. */
  skipped?: Text[];
  /** What the format has no place for. The file is written all the same. */
  notes?: Text[];
}

export const questionSchema = z.object({
  id: z.string(),
  /** `--overwrite` says yes to replacing a change made in the game. A removal or a rename is always asked. */
  kind: z.enum(['overwrite', 'remove']),
  text: textSchema,
  /** Such as the scripts that mention the file. */
  details: z.array(textSchema),
});
export type Question = z.infer<typeof questionSchema>;

export interface FileUpdate {
  /** From the folder, with forward slashes. */
  path: string;
  /** Text is written as UTF-8. Null removes the file. */
  content: string | Uint8Array | null;
  /** What changes in it, such as "Cost: 1 → 2". */
  details?: Text[];
  /** The id of the question that must be answered yes. The two halves of a rename share one. */
  needs?: string;
}

export interface Tracking {
  kind: LinkKind;
  /** The project's folder, or the file, that the baseline is of. */
  place: string;
  /** Both sides, as they would be with these files written. */
  pairingsWith: (files: readonly FileUpdate[]) => readonly Pairing[];
}

/** An update of a game's folder in place. It lists only the files whose bytes change. */
export interface FolderUpdate {
  files: FileUpdate[];
  questions?: Question[];
  /** Left out because a record or a file, here or in the game, is broken. The command line exits 1. */
  broken?: Text[];
  /** What the game's files cannot hold. */
  skipped?: Text[];
  /** Such as a card that no script lists. Any lines after a note's first are code to paste. */
  notes?: Text[];
  /** What moves the baseline with the files, and lets the writing be undone. */
  tracking: Tracking;
}

/** The files that need no answer, and those whose question is among `agreed`. The last content for a path holds. */
export function dueFiles<File extends Pick<FileUpdate, 'path' | 'details' | 'needs'>>(
  files: readonly File[],
  agreed: ReadonlySet<string>,
): File[] {
  const due = new Map<string, File>();
  for (const file of files.filter(({ needs }) => needs === undefined || agreed.has(needs))) {
    const earlier = due.get(file.path);
    due.set(file.path, earlier ? { ...file, details: [...(earlier.details ?? []), ...(file.details ?? [])] } : file);
  }
  return [...due.values()];
}

export const changeOf = ({ path, content }: FileUpdate, existing: ReadonlySet<string>) =>
  content === null ? ('removed' as const) : existing.has(path) ? ('updated' as const) : ('created' as const);
