// What a game's scripts say of its content. It is plain JSON: the host works it out, and the window is sent it.
// Every path leads from the game's folder, with forward slashes.
import type { Json } from '../../base/json/value';
import type { Text } from '../../base/text';
import type { Column } from '../../schema/column';
import type { GamePicture } from '../../schema/types/game-values';

export const engineNames = ['godot', 'unity'] as const;
export type EngineName = (typeof engineNames)[number];

export { classKey } from '../../schema/types/objects';

export interface GameClass {
  /** Under the names that the script declares, inherited ones first. */
  columns: readonly Column[];
  /** Whatever else the engine needs to read and write it: its script, its keys in files, its enums' numbers. */
  details?: Json;
  /** The numbers that its script states and no file stores, which a role's lines can name. */
  numbers?: Record<string, number>;
}

/** A class and its subclasses, which share a table. */
export interface Family {
  /** The base's name, from which the table's id and name follow. */
  name: string;
  /** Those that a record can be of. */
  classes: readonly string[];
  /** It is a package's, a plug-in's or the engine's own, and so starts unticked. */
  isForeign?: boolean;
}

export interface GameRecord {
  class: string;
  /** What the engine knows the file by, wherever it is moved. */
  uid?: string;
  /** It cannot be parsed, and so is no row. */
  isDamaged?: true;
}

/** Something in a script or a record's file that may make the game see other values than the tables show. */
export interface GameDoubt {
  file: string;
  line: number;
  message: Text;
  /** The class whose values it bears on. */
  class: string;
}

export interface GameModel<Index = Json> {
  /** The project's folder within the game's: empty, or ending in a slash. */
  project: string;
  /** By a name that is unique in the game. Those of nested objects are here too. */
  classes: Readonly<Record<string, GameClass>>;
  families: readonly Family[];
  /** By path. A damaged file is here too, as long as its class can be told. */
  records: Readonly<Record<string, GameRecord>>;
  /** Text files that may be records, but are too damaged to tell. */
  unreadable: readonly string[];
  doubts: readonly GameDoubt[];
  /** By a sprite's value, where that is not a whole image file. */
  pictures?: Readonly<Record<string, GamePicture>>;
  /** The engine's own, for turning references into paths and back. */
  index: Index;
}
