// A resource's properties as a record's values.
import type { Json, JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import { classKey, keyOfValue } from '../../schema/types/objects';
import { flagNames, memberName } from '../classes/fields';
import { packedItemOf, structs } from './built-in-types';
import {
  classNamed,
  engineTypeOf,
  linkIn,
  fromResPath,
  ownEntry,
  scriptIn,
  linkTarget,
  type GodotGame,
  type TresField,
  type TresType,
} from './game';
import { referredSection, type Tres, type TresNode, type TresSection } from './syntax';

export const untyped: TresType = { is: 'any' };

type ListNode = TresNode & { type: 'list' };

/** A packed array of vectors is one row of numbers. Its items are given here as if each had brackets of its own. */
export function tresItemsOf({ name, items }: ListNode): readonly TresNode[] {
  const size = structs.get(packedItemOf(name) ?? '')?.length;
  if (!size) return items;
  return Array.from({ length: Math.floor(items.length / size) }, (_, at): ListNode => {
    const parts = items.slice(at * size, (at + 1) * size);
    const span = { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
    return { type: 'list', name: 'row', items: parts, inside: span, ...span };
  });
}

/** Godot writes null for a property whose script was broken at the time, and a type with no null keeps its default. */
export function storedNode(section: TresSection, { key, type }: TresField): TresNode | undefined {
  const node = section.properties.get(key)?.value;
  const isNull = node?.type === 'scalar' && node.value === null;
  return isNull && !['object', 'file', 'any'].includes(type.is) ? undefined : node;
}

const endless: Partial<Record<string, string>> = {
  inf: 'Infinity',
  '-inf': '-Infinity',
  inf_neg: '-Infinity',
  nan: 'NaN',
  '-nan': 'NaN',
};

/** How many characters of sub-resources may be shown more than once. Shared ones could otherwise multiply without end. */
const repeatAllowance = 1_000_000;
const longestShown = 300;

export class TresValueReader {
  private readonly open = new Set<TresSection>();
  private readonly shown = new Set<TresSection>();
  private allowance = repeatAllowance;

  /** `path` starts with `res://`. */
  constructor(
    readonly tres: Tres,
    readonly path: string,
    readonly game: GodotGame,
  ) {}

  sourceOf({ start, end }: Span): string {
    return this.tres.source.slice(start, end);
  }

  targetOf(external: TresSection): string {
    return linkTarget(this.game.index.uids, linkIn(external), this.path);
  }

  classOf(section: TresSection): string | undefined {
    const script = scriptIn(this.tres, section);
    const { uids, scripts } = this.game.index;
    return script ? ownEntry(scripts, linkTarget(uids, script, this.path)) : engineTypeOf(this.tres, section);
  }

  fieldsOf(section: TresSection): readonly TresField[] {
    return classNamed(this.game, this.classOf(section))?.fields ?? [];
  }

  fieldValue(section: TresSection, field: TresField): Json {
    const node = storedNode(section, field);
    return node ? this.value(node, field.type) : field.start;
  }

  valuesOf(section: TresSection): JsonObject {
    if (this.shown.has(section)) this.allowance -= section.end - section.start;
    this.shown.add(section);
    this.open.add(section);
    const values = this.fieldsOf(section).map((field) => [field.key, this.fieldValue(section, field)] as const);
    this.open.delete(section);
    return Object.fromEntries(values);
  }

  private object(name: string, values: JsonObject, type: TresType): JsonObject {
    return type.is === 'object' && !type.varies ? values : { [classKey]: name, ...values };
  }

  private followed(node: TresNode, type: TresType): Json {
    const target = referredSection(this.tres, node);
    if (target?.tag === 'ext_resource') return fromResPath(this.game, this.targetOf(target));
    const name = target && this.classOf(target);
    const isTooMuch = this.open.size > limits.nesting || this.allowance < 0;
    if (!target || name === undefined || this.open.has(target) || isTooMuch) return this.sourceOf(node);
    return this.object(name, this.valuesOf(target), type);
  }

  private fileNamed(written: string): Json {
    const isPath = written.startsWith('res://') || written.startsWith('uid://');
    const path = isPath ? linkTarget(this.game.index.uids, { path: written }, this.path) : written;
    return fromResPath(this.game, path) || null;
  }

  /** As the engine converts it when it sets the property. What it cannot convert is given as it stands. */
  private plain(value: boolean | number | string | null, type: TresType): Json {
    if (typeof value === 'string') return type.is === 'file' ? this.fileNamed(value) : value;
    if (value === null) return null;
    const whole = Math.trunc(Number(value)) || 0;
    switch (type.is) {
      case 'whole':
        return whole;
      case 'decimal':
        return Number(value);
      case 'boolean':
        return Boolean(value);
      case 'enum':
        return type.as ? value : memberName(type.members, whole);
      case 'flags':
        return flagNames(type.members, BigInt(whole));
      default:
        return value;
    }
  }

  private list(node: ListNode, type: TresType): Json {
    const last = node.items.at(-1);
    const word = last?.type === 'scalar' ? String(last.value) : '';
    if (node.name === 'NodePath' || node.name === 'StringName') return word;
    if (node.name === 'Resource') return this.fileNamed(word);
    if (node.name === 'New') {
      const starts = classNamed(this.game, word)?.fields.map(({ key, start }) => [key, start] as const);
      return this.object(word, Object.fromEntries(starts ?? []), type);
    }
    const items = tresItemsOf(node).map((item) => this.value(item, type.is === 'list' ? type.of : untyped));
    return node.name === 'Color' && items.length === 3 ? [...items, 1] : items;
  }

  /** A key that is no plain value, such as a vector, goes by its text. */
  keyOf(node: TresNode, type: TresType): string {
    const value = this.value(node, type);
    return typeof value === 'object' ? this.sourceOf(node) : keyOfValue(value);
  }

  value(node: TresNode, type: TresType): Json {
    if (type.is === 'opaque' && node.type !== 'reference' && node.end - node.start > longestShown)
      return `${this.sourceOf(node).slice(0, longestShown)}…`;
    switch (node.type) {
      case 'scalar':
        return this.plain(node.value, type);
      case 'word':
        return endless[node.value] ?? node.value;
      case 'reference':
        return this.followed(node, type);
      case 'list':
        return this.list(node, type);
      case 'dictionary': {
        const { keys = untyped, of = untyped } = type.is === 'dictionary' ? type : {};
        return Object.fromEntries(node.entries.map(([key, value]) => [this.keyOf(key, keys), this.value(value, of)]));
      }
    }
  }
}
