// Fields and lists laid out by indentation. Each reader leaves the scanner on the next line that holds something.
import { assetText } from './messages';
import type { AssetNode, YamlMapping, Sequence } from './nodes';
import { readFlow } from './read-flow';
import { readBlockText, readPlain, readQuoted } from './read-scalar';
import { isSpace, type Scanner } from './scanner';

const keyPattern = /(?:'([^'\r\n]*)'|"([^"\r\n]*)"|(?!['"{[]|[-?]\s)([^\r\n]*?)):(?=[ \t\r\n]|$)/y;

function readInline(scanner: Scanner, parent: number, depth: number): AssetNode {
  const { char } = scanner;
  const closed =
    char === '{' || char === '['
      ? readFlow(scanner, depth)
      : char === '"' || char === "'"
        ? readQuoted(scanner)
        : readBlockText(scanner, parent);
  if (!closed) return readPlain(scanner, parent);
  scanner.finishLine();
  return closed;
}

function readNested(scanner: Scanner, parent: number, depth: number): AssetNode {
  if (scanner.atDash) return readList(scanner, depth);
  return scanner.peek(keyPattern) ? readMap(scanner, depth) : readInline(scanner, parent, depth);
}

/** What follows a colon or a dash. */
function readValue(scanner: Scanner, parent: number, depth: number, after: 'key' | 'dash'): AssetNode {
  const start = scanner.at + (isSpace(scanner.char) ? 1 : 0);
  scanner.skipSpaces();
  if (!scanner.atLineEnd) return (after === 'key' ? readInline : readNested)(scanner, parent, depth);
  scanner.skipBlank();
  // Unity does not indent a list beyond its key.
  const isOwn = scanner.indent > parent || (after === 'key' && scanner.indent === parent && scanner.atDash);
  return isOwn ? readNested(scanner, parent, depth) : { kind: 'scalar', text: '', quoted: false, start, end: start };
}

function readList(scanner: Scanner, depth: number): Sequence {
  scanner.assertDepth(depth);
  const { at: start, indent } = scanner;
  const [items, dashes]: [AssetNode[], number[]] = [[], []];
  while (scanner.indent === indent && scanner.atDash) {
    dashes.push(scanner.at++);
    items.push(readValue(scanner, indent, depth + 1, 'dash'));
  }
  if (scanner.indent > indent) throw scanner.fault(assetText.indentation);
  return { kind: 'list', flow: false, items, dashes, start, end: items.at(-1)?.end ?? start };
}

export function readMap(scanner: Scanner, depth: number): YamlMapping {
  scanner.assertDepth(depth);
  const { at: start, indent } = scanner;
  const entries: YamlMapping['entries'] = [];
  while (scanner.indent === indent) {
    scanner.assertIndentedWithSpaces();
    const key = scanner.peek(keyPattern);
    if (!key) throw scanner.fault(assetText.notAField(scanner.rest()));
    const lead = { start: scanner.at, end: (scanner.at += key[0].length) };
    entries.push([key[1] ?? key[2] ?? key[3]?.trimEnd() ?? '', readValue(scanner, indent, depth + 1, 'key'), lead]);
  }
  if (scanner.indent > indent) throw scanner.fault(assetText.indentation);
  return { kind: 'map', flow: false, entries, start, end: entries.at(-1)?.[1].end ?? start };
}
