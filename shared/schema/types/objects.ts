// What games nest besides lists: an object of a class, `Burn {Turns: 2}`, and a dictionary, `fire: 2; ice: 1`.
import { z } from 'zod';
import { asObject, isObject, keysOf, own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { remembering } from '../../base/remember';
import { text } from '../../base/text';
import { faultsOf } from '../../rules/faults';
import type { Column, Shape } from '../column';
import { reject, type ColumnType, type Words } from '../column-type';
import { findChoice } from './choice';
import { asPart, splitAt, unquoted } from './items';
import type { RecordOptions } from './nested';

/** Holds a record's or a nested object's class, where that can vary. */
export const classKey = '$class';

export interface ObjectOptions {
  classes: string[];
  /** Its value then names its class. */
  varies?: boolean;
  /** It may stand in a file of its own instead, and its value is then that file's path. */
  orFile?: Shape;
  /** Given when the game is opened. It is a function because a class may hold objects of itself. */
  columnsOf?: (className: string) => readonly Column[];
}

export interface DictionaryOptions {
  keys: Shape;
  of: Shape;
}

const messages = {
  notClass: (word: string, classes: readonly string[]) =>
    text(
      `"${word}" is not one of the classes that can stand here: ${classes.join(', ')}`,
      `"${word}": 여기에 올 수 있는 클래스가 아닙니다. 가능한 클래스: ${classes.join(', ')}`,
    ),
  notObject: text(
    'Write the values in braces, as in {Name: value; Name: value}.',
    '{이름: 값; 이름: 값}처럼 중괄호 안에 값을 쓰세요.',
  ),
  notProperty: (key: string, name: string) =>
    text(`${name} has no property "${key}".`, `${name}에 없는 속성입니다: "${key}"`),
  notEntry: (item: string) => text(`Write "${item}" as key: value.`, `"${item}": 키: 값 형식으로 쓰세요.`),
  repeatedKey: (key: string) => text(`The key "${key}" is there twice.`, `키가 두 번 나옵니다: "${key}"`),
};

export function classOfObject({ classes, varies }: ObjectOptions, value: Json | undefined): string {
  const named = own(asObject(value), classKey);
  return varies && typeof named === 'string' ? named : (classes[0] ?? '');
}

export const columnsOfObject = (shape: ObjectOptions, value: Json | undefined): readonly Column[] =>
  isObject(value) ? (shape.columnsOf?.(classOfObject(shape, value)) ?? []) : [];

/** Those that say something: what is not at its default, and the first choice, which mostly says what the object is. */
export function tellingColumns(shape: ObjectOptions, value: JsonObject): Column[] {
  const columns = columnsOfObject(shape, value);
  const kind = columns.find(({ type }) => type === 'choice');
  return columns.filter(
    (column) => (column === kind && value[kind.key] !== null) || !sameJson(value[column.key], column.default),
  );
}

/** At its defaults, but for the values of `kept` that the class has columns of the same type for. */
export function newObject(shape: ObjectOptions, className: string, kept?: Json): JsonObject {
  const old = columnsOfObject(shape, kept);
  const values = (shape.columnsOf?.(className) ?? []).map(({ key, type, readOnly, default: start }) => {
    const isKept = !readOnly && old.some((column) => column.key === key && column.type === type);
    return [key, isKept ? own(asObject(kept), key) : start] as const;
  });
  return { ...(shape.varies && { [classKey]: className }), ...Object.fromEntries(values) };
}

/** A dictionary's key is text, whatever it stands for. */
export const valueOfKey = ({ type }: Shape, key: string): Json =>
  (type === 'whole' || type === 'decimal') && key.trim() !== '' && Number.isFinite(Number(key)) ? Number(key) : key;

export const keyOfValue = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

interface Parts {
  typeOf(shape: Shape): ColumnType<Shape, Json>;
  shapeSchema: z.ZodType<Shape>;
  record: ColumnType<RecordOptions, JsonObject>;
  printPart(value: Json, shape: Shape, words: Words, protect: (word: string) => string): string;
  parsePart(item: string, shape: Shape, words: Words): Json;
}

export function objectTypes({ typeOf, shapeSchema, record, printPart, parsePart }: Parts) {
  const validators = remembering<z.ZodType<Json>>();

  function checked(value: Json, shape: ObjectOptions, context: z.RefinementCtx): Json {
    if (value === null || (typeof value === 'string' && shape.orFile)) return value;
    const name = classOfObject(shape, value);
    if (!isObject(value) || !shape.classes.includes(name)) {
      const cause = isObject(value) ? messages.notClass(name, shape.classes) : messages.notObject;
      context.addIssue({ code: 'custom', params: { text: cause } });
      return z.NEVER;
    }
    const columns = columnsOfObject(shape, value);
    const stray = keysOf(value).find((key) => key !== classKey && !columns.some((column) => column.key === key));
    if (stray !== undefined)
      context.addIssue({ code: 'custom', path: [stray], params: { text: messages.notProperty(stray, name) } });
    const given = columns.flatMap((column) => {
      const part = own(value, column.key);
      // A script's default need not be within its own range, or be a member of its enum.
      if (part === undefined || sameJson(part, column.default)) return [];
      const { data, error } = validators(column, [], () => typeOf(column).values(column)).safeParse(part);
      for (const issue of error?.issues ?? []) context.addIssue({ ...issue, path: [column.key, ...issue.path] });
      return [[column.key, data] as const];
    });
    return { ...newObject(shape, name), ...Object.fromEntries(given) };
  }

  /** What can only be shown is in the text too, so that the text can be copied to another record. */
  const inText = (columns: readonly Column[]): RecordOptions => ({
    columns: columns.map((column) => (column.type === 'opaque' ? { ...column, type: 'any' } : column)),
  });

  const object: ColumnType<ObjectOptions, Json> = {
    name: text('Object', '객체'),
    options: z.object({ classes: z.array(z.string()), varies: z.boolean().optional(), orFile: shapeSchema.optional() }),
    values: (shape) => z.custom<Json>().transform((value, context) => checked(value, shape, context)),
    print(value, shape, words) {
      if (typeof value === 'string') return asPart(value);
      if (!isObject(value)) return words.isNested ? 'null' : '';
      const columns = tellingColumns(shape, value);
      const name = shape.varies ? `${asPart(classOfObject(shape, value))} ` : '';
      const changed = Object.fromEntries(columns.map(({ key }) => [key, value[key]]));
      return `${name}{${record.print(changed, inText(columnsOfObject(shape, value)), words)}}`;
    },
    parse(typed, shape, words) {
      if (typed === '' || typed === 'null') return null;
      const [, label = typed, inside] = /^("(?:[^"\\]|\\.)*"|[^{"]*)\s*\{([^]*)\}$/.exec(typed) ?? [];
      const word = unquoted(label.trim());
      const choices = shape.classes.map((value) => ({ value }));
      const name = word === '' && choices.length === 1 ? shape.classes[0] : findChoice(choices, word);
      if (name === undefined) {
        if (inside === undefined && shape.orFile) return typeOf(shape.orFile).parse(word, shape.orFile, words);
        reject(shape.varies ? messages.notClass(word, shape.classes) : messages.notObject);
      }
      const values = record.parse(inside ?? '', inText(shape.columnsOf?.(name) ?? []), words);
      return { ...newObject(shape, name), ...asObject(values) };
    },
    facets: (value, shape) => (shape.varies && isObject(value) ? [classOfObject(shape, value)] : []),
  };

  const dictionary: ColumnType<DictionaryOptions, JsonObject> & { blank: JsonObject } = {
    name: text('Dictionary', '딕셔너리'),
    options: z.object({ keys: shapeSchema, of: shapeSchema }),
    values({ keys, of }) {
      const keyValues = typeOf(keys).values(keys);
      return z.record(z.string(), typeOf(of).values(of)).superRefine((entries, context) => {
        for (const key of keysOf(entries)) {
          const { error } = keyValues.safeParse(valueOfKey(keys, key));
          const [fault] = error ? faultsOf(error, valueOfKey(keys, key)) : [];
          if (fault) context.addIssue({ code: 'custom', path: [key], params: { text: fault.message } });
        }
      });
    },
    blank: {},
    print: (entries, { of }, words) =>
      keysOf(entries)
        .map((key) => {
          const value = printPart(entries[key] ?? null, of, { ...words, isNested: true }, asPart);
          return `${key.includes(':') ? JSON.stringify(key) : asPart(key)}: ${value}`;
        })
        .join('; '),
    parse(typed, { keys, of }, words) {
      const entries = new Map<string, Json>();
      for (const item of splitAt(typed, ';\r\n')) {
        const [label = ''] = splitAt(item, ':');
        const rest = /^\s*:([^]+)$/.exec(item.slice(label.length))?.[1]?.trim() ?? reject(messages.notEntry(item));
        const key = keyOfValue(typeOf(keys).parse(unquoted(label), keys, words));
        if (entries.has(key)) reject(messages.repeatedKey(key));
        entries.set(key, parsePart(rest, of, words));
      }
      return Object.fromEntries(entries);
    },
    facets: (entries) => keysOf(entries),
  };

  return { object, dictionary };
}
