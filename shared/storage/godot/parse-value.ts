import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import { tresText } from './messages';
import { colour, TresScanner } from './scanner';
import { UnreadableSyntax, type Scalar, type TresNode, type TresReference } from './syntax';

const number = /-?\d+(?:\.\d*)?(?:e[+-]?\d+)?/iy;
export const identifier = /-?[A-Za-z_]\w*/y;
const constants = new Map<string, Scalar>(Object.entries({ true: true, false: false, null: null, nil: null }));
export const nonFinite = ['inf', '-inf', 'inf_neg', 'nan', '-nan'];

export class ValueParser extends TresScanner {
  readonly references: (Span & TresReference)[] = [];

  /** Reads items up to `close`, and returns the span between the brackets. A comma may follow the last. */
  private sequence(close: string, readItem: () => void): Span {
    const start = this.at;
    while (!this.accept(close)) {
      readItem();
      if (this.peek() !== close && !this.accept(',')) throw this.unexpected(tresText.commaOr(close));
    }
    return { start, end: this.at - 1 };
  }

  private list(start: number, name: string, close: string, depth: number): TresNode & { type: 'list' } {
    const items: TresNode[] = [];
    const inside = this.sequence(close, () => items.push(this.value(depth + 1)));
    return { type: 'list', name, items, inside, start, end: this.at };
  }

  private dictionary(start: number, close: string, depth: number): TresNode {
    const entries: [TresNode, TresNode][] = [];
    const inside = this.sequence(close, () => {
      const key = this.value(depth + 1);
      this.expect(':');
      entries.push([key, this.value(depth + 1)]);
    });
    return { type: 'dictionary', entries, inside, start, end: this.at };
  }

  private name(): string {
    this.peek();
    const name = this.match(identifier);
    if (name === undefined) throw this.unexpected(tresText.aType);
    return name;
  }

  /** `Array[T]([…])` or `Dictionary[K, V]({…})`, from after the `[`. */
  private typed(start: number, depth: number): TresNode {
    this.sequence(']', () => {
      this.peek();
      const [typeStart, name] = [this.at, this.name()];
      if (this.accept('(')) this.call(typeStart, name, depth + 1);
    });
    this.expect('(');
    if (!['[', '{'].includes(this.peek())) throw this.unexpected(tresText.character('['));
    const content = this.value(depth);
    this.expect(')');
    return { ...content, start, end: this.at };
  }

  /** From after the `(`. Any name is taken, since each version of Godot adds some. */
  private call(start: number, name: string, depth: number): TresNode {
    if (name === 'Object') {
      this.name();
      this.accept(',');
      return this.dictionary(start, ')', depth);
    }
    const list = this.list(start, name, ')', depth);
    if (name !== 'ExtResource' && name !== 'SubResource') return list;
    const [id] = list.items;
    if (id?.type !== 'scalar' || list.items.length > 1) throw new UnreadableSyntax(start, tresText.badReference(name));
    const reference = { type: 'reference', to: name, id: String(id.value), start, end: this.at } as const;
    this.references.push(reference);
    return reference;
  }

  private named(start: number, name: string, depth: number): TresNode {
    const value = constants.get(name);
    if (value !== undefined) return { type: 'scalar', value, start, end: this.at };
    if (nonFinite.includes(name)) return { type: 'word', value: name, start, end: this.at };
    if ((name === 'Array' || name === 'Dictionary') && this.accept('[')) return this.typed(start, depth);
    if (this.accept('(')) return this.call(start, name, depth);
    this.at = start;
    throw this.unexpected(tresText.aValue);
  }

  value(depth = 0): TresNode {
    const first = this.peek();
    const start = this.at;
    if (depth > limits.nesting) throw new UnreadableSyntax(start, tresText.tooDeep(limits.nesting));
    if (this.accept('[')) return this.list(start, '', ']', depth);
    if (this.accept('{')) return this.dictionary(start, '}', depth);
    if (first === '"' || this.match(/[&@^](?=")/y))
      return { type: 'scalar', value: this.string(), start, end: this.at };

    const digits = this.match(number);
    if (digits !== undefined) {
      const value = Number(digits) || 0;
      const fits = Number.isSafeInteger(value) || (Number.isFinite(value) && /[.e]/i.test(digits));
      return fits
        ? { type: 'scalar', value, start, end: this.at }
        : { type: 'word', value: digits, start, end: this.at };
    }
    const name = this.match(identifier);
    if (name !== undefined) return this.named(start, name, depth);
    const hex = this.match(colour);
    if (hex === undefined) throw this.unexpected(tresText.aValue);
    return { type: 'word', value: hex, start, end: this.at };
  }
}
