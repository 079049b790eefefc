import { parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import { limits } from '../limits';
import type { Text } from '../text';
import { jsonMessages as messages } from './messages';
import { sameJson, type Json, type JsonPath } from './value';

/** Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

export interface JsonFault extends Place {
  cause: 'conflict-markers' | 'broken-json';
  message: Text;
}

export interface RepeatedKey extends Place {
  path: JsonPath;
}

export type JsonReading = { value: Json; repeatedKeys: RepeatedKey[] } | { fault: JsonFault };

const tolerant = { allowTrailingComma: true };
const bom = '\uFEFF';

export const withoutBom = (source: string): string => (source.startsWith(bom) ? source.slice(1) : source);

function placeOf(source: string, offset: number): Place {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

class Unreadable extends Error {
  constructor(
    readonly offset: number,
    readonly text: Text,
  ) {
    super(text.en);
  }
}

/** Reads JSON as people save it: with a BOM, comments or trailing commas. */
export function readJson(file: string): JsonReading {
  const source = withoutBom(file);
  try {
    return readPlain(source) ?? build(source);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const marker = /^(?:<{7}|={7}|>{7})(?:\s|$)/m.exec(source);
    if (marker) {
      return { fault: { cause: 'conflict-markers', message: messages.conflict, ...placeOf(source, marker.index) } };
    }
    const message = source.trim() === '' ? messages.empty : error.text;
    return { fault: { cause: 'broken-json', message, ...placeOf(source, error.offset) } };
  }
}

/** NaN where it is nested too deeply. */
function keyCount(value: unknown, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > limits.nesting) return NaN;
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = Array.isArray(value) ? 0 : members.length;
  for (const member of members) count += keyCount(member, depth + 1);
  return count;
}

/** Most files are plain JSON, which the engine reads many times faster. Undefined if this one may be more than that. */
function readPlain(source: string): JsonReading | undefined {
  try {
    const value = JSON.parse(source) as Json;
    // Every key ends so. A repeated one leaves the value with fewer than the text has.
    const keyEnds = source.match(/"\s*:/g)?.length ?? 0;
    return keyCount(value, 1) === keyEnds ? { value, repeatedKeys: [] } : undefined;
  } catch {
    return undefined;
  }
}

function build(source: string): JsonReading {
  const top: Json[] = [];
  const open: (Json[] | Record<string, Json>)[] = [top];
  const repeatedKeys: RepeatedKey[] = [];
  let key = '';

  const add = (value: Json): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') parent[key] = value;
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (container: Json[] | Record<string, Json>, offset: number): void => {
    if (open.length > limits.nesting) throw new Unreadable(offset, messages.tooDeep(limits.nesting));
    add(container);
    open.push(container);
  };
  const end = (): void => void open.pop();

  visit(
    source,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: add,
      onObjectProperty: (name, _offset, _length, line, character, path) => {
        key = name;
        if (Object.hasOwn(open.at(-1) ?? top, name)) {
          repeatedKeys.push({ path: [...path(), name], line: line + 1, column: character + 1 });
        }
      },
      onError: (code, offset, length) => {
        throw new Unreadable(offset, messages.syntax(printParseErrorCode(code), source.slice(offset, offset + length)));
      },
    },
    tolerant,
  );
  return { value: top[0] ?? null, repeatedKeys };
}

/** The syntax tree of text without a BOM that `readJson` accepts. */
export const syntaxTree = (source: string): Node | undefined => parseTree(source, [], tolerant);

/** Of two equal keys the later one is noted, since it is the one that counts. */
function placesIn(file: string): Map<string, Place> {
  const places = new Map<string, Place>();
  const note = (path: JsonPath, line: number, character: number): void =>
    void places.set(JSON.stringify(path), { line: line + 1, column: character + 1 });
  const onValue = (_offset: number, _length: number, line: number, character: number, pathOf: () => JsonPath): void => {
    const path = pathOf();
    if (typeof path.at(-1) !== 'string') note(path, line, character);
  };
  if ('fault' in readJson(file)) return places;
  visit(
    withoutBom(file),
    {
      onObjectBegin: onValue,
      onArrayBegin: onValue,
      onLiteralValue: (_value, ...place) => onValue(...place),
      onObjectProperty: (key, _offset, _length, line, character, pathOf) => note([...pathOf(), key], line, character),
    },
    tolerant,
  );
  return places;
}

/** A file's problems are located one after another, so a file with thousands is still read once. */
let latest: { file: string; places: Map<string, Place> } | undefined;

/** Where a value stands in a readable file, or else its nearest parent that is there. */
export function locate(file: string, path: JsonPath): Place {
  if (latest?.file !== file) latest = { file, places: placesIn(file) };
  for (let length = path.length; length >= 0; length--) {
    const place = latest.places.get(JSON.stringify(path.slice(0, length)));
    if (place) return place;
  }
  return { line: 1, column: 1 };
}

function commentsOf(file: string): string[] {
  const source = withoutBom(file);
  const comments: string[] = [];
  visit(source, { onComment: (offset, length) => void comments.push(source.slice(offset, offset + length)) }, tolerant);
  return comments.map((comment) => comment.replaceAll('\r', '')).sort();
}

/** Whether two readable files have the same comments, wherever they stand. */
export const sameComments = (a: string, b: string): boolean => sameJson(commentsOf(a), commentsOf(b));

export function hasCommentsOf(file: string, other: string): boolean {
  const comments = new Set(commentsOf(file));
  return commentsOf(other).every((comment) => comments.has(comment));
}
