// A game's CSV file as it is written, so that one cell can be replaced and the rest kept.
import type { Place } from '../../base/json/read';
import type { Text } from '../../base/text';
import { gameMessages as messages } from './messages';

export interface SheetRow {
  /** Each as it is written, with its quotes. */
  cells: string[];
  /** Its line end, and the empty lines after it. */
  end: string;
  /** All of it, unless it has been changed since it was read. */
  text?: string;
}

export interface SheetText {
  /** A BOM, and the lines above the headers. */
  start: string;
  separator: string;
  /** The headers' is the first. */
  rows: SheetRow[];
  fault?: Place & { message: Text };
}

/** Of the lines that may stand above the headers. */
const mostAbove = 20;

/** `#id,name` is a line of headers. */
const isComment = (line: string): boolean => /^(?:#(?![\p{L}_,;\t])|\/\/)/u.test(line);

/** How many rows are a title, comments or Excel's `sep=`. */
function countAboveHeaders(rows: readonly SheetRow[]): number {
  const width = rows.at(-1)?.cells.length ?? 0;
  const at = rows.slice(0, mostAbove).findIndex(({ cells }) => {
    const isTitle = cells.filter((cell) => cell.trim() !== '').length < 2 && (cells.length === 1 || width > 2);
    return !isTitle && cells[0] !== 'sep=' && !(isComment(cells[0] ?? '') && cells.length !== width);
  });
  return Math.max(at, 0);
}

function separatorOf(source: string): string {
  const lines = source.replace(/"[^"]*"/g, '').split(/[\r\n]+/, mostAbove);
  const parted = lines.filter((each) => /[,;\t]/.test(each));
  const line = parted.find((each) => !isComment(each)) ?? parted[0] ?? '';
  return [',', ';', '\t'].reduce((best, each) => (line.split(each).length > line.split(best).length ? each : best));
}

function quotedEnd(source: string, opening: number): number {
  let at = source.indexOf('"', opening + 1);
  while (at >= 0 && source[at + 1] === '"') at = source.indexOf('"', at + 2);
  return at;
}

/** An edit reads a file as it was at first, as it is, and as it will be, each several times. */
const recent = new Map<string, Split>();

/** `lines` are all its rows, those above the headers too, each with its text. */
type Split = SheetText & { lines: readonly Line[] };
type Line = SheetRow & { text: string };

/** The result is shared, and must not be changed. A row that the last version of the file had is the same object. */
export function readSheetText(source: string): SheetText {
  const sheet = recent.get(source) ?? split(source);
  recent.delete(source);
  recent.set(source, sheet);
  for (const old of [...recent.keys()].slice(0, -3)) recent.delete(old);
  return sheet;
}

/** Whether reading on from `at` would give just this line. */
function standsAt(source: string, at: number, line: Line | undefined): boolean {
  if (!line || !source.startsWith(line.text, at)) return false;
  const next = source[at + line.text.length];
  return next === undefined || (line.end !== '' && next !== '\r' && next !== '\n');
}

function split(source: string): Split {
  const start = /^\ufeff?[\r\n]*/.exec(source)?.[0] ?? '';
  const separator = separatorOf(source.slice(start.length, 100_000));
  const rows: Line[] = [];
  const broken = (offset: number, message: Text): Split => {
    const lines = source.slice(0, offset).split(/\r\n?|\n/);
    return {
      start,
      separator,
      rows: [],
      lines: [],
      fault: { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message },
    };
  };
  const marker = /^<{7} /m.exec(source);
  if (marker) return broken(marker.index, messages.conflictMarkers);

  const [bare, lineEnds] = [new RegExp(`[^${separator}\r\n]*`, 'y'), /[\r\n]*/y];
  const matchAt = (pattern: RegExp, at: number): string => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0] ?? '';
  };
  const isKin = (other: Split): boolean =>
    other.separator === separator && standsAt(source, start.length, other.lines[0]);
  const earlier = [...recent.values()].findLast(isKin)?.lines ?? [];
  // How far the rows have moved, as one is added or deleted. None is taken twice, though two may read alike.
  let [shift, taken] = [0, -1];
  for (let at = start.length; at < source.length;) {
    const [from, place] = [at, rows.length + shift];
    const step = [0, 1, -1].find((each) => place + each > taken && standsAt(source, from, earlier[place + each]));
    const known = step === undefined ? undefined : earlier[place + step];
    if (known) {
      taken = place + (step ?? 0);
      shift = taken - rows.length;
      rows.push(known);
      at += known.text.length;
      continue;
    }
    const cells: string[] = [];
    for (; ; at++) {
      let cell = matchAt(bare, at);
      if (cell.trimStart().startsWith('"')) {
        const closing = quotedEnd(source, source.indexOf('"', at));
        const after = closing < 0 ? undefined : matchAt(bare, closing + 1);
        if (after?.trim() === '') cell = source.slice(at, closing + 1) + after;
        // Otherwise it is text that merely starts with a quotation, such as `"Ace" of spades`.
        else if (closing < 0 || closing >= at + cell.length) return broken(at, messages.unclosedQuote);
      }
      cells.push(cell);
      at += cell.length;
      if (source[at] !== separator) break;
    }
    const end = matchAt(lineEnds, at);
    at += end.length;
    rows.push({ cells, end, text: source.slice(from, at) });
  }
  const above = rows.slice(0, countAboveHeaders(rows));
  return {
    start: printSheetText({ start, separator, rows: above }),
    separator,
    rows: rows.slice(above.length),
    lines: rows,
  };
}

export const printSheetText = ({ start, separator, rows }: SheetText): string =>
  start + rows.map(({ cells, end, text }) => text ?? cells.join(separator) + end).join('');

export function isQuoted(cell: string): boolean {
  const inner = cell.trim();
  return inner.startsWith('"') && quotedEnd(inner, 0) === inner.length - 1;
}

export const cellText = (cell = ''): string =>
  isQuoted(cell) ? cell.trim().slice(1, -1).replaceAll('""', '"').replace(/\r\n/g, '\n') : cell;

/** In quotes if it needs them, or if `like` has them. */
export function writeCell(text: string, like: string, separator: string, newline: string): string {
  const needsQuotes = /["\r\n]/.test(text) || text.includes(separator) || isQuoted(like);
  const breaks = like.includes('\n') ? (like.includes('\r\n') ? '\r\n' : '\n') : newline;
  return needsQuotes ? `"${text.replaceAll('"', '""').replaceAll('\n', breaks)}"` : text;
}
