// What a stored value becomes when its column changes: as much of it as the new column can hold.
import { Failure } from '../../base/failure';
import { printInline } from '../../base/json/print';
import { isList, isObject, own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { remembering } from '../../base/remember';
import { text, type Language, type Text } from '../../base/text';
import { clip, valueMessages } from '../../base/value-messages';
import { firstFault } from '../../rules/faults';
import { blankValueOf, defaultOf, isEmpty, isText, typeOf, type Column, type Shape } from '../../schema/column';
import type { Choice } from '../../schema/types/choice';
import { itemsOf, unquoted } from '../../schema/types/items';
import { parseFieldText, valueText } from '../field-text';
import { lookUp } from '../lookup';
import type { Workspace } from '../workspace';

/** In an edited column, a nested part or a choice that was renamed says what its key or its value was. */
export type Renamed<Item> = Item & { from?: string };

export interface Conversion {
  workspace: Workspace;
  /** The language in which a choice or a record's name becomes text. */
  language: Language;
  lose(value: string, reason: Text): void;
}

export const lossReasons = {
  removed: (name: Text) => text(`${name.en} is removed.`, `${name.ko} 삭제`),
  overwritten: (key: string) =>
    text(`The file already holds this under "${key}".`, `파일의 "${key}" 키에 이미 들어 있던 값입니다.`),
  onlyFirst: text('Only the first item of a list is kept.', '목록의 첫 항목만 남습니다.'),
  noSuchChoice: (value: string) => text(`"${clip(value)}" is not a choice.`, `"${clip(value)}": 선택지에 없습니다.`),
};

/** What an edited item was: the one that it names, or else the one of its own name that no other has taken. */
export function originsOf<Item>(items: readonly Renamed<Item>[], nameOf: (item: Item) => string): Map<string, Item> {
  const origins = new Map<string, Item>();
  for (const item of items) if (item.from === undefined) origins.set(nameOf(item), item);
  for (const item of items) if (item.from !== undefined) origins.set(item.from, item);
  return origins;
}

/** The same few shapes are asked about for every record. */
function remembered<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = remembering<Result>();
  return (key) => known(key, [], () => compute(key));
}

const choicesByOrigin = remembered((choices: readonly Choice[]) => originsOf<Choice>(choices, ({ value }) => value));
const validatorOf = remembered((shape: Shape) => typeOf(shape).values(shape));

/** The shape of one of its items, if it holds several. */
export const itemShapeOf = remembered((shape: Shape): Shape | undefined => {
  if (shape.type === 'choices') return { type: 'choice', choices: shape.choices };
  return shape.type === 'list' ? shape.of : undefined;
});

export const fits = (shape: Shape, value: Json): boolean => validatorOf(shape).safeParse(value).success;

/** `shape` is undefined for a value that no column has described. */
export function cellTextOf({ workspace, language }: Omit<Conversion, 'lose'>, shape: Shape | undefined, value: Json) {
  const checked = shape && validatorOf(shape).safeParse(value).data;
  if (shape && checked !== undefined) return valueText(workspace, shape, checked, language);
  return typeof value === 'string' ? value : printInline(value);
}

type Outcome = { value: Json | undefined } | { reason: Text };

function checked(shape: Shape, value: Json): Outcome {
  const { error } = validatorOf(shape).safeParse(value);
  return error ? { reason: firstFault(error, value).message } : { value };
}

function typedInto(workspace: Workspace, shape: Shape, typed: string): Outcome {
  if (typed.trim() === '' && !isText(shape)) return { value: undefined };
  try {
    const { value } = parseFieldText(workspace, { ...shape, key: 'value', name: typeOf(shape).name }, typed);
    return value === undefined ? { value } : checked(shape, value);
  } catch (error) {
    if (error instanceof Failure) return { reason: error.text };
    throw error;
  }
}

/** Whether a value means the same in both, as far as it is valid in both. */
const isAlike = (from: Shape, to: Shape): boolean =>
  from.type === 'reference' && to.type === 'reference'
    ? from.to === to.to
    : from.type === to.type || (isText(from) && isText(to));

function convertOne(conversion: Conversion, from: Shape | undefined, to: Shape, value: Json): Outcome {
  if (from?.type === 'choice' && to.type === 'choice' && typeof value === 'string' && fits(from, value)) {
    const choice = choicesByOrigin(to.choices).get(value);
    return choice ? { value: choice.value } : { reason: lossReasons.noSuchChoice(cellTextOf(conversion, from, value)) };
  }
  if (from && isAlike(from, to)) return checked(to, value);
  // A file's "Strike" may be a name, so even a valid reference is looked up.
  if (!from && to.type !== 'reference' && fits(to, value)) return { value };
  const shown = cellTextOf(conversion, from, value);
  const choice = to.type === 'choice' && choicesByOrigin(to.choices).get(shown.trim());
  return choice ? { value: choice.value } : typedInto(conversion.workspace, to, shown);
}

function convertItems(conversion: Conversion, from: Shape | undefined, to: Shape, items: readonly Json[]): Json {
  const item = itemShapeOf(to) ?? to;
  const converted = items
    .map((each) => convertValue(conversion, from, item, each))
    .filter((each) => each !== undefined);
  if (to.type !== 'list') return [...new Set(converted)];
  const { maxItems = limits.deckSize } = to;
  for (const extra of converted.slice(maxItems))
    conversion.lose(cellTextOf(conversion, item, extra), valueMessages.tooManyItems(maxItems));
  return converted.slice(0, maxItems);
}

/** Text is divided as a cell's would be, but prose only at its line breaks. */
function piecesOf({ workspace }: Conversion, from: Shape | undefined, item: Shape, words: string): string[] {
  if (from?.type === 'longText' && isText(item)) return words.split('\n').filter((line) => line.trim() !== '');
  const isOne =
    item.type === 'reference'
      ? lookUp(workspace, item.to, words.trim()).length > 0
      : !isText(item) && 'value' in typedInto(workspace, item, words);
  return isOne || item.type === 'record' ? [words] : itemsOf(words, item.type === 'vector' ? '(' : '').map(unquoted);
}

/** Undefined where nothing is left of it. What its old column could not read either stays as it is, to be mended. */
export function convertValue(
  conversion: Conversion,
  from: Shape | undefined,
  to: Shape,
  value: Json,
): Json | undefined {
  const [oldItem, newItem] = [from && itemShapeOf(from), itemShapeOf(to)];
  if (from?.type === 'record' && to.type === 'record' && isObject(value))
    return convertParts(conversion, from.columns, to.columns, value);

  if (isList(value) && (oldItem || (!from && newItem))) {
    if (newItem) return convertItems(conversion, oldItem, to, value);
    const [first, ...rest] = value;
    if (first === undefined) return undefined;
    if (rest.length === 0 || !isText(to)) {
      for (const item of rest) conversion.lose(cellTextOf(conversion, oldItem, item), lossReasons.onlyFirst);
      return convertValue(conversion, oldItem, to, first);
    }
  }

  const isReadable = !from || fits(from, value);
  const outcome = convertOne(conversion, from, to, value);
  if (!isReadable) return ('value' in outcome ? outcome.value : undefined) ?? value;
  if (newItem) {
    const isWords = typeof value === 'string' && (!from || isText(from));
    if (isWords && newItem.type === 'record' && 'value' in outcome) return outcome.value;
    return convertItems(conversion, from, to, isWords ? piecesOf(conversion, from, newItem, value) : [value]);
  }
  if ('value' in outcome) return outcome.value;

  // A single value moves into the first part of the record that takes its place.
  const [first] = to.type === 'record' && !isObject(value) ? to.columns : [];
  if (first) {
    const part = convertValue(conversion, from, first, value);
    return part === undefined ? undefined : { [first.key]: part };
  }
  conversion.lose(cellTextOf(conversion, from, value), outcome.reason);
  return undefined;
}

/** An empty text or list, or an unticked box, is nothing to lose. */
export const isBlank = (shape: Shape, value: Json | undefined): boolean =>
  value === null || isEmpty(value) || sameJson(value, blankValueOf(shape));

/**
 * What a file should hold for a column that changes. `implied` is the value that it had without holding one: that is
 * written down where the new default would change it.
 */
export function convertField(
  conversion: Conversion,
  from: Column,
  to: Column,
  stored: Json | undefined,
  implied: Json | undefined,
): Json | undefined {
  if (stored === null) return from.nullable && !to.nullable ? undefined : null;
  const value = stored === undefined ? implied : stored;
  if (value === undefined) return undefined;
  const quietly = isBlank(from, value) ? { ...conversion, lose: () => undefined } : conversion;
  const converted = convertValue(quietly, from, to, value);
  return stored === undefined && sameJson(converted, defaultOf(to)) ? undefined : converted;
}

/** A renamed key keeps its place in the file. */
export function withRenamedKey(object: JsonObject, from: string, to: string): JsonObject {
  if (from === to || own(object, from) === undefined) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key === from ? to : key, value]));
}

function convertParts(
  conversion: Conversion,
  olds: readonly Column[],
  news: readonly Column[],
  stored: JsonObject,
): JsonObject {
  const origins = originsOf<Column>(news, ({ key }) => key);
  const lose = (from: Column | undefined, value: Json | undefined, reason: Text): [] => {
    if (value !== undefined && !(from && isBlank(from, value)))
      conversion.lose(cellTextOf(conversion, from, value), reason);
    return [];
  };
  const keys = new Set([...Object.keys(stored), ...olds.map(({ key }) => key)]);
  const parts = [...keys].flatMap((key): [string, Json | undefined][] => {
    const [from, value] = [olds.find((part) => part.key === key), own(stored, key)];
    const to = origins.get(key);
    if (from && to) return [[to.key, convertField(conversion, from, to, value, defaultOf(from))]];
    if (from) return lose(from, value ?? from.default, lossReasons.removed(from.name));
    if (to && value !== undefined) return [[key, convertValue(conversion, undefined, to, value)]];
    return news.some((part) => part.key === key)
      ? lose(undefined, value, lossReasons.overwritten(key))
      : [[key, value]];
  });
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}
