// All that the host knows of the game whose files are the workspace's tables. It reaches the window as a file.
import type { JsonObject } from '../../base/json/value';
import type { Shape } from '../../schema/column';
import type { EngineName, GameModel } from './model';

export interface GameSheetLayout {
  headers: readonly string[];
  shapes: readonly Shape[];
  /** The column that gives the rows their ids. Without one they are numbered. */
  key?: number;
  count: number;
  /** Where it is not UTF-8. The file may not say, so she is told. */
  encoding?: string;
}

export interface Game {
  engine: EngineName;
  model: GameModel;
  /** Its CSV files, by path. Null for one that cannot be read. */
  sheets: Readonly<Record<string, GameSheetLayout | null>>;
  /** For each of their encodings that lacks some characters, those beyond ASCII that it has. */
  letters: Readonly<Record<string, string>>;
  /** Every file of the project. */
  paths: readonly string[];
  /** Where it is on this PC. */
  folder: string;
  /** The user picked that folder on this PC. Until she has, nothing is written there. */
  isConfirmed: boolean;
}

/** No disk holds the catalog, so it is as the host made it. */
export const gameIn = (catalog: JsonObject | undefined): Game | undefined => catalog as Game | undefined;
