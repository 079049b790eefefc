// How the host learns a game's classes. Every path leads from the game's folder, with forward slashes.
import type { Json } from '#shared/base/json/value';
import type { GameModel } from '#shared/storage/game/model';

export interface ProjectFiles<Digest> {
  /** The project's folder: empty, or ending in a slash. */
  project: string;
  /** Every file of the project, in order. */
  paths: readonly string[];
  digests: ReadonlyMap<string, Digest>;
  /** Reads the disk each time, so it is for the few files that a digest cannot serve. Undefined for a binary file. */
  readText(path: string): string | undefined;
}

/** `Digest` and `Index` are plain JSON. */
export interface ProjectReader<Digest = Json, Index = Json> {
  /** Raised when `digest` changes, since digests are kept on the disk until their file does. */
  version: number;
  /** Whether a folder with these entries is a project. */
  isProject(names: readonly string[]): boolean;
  /** Whether the engine itself passes over a folder. `path` leads from the project, and `names` are its entries. */
  skips(path: string, names: readonly string[]): boolean;
  /** Whether the file has a digest. */
  wants(path: string): boolean;
  /** Awaited once before the first digest, and not at all if every one is known. */
  prepare(): Promise<void>;
  /**
   * The little that `describe` needs of one file. `text` is undefined for a binary one. A record's should stay the
   * same when a value is edited, or every edit has the game described anew. It never throws.
   */
  digest(path: string, text: string | undefined): Digest;
  describe(files: ProjectFiles<Digest>): GameModel<Index>;
}
