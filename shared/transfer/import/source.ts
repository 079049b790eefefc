// Files and folders as formats see them, so that a format can be pure and be tested on text.

export interface SourceFile {
  /** What messages call it, with forward slashes. Inside a folder, its path from that folder. */
  name: string;
  /** Absolute, for a file that was read from this disk. */
  path?: string;
  bytes: Uint8Array;
  /** With its line ends, and a BOM kept as U+FEFF. Null if it is not text. */
  text: string | null;
  /** What it was read as, where it does not say. */
  encoding?: string;
}

export interface SourceFolder {
  /** Absolute. Null for a folder that was dropped on the window, of which only the files are known. */
  path: string | null;
  /** Every file at any depth, sorted, with forward slashes. Hidden folders, links and engines' caches are left out. */
  files: readonly string[];
  /** Throws a `Failure` if the file cannot be read or is over the limit. */
  read(name: string): SourceFile;
}

export const mostFolderFiles = 500_000;

/** Whether a folder holds nothing of a team's own. Unity keeps its caches beside `Assets`. */
export const isPassedOver = (name: string, siblings: readonly string[]): boolean =>
  /^\.|^node_modules$/.test(name) || (/^(?:Library|Temp|Logs|obj)$/.test(name) && siblings.includes('Assets'));
