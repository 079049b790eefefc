// Makes an asset hold other values. Only the text of those that differ is changed.
import {
  asList,
  asObject,
  isList,
  isObject,
  own,
  sameJson,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
} from '../../base/json/value';
import { startOf } from '../classes/fields';
import type { ValueEdit } from '../game/engine';
import { listsOf } from './dictionaries';
import { keysInFile, type StoredForm, type UnityField, type UnityGame, type UnityType } from './game';
import { assertMovable, ObjectMaker } from './new-objects';
import {
  childOf,
  textAt,
  valuesAt,
  type Asset,
  type AssetNode,
  type AssetObject,
  type Sequence,
  type YamlMapping,
} from './nodes';
import { engineKeys } from './objects';
import { classOfValue } from './print-values';
import { axesOf, keyIn, type PlacedValue, type PlacedFields } from './read-values';
import { isCounted, packed, printDecimal, unfit, unpacked, wholeIn, wholeOfValue } from './scalars';
import { newEntry, overChild, overItems, spliced, withoutEntry, type Printed, type Splice } from './splices';

/** For a list that was rearranged, the place that each item had, or −1. */
type Places = WeakMap<readonly Json[], readonly number[]>;

function edited(values: JsonObject, edits: readonly ValueEdit[], places: Places): JsonObject {
  let result = values;
  for (const edit of edits) {
    const { path } = edit;
    let value = 'value' in edit ? edit.value : undefined;
    if ('items' in edit) {
      const old = asList(valueAt(result, path));
      const list = edit.items.map((item) => (typeof item === 'number' ? (old[item] ?? null) : item.value));
      places.set(
        list,
        edit.items.map((item) => (typeof item === 'number' ? (places.get(old)?.[item] ?? item) : -1)),
      );
      value = list;
    }
    const next = asObject(withValueAt(result, path, value));
    // The lists on the way there are new ones, with the items where they were.
    for (let depth = 1; depth < path.length; depth++) {
      const [old, now] = [result, next].map((root) => valueAt(root, path.slice(0, depth)));
      const known = isList(old) && places.get(old);
      if (known && isList(now)) places.set(now, known);
    }
    result = next;
  }
  return result;
}

/** A value's place in the text. */
interface Slot {
  parent: YamlMapping | Sequence;
  node: AssetNode;
  owner: AssetObject;
}

class ValueWriter {
  readonly splices: Splice[] = [];

  constructor(
    private readonly text: string,
    private readonly maker: ObjectMaker,
    private readonly places: Places,
  ) {}

  private replace({ parent, node }: Slot, value: Printed): void {
    this.splices.push(overChild(this.text, parent, node, value));
  }

  /** Where Unity would write it: below the nearest field before it that the file has. */
  private add(map: YamlMapping, earlier: readonly UnityField[], key: string, value: Printed): void {
    const before = earlier.flatMap((field) => childOf(map, keyIn(map, field) ?? '') ?? []).at(-1);
    const above = before ?? map.entries.findLast(([name]) => engineKeys.has(name))?.[1] ?? map;
    this.splices.push(newEntry(this.text, map, above.end, [key, value]));
  }

  /** False if it must be written anew as a whole. */
  fields({ fields, node, owner, parts }: PlacedFields, values: JsonObject): boolean {
    const changed = fields.flatMap((field, at) => {
      const [held, given] = [parts.get(field.key), own(values, field.key)];
      const value = given === undefined ? startOf(field) : given;
      return held && this.differs(held.value, value) ? { field, at, held, value, key: keyIn(node, field) } : [];
    });
    if (node?.kind !== 'map' || (node.flow && changed.some(({ key }) => key === undefined)))
      return changed.length === 0;
    for (const { field, at, held, value, key } of changed) {
      const { type, stored = {} } = field;
      const print = (): Printed => this.maker.printerFor(owner).value(type, stored, value, node.flow);
      if (key === undefined) this.add(node, fields.slice(0, at), keysInFile(field)[0] ?? field.key, print());
      else if (value === null && field.isComputed && !node.flow && node.entries[0]?.[0] !== key) {
        this.splices.push(...withoutEntry(node, key));
        continue;
      }
      // A key that is repeated is one field, so every copy of it is changed.
      for (const [copy, child] of valuesAt(node, key ?? '').entries()) {
        const slot = { parent: node, node: child, owner };
        if (copy > 0 || !this.inPlace(type, stored, slot, held, value)) this.replace(slot, print());
      }
    }
    return true;
  }

  /** Items that read the same may differ in keys that no script declares. */
  private differs(old: Json, value: Json): boolean {
    return !sameJson(old, value) || (old !== value && isList(value) && this.places.has(value));
  }

  private inPlace(type: UnityType, stored: StoredForm, slot: Slot, held: PlacedValue, value: Json): boolean {
    const { node } = slot;
    const { inside } = held;
    switch (type.is) {
      case 'record':
        return isObject(value) && inside !== undefined && this.fields(inside, value);
      case 'dictionary': {
        if (!inside) return false;
        const lists = listsOf(inside.fields, asObject(value), inside.values);
        for (const list of Object.values(lists.value)) this.places.set(list, lists.places);
        return this.fields(inside, lists.value);
      }
      case 'object':
        return (
          inside !== undefined &&
          isObject(value) &&
          classOfValue(type, value) === classOfValue(type, held.value) &&
          this.object(inside, value)
        );
      case 'list':
        return this.list(type.of, stored, slot, held, isList(value) ? value : unfit(value));
      case 'vector':
      case 'color': {
        const parts = axesOf(type).map((axis) => childOf(node, axis));
        if (node.kind !== 'map' || parts.includes(undefined) || asList(value).length !== parts.length) return false;
        for (const [at, part] of parts.entries()) {
          const number = asList(value)[at];
          if (part && number !== asList(held.value)[at])
            this.replace({ ...slot, parent: node, node: part }, printDecimal(number, stored));
        }
        return true;
      }
      case 'flags':
        if (node.kind !== 'scalar') return false;
        this.replace(slot, String(wholeOfValue(type, stored, value, wholeIn(node.text))));
        return true;
      default:
        return false;
    }
  }

  private object(inside: PlacedFields, value: JsonObject): boolean {
    const { entry, node, fields, owner } = inside;
    if (this.fields(inside, value)) return true;
    if (entry?.kind !== 'map') return false;
    // An object that had no fields when it was saved.
    const data = { entries: this.maker.printerFor(owner).fields(fields, value) };
    this.splices.push(
      node ? overChild(this.text, entry, node, data) : newEntry(this.text, entry, entry.end, ['data', data]),
    );
    return true;
  }

  private list(of: UnityType, stored: StoredForm, slot: Slot, held: PlacedValue, values: readonly Json[]): boolean {
    const { node, owner } = slot;
    const old = asList(held.value);
    const places = this.places.get(values) ?? values.map((_, at) => (at < old.length ? at : -1));
    if (node.kind === 'scalar' && isCounted(of) && stored.bytes && !stored.inside) {
      const wholes = unpacked(node.text, stored) ?? [];
      const kept = (place = -1, value: Json): bigint | undefined =>
        sameJson(old[place], value) ? wholes[place] : undefined;
      this.replace(
        slot,
        packed(
          values.map((value, at) => kept(places[at], value) ?? wholeOfValue(of, stored, value)),
          stored,
        ),
      );
      return true;
    }
    const isInOrder = values.length === old.length && places.every((place, at) => place === at);
    if (!isInOrder && /\bid: \d/.test(this.text.slice(node.start, node.end))) assertMovable(owner);
    if (node.kind !== 'list' || (!isInOrder && (node.flow || values.length === 0))) return false;
    const print = (value: Json): Printed => this.maker.printerFor(owner).value(of, stored, value, node.flow);
    const items = values.map((value, at) => {
      const place = places[at] ?? -1;
      const [item, child] = [held.items?.[place], node.items[place]];
      if (!item || !child) return print(value);
      const inner = { parent: node, node: child, owner };
      if (this.differs(item.value, value) && !this.inPlace(of, stored, inner, item, value))
        this.replace(inner, print(value));
      return place;
    });
    if (!isInOrder) this.splices.push(overItems(this.text, node, items, this.splices));
    return true;
  }
}

export function writeValues(asset: Asset, held: PlacedFields, edits: readonly ValueEdit[], game: UnityGame): string {
  const [places, maker] = [new WeakMap(), new ObjectMaker(asset.file, game, asset)];
  const writer = new ValueWriter(asset.text, maker, places);
  const values = edited(held.values, edits, places);
  if (!writer.fields(held, values)) unfit(values);
  return maker.finish(spliced(asset.text, writer.splices));
}

/** Unity warns of an asset whose object is not named after its file. */
export function withName(asset: Asset, name: Printed): string {
  const { fields } = asset.main;
  const node = textAt(fields, 'm_Name') === undefined ? undefined : childOf(fields, 'm_Name');
  return node ? spliced(asset.text, [overChild(asset.text, fields, node, name)]) : asset.text;
}
