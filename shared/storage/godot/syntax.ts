// A text resource as it stands in its file: every part knows its place, so that one can be replaced and the rest kept.
import type { Span } from '../../base/span';
import type { Text } from '../../base/text';

export type Scalar = null | boolean | number | string;

export type TresNode = Span &
  /** Numbers that JSON cannot hold (`inf`, 64-bit integers) and `#rrggbb` colours are `word`s, kept as written. */
  (
    | { type: 'scalar'; value: Scalar }
    | { type: 'word'; value: string }
    /** `[…]`, `Array[T]([…])`, `PackedStringArray(…)`, `Vector2(…)`. `inside` is what the brackets enclose. */
    | { type: 'list'; name: string; items: TresNode[]; inside: Span }
    /** `{…}`, `Dictionary[K, V]({…})`, `Object(Class, …)`. */
    | { type: 'dictionary'; entries: [TresNode, TresNode][]; inside: Span }
    | TresReference
  );

export interface TresReference {
  type: 'reference';
  to: 'ExtResource' | 'SubResource';
  id: string;
}

export interface Property extends Span {
  key: string;
  value: TresNode;
}

/** A `[heading]` and the properties under it. */
export interface TresSection extends Span {
  tag: string;
  attributes: ReadonlyMap<string, TresNode>;
  /** Of a key that is repeated, the last, as in Godot. */
  properties: ReadonlyMap<string, Property>;
}

export interface Tres {
  source: string;
  newline: string;
  /** Godot 3 writes `format=2`, with numbers for ids and spaces inside brackets. */
  isGodot3: boolean;
  sections: readonly TresSection[];
  heading: TresSection;
  main: TresSection;
  ExtResource: ReadonlyMap<string, TresSection>;
  SubResource: ReadonlyMap<string, TresSection>;
  references: readonly (Span & TresReference)[];
  /** Where `#` starts a comment. Godot knows only `;`, and takes such a line as part of the next key. */
  hashComments: readonly number[];
}

export class UnreadableSyntax extends Error {
  constructor(
    readonly offset: number,
    readonly text: Text,
  ) {
    super(text.en);
  }
}

export function attributeOf(section: TresSection | undefined, name: string): string | undefined {
  const node = section?.attributes.get(name);
  return node?.type === 'scalar' && node.value !== null ? String(node.value) : undefined;
}

export const referredSection = (tres: Tres, node: TresNode | undefined): TresSection | undefined =>
  node?.type === 'reference' ? tres[node.to].get(node.id) : undefined;

/** These sections, and all that they refer to at any remove. */
export function reachableSections(tres: Tres, from: readonly TresSection[] = [tres.main]): Set<TresSection> {
  const targets = new Map<TresSection, TresSection[]>();
  let holder = 0;
  for (const reference of tres.references) {
    while ((tres.sections[holder]?.end ?? Infinity) < reference.end) holder++;
    const [section, target] = [tres.sections[holder], referredSection(tres, reference)];
    if (section && target && !targets.get(section)?.push(target)) targets.set(section, [target]);
  }
  const found = new Set(from);
  for (const section of found) for (const target of targets.get(section) ?? []) found.add(target);
  return found;
}

/** The `res://` path of a section's script. */
export const scriptOf = (tres: Tres, section: TresSection): string | undefined =>
  attributeOf(referredSection(tres, section.properties.get('script')?.value), 'path');
