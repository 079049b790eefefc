// Two edits of one of a game's files, merged value by value.
import { Failure } from '../../base/failure';
import { mergeJson, type Collision, type MergeSide } from '../../base/json/merge';
import { asObject, own, sameJson, type JsonObject } from '../../base/json/value';
import type { Schema } from '../../schema/schema';
import { faultInGameFile } from '../../storage/game/parse';
import { gameSourceOf, type GameSource } from '../../storage/game/source';
import { tablesAt, type StoredEdit } from '../../storage/records';

type Versions = Record<MergeSide | 'base', string>;

const plain = (text: string): string => text.replaceAll('\r\n', '\n');

function mergeBy(source: GameSource, path: string, texts: Versions, settle: (collision: Collision) => MergeSide) {
  const recordsIn = (text: string): JsonObject =>
    Object.fromEntries(source.read({ path, text }).map(({ id, raw }) => [id, raw]));
  const [base, mine, theirs] = [recordsIn(texts.base), recordsIn(texts.mine), recordsIn(texts.theirs)];
  const [first] = source.read({ path, text: texts.base });
  const isWholeFile = first?.at.length === 0;
  if (
    !first ||
    (isWholeFile &&
      [mine, theirs].some((side) => !sameJson(asObject(side[first.id]).$class, first.raw.$class) || !side[first.id]))
  )
    return undefined;

  const withRecords = (text: string, from: JsonObject, to: JsonObject): string => {
    const recordIn = (records: JsonObject, id: string) =>
      own(records, id) === undefined ? undefined : { id, raw: asObject(own(records, id)) };
    const edits = [...new Set([...Object.keys(from), ...Object.keys(to)])]
      .filter((id) => !sameJson(own(from, id), own(to, id)))
      .map((id): StoredEdit => ({ before: recordIn(from, id), after: recordIn(to, id) }));
    return edits.length === 0 ? text : source.rewrite({ path, text }, edits);
  };
  /** Only then does the other side's text lose nothing by being given this side's values. */
  const isOnlyValues = (side: MergeSide, records: JsonObject): boolean => {
    const lines = (text: string): string => plain(text).split('\n').sort().join('\n');
    return unlessRefused(() => lines(withRecords(texts.base, base, records)) === lines(texts[side])) ?? false;
  };
  const host = isOnlyValues('mine', mine) ? 'theirs' : isOnlyValues('theirs', theirs) ? 'mine' : undefined;
  if (host === undefined) return undefined;
  const choose = (collision: Collision) => settle({ ...collision, path: collision.path.slice(isWholeFile ? 1 : 0) });
  const merged = asObject(mergeJson(base, mine, theirs, choose));
  return unlessRefused(() => withRecords(texts[host], { mine, theirs }[host], merged));
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Undefined when only one whole side can be taken, as when both changed more than their records' values. */
export function mergeGameFile(
  schema: Schema,
  path: string,
  texts: Versions,
  settle: (collision: Collision) => MergeSide,
): string | undefined {
  if (Object.values(texts).some((text) => faultInGameFile(path, text))) return undefined;
  const sources = tablesAt(schema, path).flatMap((table) => gameSourceOf(table) ?? []);
  const source = sources.find((each) => each.read({ path, text: texts.base }).length > 0);
  return source && mergeBy(source, path, texts, settle);
}
