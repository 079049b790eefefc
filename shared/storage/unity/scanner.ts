import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import { assetText } from './messages';
import { faultAt, type AssetFault, type AssetSource } from './nodes';

export const isBreak = (char: string | undefined): boolean => char === '\n' || char === '\r';
export const isSpace = (char: string | undefined): boolean => char === ' ' || char === '\t';
export const isGap = (char: string | undefined): boolean => char === undefined || isSpace(char) || isBreak(char);

const restOfLine = /[^\r\n]*/y;

/** A position in an asset's text. */
export class Scanner {
  readonly text: string;
  at: number;
  private lineStart: number;

  constructor(private readonly source: AssetSource) {
    this.text = source.text;
    this.at = this.lineStart = this.text.startsWith('\ufeff') ? 1 : 0;
  }

  get char(): string | undefined {
    return this.text[this.at];
  }

  /** The column, or −1 where an object ends: at the next one's header, or the end of the file. */
  get indent(): number {
    const column = this.at - this.lineStart;
    return this.char === undefined || (column === 0 && this.text.startsWith('---', this.at)) ? -1 : column;
  }

  get atLineEnd(): boolean {
    return this.char === undefined || isBreak(this.char) || (this.char === '#' && isGap(this.text[this.at - 1]));
  }

  get atDash(): boolean {
    return this.char === '-' && isGap(this.text[this.at + 1]);
  }

  rest(): string {
    return this.peek(restOfLine)?.[0] ?? '';
  }

  /** `pattern` is sticky. */
  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  skipSpaces(): void {
    while (isSpace(this.char)) this.at++;
  }

  /** Moves past spaces, comments and line ends, and counts the line ends. */
  skipBlank(): number {
    let breaks = 0;
    for (this.skipSpaces(); this.char === '#' || isBreak(this.char); this.skipSpaces()) {
      if (this.char === '#') this.at += this.rest().length;
      else {
        this.at += this.text.startsWith('\r\n', this.at) ? 2 : 1;
        this.lineStart = this.at;
        breaks++;
      }
    }
    return breaks;
  }

  /** Goes on to the next line that holds something. Nothing but a comment may be left on this one. */
  finishLine(): number {
    this.skipSpaces();
    if (!this.atLineEnd) throw this.fault(assetText.trailing(this.rest()));
    return this.skipBlank();
  }

  assertIndentedWithSpaces(): void {
    if (this.text.slice(this.lineStart, this.at).includes('\t')) throw this.fault(assetText.tab);
  }

  assertDepth(depth: number): void {
    if (depth > limits.nesting) throw this.fault(assetText.tooDeep(limits.nesting));
  }

  fault(reason: Text, offset = this.at): AssetFault {
    return faultAt(this.source, offset, reason);
  }
}
