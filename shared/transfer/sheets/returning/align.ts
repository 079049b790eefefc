// Lays a sheet over the versions that it may have been made from, and finds the one that it was.
import { isBuiltIn } from '../../../schema/kind';
import type { Row, Sheet } from '../grid';
import { loosely, saysId } from '../layout';
import { cellDigest, rowsOfSnapshot, type SheetSnapshot, type SnapshotRow } from './snapshot';

/** A table as it was exported, or as that export stood when it was last imported. */
export interface SheetVersion {
  snapshot: SheetSnapshot;
  /** Stands for the export, and is the same in the versions that came of it. */
  origin: string;
  hasReturned?: boolean;
  /** Of the file that it was saved in. */
  name?: string;
  path?: string;
}

export interface AlignedRow {
  row: Row;
  /** By the snapshot's columns. Undefined where the sheet has no such cell. */
  cells: readonly (string | undefined)[];
  base?: SnapshotRow;
}

export interface Alignment {
  version: SheetVersion;
  headerLine: number;
  /** Where each of the snapshot's columns now stands, or -1. */
  places: readonly number[];
  rows: AlignedRow[];
  /** The rows that the sheet no longer has. */
  gone: SnapshotRow[];
  /** How many cells and rows differ, and how many cells do not. */
  distance: number;
  same: number;
}

const mostTitleRows = 50;

function placesIn({ cells }: Row, { headers }: SheetSnapshot): number[] {
  const free: (string | undefined)[] = cells.map(loosely);
  return headers.map((header) => {
    const at = free.indexOf(loosely(header));
    if (at >= 0) free[at] = undefined;
    return at;
  });
}

const countPlaced = (places: readonly number[]): number => places.filter((at) => at >= 0).length;

/** Of the columns that tell rows apart, best first. */
export function namingColumns({ keys, headers, title }: SheetSnapshot): number[] {
  return [...new Set([keys.indexOf('id'), headers.findIndex(saysId), keys.indexOf(title)])].filter((at) => at >= 0);
}

const sameCells = (cells: AlignedRow['cells'], base: SnapshotRow): number =>
  cells.filter((cell, at) => cell && cell === base.cells[at]).length;

/** Pairs the rows that `wordOf` gives one word. Of several rows with one record's word, the nearest is that record. */
function pairBy(
  rows: readonly AlignedRow[],
  free: Set<SnapshotRow>,
  wordOf: (cells: AlignedRow['cells']) => string | undefined,
): void {
  const open = rows.filter(({ base }) => !base);
  if (open.length === 0) return;
  const bases = new Map<string, SnapshotRow | null>();
  for (const base of free) {
    const word = wordOf(base.cells);
    if (word) bases.set(word, bases.has(word) ? null : base);
  }
  const nearest = new Map<SnapshotRow, AlignedRow>();
  for (const row of open) {
    const base = bases.get(wordOf(row.cells) ?? '');
    const rival = base && nearest.get(base);
    if (base && (!rival || sameCells(row.cells, base) > sameCells(rival.cells, base))) nearest.set(base, row);
  }
  for (const [base, row] of nearest) {
    row.base = base;
    free.delete(base);
  }
}

function align(sheet: Sheet, version: SheetVersion, digestsOf: (row: Row) => string[]): Alignment | undefined {
  const { snapshot } = version;
  const headings = sheet.rows.slice(0, mostTitleRows).map((row) => ({ row, places: placesIn(row, snapshot) }));
  const [heading] = headings.sort((a, b) => countPlaced(b.places) - countPlaced(a.places));
  const naming = namingColumns(snapshot).filter((at) => (heading?.places[at] ?? -1) >= 0);
  if (!heading || naming.length === 0) return undefined;
  const { places } = heading;
  const rows = sheet.rows
    .filter(({ line, passedOver }) => line > heading.row.line && !passedOver)
    .map((row): AlignedRow => {
      const digests = digestsOf(row);
      // A short line of CSV says nothing of the columns that it lacks.
      const cells = places.map((at) => (at < 0 ? undefined : (digests[at] ?? (sheet.aligned ? '' : undefined))));
      return { row, cells };
    });

  const free = new Set(rowsOfSnapshot(snapshot));
  const isPresent = (_: unknown, at: number): boolean => (places[at] ?? -1) >= 0;
  const [first = 0] = naming;
  pairBy(rows, free, (cells) => cells[first]);
  if (snapshot.isText) {
    // A spreadsheet program takes the zeros off an id such as 007.
    const words = new Map([...free].map((base) => [base.cells[first], base]));
    for (const item of rows.filter(({ base }) => !base)) {
      const written = item.row.cells[places[first] ?? -1] ?? '';
      const padded = /^\d{1,15}$/.test(written)
        ? Array.from({ length: 12 }, (_, zeros) => '0'.repeat(zeros + 1) + written)
        : [];
      item.base = padded.map((word) => words.get(cellDigest(word))).find((base) => base && free.delete(base));
    }
  }
  // A row with another id is another record, except where an import would take it for its namesake.
  const mayGoByName = rows.filter(({ cells }) => !cells[first] || isBuiltIn(snapshot.kind));
  for (const at of naming)
    pairBy(mayGoByName, free, (cells) => cells[at] && `${cells[at]} ${cells[snapshot.folderAt ?? -1]}`);
  pairBy(rows, free, (cells) => cells.filter(isPresent).join());
  // A row that was renamed is known by the rest of its cells, if those are enough to tell.
  pairBy(rows, free, (cells) => {
    const rest = cells.filter((_, at) => isPresent(_, at) && at !== first);
    return !snapshot.keys.includes('id') && rest.filter(Boolean).length > 2 ? rest.join() : undefined;
  });

  let [distance, same] = [free.size, 0];
  for (const { cells, base } of rows) {
    distance += base ? cells.filter((cell, at) => cell !== undefined && cell !== base.cells[at]).length : 1;
    same += base ? sameCells(cells, base) : 0;
  }
  return { version, headerLine: heading.row.line, places, rows, gone: [...free], distance, same };
}

/** A few columns or rows that someone wrote out are meant as they stand, even if an export once said the same. */
function isMadeFrom({ places, rows, gone, same }: Alignment, isCarried: boolean): boolean {
  const [columns, found] = [countPlaced(places), rows.filter(({ base }) => base)];
  const filled = found.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0);
  if (isCarried) return found.length > 0 ? same * 3 > filled || columns * 2 > places.length : columns === places.length;
  const isWide = columns * 2 > places.length || (columns > 2 && found.length > gone.length);
  return isWide && found.length > 0 && (same * 2 > filled || columns === places.length);
}

/** Browsers number a second download. */
const plainName = (name = ''): string => name.toLowerCase().replace(/^.*[\\/]| ?\(\d+\)(?=\.\w+$)|\.\w+$/g, '');

const extensionOf = (name = ''): string | undefined => /\.\w+$/.exec(name)?.[0].toLowerCase();

export interface Ancestry {
  best: Alignment;
  /** The versions that it could as well have been made from. */
  rivals: Alignment[];
}

/**
 * The nearest version by content. The latest that was saved under the file's name settles a tie, and is otherwise a
 * rival. `versions` are oldest first, and `isCarried` if the workbook itself named them.
 */
export function ancestryOf(
  sheet: Sheet,
  versions: readonly SheetVersion[],
  { isCarried, path }: { isCarried: boolean; path?: string },
): Ancestry | undefined {
  const digests = new Map<Row, string[]>();
  const digestsOf = (row: Row): string[] =>
    digests.get(row) ?? digests.set(row, row.cells.map(cellDigest)).get(row) ?? [];
  let fitting = versions
    .flatMap((version) => align(sheet, version, digestsOf) ?? [])
    .filter((alignment) => isMadeFrom(alignment, isCarried));
  // Two tables may have the same columns.
  const [most] = fitting.toSorted((a, b) => b.same - a.same);
  fitting = fitting.filter(({ version }) => version.snapshot.kind === most?.version.snapshot.kind);
  const namesakes = fitting.filter(({ version }) => plainName(version.name) === plainName(sheet.place.file));
  // A CSV file and a workbook of one name each go their own way, though either may have been saved as the other.
  const own = namesakes.findLast(({ version }) => extensionOf(version.name) === extensionOf(sheet.place.file));
  const named = namesakes.at(-1);
  if (path !== undefined && own?.version.path === path && !own.version.hasReturned) {
    // This very file was exported anew, so the exports that have already come back are done with.
    const done = new Set(versions.flatMap(({ origin, hasReturned }) => (hasReturned ? origin : [])));
    fitting = fitting.filter((other) => other === own || !done.has(other.version.origin));
  }
  const least = Math.min(...fitting.map(({ distance }) => distance));
  const nearest = fitting.filter(({ distance }) => distance === least);
  const settled = [own, named].find((each) => each && nearest.includes(each));
  if (settled) return { best: settled, rivals: [] };
  const best = nearest.pop();
  return best && { best, rivals: named ? [...nearest, named] : nearest };
}
