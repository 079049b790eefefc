// A built-in table is declared once. Its checks, its records' type, its grid and its form all follow from that.
import type { z } from 'zod';
import type { JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { text, type Text } from '../../base/text';
import type { GamePart } from '../../rules/game-parts';
import type { Column, ColumnTraits, PlainTypes, Shape } from '../column';
import type { Kind } from '../kind';
import type { Storage } from '../table';

export type Columns = Record<string, Shape & ColumnTraits>;

type ValueOf<S> = S extends { type: 'choice'; open: true }
  ? string
  : S extends { type: 'choice'; choices: readonly { value: infer Choice }[] }
    ? Choice
    : S extends { type: 'list'; of: infer Item }
      ? ValueOf<Item>[]
      : S extends { type: 'vector' }
        ? [number, number] | (S extends { allowsScalar: true } ? number : never)
        : S extends { type: 'whole' | 'decimal' }
          ? number
          : S extends { type: infer Type extends keyof PlainTypes }
            ? z.output<ReturnType<PlainTypes[Type]['values']>>
            : never;

type TypeWithBlank = {
  [Type in keyof PlainTypes]: PlainTypes[Type] extends { blank: unknown } ? Type : never;
}[keyof PlainTypes];
type Filled = { default: unknown } | { type: TypeWithBlank | 'list' } | { inferred: true };

/** A record with every default filled in. */
export type RowOf<C extends Columns> = {
  -readonly [Key in keyof C as C[Key] extends Filled ? Key : never]: ValueOf<C[Key]>;
} & { -readonly [Key in keyof C as C[Key] extends Filled ? never : Key]?: ValueOf<C[Key]> } extends infer Row
  ? { [Key in keyof Row]: Row[Key] }
  : never;

/** A section of a form: its title, and its fields with the twelfths of its width that each takes. */
export type FormGroup = readonly [title: Text, spans: Readonly<Record<string, number>>];

export interface Role<C extends Columns = Columns, Row = RowOf<C>> {
  name: Text;
  one: Text;
  /** In the order in which files hold them. */
  columns: C;
  storage: Storage;
  /** Format 1 has no such table, so a record of it raises the format. */
  isNew?: boolean;
  /** A game that does not use this part does not have the table. */
  part?: GamePart;
  /** The same for one of its fixed or inherited records. */
  partOfRecord?(id: string): GamePart | undefined;
  /** The columns shown at first, computed ones among them, in order and with their widths. */
  grid: Readonly<Record<string, number>>;
  form: readonly FormGroup[];
  /** The columns by which its records are listed. Without them, they are in the order of their files. */
  sortBy?: readonly string[];
  /** Records that always exist, with what they hold until the file says otherwise. */
  fixed?: Readonly<Record<string, JsonObject>>;
  /** The same for a table that takes other records too, while the part `sample` is on. */
  inherited?: Readonly<Record<string, JsonObject>>;
  /** An id that a reference reads as something other than a record. */
  reservedId?: string;
  /** Where one record takes fewer values than its column does. */
  narrow?(column: Column, id: string): Column;
  /** The values of its inferred columns. */
  infer?(row: Row): JsonObject;
  /** Some fields mean nothing for some records. */
  applies?(key: string, row: Row): boolean;
  /** What a new record's id starts from, where that is not its name in snake case. */
  idStem?(name: string, values: JsonObject): string;
  /** The file with a record's art and preview settings, which follows its id and shares its history. */
  stageFileOf?(id: string): string;
  /** What a copy's id ends in, and the fields that it does not take over. */
  copy?: { suffix: string; without: readonly string[] };
}

export const role = <const C extends Columns>(declared: Role<C>): Role<C> => declared;

// What many of the tables share.

export const sections = {
  general: text('General', '기본'),
  stats: text('Stats', '능력치'),
  behaviour: text('Behaviour', '동작'),
  text: text('Text', '설명'),
};

export const stored = { alwaysStored: true } as const;
export const count = { type: 'whole', min: 0, max: limits.magnitude } as const;
export const factorColumn = { type: 'decimal', min: 0, max: limits.magnitude } as const;
export const referenceTo = <const To extends Kind>(to: To) => ({ type: 'reference', to }) as const;
export const listOf = <const To extends Kind>(to: To) => ({ type: 'list', of: referenceTo(to) }) as const;

export const commonColumns = {
  id: {
    name: text('Id', 'ID'),
    help: text('Renaming it rewrites every reference.', 'ID를 바꾸면 모든 참조가 함께 바뀝니다.'),
    type: 'id',
    default: '',
    fixed: true,
    ...stored,
  },
  name: { name: text('Name', '이름'), type: 'text', fixed: true, ...stored },
  /** Shown in Korean when it is set. */
  nameKo: { name: text('Korean name', '한국어 이름'), type: 'text', part: 'korean' },
  notes: { name: text('Notes', '메모'), type: 'longText' },
  color: { name: text('Colour', '색상'), type: 'color' },
  deck: { name: text('Deck', '덱'), ...listOf('cards'), counted: true, ...stored },
  archetype: { name: text('Archetype', '아키타입'), ...referenceTo('archetypes'), part: 'classes' },
  class: { name: text('Class', '클래스'), ...referenceTo('classes'), part: 'classes' },
  hero: { name: text('Hero', '영웅'), ...referenceTo('units') },
} as const satisfies Columns;

export const isNew = { isNew: true } as const;

export const ruleColumns = {
  abilities: {
    name: text('Abilities', '능력'),
    help: text(
      'What it does by itself, such as "when turn starts: DRAW 1". Put ; between two.',
      '스스로 하는 일입니다(예: "when turn starts: DRAW 1"). 여러 개는 ;로 나눕니다.',
    ),
    type: 'abilities',
    ...isNew,
  },
  text: {
    name: text('Hand-written text', '직접 쓴 설명'),
    help: text(
      "Shown instead of the generated text. {key} stands for a column's value.",
      '자동 생성된 설명 대신 표시됩니다. {키}는 그 열의 값으로 바뀝니다.',
    ),
    type: 'longText',
  },
  textKo: {
    name: text('Hand-written Korean text', '직접 쓴 한국어 설명'),
    help: text('Shown in Korean instead of the generated text.', '한국어에서 자동 생성된 설명 대신 표시됩니다.'),
    part: 'korean',
    type: 'longText',
  },
} as const satisfies Columns;

export const named = { id: commonColumns.id, name: commonColumns.name, nameKo: commonColumns.nameKo };
export const nameSpans = { name: 6, nameKo: 6 };
