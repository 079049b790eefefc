// A sheet as people lay it out, with titles, comments and perhaps several tables, as blocks of headers and rows.
import { fileStem } from '../../../base/paths';
import type { Text } from '../../../base/text';
import { isFigure, isTypeRow, typeNamedBy } from '../../../storage/sheet/type-row';
import type { SourcePlace } from '../../import/reading';
import type { Correction, Corrections } from '../../import/sheet-reading';
import { placeText } from '../../import/words';
import type { Known } from '../columns';
import type { Row, Sheet } from '../grid';
import { filledIn, findHeaders, hasFigures, headerScore, headerTexts, isFilled, isMarked } from './header-rows';
import { reasons } from './reasons';

export interface Block extends Pick<Sheet, 'merges' | 'exported'> {
  key: string;
  /** Of its headers. */
  place: SourcePlace;
  /** What the sheet, or else the file, is called. */
  title: string;
  headers: readonly string[];
  headerRows: readonly Row[];
  /** The column types that a row of the sheet asks for. */
  types?: readonly (string | undefined)[];
  /** Those that hold records. */
  rows: readonly Row[];
  passed: ReadonlyMap<Row, Text>;
  /** A short row then says nothing of the columns that it lacks. Otherwise they are empty. */
  mayBeCutShort?: boolean;
  correction: Correction;
}

export const cellsUnder = ({ rows }: Block, at: number): string[] =>
  rows.map(({ cells, errors }) => (errors?.includes(at) ? '' : (cells[at] ?? '')));

/** What messages call a column. */
export const headerAt = ({ headers }: Block, at: number): string => headers[at] || `Column ${at + 1}`;

/** A word such as Total, and nothing but numbers after it. */
function isTotal({ cells }: Row): boolean {
  const [label = '', ...figures] = cells.map((cell) => cell.trim()).filter((cell) => cell !== '');
  const isLabel = /^(?:(?:grand |sub)?totals?|sum|average|합계|총계|소계|총합|평균):?$/i.test(label);
  return isLabel && figures.every((cell) => /^[\d.,%-]+$/.test(cell));
}

/** Nothing but words such as `kg`, over the numbers of the next row. */
const isUnits = ({ cells }: Row, next: Row | undefined): boolean =>
  !isFilled(cells[0]) &&
  isFilled(next?.cells[0]) &&
  cells.every((cell, at) => !isFilled(cell) || (/^\D{1,8}$/.test(cell) && isFigure(next.cells[at])));

/** `#12` is a number and `#ff0000` a colour. */
const startsAsComment = ({ cells: [first = ''] }: Row): boolean => /^\s*(?:\/\/|#(?!\d|[\da-f]{6}\s*$))/i.test(first);

/** The sheet's rows, cut where headers start again after a gap or a title. */
function segmentsOf(rows: readonly Row[], known: Known): Row[][] {
  const [first] = findHeaders(rows, known).slice(-1);
  const starts = [0];
  let header = first;
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    if (!header || !above || above.line <= header.line || isMarked(row) || hasFigures(row)) return;
    const followsTitle = filledIn(above) === 1 && filledIn(header) > 1;
    const isSetApart = followsTitle || row.line > above.line + 1 || row.cells[0] === header.cells[0];
    if (!isSetApart || headerScore(row, known) <= Math.max(1, filledIn(row) / 2)) return;
    starts.push(followsTitle ? index - 1 : index);
    header = row;
  });
  return starts.map((start, at) => rows.slice(start, starts[at + 1]));
}

/** Why each row that holds no record is passed over. */
function passedRows(rows: readonly Row[], headers: readonly Row[], sheet: Sheet, known: Known): Map<Row, Text> {
  const header = headers.at(-1);
  const passed = new Map<Row, Text>();
  const body = rows.filter(({ line }) => line > (header?.line ?? 0));
  const typesAt = body.slice(0, 3).findIndex(isTypeRow);
  const isMostly = body.every(startsAsComment) && !(header && isMarked(header));
  const spanning = new Set(sheet.merges?.flatMap(({ line, columns }) => (columns > 1 ? line : [])));
  const isCaption = (row: Row): boolean =>
    filledIn(row) === 1 &&
    (header?.cells.length ?? 0) > 2 &&
    (spanning.has(row.line) || /^\s*(?:[-=—*]{2}|[■□▶▼◆●※]|[[<【].*[\]>】]\s*$)/.test(row.cells.find(isFilled) ?? ''));
  const whyOf = (row: Row, index: number): Text | undefined => {
    if (row.passedOver || typeof row.id === 'string') return row.passedOver;
    if (index === typesAt) return reasons.typeRow;
    if (startsAsComment(row) && !isMostly) return reasons.comment;
    const describes =
      index < typesAt || (index === 0 && header && headerScore(row, known) > Math.max(1, filledIn(row) / 2));
    const isRepeat = header && filledIn(row) > 1 && row.cells.every((cell, at) => cell === (header.cells[at] ?? ''));
    const saysWhere =
      index < 4 && filledIn(row) > 1 && row.cells.every((cell) => /^(?:client|server|both|all|)$/i.test(cell));
    if (index === 0 && isUnits(row, body[1])) return reasons.aboutColumns;
    if ((describes && !hasFigures(row)) || isRepeat || saysWhere) return reasons.aboutColumns;
    return isCaption(row) ? reasons.caption : undefined;
  };
  for (const row of rows.slice(0, rows.length - body.length))
    if (!headers.includes(row)) passed.set(row, isTypeRow(row) ? reasons.typeRow : reasons.aboveHeader);
  body.forEach((row, index) => {
    const why = whyOf(row, index);
    if (why) passed.set(row, why);
  });
  for (const row of body.slice(1).reverse()) {
    if (!isTotal(row) || typeof row.id === 'string') break;
    passed.set(row, reasons.totals);
  }
  return passed;
}

/** "Sheet1" says nothing of what a sheet holds. */
const titleOf = ({ file, sheet }: SourcePlace): string =>
  (sheet === undefined || /^(?:sheet|시트|tabelle|feuil|hoja) ?1?$/i.test(sheet) ? fileStem(file) : sheet).normalize(
    'NFC',
  );

export function blocksOf(sheet: Sheet, known: Known, corrections: Corrections = {}): Block[] {
  const { place, aligned, merges = [], exported } = sheet;
  return (exported ? [sheet.rows] : segmentsOf(sheet.rows, known)).map((all, index) => {
    const key = placeText(place) + (index === 0 ? '' : ` #${index + 1}`);
    const correction = (Object.hasOwn(corrections, key) && corrections[key]) || {};
    const lines = correction.headerLines ?? (exported && [exported.line]);
    const headerRows = lines ? all.filter(({ line }) => lines.includes(line)) : findHeaders(all, known);
    const passed = passedRows(all, headerRows, sheet, known);
    for (const row of all) {
      const isTicked = correction.rows?.[row.line];
      if (isTicked) passed.delete(row);
      else if (isTicked === false && !passed.has(row) && !headerRows.includes(row)) passed.set(row, reasons.unticked);
    }
    const rows = all.filter((row) => !passed.has(row) && !headerRows.includes(row));
    const spanned = aligned || headerRows.length === 0 ? [...headerRows, ...rows] : headerRows;
    const width = spanned.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const headerMerges = merges.filter(({ line }) => headerRows.some((row) => row.line === line));
    const headers = headerTexts(headerRows, width, headerMerges);
    const hasMarks = headerRows.some(isMarked);
    return {
      key,
      place: { ...place, line: (headerRows[0] ?? all[0])?.line },
      title: titleOf(place),
      headers: hasMarks ? headers.with(0, '') : headers,
      headerRows,
      types: [...passed].find(([, why]) => why === reasons.typeRow)?.[0].cells.map(typeNamedBy),
      rows,
      passed,
      mayBeCutShort: !aligned,
      merges,
      exported,
      correction,
    };
  });
}

/** For a format that knows its header row. */
export const plainBlock = (place: SourcePlace, headers: readonly string[], rows: readonly Row[]): Block => ({
  key: placeText(place),
  place,
  title: titleOf(place),
  headers,
  headerRows: [{ line: place.line ?? 1, cells: headers }],
  rows,
  passed: new Map(),
  correction: {},
});
