// `{x: 1.5, y: 1}` and `[]`, which may wrap onto further lines.
import { assetText } from './messages';
import type { AssetNode, YamlMapping, YamlScalar, Sequence } from './nodes';
import { readQuoted } from './read-scalar';
import { isGap, type Scanner } from './scanner';

const unwrapped = (lines: string): string =>
  lines
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(' ');

function readWord(scanner: Scanner, isKey: boolean): YamlScalar {
  if (scanner.char === '"' || scanner.char === "'") return readQuoted(scanner);
  const start = scanner.at;
  let end = start;
  for (let char = scanner.char; char !== undefined && !',{}[]'.includes(char); char = scanner.char) {
    if (char === ':' && (isKey || isGap(scanner.text[scanner.at + 1]))) break;
    scanner.at++;
    if (!isGap(char)) end = scanner.at;
  }
  const written = scanner.text.slice(start, end);
  const text = written.includes('\n') || written.includes('\r') ? unwrapped(written) : written;
  return { kind: 'scalar', text, quoted: false, start, end };
}

const readValue = (scanner: Scanner, depth: number): AssetNode =>
  scanner.char === '{' || scanner.char === '[' ? readFlow(scanner, depth + 1) : readWord(scanner, false);

export function readFlow(scanner: Scanner, depth: number): YamlMapping | Sequence {
  scanner.assertDepth(depth);
  const start = scanner.at++;
  const opener = scanner.text.charAt(start);
  const closer = opener === '{' ? '}' : ']';
  const entries: YamlMapping['entries'] = [];
  const items: AssetNode[] = [];
  const pass = (mark: string): boolean => {
    scanner.skipBlank();
    if (scanner.char !== mark) return false;
    scanner.at++;
    scanner.skipBlank();
    return true;
  };

  scanner.skipBlank();
  while (scanner.char !== closer) {
    if (opener === '[') items.push(readValue(scanner, depth));
    else {
      const key = readWord(scanner, true);
      if (!pass(':')) {
        const isCut = scanner.char === undefined;
        throw scanner.fault(
          isCut ? assetText.unclosed(opener) : assetText.notAField(key.text),
          isCut ? start : key.start,
        );
      }
      entries.push([key.text, readValue(scanner, depth), { start: key.start, end: key.end + 1 }]);
    }
    if (!pass(',') && scanner.char !== closer) throw scanner.fault(assetText.unclosed(opener), start);
  }
  const end = ++scanner.at;
  return opener === '{'
    ? { kind: 'map', entries, flow: true, start, end }
    : { kind: 'list', items, dashes: [], flow: true, start, end };
}
