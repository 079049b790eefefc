import { asList, isList, type Json } from '../../base/json/value';
import { verbatim } from '../../base/text';
import { effectSchema, type Effect } from '../../rules/effects';
import type { TresPatch } from '../../storage/godot/patch';
import { attributeOf, referredSection } from '../../storage/godot/syntax';
import { stringOrEmpty } from '../import/words';
import type { GodotMapping } from './mapping';
import type { MappedProperty } from './mapping-schema';
import { writingText } from './messages';
import { farthest, gameValue, Inexpressible, Properties, wordFor, type Plain } from './properties';
import { propertiesOf, type MappedRecord } from './read-record';
import { writeEffects } from './write-effects';

export const parsedEffects = (value: Json | undefined): Effect[] =>
  asList(value).map((effect) => effectSchema.parse(effect));

function inGame(property: MappedProperty, value: Json | undefined): Plain {
  const ours = typeof value === 'object' || value === undefined ? '' : value;
  const found = gameValue(property, ours);
  if (found === undefined) throw new Inexpressible(writingText.noValue(property.key, verbatim(String(ours))));
  return found;
}

/** With `always`, a value is written even if the script's default is the same. */
function setProperty(
  patch: TresPatch,
  read: Properties,
  property: MappedProperty | undefined,
  value: Json | undefined,
  always: boolean,
  most?: number,
) {
  if (!property) return;
  const { main } = patch.tres;
  if (isList(value)) {
    const unknown = read.plainItems(property).filter((item) => wordFor(property, item) === undefined);
    return patch.set(main, property.key, [...value.map((item) => inGame(property, item)), ...unknown], property.as);
  }
  const wanted = inGame(property, value);
  const current = read.raw(property, wanted, most);
  if (current === wanted && !always) return;
  const followers = (property.also ?? []).filter((key) => read.raw({ ...property, key }, wanted, most) === current);
  const keepsNumber = typeof current === 'number' && wanted === String(Number(wanted));
  for (const key of [property.key, ...followers])
    patch.set(main, key, keepsNumber ? Number(wanted) : wanted, property.as);
}

/** A card that leaves the deck is no longer declared, or deleting its file would break this one. */
function setDeck(patch: TresPatch, read: Properties, property: MappedProperty, paths: readonly string[]): void {
  const { tres } = patch;
  const items = read.items(property);
  patch.set(
    tres.main,
    property.key,
    paths.map((path) => patch.external('Resource', path)),
  );
  patch.release(items.filter((item) => !paths.includes(attributeOf(referredSection(tres, item), 'path') ?? '')));
}

/** Throws `Inexpressible` for a value that the game's enum lacks. */
export function setField(
  patch: TresPatch,
  record: MappedRecord,
  key: string,
  value: Json | undefined,
  mapping: GodotMapping,
  always: boolean,
) {
  const properties = propertiesOf(mapping[record.kind]);
  const property = properties[key];
  const read = new Properties(patch.tres, patch.tres.main, mapping.scripts);
  if (key === 'range') {
    setProperty(patch, read, properties.rangeMin, asList(value)[0], always, farthest);
    setProperty(patch, read, properties.rangeMax, asList(value)[1], always, farthest);
  } else if (key === 'effects' && mapping.cards) {
    const items = writeEffects(patch, record.effects, parsedEffects(value), mapping.cards, mapping.scripts);
    if (items && property) patch.set(patch.tres.main, property.key, items);
  } else if (key === 'deck' && property) {
    setDeck(
      patch,
      read,
      property,
      asList(value).map((path) => `res://${stringOrEmpty(path)}`),
    );
  } else setProperty(patch, read, property, value, always);
}
