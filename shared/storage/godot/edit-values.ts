// Changes one value of a resource, at any depth, and as little of its text as that takes.
import { Failure } from '../../base/failure';
import { asList, isList, sameJson, valueAt, withValueAt, type Json, type JsonPath } from '../../base/json/value';
import type { Span } from '../../base/span';
import { text } from '../../base/text';
import type { ValueEdit } from '../game/engine';
import { structs } from './built-in-types';
import { engineTypeOf, type TresField, type TresType } from './game';
import { padded } from './print';
import { tresItemsOf, storedNode, untyped, type TresValueReader } from './read-values';
import { reachableSections, referredSection, type TresNode, type TresSection } from './syntax';
import { ValueWriter } from './write-values';

const noPlace = (path: JsonPath) =>
  text(`The file has no place for ${path.join('.')}.`, `파일에 이 값이 들어갈 자리가 없습니다: ${path.join('.')}`);

type Node<Type extends TresNode['type']> = TresNode & { type: Type };

/** The edit made on the plain value, for a part of it that the file does not spell out. */
function editedValue(value: Json, path: JsonPath, edit: ValueEdit): Json {
  if ('value' in edit) return withValueAt(value, path, edit.value) ?? null;
  const old = asList(valueAt(value, path));
  const items = edit.items.map((item) => (typeof item === 'number' ? (old[item] ?? null) : item.value));
  return withValueAt(value, path, items) ?? null;
}

export class ValueEditor {
  /** The file has only been made ready for the edit, which is still to be made. */
  isUnfinished = false;
  private readonly write: ValueWriter;

  constructor(
    private readonly read: TresValueReader,
    private readonly edit: ValueEdit,
  ) {
    this.write = new ValueWriter(read);
  }

  text(): string {
    this.inSection(this.read.tres.main, this.edit.path);
    return this.write.patch.text();
  }

  private refuse(): never {
    throw new Failure('refused', noPlace(this.edit.path));
  }

  /** It goes where Godot would write it, so that the engine's next save moves nothing. */
  private addProperty(section: TresSection, field: TresField, written: string): void {
    const fields = this.read.fieldsOf(section);
    const earlier = ['script', ...fields.slice(0, fields.indexOf(field)).map(({ key }) => key)];
    const after = [...section.properties.values()].filter(({ key }) => earlier.includes(key)).at(-1);
    const node = section.properties.get(field.key)?.value;
    if (node) this.write.patch.splice(node, written);
    else this.write.patch.set(section, field.key, { written }, undefined, after);
  }

  private inSection(section: TresSection, [step, ...rest]: JsonPath): void {
    this.write.patch.addsBefore = section;
    const field = this.read.fieldsOf(section).find(({ key }) => key === step) ?? this.refuse();
    const node = storedNode(section, field);
    const property = section.properties.get(field.key);
    const isCleared = rest.length === 0 && 'value' in this.edit && (this.edit.value ?? null) === null;
    if (isCleared && field.start === null && !['object', 'file', 'any'].includes(field.type.is)) {
      if (property) this.write.patch.unset(property);
    } else if (node) this.inNode(node, field.type, rest);
    else if (field.written !== undefined && (rest.length > 0 || 'items' in this.edit)) {
      this.addProperty(section, field, field.written);
      this.isUnfinished = true;
    } else this.addProperty(section, field, this.write.print(editedValue(field.start, rest, this.edit), field.type));
  }

  /** A sub-resource that stands in two places is first copied, since only one of them is being edited. */
  private inReference(node: Node<'reference'>, path: JsonPath): void {
    const { tres } = this.read;
    const section = referredSection(tres, node);
    if (section?.tag !== 'sub_resource') this.refuse();
    const holders = [...reachableSections(tres)];
    const isShared = tres.references.some(
      (each) =>
        each !== node &&
        each.to === node.to &&
        each.id === node.id &&
        holders.some(({ start, end }) => start < each.start && each.end <= end),
    );
    if (!isShared) return this.inSection(section, path);
    const type = engineTypeOf(tres, section);
    const lines = [...section.properties.values()].map((property) => this.read.sourceOf(property));
    this.write.patch.splice(node, this.write.patch.addSubResource(`${type}_`, lines, type).written);
    this.isUnfinished = true;
  }

  /** Puts `wanted` in place of the things at `places`, with the same commas, line ends and comments between them. */
  private refill(places: readonly Span[], wanted: readonly string[], separator: string): void {
    const { source } = this.read.tres;
    const gaps = places.slice(1).map(({ start }, at) => source.slice(places[at]?.end, start));
    const usual = gaps.findLast((gap) => /^[\s,]*$/.test(gap)) ?? separator;
    const joined = wanted.map((each, at) => (at === 0 ? '' : (gaps[at - 1] ?? usual)) + each).join('');
    this.write.patch.splice({ start: places[0]?.start ?? 0, end: places.at(-1)?.end ?? 0 }, joined);
  }

  private setItems(node: Node<'list'>, of: TresType, wanted: readonly (number | { value: Json })[]): void {
    const items = tresItemsOf(node);
    const written = wanted.map((item, at) => {
      if (typeof item !== 'number') return this.write.item(item.value, of, node.name, items[at] ?? items.at(-1));
      return this.read.sourceOf(items[item] ?? this.refuse());
    });
    if (items.length > 0 && written.length > 0) this.refill(items, written, ', ');
    else this.write.patch.splice(node.inside, padded(this.read.tres, written.join(', ')));
  }

  private inDictionary(node: Node<'dictionary'>, type: TresType, [step, ...rest]: JsonPath): void {
    const { keys = untyped, of = untyped } = type.is === 'dictionary' ? type : {};
    const { entries, inside } = node;
    const found = entries.findLast(([key]) => this.read.keyOf(key, keys) === String(step));
    const value = 'value' in this.edit && rest.length === 0 ? this.edit.value : null;
    if (found && value !== undefined) return this.inNode(found[1], of, rest);
    if (rest.length > 0) this.refuse();
    const { newline, isGodot3 } = this.read.tres;
    const places = entries.map(([key, each]) => ({ start: key.start, end: each.end }));
    const kept = places.filter((_, at) => entries[at] !== found).map((place) => this.read.sourceOf(place));
    const [likeKey, like] = entries.at(-1) ?? [];
    if (value !== undefined)
      kept.push(`${this.write.key(String(step), keys, likeKey)}: ${this.write.print(value, of, like)}`);
    if (kept.length === 0) this.write.patch.splice(inside, isGodot3 ? newline : '');
    else if (places.length === 0) this.write.patch.splice(inside, newline + kept.join('') + newline);
    else this.refill(places, kept, /[\r\n]/.test(this.read.sourceOf(inside)) ? `,${newline}` : ', ');
  }

  private inList(node: Node<'list'>, type: TresType, [step, ...rest]: JsonPath): void {
    const of = type.is === 'list' ? type.of : untyped;
    const item = tresItemsOf(node)[Number(step)];
    if (item && (rest.length > 0 || !('value' in this.edit) || this.edit.value !== undefined))
      return this.inNode(item, of, rest, node.name);
    this.replace(node, type, editedValue(this.read.value(node, type), [Number(step), ...rest], this.edit));
  }

  /** What stays the same in a list or a vector keeps its text. */
  private replace(node: TresNode, type: TresType, value: Json, listName = ''): void {
    const isVector = node.type === 'list' && (node.name === 'row' || structs.has(node.name));
    const now = this.read.value(node, type);
    if (sameJson(now, value)) return;
    const isSameKind = isVector ? asList(now).length === asList(value).length : type.is === 'list' || type.is === 'any';
    if (node.type === 'list' && isList(now) && isList(value) && isSameKind) {
      const items = value.map((item, at) => (sameJson(item, now[at]) ? at : { value: item }));
      return this.setItems(node, type.is === 'list' ? type.of : untyped, items);
    }
    this.write.patch.splice(node, this.write.item(value, type, listName, node));
  }

  private inNode(node: TresNode, type: TresType, path: JsonPath, listName = ''): void {
    const { edit } = this;
    if (type.is === 'opaque') throw new Failure('refused', type.reason);
    if (path.length === 0 && 'items' in edit && node.type === 'list')
      return this.setItems(node, type.is === 'list' ? type.of : untyped, edit.items);
    if (path.length > 0 && node.type === 'reference') return this.inReference(node, path);
    if (path.length > 0 && node.type === 'dictionary') return this.inDictionary(node, type, path);
    if (path.length > 0 && node.type === 'list') return this.inList(node, type, path);
    this.replace(node, type, editedValue(this.read.value(node, type), path, edit), listName);
  }
}
