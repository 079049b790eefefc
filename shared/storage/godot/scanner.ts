import type { Text } from '../../base/text';
import { tresText } from './messages';
import { UnreadableSyntax } from './syntax';

const escapes: Partial<Record<string, string>> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };
const stringStop = /["\\]/g;
const lineEnd = /[\r\n]/g;
export const colour = /#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})\b/iy;

/** Moves through a file's characters. */
export class TresScanner {
  at: number;
  readonly hashComments: number[] = [];

  constructor(readonly source: string) {
    this.at = source.startsWith('\uFEFF') ? 1 : 0;
  }

  private find(pattern: RegExp): number {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source)?.index ?? this.source.length;
  }

  private startsColour(): boolean {
    colour.lastIndex = this.at;
    return colour.test(this.source);
  }

  /** The next character after spaces and comments; empty at the end. */
  peek(): string {
    for (;;) {
      const next = this.source.charAt(this.at);
      const isHashComment = next === '#' && !this.startsColour();
      if (isHashComment) this.hashComments.push(this.at);
      if (next === ';' || isHashComment) this.at = this.find(lineEnd);
      else if (next > '\0' && next <= ' ') this.at++;
      else return next;
    }
  }

  accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  /** `pattern` is sticky. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.source)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  unexpected(wanted: Text): UnreadableSyntax {
    if (this.peek() === '') return new UnreadableSyntax(this.source.trimEnd().length, tresText.cutShort(wanted));
    const found = this.source.slice(this.at, Math.min(this.find(lineEnd), this.at + 24));
    return new UnreadableSyntax(this.at, tresText.expected(wanted, found.replace(/\p{Cc}/gu, '\uFFFD')));
  }

  expect(character: string): void {
    if (!this.accept(character)) throw this.unexpected(tresText.character(character));
  }

  private escaped(): string {
    const letter = this.source.charAt(this.at++);
    if (letter !== 'u' && letter !== 'U') return escapes[letter] ?? letter;
    const code = parseInt(this.match(letter === 'u' ? /[\da-f]{4}/iy : /[\da-f]{6}/iy) ?? '', 16);
    if (code <= 0x10ffff) return String.fromCodePoint(code);
    throw new UnreadableSyntax(this.at - 2, tresText.badEscape);
  }

  /** From an opening quote. A raw line end inside reads as `\n`, however the file was checked out. */
  string(): string {
    const start = this.at++;
    let value = '';
    for (;;) {
      const stop = this.find(stringStop);
      if (stop >= this.source.length) throw new UnreadableSyntax(start, tresText.openString);
      value += this.source.slice(this.at, stop).replace(/\r\n?/g, '\n');
      this.at = stop + 1;
      if (this.source[stop] === '"') return value;
      value += this.escaped();
    }
  }
}
