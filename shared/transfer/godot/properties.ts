// One mapped property of one object in a file: what the game makes of it, and how to change it.
import { Failure } from '../../base/failure';
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { nonFinite } from '../../storage/godot/parse-value';
import { scriptOf, UnreadableSyntax, type TresSection, type Tres, type TresNode } from '../../storage/godot/syntax';
import { syncText } from '../sync/messages';
import type { MappedScript, MappedScripts } from './mapping';
import type { MappedProperty } from './mapping-schema';
import { readingText } from './messages';

export type Plain = boolean | number | string;

/** The largest range or radius. */
export const farthest = 2 * limits.boardSide;

/** Something that the game's classes have no way to hold. */
export class Inexpressible extends Failure {
  constructor(what: Text) {
    super('refused', what);
  }
}

const enums = new WeakMap<MappedProperty, [string, Plain | undefined][]>();

function enumOf(property: MappedProperty): [string, Plain | undefined][] {
  const { values = [] } = property;
  const pairs: [string, Plain | undefined][] =
    enums.get(property) ??
    (Array.isArray(values) ? values.flatMap((word, index) => (word ? [[word, index]] : [])) : Object.entries(values));
  enums.set(property, pairs);
  return pairs;
}

/** What the property holds for no value: GDScript's zero of the type, unless the script gives another default. */
export function propertyDefaultOf(property: MappedProperty | undefined, zero: Plain): Plain {
  const sample = property?.values ? enumOf(property)[0]?.[1] : zero;
  return property?.default ?? (typeof sample === 'number' ? 0 : typeof sample === 'boolean' ? false : '');
}

/** What the game gives an object of this script whose file leaves the property out. */
export const mappedDefaultIn = (
  script: MappedScript | undefined,
  property: MappedProperty | undefined,
  zero: Plain,
): Plain => (property && script?.defaults.get(property.key)) ?? propertyDefaultOf(property, zero);

export const wordFor = (property: MappedProperty, value: Plain): string | undefined =>
  property.values ? enumOf(property).find(([, each]) => each === value)?.[0] : String(value);

/** The game's value for one of ours, if its enum has one. An empty word is the default, unless that is some other word. */
export function gameValue(property: MappedProperty, value: Plain): Plain | undefined {
  if (!property.values) return value;
  const none = propertyDefaultOf(property, '');
  if (value === '') return wordFor(property, none) === undefined ? none : undefined;
  return enumOf(property).find(([word]) => word === value)?.[1];
}

/** Reads an object's properties. Throws `Unreadable` for one that has the wrong type. */
export class Properties {
  constructor(
    readonly tres: Tres,
    readonly section: TresSection,
    readonly scripts: MappedScripts | undefined,
    /** Gets what was read as another value, by its place in the file. */
    readonly standIns = new Map<number, Text>(),
  ) {}

  /** Godot writes null for a property whose script was broken at the time, and reads that as the default. */
  node(property: MappedProperty | undefined): TresNode | undefined {
    const node = property && this.section.properties.get(property.key)?.value;
    return node?.type === 'scalar' && node.value === null ? undefined : node;
  }

  private defaultOf(property: MappedProperty | undefined, zero: Plain): Plain {
    return mappedDefaultIn(this.scripts?.(scriptOf(this.tres, this.section) ?? ''), property, zero);
  }

  placeOf(property: MappedProperty | undefined): number {
    return (this.node(property) ?? this.section).start;
  }

  private mistyped(property: MappedProperty | undefined, cause: (shown: string) => Text): UnreadableSyntax {
    const { start, end } = this.node(property) ?? this.section;
    const shown = this.tres.source.slice(start, Math.min(end, start + 40));
    return new UnreadableSyntax(start, readingText.inProperty(property?.key ?? '', cause(shown)));
  }

  /** As the file has it, with no enum applied. `inf` reads as `most`, and `-inf` and `nan` as the default. */
  raw(property: MappedProperty | undefined, zero: Plain, most: number = limits.magnitude): Plain {
    const node = this.node(property);
    if (!node) return this.defaultOf(property, zero);
    if (node.type === 'scalar' && node.value !== null) return node.value;
    if (node.type !== 'word' || !nonFinite.includes(node.value) || typeof zero !== 'number')
      throw this.mistyped(property, readingText.notPlain);
    const standIn = node.value === 'inf' ? most : this.defaultOf(property, zero);
    this.standIns.set(node.start, syncText.endless(property?.key ?? '', node.value, String(standIn)));
    return standIn;
  }

  number(property: MappedProperty | undefined, most?: number): number {
    const value = this.raw(property, 0, most);
    if (typeof value !== 'number') throw this.mistyped(property, valueMessages.notNumber);
    return value;
  }

  flag(property: MappedProperty | undefined): boolean {
    const value = this.raw(property, false);
    if (typeof value === 'string') throw this.mistyped(property, valueMessages.notYesOrNo);
    return Boolean(value);
  }

  /** Text, or our word for an enum's value: empty for "none", and undefined for a value that the mapping lacks. */
  word(property: MappedProperty | undefined): string | undefined {
    if (!property) return '';
    const value = this.raw(property, '');
    return wordFor(property, value) ?? (value === propertyDefaultOf(property, '') ? '' : undefined);
  }

  items(property: MappedProperty | undefined): readonly TresNode[] {
    const node = this.node(property);
    if (node && node.type !== 'list') throw this.mistyped(property, () => valueMessages.notList);
    return node?.items ?? [];
  }

  plainItems(property: MappedProperty | undefined): Plain[] {
    return this.items(property).map((item) => {
      if (item.type === 'scalar' && item.value !== null) return item.value;
      throw this.mistyped(property, readingText.notPlain);
    });
  }
}
