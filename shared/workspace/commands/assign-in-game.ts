// `cardwright set` for a record in a game's file, whose paths start inside its `values`.
import { Failure } from '../../base/failure';
import { readJson } from '../../base/json/read';
import {
  asObject,
  isList,
  isObject,
  keysOf,
  sameJson,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../base/json/value';
import { inGame } from '../../base/paths';
import { shapeInside, typeOf, type Column, type Part } from '../../schema/column';
import { reject } from '../../schema/column-type';
import { classKey, columnsOfObject, newObject } from '../../schema/types/objects';
import { gameMessages } from '../../storage/game/messages';
import { restatedIn } from '../../storage/game/parts';
import type { GameSource } from '../../storage/game/source';
import type { Entry } from '../entry';
import { wordsOf } from '../field-text';
import { commandMessages as messages } from '../messages';
import type { Workspace } from '../workspace';

type PartShape = Part['shape'];

/** The longest of the names that `written` starts with. A game's own names may hold a dot or an equals sign. */
const nameStarting = (written: string, names: readonly string[]): string | undefined =>
  names
    .filter((name) => written.startsWith(name) && /^[.=]/.test(written.slice(name.length)))
    .sort((a, b) => b.length - a.length)[0];

/** Follows `.effects.0.amount=3` into a value, and returns its path, the shape there and what was typed. */
function follow(top: PartShape, root: Json | undefined, rest: string) {
  const path: (string | number)[] = [];
  let [shape, outer, left] = [top, top, rest];
  while (left.startsWith('.')) {
    const holder = valueAt(root, path);
    const parts =
      shape.type === 'record' ? shape.columns : shape.type === 'object' ? columnsOfObject(shape, holder) : [];
    const known = parts.map(({ key }) => key);
    const names = [...known, ...keysOf(asObject(holder))];
    const name = nameStarting(left.slice(1), names) ?? /^\.([^.=]*)/.exec(left)?.[1] ?? '';
    if (!isList(holder) && !isObject(holder)) reject(messages.notInside(path.join('.') || name));
    if (isList(holder) && !(/^\d+$/.test(name) && Number(name) <= holder.length))
      reject(messages.noSuchItem(holder.length));
    const step = isList(holder) ? Number(name) : name;
    // The numbers of a vector or a colour, and the names among flags, have no shapes of their own.
    const plain: PartShape = { type: shape.type === 'choices' || name === classKey ? 'text' : 'decimal' };
    const isPlain =
      (isList(holder) && shape.type !== 'list' && shape.type !== 'any') ||
      (name === classKey && shape.type === 'object');
    outer = shape;
    shape =
      shape.type === 'opaque'
        ? shape
        : isPlain
          ? plain
          : (shapeInside(shape, holder, step) ?? reject(messages.noSuchField(known)));
    path.push(step);
    left = left.slice(name.length + 1);
  }
  return { path, shape, outer, typed: left.startsWith('=') ? left.slice(1) : reject(messages.notAssignment(rest)) };
}

/** As its cell would be read, or as JSON. Undefined takes it away, or sets it back to its default. */
function readValue(workspace: Workspace, shape: PartShape, typed: string, over?: Json, first?: Json): Json | undefined {
  const type = typeOf(shape);
  if (type.keepsSpaces) return shape.nullable && typed === 'null' ? null : typed;
  const reading = readJson(typed);
  const json = 'value' in reading ? reading.value : undefined;
  if (first !== undefined && (typed === first || sameJson(json, first))) return first;
  if (typed.trim() === '') return undefined;
  if (json === null && shape.nullable) return null;
  if (json === null) return type.values(shape).safeParse(null).success ? null : undefined;
  return typeof json === 'object' ? json : type.parse(typed.trim(), shape, wordsOf(workspace, 'en'), over);
}

/** What `list` gives for a value, such as a sheet's path for one of its sprites, means the one that is there, or was. */
const keepingParts = (shape: PartShape, typed: Json, earlier: readonly (Json | undefined)[]): Json | undefined =>
  earlier
    .flatMap((value) => restatedIn({ shape, value, path: [] }))
    .reduce<Json | undefined>(
      (value, { path, held, listed }) => (valueAt(value, path) === listed ? withValueAt(value, path, held) : value),
      typed,
    );

/** What `raw` becomes, or undefined if the assignment names none of the game's values. */
export function assignInGame(
  workspace: Workspace,
  entry: Entry,
  source: GameSource,
  raw: JsonObject,
  written: string,
): JsonObject | undefined {
  const name = nameStarting(written, keysOf(source.valuesOf(raw)));
  const key = name === undefined ? undefined : source.keyOf(raw, name);
  const columns: readonly Column[] = source.strictColumnsFor(raw);
  const column = columns.find((each) => each.key === key);
  if (name === undefined || !column || column.type === 'id') return undefined;
  try {
    const { path: inner, shape, outer, typed } = follow(column, raw[column.key], written.slice(name.length));
    const path: JsonPath = [column.key, ...inner];
    const reason = source.whyReadOnly(entry, path);
    const { text = '', original = text } = workspace.files.get(entry.file) ?? {};
    const first = source.read({ path: entry.file, text: original }).find(({ id }) => id === entry.id)?.raw ?? {};
    const read = readValue(workspace, shape, typed, valueAt(raw, path), valueAt(first, path));
    // An item of a list has no default, and is taken out.
    const value =
      read === undefined ? shape.default : keepingParts(shape, read, [valueAt(raw, path), valueAt(first, path)]);
    if (sameJson(value, valueAt(raw, path))) return raw;
    if (reason) throw new Failure('refused', reason);
    // An object of another class starts from that class's defaults.
    const around = path.slice(0, -1);
    const recast =
      inner.at(-1) === classKey && outer.type === 'object' && newObject(outer, typed, valueAt(raw, around));
    const next = asObject(recast ? withValueAt(raw, around, recast) : withValueAt(raw, path, value));
    const fault = source.faultIn(raw, next, first);
    return fault ? reject(fault) : next;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(error.code, gameMessages.at(inGame(entry.file), written.split('=')[0] ?? '', error.text));
  }
}
