// New values for one of an engine's files.
import { Failure } from '../../base/failure';
import {
  isList,
  isObject,
  keysOf,
  own,
  sameJson,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../base/json/value';
import type { Text } from '../../base/text';
import type { Column } from '../../schema/column';
import type { Game } from './catalog';
import type { GameFile, GameReading, ValueEdit } from './engine';
import { engines } from './engines';
import { gameMessages as messages } from './messages';
import { shapesAlong } from './parts';
import { valueEdits } from './value-edits';

const leadsTo = (start: JsonPath, path: JsonPath): boolean => start.every((step, depth) => path[depth] === step);

export function readOnlyReason(
  columns: readonly Column[],
  { values, readOnly = [] }: Omit<GameReading, 'class'>,
  path: JsonPath,
): Text | undefined {
  const fixed = shapesAlong(columns, values, path).find((shape) => shape.readOnly || shape.type === 'opaque');
  return (
    readOnly.find((part) => leadsTo(part.path, path))?.reason ?? (fixed && (fixed.whyReadOnly ?? messages.shownOnly))
  );
}

/** Whether `read` has all that was wanted. A new object gains its defaults, and a float may have only 32 bits. */
function holdsAll(read: Json | undefined, wanted: Json | undefined): boolean {
  if (typeof read === 'number' && typeof wanted === 'number') return Math.fround(read) === Math.fround(wanted);
  if (isList(read) && isList(wanted)) {
    const isSet = wanted.every((item) => typeof item === 'string' && read.includes(item));
    return read.length === wanted.length && (isSet || wanted.every((item, at) => holdsAll(read[at], item)));
  }
  if (isObject(read) && isObject(wanted)) return keysOf(wanted).every((key) => holdsAll(own(read, key), wanted[key]));
  return read === wanted;
}

/** An edit's path as it was before the lists on its way were put in their new order. */
function earlierPath(path: JsonPath, earlier: readonly ValueEdit[]): JsonPath {
  return earlier.reduceRight((sofar, edit) => {
    const [depth, step] = [edit.path.length, sofar[edit.path.length]];
    const place = 'items' in edit && typeof step === 'number' && leadsTo(edit.path, sofar) && edit.items[step];
    return typeof place === 'number' ? sofar.with(depth, place) : sofar;
  }, path);
}

/**
 * The file's text with these values. A value that goes back to what `original` had gets the very bytes that it had
 * there: its spelling, or its absence.
 */
export function withValues(
  game: Game,
  columns: readonly Column[],
  { original, ...file }: GameFile & { original?: string },
  wanted: JsonObject,
): string {
  const engine = engines[game.engine];
  const read = (text: string) => (engine.faultIn(text) ? undefined : engine.read({ ...file, text }, game.model));
  const refuse = (path: JsonPath, cause: Text): never => {
    throw new Failure('refused', messages.at(file.path, path.join('.'), cause));
  };
  const current = read(file.text) ?? refuse([], messages.notRecord);
  const edits = valueEdits(columns, current.values, wanted);
  if (edits.length === 0) return file.text;
  const first = original === undefined || original === file.text ? undefined : read(original);
  if (original !== undefined && first?.class === current.class && sameJson(first.values, wanted)) return original;

  for (const [at, { path }] of edits.entries()) {
    const reason = readOnlyReason(columns, current, earlierPath(path, edits.slice(0, at)));
    if (reason) refuse(path, reason);
  }
  function isRight(text: string): boolean {
    const { values, readOnly = [] } = read(text) ?? {};
    // An object that stands in two places is edited in one, and follows in the other.
    const followers = readOnly.filter(({ path }) => current.readOnly?.some((old) => sameJson(old.path, path)));
    const expected = followers.reduce<Json | undefined>(
      (all, { path }) => withValueAt(all, path, valueAt(values, path)),
      wanted,
    );
    return holdsAll(values, expected);
  }

  if (original !== undefined && first?.class === current.class) {
    const goesBack = edits.some(({ path }) => sameJson(valueAt(first.values, path), valueAt(wanted, path)));
    const text = goesBack ? replayed(original, first.values, current.values) : undefined;
    if (text !== undefined && isRight(text)) return text;
  }
  const text = engine.patch(file, edits, game.model);
  return isRight(text) ? text : refuse(edits[0]?.path ?? [], messages.notReadBack);

  /** The other edits, made afresh on the first text. Undefined where that might not be the file as it is now. */
  function replayed(start: string, then: JsonObject, now: JsonObject): string | undefined {
    const patch = (all: readonly ValueEdit[]) => engine.patch({ ...file, text: start }, all, game.model);
    try {
      const remaining = valueEdits(columns, then, wanted);
      // Items that were both moved and edited can be mistaken for one another.
      const isSure = !remaining.some((edit) => 'items' in edit) || patch(valueEdits(columns, then, now)) === file.text;
      return isSure ? patch(remaining) : undefined;
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }
}
