// All that the product knows of one type of column. Checking, cells, search, sorting and references follow from it.
import { z } from 'zod';
import { Failure } from '../base/failure';
import type { Json, JsonObject, JsonPath } from '../base/json/value';
import { textSchema, verbatim, type Language, type Text } from '../base/text';
import type { Vocabulary } from '../rules/notation/vocabulary';
import type { Sort } from '../rules/words/word';
import type { Kind } from './kind';

/** The workspace's records, as cells name them. */
export interface Words {
  language: Language;
  /** The record's name where that leads back to it, and otherwise its id. */
  nameOf(kind: Kind, id: string): string;
  /** A name that nothing has is kept as an id, and Problems offers to add it. */
  idOf(kind: Kind, name: string): string;
  has(kind: Kind, id: string): boolean;
  vocabulary(): Vocabulary;
  /** The text will stand inside the brackets of a list or a record. */
  isNested?: true;
}

/** A place in a value that may hold the id of a record. */
export interface Site {
  to: Kind;
  path: JsonPath;
  /** What can be taken out, leaving the rest whole, if the target is deleted. */
  removable?: JsonPath;
}

export interface ColumnType<Options, Value> {
  name: Text;
  /** What a column of this type may say about itself in the manifest. */
  options: z.ZodType<Options>;
  values(options: Options): z.ZodType<Value>;
  /** No record stores it. Its values are put into the rows when they are built. */
  isComputed?: true;
  /** It holds trees of the rules language. */
  sort?: Sort;
  /** What an empty cell holds. Without it, an empty cell holds nothing. */
  blank?: Value;
  /** The text of a cell, which `parse` reads back in either language. */
  print(value: Value, options: Options, words: Words): string;
  /** Throws a `Failure` with the reason. `over` is the value that it is typed over. */
  parse(typed: string, options: Options, words: Words, over?: Json): Json;
  /** `parse` is given the text with its spaces, and is asked about an empty one too. */
  keepsSpaces?: true;
  /** For a cell whose text can set its neighbours too. */
  parseFields?(typed: string, key: string, words: Words): JsonObject;
  /** What to write in place of `stored`, where that is not simply the value. */
  store?(value: Value, stored: Json | undefined): Json;
  /** The tables that it can name, and where. `stored` has not been checked. */
  targets?(options: Options): readonly Kind[];
  sites?(stored: Json, options: Options, at: JsonPath): Site[];
  /** Where its text would sort wrongly. */
  rank?(value: Value, options: Options): number | undefined;
  /** The values under which a filter finds it. */
  facets?(value: Value, options: Options): string[];
}

export const columnType = <Options, Value, const Rest>(
  type: ColumnType<Options, Value> & Rest,
): ColumnType<Options, Value> & Pick<Rest, keyof Rest & 'blank'> => type;

export const noOptions: z.ZodType<object> = z.object({});

/** A team's own words, written once or in each language. */
export const labelSchema = z.union([z.string().transform(verbatim), textSchema]);

export function reject(cause: Text): never {
  throw new Failure('invalid', cause);
}

/** For `refine`: the fault is told in these words. */
export const saying = (text: Text) => ({ params: { text } });

/** Full-width digits and signs come from Korean keyboards. */
export const narrowed = (typed: string): string => typed.normalize('NFKC');
