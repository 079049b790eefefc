import { idFault } from '../../base/ids';
import { asObject, own, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { fileStem } from '../../base/paths';
import { lineAt } from '../../base/span';
import type { Text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { builtIn } from '../../schema/built-in';
import { isNumeric } from '../../schema/column';
import { readRecord } from '../../schema/read-record';
import { findColumn } from '../../schema/table';
import { tresText } from '../../storage/godot/messages';
import { attributeOf, referredSection, scriptOf, UnreadableSyntax, type Tres } from '../../storage/godot/syntax';
import { fitsPattern, gameKinds, poolOfPath, type GameKind, type GodotMapping } from './mapping';
import type { CardClass, MappedProperty, UnitClass } from './mapping-schema';
import { readingText } from './messages';
import { farthest, Properties, propertyDefaultOf, wordFor } from './properties';
import { readEffects, type GameEffect } from './read-effects';

export interface GameNote {
  path: string;
  line: number;
  message: Text;
}

export interface MappedRecord {
  kind: GameKind;
  id: string;
  /** From the project's folder, with forward slashes. */
  path: string;
  /**
   * Every field that the game has, by our name for it, with defaults filled in. Null is "none". A card's text is
   * `description`, and a unit's `deck` holds the paths of its cards' files.
   */
  values: JsonObject;
  /** What was read other than as it stands. */
  notes: GameNote[];
  tres: Tres;
  effects: readonly GameEffect[];
}

const blanks = { cards: readRecord(builtIn.cards, '', {}), units: readRecord(builtIn.units, '', {}) };

export const kindOf = (tres: Tres, mapping: GodotMapping): GameKind | undefined =>
  gameKinds.find((kind) => {
    const { class: name, script } = mapping[kind] ?? {};
    return (
      (name && attributeOf(tres.heading, 'script_class') === name) || fitsPattern(scriptOf(tres, tres.main), script)
    );
  });

export const propertiesOf = (mapped: CardClass | UnitClass | null): Partial<Record<string, MappedProperty>> =>
  mapped?.fields ?? {};

type Note = (offset: number, message: Text) => void;

function readField(read: Properties, kind: GameKind, key: string, property: MappedProperty, note: Note): Json {
  const field = findColumn(builtIn[kind], key);
  const unknown = (value: unknown) =>
    note(read.placeOf(property), readingText.unknownValue(property.key, String(value)));
  if (field && isNumeric(field)) return read.number(property);
  if (field?.type === 'boolean') return read.flag(property);
  if (field?.type === 'list') {
    return read.plainItems(property).flatMap((item) => wordFor(property, item) || (unknown(item), []));
  }
  const known = read.word(property);
  if (known === undefined || (known === '' && field?.type === 'choice')) unknown(read.raw(property, ''));
  // The stand-in reads the same each time, so an export sees no change and leaves the game's value alone.
  const word = known ?? wordFor(property, propertyDefaultOf(property, '')) ?? '';
  if (word !== '' || (field?.type !== 'choice' && field?.type !== 'reference')) return word;
  return own(asObject(blanks[kind].value), key) ?? null;
}

function cardParts(read: Properties, cards: CardClass, path: string, note: Note) {
  const { rangeMin, rangeMax, effects: list, pool } = cards.fields;
  if (read.items(list).length > limits.effectsPerCard) {
    throw new UnreadableSyntax(read.placeOf(list), valueMessages.tooManyItems(limits.effectsPerCard));
  }
  const effects = readEffects(read, cards);
  for (const { effect, item } of effects) {
    if (effect.type === 'NEEDS_CODE')
      note((referredSection(read.tres, item) ?? item)?.start ?? 0, readingText.needsCode(effect.text));
  }
  const values = {
    ...(!pool && { pool: poolOfPath(cards, path) }),
    range: rangeMax && [read.number(rangeMin ?? rangeMax, farthest), read.number(rangeMax, farthest)],
    effects: list || cards.effects.length > 0 ? effects.map(({ effect }) => effect) : undefined,
  };
  return { values, effects };
}

function deckOf(read: Properties, { fields, decksInCode }: UnitClass): string[] | undefined {
  const deck = read.items(fields.deck).map((item) => {
    const path = attributeOf(referredSection(read.tres, item), 'path');
    if (path === undefined) throw new UnreadableSyntax(item.start, readingText.deckItem);
    return path.replace(/^res:\/\//, '');
  });
  return !fields.deck || (decksInCode && deck.length === 0) ? undefined : deck;
}

const composed = ['rangeMin', 'rangeMax', 'effects', 'deck'];

/** Throws `Unreadable` for a value that the game's class, or our record, cannot have. */
export function readGameRecord(tres: Tres, path: string, kind: GameKind, mapping: GodotMapping): MappedRecord {
  const read = new Properties(tres, tres.main, mapping.scripts);
  const properties = propertiesOf(mapping[kind]);
  const notes: GameNote[] = [];
  const note: Note = (offset, message) => notes.push({ path, line: lineAt(tres.source, offset), message });
  for (const offset of tres.hashComments.slice(0, 1)) note(offset, tresText.hashComment);

  const card = kind === 'cards' && mapping.cards ? cardParts(read, mapping.cards, path, note) : undefined;
  const simple = Object.entries(properties).flatMap(([key, property]): [string, Json][] =>
    property && !composed.includes(key) ? [[key, readField(read, kind, key, property, note)]] : [],
  );
  const deck = kind === 'units' && mapping.units ? deckOf(read, mapping.units) : undefined;
  for (const [offset, message] of read.standIns) note(offset, message);
  const ownId = simple.find(([key]) => key === 'id')?.[1];
  const entries = [...simple.filter(([key]) => key !== 'id'), ...Object.entries({ ...card?.values, deck })];
  const values: JsonObject = Object.fromEntries(entries);

  const id = (typeof ownId === 'string' && ownId) || fileStem(path);
  const badId = idFault(id);
  if (badId) throw new UnreadableSyntax(read.placeOf(properties.id), badId);
  const stored = Object.fromEntries(entries.filter(([, value]) => value !== null));
  const [fault] = readRecord(builtIn[kind], id, stored).faults;
  if (fault) {
    const [key = '', part] = fault.path;
    const property = properties[key === 'range' ? (part === 0 ? 'rangeMin' : 'rangeMax') : key];
    throw new UnreadableSyntax(
      read.placeOf(property),
      readingText.inProperty(property?.key ?? String(key), fault.message),
    );
  }
  return { kind, id, path, values, notes, tres, effects: card?.effects ?? [] };
}
