import type { Span } from '../../base/span';
import {
  isItems,
  padded,
  printResourceId,
  printTresValue,
  tresReferenceTo,
  tresString,
  type Printable,
  type Spelling,
  type TresNotation,
} from './print';
import { attributeOf, referredSection, type Property, type Tres, type TresNode, type TresSection } from './syntax';

/** Collects changes to a resource. `text()` is the file with these changes, and every other byte as it was. */
export class TresPatch {
  private readonly splices: (Span & { text: string })[] = [];
  private readonly added = { ExtResource: new Map<string, string>(), SubResource: new Map<string, string>() };
  private readonly removed = new Set<TresSection>();
  private readonly addedPaths = new Map<string, string>();

  /** A sub-resource must stand before what refers to it. */
  addsBefore: TresSection;

  constructor(readonly tres: Tres) {
    this.addsBefore = tres.main;
  }

  splice({ start, end }: Span, text: string): void {
    this.splices.push({ start, end, text });
  }

  sourceOf({ start, end }: Span): string {
    return this.tres.source.slice(start, end);
  }

  /** Past any comment that follows on the same line. */
  private endOfLine(offset: number): number {
    const rest = /[ \t]*(?:[;#][^\r\n]*)?/y;
    rest.lastIndex = offset;
    return rest.test(this.tres.source) ? rest.lastIndex : offset;
  }

  private spellingOf(node: TresNode | undefined): Spelling | undefined {
    if (node?.type === 'list') {
      return this.sourceOf(node).startsWith('Array[StringName') ? 'StringName' : this.spellingOf(node.items[0]);
    }
    const written = node ? this.sourceOf(node) : '';
    return written.startsWith('&') ? 'StringName' : /^-?\d+[.e]/.test(written) ? 'float' : undefined;
  }

  /** The new value is spelled as the old one was, and a list keeps its type. */
  replace(node: TresNode, value: Printable, spelling?: Spelling): void {
    if (node.type === 'list' && isItems(value)) {
      const items = value.map((item) => printTresValue(this.tres, item, this.spellingOf(node) ?? spelling));
      this.splices.push({ ...node.inside, text: padded(this.tres, items.join(', ')) });
    } else {
      const text = printTresValue(this.tres, value, this.spellingOf(node) ?? spelling);
      this.splices.push({ start: node.start, end: node.end, text });
    }
  }

  /** A key that is absent goes `after` another or else last, and so after `script`, without which Godot would drop it. */
  set(section: TresSection, key: string, value: Printable, spelling?: Spelling, after: Span = section): void {
    const property = section.properties.get(key);
    if (property) return this.replace(property.value, value, spelling);
    const at = this.endOfLine(after.end);
    this.splices.push({ start: at, end: at, text: this.tres.newline + this.line(key, value, spelling) });
  }

  unset({ start, end }: Property): void {
    const lineStart =
      start - (/\r?\n[ \t]*$/.exec(this.tres.source.slice(Math.max(0, start - 80), start))?.[0].length ?? 0);
    this.splice({ start: lineStart, end: this.endOfLine(end) }, '');
  }

  line(key: string, value: Printable, spelling?: Spelling): string {
    return `${/[^!-~]|[=";[\]]/.test(key) ? tresString(key) : key} = ${printTresValue(this.tres, value, spelling)}`;
  }

  private freeId(to: 'ExtResource' | 'SubResource', prefix: string): string {
    for (let number = 1; ; number++) {
      const id = `${this.tres.isGodot3 ? '' : prefix}${number}`;
      if (!this.tres[to].has(id) && !this.added[to].has(id)) return id;
    }
  }

  /** A reference to a file, which is declared if it is not yet. */
  external(type: string, path: string, uid?: string): TresNotation {
    const isIt = (each: TresSection): boolean =>
      attributeOf(each, 'path') === path && (uid === undefined || (attributeOf(each, 'uid') ?? uid) === uid);
    const [declared] = [...this.tres.ExtResource].find(([, each]) => isIt(each)) ?? [];
    let id = declared ?? this.addedPaths.get(path);
    if (id === undefined) {
      id = this.freeId('ExtResource', '');
      const names = Object.entries({ type, uid, path }).flatMap(([name, value]) =>
        value === undefined ? [] : `${name}=${tresString(value)}`,
      );
      if (this.tres.isGodot3) names.reverse();
      this.added.ExtResource.set(id, `[ext_resource ${names.join(' ')} id=${printResourceId(this.tres, id)}]`);
      this.addedPaths.set(path, id);
    }
    return tresReferenceTo(this.tres, 'ExtResource', id);
  }

  addSubResource(idPrefix: string, lines: readonly string[], type = 'Resource'): TresNotation {
    const id = this.freeId('SubResource', idPrefix);
    const heading = `[sub_resource type=${tresString(type)} id=${printResourceId(this.tres, id)}]`;
    this.added.SubResource.set(id, [heading, ...lines].join(this.tres.newline));
    return tresReferenceTo(this.tres, 'SubResource', id);
  }

  remove(section: TresSection): void {
    this.removed.add(section);
  }

  /** These references are going. What only they refer to goes with them. */
  release(references: readonly TresNode[]): void {
    const going = new Set<Span>(references);
    const kept = new Set(
      this.tres.references.flatMap((each) => (going.has(each) ? [] : [referredSection(this.tres, each)])),
    );
    for (const section of references.map((each) => referredSection(this.tres, each))) {
      if (section && !kept.has(section)) this.removed.add(section);
    }
  }

  private sectionSplices(): (Span & { text: string })[] {
    const { sections, heading, newline, source } = this.tres;
    const insertion = (at: number, text: string) => ({ start: at, end: at, text });
    const lastExternal = sections.findLast((each) => each.tag === 'ext_resource' && !this.removed.has(each));
    const externals = [...this.added.ExtResource.values()].map((line) => newline + line).join('');
    const steps = heading.attributes.get('load_steps');
    const growth = this.added.ExtResource.size + this.added.SubResource.size - this.removed.size;
    return [
      insertion(
        this.endOfLine((lastExternal ?? heading).end),
        lastExternal || !externals ? externals : newline + externals,
      ),
      insertion(
        this.addsBefore.start,
        [...this.added.SubResource.values()].map((text) => text + newline + newline).join(''),
      ),
      // A sub-resource goes with the blank line before it.
      ...[...this.removed].map(({ tag, start, end }) => ({
        start: Math.max(source.slice(0, start).trimEnd().length, tag === 'ext_resource' ? start - newline.length : 0),
        end: this.endOfLine(end),
        text: '',
      })),
      ...(steps && growth !== 0
        ? [{ start: steps.start, end: steps.end, text: String(sections.length - 1 + growth) }]
        : []),
    ];
  }

  text(): string {
    const inOrder = [...this.splices, ...this.sectionSplices()].sort((a, b) => a.start - b.start || a.end - b.end);
    let [result, at] = ['', 0];
    for (const { start, end, text } of inOrder) {
      result += this.tres.source.slice(at, start) + text;
      at = Math.max(at, end);
    }
    return result + this.tres.source.slice(at);
  }
}
