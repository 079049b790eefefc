import type { JsonObject, JsonPath } from '../base/json/value';
import type { Text } from '../base/text';
import type { GamePart } from '../rules/game-parts';
import type { Column } from './column';
import type { BuiltInKind, Kind } from './kind';
import type { TableRole } from './table-role';
import { choiceName, type Choice } from './types/choice';

/** Which of a game's content a table shows, as the manifest says it. */
export interface TableOrigin {
  /** A class, with its subclasses. */
  class?: string;
  /** A CSV file. */
  file?: string;
  /** The manifest does not declare the game's columns, so it names them for these. */
  title?: string;
  order?: readonly string[];
}

/** In a game's own files. */
export interface GameStorage {
  in: 'game';
  /** The CSV file that they all stand in. Without one, each has a file. */
  file?: string;
  /** The team's own columns alone, whose values the workspace keeps in `folder`. */
  own: Table;
  folder: string;
  /** Those that a record of its class is read by. */
  columnsFor(raw: JsonObject): readonly Column[];
}

/** Where a table's records live. */
export type Storage =
  | GameStorage
  | {
      in: 'files';
      folder: string;
      /** The column whose value is the subfolder of a record's file. */
      by?: string;
      /** Objects in the file that hold some of the columns. */
      sections?: Readonly<Record<string, readonly string[]>>;
    }
  /** Under their ids, in one object of a file. */
  | { in: 'section'; file: string; section: string }
  /** The same, with the file's `startingRelic` and `relicPool` as two more columns. */
  | { in: 'relics'; file: string; section: string }
  /** Each record is one number of a file, and its id is the path to it. */
  | { in: 'numbers'; file: string };

export interface Table<K extends Kind = Kind> {
  id: K;
  /** Stands as a title. */
  name: Text;
  /** What one record is called inside a sentence. */
  one: Text;
  /** Those that the game has. */
  columns: readonly Column[];
  /** The built-in columns of parts that are off. Files keep their values, and nothing shows or plays them. */
  hidden?: readonly Column[];
  /** The keys of such columns that the team has taken for its own. */
  replaced?: readonly string[];
  part?: GamePart;
  /** Its part is off, so it is not listed. Its records stay, and can still be named. */
  isHidden?: boolean;
  /** The key of the column that names a record. */
  title: string;
  storage: Storage;
  from?: TableOrigin;
  /** What its records are to the sandbox and the stage. */
  role?: BuiltInKind;
  /** The same for a table that is not built in, with which of its columns say what. */
  plays?: TableRole;
  /** Its records can be edited, but these always exist, and none is added, deleted or renamed. */
  fixedIds?: readonly string[];
  /** The sample's records, which it has as well as its own. They can be edited, but not deleted or renamed. */
  inherited?: Readonly<Record<string, JsonObject>>;
  /** The team has put its columns in an order of their own. */
  isOrdered?: boolean;
  /** The ids that it had before. */
  was?: readonly string[];
}

export const findColumn = ({ columns }: Table, key: string): Column | undefined =>
  columns.find((column) => column.key === key);

export const findHidden = ({ hidden }: Table, key: string): Column | undefined =>
  hidden?.find((column) => column.key === key);

/** Of the values that a new record of ours would have, those that this game has columns for. */
export const withoutHidden = (table: Table, values: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(values).filter(([key]) => !findHidden(table, key) && !table.replaced?.includes(key)),
  );

/** With the hidden ones, whose values must follow renames and merges as any others do. */
export const storedColumnsOf = ({ columns, hidden }: Table): readonly Column[] =>
  hidden ? [...columns, ...hidden] : columns;

export const keyOrderOf = (table: Table): string[] => storedColumnsOf(table).map(({ key }) => key);

export const isFixed = ({ fixedIds }: Table): boolean => fixedIds !== undefined;

/** The records that exist whatever the file says. */
export const standingIds = ({ fixedIds, inherited }: Table): readonly string[] =>
  fixedIds ?? Object.keys(inherited ?? {});

export const inheritedRecord = ({ inherited }: Table, id: string): JsonObject | undefined =>
  inherited && Object.hasOwn(inherited, id) ? inherited[id] : undefined;

/** The file that all its records share. Without one, each has its own. */
export const sharedFileOf = ({ storage }: Table): string | undefined => ('file' in storage ? storage.file : undefined);

/** What several of its records are called inside an English sentence. */
export const pluralOf = ({ name, one }: Table): string =>
  name.en.toLowerCase().startsWith(one.en.toLowerCase()) ? name.en.toLowerCase() : `${one.en}s`;

/** The objects of a record's file that hold some of its columns, with their keys. */
export const sectionsOf = ({ storage }: Table): Readonly<Record<string, readonly string[]>> =>
  (storage.in === 'files' && storage.sections) || {};

const sectionIn = (table: Table, key: unknown): string | undefined =>
  Object.entries(sectionsOf(table)).find(([, keys]) => keys.some((known) => known === key))?.[0];

/** Where a path within a record stands in the record's part of its file. */
export function nestedPath(table: Table, path: JsonPath): JsonPath {
  const section = sectionIn(table, path[0]);
  return section ? [section, ...path] : path;
}

export const flatPath = (table: Table, path: JsonPath): JsonPath =>
  path.length > 1 && sectionIn(table, path[1]) === path[0] ? path.slice(1) : path;

/** None where the team has removed the column, or made it another type. */
export function choicesIn(table: Table, key: string): readonly Choice[] {
  const column = findColumn(table, key);
  return column && 'choices' in column ? column.choices : [];
}

export const choiceNameIn = (table: Table, key: string, value: string): Text =>
  choiceName(choicesIn(table, key).find((choice) => choice.value === value) ?? { value });
