// What Cardwright needs of an engine's files. All of it is pure, and runs in the window as in the host.
import type { Place } from '../../base/json/read';
import type { Json, JsonObject, JsonPath } from '../../base/json/value';
import type { Text } from '../../base/text';
import type { GameModel } from './model';

/** `path` leads from the game's folder. */
export interface GameFile {
  path: string;
  text: string;
}

export interface GameReading {
  class: string;
  /** One for each of the class's columns, whether the file spells it out or leaves it to its default. */
  values: JsonObject;
  /** The values that cannot be edited in this file, though their column can. */
  readOnly?: readonly { path: JsonPath; reason: Text }[];
}

/** Paths start inside `values`, and are read after the edits before them have been made. */
export type ValueEdit =
  /** A value of any depth. Undefined takes a key out of a dictionary. */
  | { path: JsonPath; value: Json | undefined }
  /** A list's new order: the place that an item had (once at most), which keeps its text, or a new item. */
  | { path: JsonPath; items: readonly (number | { value: Json })[] };

/** Whatever cannot be done throws a `Failure` with the reason. */
export interface Engine<Index = Json> {
  /** Of the files that can be records, in lower case and without the dot. */
  extensions: readonly string[];
  /** The files that are made, moved and deleted with a record's. */
  companionsOf(path: string): string[];
  /** Why the text cannot be parsed. The calls below are given only texts that can. */
  faultIn(text: string): (Place & { message: Text }) | undefined;
  /** Undefined if the file is not a record of any class of the game. */
  read(file: GameFile, game: GameModel<Index>): GameReading | undefined;
  /** The text with these values changed, and every other byte kept. Reading it gives them back. */
  patch(file: GameFile, edits: readonly ValueEdit[], game: GameModel<Index>): string;
  /** A record at its defaults, and then its companions. */
  create(path: string, className: string, game: GameModel<Index>): GameFile[];
  /** `files` and the result are a record and then its companions. The copy has an identity of its own. */
  copy(files: readonly GameFile[], path: string, game: GameModel<Index>): GameFile[];
  /** The same, keeping its identity. */
  move(files: readonly GameFile[], path: string, game: GameModel<Index>): GameFile[];
  /** Words of which any file that refers to the record has one. */
  wordsFor(path: string, game: GameModel<Index>): string[];
  /** The text of any such file (a record, a scene, a script) once the record has moved. */
  follow(file: GameFile, from: string, to: string, game: GameModel<Index>): string;
}
