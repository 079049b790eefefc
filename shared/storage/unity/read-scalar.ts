// Text as Unity writes it: plain, in either kind of quotes, and folded across lines at any indentation.
import { assetText } from './messages';
import type { YamlScalar } from './nodes';
import { isBreak, isSpace, type Scanner } from './scanner';

const escapes: Partial<Record<string, string>> = {
  '0': '\0',
  a: '\x07',
  b: '\b',
  t: '\t',
  '\t': '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  e: '\x1b',
  ' ': ' ',
  '"': '"',
  "'": "'",
  '/': '/',
  '\\': '\\',
  N: '\x85',
  _: '\xa0',
  L: '\u2028',
  P: '\u2029',
};
const codeEscape = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5}|0010[\da-fA-F]{4}))/y;
const whitespace = /[ \t\r\n]*/y;
const ordinary = /[^'"\\ \t\r\n]*/y;
const looksLikeField = /[\w<>]+:(?=\s|$)/y;

/** One line end reads as a space, and each further one as a line end. */
const folded = (breaks: number): string => (breaks === 1 ? ' ' : '\n'.repeat(breaks - 1));

function take(scanner: Scanner, pattern: RegExp): string {
  const found = scanner.peek(pattern)?.[0] ?? '';
  scanner.at += found.length;
  return found;
}

const countBreaks = (gap: string): number => gap.match(/\r\n?|\n/g)?.length ?? 0;

function readEscape(scanner: Scanner): string {
  const code = scanner.peek(codeEscape);
  if (code) {
    scanner.at += code[0].length;
    return String.fromCodePoint(parseInt(code[1] ?? code[2] ?? code[3] ?? '', 16));
  }
  scanner.at++;
  if (scanner.char === undefined) return '';
  if (isBreak(scanner.char)) return '\n'.repeat(countBreaks(take(scanner, whitespace)) - 1);
  const meant = escapes[scanner.char];
  if (meant === undefined) throw scanner.fault(assetText.badEscape(`\\${scanner.rest().slice(0, 5)}`));
  scanner.at++;
  return meant;
}

export function readQuoted(scanner: Scanner): YamlScalar {
  const start = scanner.at++;
  const quote = scanner.text.charAt(start);
  let text = '';
  for (;;) {
    text += take(scanner, ordinary);
    const { char } = scanner;
    if (char === undefined) throw scanner.fault(assetText.unclosed(quote), start);
    if (isSpace(char) || isBreak(char)) {
      const gap = take(scanner, whitespace);
      const breaks = countBreaks(gap);
      if (breaks > 0 && scanner.text.startsWith('--- !u!', scanner.at))
        throw scanner.fault(assetText.unclosed(quote), start);
      text += breaks > 0 ? folded(breaks) : gap;
    } else if (char === '\\' && quote === '"') text += readEscape(scanner);
    else {
      scanner.at++;
      if (char === quote && (quote === '"' || scanner.char !== "'")) break;
      if (char === quote) scanner.at++;
      text += char;
    }
  }
  return { kind: 'scalar', text, quoted: true, start, end: scanner.at };
}

/** Goes on for as long as lines are indented beyond `parent`, and stops at the next line that is not its own. */
export function readPlain(scanner: Scanner, parent: number): YamlScalar {
  const start = scanner.at;
  let text = '';
  for (;;) {
    const line = scanner.rest();
    let length = line.search(/[ \t]#|$/);
    while (isSpace(line[length - 1])) length--;
    text += line.slice(0, length);
    const end = (scanner.at += length);
    const breaks = scanner.finishLine();
    if (scanner.indent <= parent) return { kind: 'scalar', text, quoted: false, start, end };
    // Unity would have quoted such text, so this is a field that has slipped, and must not vanish into the one above.
    if (scanner.peek(looksLikeField)) throw scanner.fault(assetText.indentation);
    text += folded(breaks);
  }
}

const blockHeader = /([|>])([-+]?)[ \t]*(?=[\r\n])/y;
const nextLine = /(?:\r\n?|\n)( *)([^\r\n]*)/y;

/** Unity never writes `|` or `>` text, but reads it from those who edit by hand. Null if none starts here. */
export function readBlockText(scanner: Scanner, parent: number): YamlScalar | null {
  const header = scanner.peek(blockHeader);
  if (!header) return null;
  const start = scanner.at;
  let end = (scanner.at += header[0].length);
  let [text, breaks, margin] = ['', 0, 0];
  for (let line = scanner.peek(nextLine); line; line = scanner.peek(nextLine)) {
    const [whole, spaces = '', words = ''] = line;
    if (words && spaces.length <= parent) break;
    scanner.at += whole.length;
    breaks++;
    if (!words) continue;
    margin ||= spaces.length;
    if (text) text += header[1] === '|' ? '\n'.repeat(breaks) : folded(breaks);
    text += spaces.slice(margin) + words;
    [breaks, end] = [0, scanner.at];
  }
  return { kind: 'scalar', text: text && header[2] !== '-' ? `${text}\n` : text, quoted: true, start, end };
}
