// Lists and nested records, which hold values of the other types: `{Label: Drink; Reward: Strike}, {Label: Leave}`
import { z } from 'zod';
import { asList, asObject, isList, isObject, own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { runsOf } from '../../base/repeats';
import { text } from '../../base/text';
import { valueMessages as messages } from '../../base/value-messages';
import type { Column, Shape } from '../column';
import { narrowed, reject, saying, type ColumnType, type Words } from '../column-type';
import { findChoice } from './choice';
import { asItem, asPart, itemsOf, splitAt, unquoted } from './items';
import { objectTypes } from './objects';

export interface ListOptions {
  of: Shape;
  maxItems?: number;
  /** Equal neighbours are written once, as `Strike ×4`. */
  counted?: boolean;
}

export interface RecordOptions {
  columns: readonly Column[];
}

/** The other types, which cannot be imported here because these two are among them. */
interface Parts {
  typeOf(shape: Shape): ColumnType<Shape, Json>;
  validatorOf(columns: readonly Column[]): z.ZodType<JsonObject>;
  shapeSchema: z.ZodType<Shape>;
  columnsSchema: z.ZodType<readonly Column[]>;
}

/** A type with an empty pair writes its own brackets and quotes. */
const brackets: Partial<Record<Shape['type'], string>> = {
  dictionary: '{}',
  object: '',
  any: '',
  record: '{}',
  list: '[]',
  choices: '[]',
  vector: '()',
  rgba: '()',
};

export function nestedTypes({ typeOf, validatorOf, shapeSchema, columnsSchema }: Parts) {
  /** The stored item that each typed one stands for: one that reads the same, or else the one that was in its place. */
  function counterparts(typed: readonly Json[], stored: readonly Json[], of: Shape): (Json | undefined)[] {
    const values = typeOf(of).values(of);
    const left = new Map(stored.map((item, at) => [at, values.safeParse(item).data]));
    const same = typed.map((item) => {
      const value = values.safeParse(item).data;
      const [at = -1] = [...left].find(([, other]) => sameJson(other, value)) ?? [];
      left.delete(at);
      return at;
    });
    const inOrder = typed.length === stored.length ? [...left.keys()] : undefined;
    return same.map((at, place) => stored[at >= 0 ? at : (inOrder?.shift() ?? (left.has(place) ? place : -1))]);
  }

  /** A cell's text leaves out the keys that no column has, so those come from the value that it is typed over. */
  function withOtherKeys(value: Json, over: Json | undefined, shape: Shape): Json {
    if (shape.type === 'list' && shape.of.type in brackets && isList(over)) {
      const stored = counterparts(asList(value), over, shape.of);
      return asList(value).map((item, at) => withOtherKeys(item, stored[at], shape.of));
    }
    if (shape.type !== 'record' || !isObject(over)) return value;
    const typed = shape.columns.flatMap((column) => {
      const part = own(asObject(value), column.key);
      return part === undefined ? [] : [[column.key, withOtherKeys(part, own(over, column.key), column)] as const];
    });
    const others = Object.entries(over).filter(([key]) => !shape.columns.some((column) => column.key === key));
    return Object.fromEntries([...typed, ...others]);
  }

  function printPart(value: Json, shape: Shape, words: Words, protect: (word: string) => string): string {
    const printed = typeOf(shape).print(value, shape, words);
    const pair = brackets[shape.type];
    if (pair === undefined) return protect(printed);
    return pair === '()' ? printed : pair.charAt(0) + printed + pair.charAt(1);
  }

  function parsePart(item: string, shape: Shape, words: Words): Json {
    const pair = brackets[shape.type];
    if (pair === '') return typeOf(shape).parse(item, shape, words);
    const isBracketed = pair !== undefined && item.charAt(0) + item.slice(-1) === pair;
    return typeOf(shape).parse(isBracketed ? item.slice(1, -1).trim() : unquoted(item), shape, words);
  }

  const inner = (words: Words): Words => ({ ...words, isNested: true });

  const list: ColumnType<ListOptions, readonly Json[]> & { blank: [] } = {
    name: text('List', '목록'),
    options: z.object({
      of: shapeSchema,
      maxItems: z.int().min(1).max(limits.deckSize).optional(),
      counted: z.boolean().optional(),
    }),
    values: ({ of, maxItems = limits.deckSize }) =>
      z
        .array(typeOf(of).values(of))
        .refine(({ length }) => length <= maxItems, saying(messages.tooManyItems(maxItems)))
        .meta({ maxItems }),
    blank: [],
    print: (items, { of, counted = false }, words) =>
      runsOf(items, () => counted)
        .map(({ item, times }) => {
          const printed = printPart(item, of, inner(words), words.isNested ? asPart : asItem);
          return times > 1 ? `${printed} ×${times}` : printed;
        })
        .join(', '),
    parse(typed, { of, counted, maxItems = limits.deckSize }, words, over) {
      const kept = (items: Json[]): Json => withOtherKeys(items, over, { type: 'list', of });
      // One record may be written without its braces.
      if (of.type === 'record' && !typed.startsWith('{'))
        return typed === '' ? [] : kept([parsePart(typed, of, words)]);
      const items: Json[] = [];
      for (const item of itemsOf(typed, of.type in brackets ? '[{(' : '')) {
        const [suffix = '', count = '1'] = (counted && /(?<=.)(?:[×*＊]|\s[xｘ])\s*([\d０-９]+)$/i.exec(item)) || [];
        const copies = Number(narrowed(count));
        if (items.length + copies > maxItems) reject(messages.tooManyItems(maxItems));
        const value = parsePart(item.slice(0, item.length - suffix.length).trim(), of, words);
        items.push(...Array<Json>(copies).fill(value));
      }
      return kept(items);
    },
    targets: ({ of }) => typeOf(of).targets?.(of) ?? [],
    sites: (stored, { of }, at) =>
      asList(stored).flatMap((item, index) => typeOf(of).sites?.(item, of, [...at, index]) ?? []),
    facets: (items, { of }) => items.flatMap((item) => typeOf(of).facets?.(item, of) ?? []),
  };

  const asChoices = (columns: readonly Column[]) => columns.map(({ key, name }) => ({ value: key, name }));

  const record: ColumnType<RecordOptions, JsonObject> = {
    name: text('Nested record', '묶음'),
    options: z.object({ columns: columnsSchema }),
    values: ({ columns }) => validatorOf(columns),
    print: (values, { columns }, words) =>
      columns
        .flatMap((column) => {
          const value = own(values, column.key);
          const isPlain = column.default === undefined && (value === '' || (Array.isArray(value) && !value.length));
          if (value === undefined || isPlain) return [];
          const name = column.name[words.language];
          const label = findChoice(asChoices(columns), name) === column.key ? name : column.key;
          const printed = printPart(value, column, inner(words), asPart);
          return `${label.includes(':') ? JSON.stringify(label) : asPart(label)}: ${printed}`;
        })
        .join('; '),
    parse(typed, { columns }, words, over) {
      const values = splitAt(typed, ';\r\n').map((item): [string, Json | undefined] => {
        const [label = ''] = splitAt(item, ':');
        const key = findChoice(asChoices(columns), unquoted(label));
        const column = columns.find((each) => each.key === key);
        const rest = /^\s*:([^]*)$/.exec(item.slice(label.length))?.[1]?.trim();
        if (!column || rest === undefined) reject(messages.notPart(item, columns));
        return [column.key, rest === '' ? undefined : parsePart(rest, column, words)];
      });
      return withOtherKeys(Object.fromEntries(values.filter(([, value]) => value !== undefined)), over, {
        type: 'record',
        columns,
      });
    },
    targets: ({ columns }) => columns.flatMap((column) => typeOf(column).targets?.(column) ?? []),
    sites: (stored, { columns }, at) =>
      columns.flatMap((column) => {
        const value = own(asObject(stored), column.key);
        return value === undefined ? [] : (typeOf(column).sites?.(value, column, [...at, column.key]) ?? []);
      }),
  };

  return { list, record, ...objectTypes({ typeOf, shapeSchema, record, printPart, parsePart }) };
}
