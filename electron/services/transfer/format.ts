// What a format gives the two lists, import-formats.ts and export-formats.ts, which the command line and the editor share.
import type { Language, Text } from '#shared/base/text';
import type { ImportSummary } from '#shared/contract/sot';
import type { Stamps } from '#shared/lock/document/derive';
import type { GamePart } from '#shared/rules/game-parts';
import type { Kind } from '#shared/schema/kind';
import type { ExportedFile, FolderUpdate } from '#shared/transfer/export/outcome';
import type { Reading } from '#shared/transfer/import/reading';
import type { Correction, Corrections } from '#shared/transfer/import/sheet-reading';
import type { SourceFile, SourceFolder } from '#shared/transfer/import/source';
import type { AnswerTo } from '#shared/transfer/sync/import';
import type { Workspace } from '#shared/workspace/workspace';
import type { CommittedPlan, Planner } from '../lock/commit-plan';
import type { Store } from '../workspace/store';

export interface ImportContext {
  workspace: Workspace;
  /** The workspace's folder. */
  root: string;
  /** The folder that the files are in, when a folder is imported. */
  folder?: SourceFolder;
  /** Columns to fields, from `--map`. */
  mapping?: Readonly<Record<string, string>>;
  /** Of what was guessed about each sheet. */
  corrections?: Corrections;
  /** By status: how long it lasts where the source does not say. */
  turns?: Correction['turns'];
  /** The pool for cards that have none. The plan applies it, so most formats need not. */
  pool?: string;
  /** The id or name of the table that a spreadsheet's rows go into. One that the workspace lacks is made. */
  table?: string;
  /** Whose value to take where a game's would replace a change made here, by the id of the held value. */
  answerTo?: AnswerTo;
  /** Of an export that has come back. By default only its edits are taken, if this is the workspace that it came from. */
  takes?: 'edits' | 'whole';
  /** Of the text files that do not say. */
  encoding?: string;
  trusts?: ExportContext['trusts'];
}

/** Skills go in by an action of the lock, such as `importSot`, and not by a plan. */
export type LockedImport = (
  store: Store,
  request: { dryRun: boolean; commit: (planner: Planner) => Promise<CommittedPlan> },
) => Promise<ImportSummary>;

export interface FoundSource extends Partial<Reading> {
  locked?: LockedImport[];
  /** Runs once the import is saved, and never in a dry run: for what stays on this PC. */
  afterwards?: (saved: Workspace) => Promise<void>;
}

export interface ImportFormat {
  name: Text;
  /** The names of the files that are worth a look in a folder. */
  names: RegExp;
  /** By content. The first format in the list that knows a file reads it. */
  recognises: (file: SourceFile) => boolean;
  /** If the folder is this engine's project, or a part of one: the files to read. No other format then looks at it. */
  projectFiles?(folder: SourceFolder, workspace: Workspace): string[] | undefined;
  /** All the files of this format at once. A `Failure` refuses the whole import (exit 2). */
  read(files: readonly SourceFile[], context: ImportContext): FoundSource | Promise<FoundSource>;
}

export interface ExportContext {
  workspace: Workspace;
  root: string;
  /** Of headers and generated text. */
  language: Language;
  /** The one table to write, for a format that `takesTable`. */
  table?: Kind;
  stamps: () => Promise<Stamps>;
  /** Whether git may be run in the game's repository. By default, only where the user has trusted it. */
  trusts?: (top: string) => boolean;
}

interface Described {
  /** The word after `cardwright export`. */
  id: string;
  name: Text;
  /** One sentence for the Export dialog. */
  about: Text;
  /** The Export dialog offers it only to a game that uses this. */
  part?: GamePart;
}

export interface WrittenFile extends ExportedFile {
  /** For a file that may come back: notes on this PC what left, once it is saved or handed to the window. */
  remember?: (file: { name: string; path?: string }) => Promise<void>;
}

export interface FileFormat extends Described {
  /** The name that the editor offers, such as `cards.csv`. */
  fileName: string;
  /** It can hold any one table. Without a choice it holds the cards, or the whole workspace. */
  takesTable?: 'one' | 'oneOrAll';
  write(context: ExportContext): WrittenFile | Promise<WrittenFile>;
  /** For a file that a game edits too: the update of one that exists, from its folder. Undefined has it replaced. */
  updateFile?(path: string, context: ExportContext): FolderUpdate | undefined;
  /** Runs once `write`'s content is in a file on this disk. */
  written?(path: string, context: ExportContext): Promise<void>;
}

export interface FolderFormat extends Described {
  /** Called for the preview and again for the writing. A folder that does not exist yet has no files. */
  update(folder: SourceFolder & { path: string }, context: ExportContext): FolderUpdate | Promise<FolderUpdate>;
}

export type ExportFormat = FileFormat | FolderFormat;
