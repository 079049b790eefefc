// An asset's values as its script declares them, each with the place in the text where it stands.
import { isObject, own, type Json, type JsonObject, type JsonPath } from '../../base/json/value';
import { limits } from '../../base/limits';
import { text, type Text } from '../../base/text';
import { clip } from '../../base/value-messages';
import { startOf, zeroOf } from '../classes/fields';
import { classKey } from '../game/model';
import { dictionaryOf } from './dictionaries';
import { classIn, keysInFile, type StoredForm, type UnityField, type UnityGame, type UnityType } from './game';
import { assetValueOf } from './inspect';
import { readLink } from './links';
import { childOf, textAt, type Asset, type AssetNode, type AssetObject } from './nodes';
import { hasOldReferences, managedIdIn, managedObjectsOf, scriptKey, type ManagedObject } from './objects';
import { odinKey, odinValueOf } from './odin';
import { decimalIn, isCounted, unpacked, valueOfWhole, wholeIn } from './scalars';

export interface PlacedValue {
  value: Json;
  /** The items of a list that is not packed. */
  items?: PlacedValue[];
  /** Of a record or an object. `node` is what holds them, and `owner` the file's object that it is part of. */
  inside?: PlacedFields;
}

export interface PlacedFields {
  fields: readonly UnityField[];
  node: AssetNode | undefined;
  /** What holds `node`, for an object under `references`. */
  entry?: AssetNode;
  owner: AssetObject;
  parts: ReadonlyMap<string, PlacedValue>;
  values: JsonObject;
}

const messages = {
  misfit: (found: string) =>
    text(
      `The file holds "${clip(found)}" here, which does not fit the script's type. Save the asset in Unity to settle it.`,
      `파일에 든 값("${clip(found)}")이 스크립트의 타입에 맞지 않습니다. Unity에서 에셋을 한 번 저장하세요.`,
    ),
  shared: text(
    'This is the same object as one further up in this record. Edit it there.',
    '이 레코드의 앞쪽에 있는 것과 같은 객체입니다. 그쪽에서 편집하세요.',
  ),
  otherClass: (name: string) =>
    text(
      `It holds a ${name}, which the script does not allow here.`,
      `스크립트가 여기에 허용하지 않는 클래스(${name})가 들어 있습니다.`,
    ),
  keys: text(
    'A key of this dictionary is repeated or has no value. Mend it in Unity.',
    '이 딕셔너리에 중복되거나 값이 없는 키가 있습니다. Unity에서 고치세요.',
  ),
};

export const axesOf = (type: UnityType): string[] =>
  type.is === 'vector' ? ['x', 'y', 'z', 'w'].slice(0, type.size) : ['r', 'g', 'b', 'a'];

const isEmptyNode = (node: AssetNode): boolean => node.kind === 'scalar' && node.text === '';

/** The key that the file has for it, if any. */
export const keyIn = (node: AssetNode | undefined, field: UnityField): string | undefined =>
  keysInFile(field).find((key) => childOf(node, key));

/** Objects that are shared may be many times as many as the file has. */
const mostObjects = 20_000;

export class ValueReader {
  readonly readOnly: { path: JsonPath; reason: Text }[] = [];
  private readonly managed = new Map<AssetObject, Map<string, ManagedObject>>();
  private readonly seen = new Set<unknown>();
  private readonly open = new Set<unknown>();
  private opened = 0;

  constructor(
    private readonly asset: Asset,
    private readonly game: UnityGame,
  ) {
    this.seen.add(asset.main);
  }

  /** `start` is what the script gives the whole, which wins over each field's own initialiser. */
  fields(
    fields: readonly UnityField[],
    node: AssetNode | undefined,
    owner: AssetObject,
    path: JsonPath,
    start?: Json,
  ): PlacedFields {
    const [parts, values] = [new Map<string, PlacedValue>(), {} as Record<string, Json>];
    for (const field of fields) {
      const { key, type, stored = {} } = field;
      const fallback = (isObject(start) ? own(start, key) : undefined) ?? startOf(field);
      const child = childOf(node, field.keys ? (keyIn(node, field) ?? '') : key);
      const isOdin = key === odinKey && type.is === 'opaque';
      const held =
        child && !isOdin
          ? this.value(type, stored, child, owner, [...path, key], fallback)
          : { value: child ? odinValueOf(child) : fallback };
      parts.set(key, held);
      values[key] = held.value;
    }
    return { fields, node, owner, parts, values };
  }

  private refuse(path: JsonPath, reason: Text): PlacedValue {
    this.readOnly.push({ path, reason });
    return { value: null };
  }

  private value(
    type: UnityType,
    stored: StoredForm,
    node: AssetNode,
    owner: AssetObject,
    path: JsonPath,
    start: Json,
  ): PlacedValue {
    const held = this.fitting(type, stored, node, owner, path, start);
    if (held) return held;
    if (!isEmptyNode(node))
      this.refuse(path, messages.misfit(this.asset.text.slice(node.start, node.end).replace(/\s+/g, ' ')));
    return { value: start };
  }

  private fitting(
    type: UnityType,
    stored: StoredForm,
    node: AssetNode,
    owner: AssetObject,
    path: JsonPath,
    start: Json,
  ): PlacedValue | undefined {
    switch (type.is) {
      case 'list':
        if (node.kind === 'list') {
          const zero = zeroOf(type.of);
          const items = node.items.map((item, at) => this.value(type.of, stored, item, owner, [...path, at], zero));
          return { value: items.map(({ value }) => value), items };
        }
        if (node.kind === 'map' || !(isEmptyNode(node) || isCounted(type.of))) return undefined;
        return wrap(unpacked(node.text, stored)?.map((whole) => valueOfWhole(type.of, whole)));
      case 'record':
      case 'dictionary': {
        if (node.kind === 'list' || (node.kind === 'scalar' && !isEmptyNode(node)) || textAt(node, 'fileID'))
          return undefined;
        if (type.is === 'record') {
          const inside = this.fields(type.fields, node, owner, path, start);
          return { value: inside.values, inside };
        }
        const [lists, known] = [stored.lists ?? [], this.readOnly.length];
        const inside = this.fields(lists, node, owner, path);
        const value = dictionaryOf(lists, inside.values);
        // The lists' paths are not the dictionary's.
        const reason = this.readOnly.splice(known)[0]?.reason ?? (value ? undefined : messages.keys);
        if (reason) this.refuse(path, reason);
        return { value: value ?? {}, inside };
      }
      case 'object':
        return stored.isManaged
          ? this.managedObject(type, node, owner, path)
          : this.innerObject(type, stored, node, path);
      case 'file':
        return wrap(readLink(node, this.asset.file, stored.wants ?? [], this.game));
      default:
        return wrap(plainValue(type, stored, node, start));
    }
  }

  private object(
    type: UnityType & { is: 'object' },
    name: string,
    node: AssetNode | undefined,
    owner: AssetObject,
    path: JsonPath,
  ): PlacedValue & { inside: PlacedFields } {
    const inside = this.fields(classIn(this.game, name)?.fields ?? [], node, owner, path);
    return { value: { ...(type.varies && { [classKey]: name }), ...inside.values }, inside };
  }

  private managedObject(
    type: UnityType & { is: 'object' },
    node: AssetNode,
    owner: AssetObject,
    path: JsonPath,
  ): PlacedValue | undefined {
    const id = managedIdIn(node, hasOldReferences(owner));
    if (id === undefined) return undefined;
    const all = this.managed.get(owner) ?? managedObjectsOf(owner);
    const found = this.managed.set(owner, all).get(owner)?.get(id);
    if (!found?.key) return found || id.startsWith('-') ? { value: null } : undefined;
    const name = own(this.game.index.classes, found.key);
    if (typeof name !== 'string' || !type.classes.includes(name))
      return this.refuse(path, messages.otherClass(found.key));
    if (this.seen.has(found)) {
      const none = this.refuse(path, messages.shared);
      if (this.open.has(found) || ++this.opened > mostObjects) return none;
    }
    if (path.length > limits.nesting) return undefined;
    this.seen.add(found);
    this.open.add(found);
    const { value, inside } = this.object(type, name, childOf(found.entry, 'data'), owner, path);
    this.open.delete(found);
    return { value, inside: { ...inside, entry: found.entry } };
  }

  /** An object of the same file is shown where it is first named, and is a link everywhere else. */
  private innerObject(
    type: UnityType & { is: 'object' },
    stored: StoredForm,
    node: AssetNode,
    path: JsonPath,
  ): PlacedValue | undefined {
    const id = childOf(node, 'guid') ? undefined : textAt(node, 'fileID');
    const found = this.asset.objects.find(({ fileId }) => fileId === id);
    const name = found && own(this.game.index.classes, scriptKey(found) ?? '');
    if (
      !found ||
      this.seen.has(found) ||
      typeof name !== 'string' ||
      !type.classes.includes(name) ||
      path.length > limits.nesting
    )
      return wrap(readLink(node, this.asset.file, stored.wants ?? [], this.game));
    this.seen.add(found);
    return this.object(type, name, found.fields, found, path);
  }
}

const wrap = (value: Json | undefined): PlacedValue | undefined => (value === undefined ? undefined : { value });

function plainValue(type: UnityType, stored: StoredForm, node: AssetNode, start: Json): Json | undefined {
  if (type.is === 'opaque' || type.is === 'any') return assetValueOf(node);
  const written = stored.inside ? textAt(node, stored.inside) : node.kind === 'scalar' ? node.text : undefined;
  if (type.is === 'vector' || type.is === 'color') {
    if (stored.inside) {
      const whole = wholeIn(written ?? '');
      return whole === undefined ? undefined : [0n, 8n, 16n, 24n].map((shift) => Number((whole >> shift) & 255n));
    }
    // A vector that has gained an axis keeps its script's value for that one.
    const parts = axesOf(type).map((axis, at) => {
      const part = textAt(node, axis);
      return part === undefined
        ? at > 0 && Array.isArray(start)
          ? (start[at] as Json)
          : undefined
        : decimalIn(part, stored);
    });
    return parts.every((part) => typeof part === 'number') ? parts : undefined;
  }
  if (written === undefined || type.is === 'text') return written;
  if (type.is === 'decimal')
    return stored.isInferred && /^-?\d{16,}$/.test(written) ? undefined : decimalIn(written, stored);
  const whole = wholeIn(type.is === 'boolean' ? written.replace(/^true$/i, '1').replace(/^false$/i, '0') : written);
  return whole === undefined ? undefined : valueOfWhole(type, whole);
}
