// A CSV file that the game itself loads, as a table.
import { foldId } from '../../base/ids';
import { printInline } from '../../base/json/print';
import { own, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { remembering } from '../../base/remember';
import { underGame } from '../../base/paths';
import { verbatim } from '../../base/text';
import { defaultOf, isText, type Column, type Shape } from '../../schema/column';
import { reject } from '../../schema/column-type';
import { commonColumns } from '../../schema/tables/role';
import { isTypeRow, typeNamedBy } from '../sheet/type-row';
import type { Game, GameSheetLayout } from './catalog';
import { faultInChanged } from './lenient';
import { gameMessages as messages } from './messages';
import { cellText, printSheetText, readSheetText, writeCell, type SheetRow } from './sheet-text';
import { claimKey, type GameSource } from './source';

/** No leading zeros, and no more digits than a number keeps. */
const isNumeral = (word: string): boolean =>
  /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(word) && word.replace(/^[-0.]+|\./g, '').length <= 15;
const isTruth = (word: string): boolean => /^(?:true|false)$/i.test(word);

/** The game does the reading, so nothing is taken for more than a number or a truth. `declared` holds if the cells fit it. */
function shapeOf(cells: readonly string[], declared?: string): Shape {
  const words = cells.map((cell) => cell.trim()).filter((word) => word !== '');
  if (words.length === 0 && (declared === 'whole' || declared === 'decimal' || declared === 'boolean'))
    return { type: declared };
  const mayBeValues = words.length > 0 && declared !== 'text';
  if (mayBeValues && words.every(isNumeral))
    return { type: declared === 'decimal' || words.some((word) => word.includes('.')) ? 'decimal' : 'whole' };
  if (mayBeValues && words.every(isTruth)) return { type: 'boolean' };
  return { type: words.some((word) => word.includes('\n') || word.length > 120) ? 'longText' : 'text' };
}

/** A row of separators alone is a spreadsheet's leftover, and no record. */
const isFilled = ({ cells }: SheetRow): boolean => cells.some((cell) => cellText(cell).trim() !== '');

/** A row of types under the headers is no record either. */
function partsOfSheet([head, ...body]: readonly SheetRow[]) {
  const filled = body.filter(isFilled);
  const cells = filled[0]?.cells.map((cell) => cellText(cell)) ?? [];
  return isTypeRow({ cells })
    ? { head, types: cells.map(typeNamedBy), rows: filled.slice(1) }
    : { head, types: [], rows: filled };
}

/** Null for a file with no headers, or one that cannot be read. */
export function layoutOf(source: string): GameSheetLayout | null {
  const { head, types, rows } = partsOfSheet(readSheetText(source).rows);
  // A cell with no header above it is shown too.
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell.trim() !== '') + 1),
    head?.cells.length ?? 0,
  );
  if (!head || width > limits.columns) return null;
  const headers = Array.from({ length: width }, (_, at) => cellText(head.cells[at]).trim());
  const columns = headers.map((_, at) => rows.map(({ cells }) => cellText(cells[at])));
  const distinct = (at: number): number => new Set(columns[at]?.map((cell) => cell.trim()).filter(Boolean)).size;
  const named = headers.findIndex((header, at) => /^(?:id|keys?)$/i.test(header) && distinct(at) * 2 >= rows.length);
  const isFirstKey =
    distinct(0) === rows.length && !columns[0]?.some((cell) => cell.length > 60 || cell.includes('\n'));
  const key = named >= 0 ? named : isFirstKey ? 0 : undefined;
  return { headers, shapes: columns.map((cells, at) => shapeOf(cells, types[at])), key, count: rows.length };
}

function valueIn(cell: string | undefined, shape: Shape | undefined): Json | undefined {
  const text = cellText(cell);
  if (!shape || isText(shape)) return text;
  const word = text.trim();
  if (shape.type === 'boolean' ? isTruth(word) : isNumeral(word))
    return shape.type === 'boolean' ? /^t/i.test(word) : Number(word);
  return word === '' ? undefined : text;
}

/** `TRUE`, `True` or `true`, as the file has it. */
function truthLike(value: boolean, like: string): string {
  const word = String(value);
  return /^[A-Z]{2}/.test(like)
    ? word.toUpperCase()
    : /^[A-Z]/.test(like)
      ? word.charAt(0).toUpperCase() + word.slice(1)
      : word;
}

/** `taken` are the keys that the table has already. */
export function sheetSource(
  file: string,
  layout: GameSheetLayout | null | undefined,
  taken: Set<string>,
  letters: Game['letters'] = {},
): GameSource {
  const { headers = [], shapes = [], key: keyAt, encoding = '' } = layout ?? {};
  const names = new Set<string>();
  const cells = headers.map((header, at) => {
    const name = claimKey(header || `column${at + 1}`, names);
    const shape = shapes[at] ?? { type: 'text' };
    const column: Column =
      at === keyAt
        ? { ...commonColumns.id, key: 'id', name: verbatim(name), help: undefined }
        : { ...shape, key: claimKey(name, taken), name: verbatim(name), fixed: true };
    return { at, name, shape, column };
  });
  const number: Column = { ...commonColumns.id, key: 'id', name: messages.row, help: undefined, readOnly: true };
  const columns = [...(keyAt === undefined ? [number] : []), ...cells.map(({ column }) => column)];

  const isNumbered = keyAt === undefined || shapes[keyAt]?.type === 'whole';

  /** A key that is missing or repeated, even in another case, is told apart by a number. */
  function indexRows(rows: readonly SheetRow[]): Map<string, SheetRow> {
    const [found, folded] = [new Map<string, SheetRow>(), new Set<string>()];
    for (const row of partsOfSheet(rows).rows) {
      const stem = keyAt === undefined ? String(found.size + 1) : cellText(row.cells[keyAt]).trim();
      let id = stem;
      for (let twin = stem === '' ? 1 : 2; id === '' || folded.has(foldId(id)); twin++) id = `${stem}#${twin}`;
      found.set(id, row);
      folded.add(foldId(id));
    }
    return found;
  }

  function whyNotEncoded(written: string) {
    const has = letters[encoding];
    const lacking = has && Array.from(written).find((letter) => letter > '\x7f' && !has.includes(letter));
    return lacking ? messages.notInEncoding(lacking, encoding) : undefined;
  }

  const [indexes, raws] = [remembering<ReadonlyMap<string, SheetRow>>(), remembering<JsonObject>()];
  const rowsById = (rows: readonly SheetRow[]) => indexes(rows, [], () => indexRows(rows));

  const rawOf = (row: SheetRow): JsonObject =>
    Object.fromEntries(
      cells.map(({ at, shape, column }) => [column.key, valueIn(row.cells[at], at === keyAt ? undefined : shape)]),
    );

  return {
    columns,
    columnsFor: () => columns,
    strictColumnsFor: () => columns,
    faultIn: (from, to, first) =>
      faultInChanged(columns, from, to, first)?.message ??
      whyNotEncoded(JSON.stringify(cells.map(({ column }) => own(to, column.key)))),
    fileOf: () => undefined,
    blank: {},
    holds: (path) => path === underGame(file),
    read: ({ text }) =>
      Array.from(rowsById(readSheetText(text).rows), ([id, row]) => ({
        id,
        raw: raws(row, [], () => rawOf(row)),
        at: [id],
        readOnly: [],
      })),
    rewrite({ text, original }, edits) {
      const sheet = readSheetText(text);
      const { separator } = sheet;
      const [rows, firsts] = [rowsById(sheet.rows), rowsById(readSheetText(original ?? text).rows)];
      const newline = /^\r?\n|^\r/.exec(sheet.rows[0]?.end ?? '')?.[0] ?? '\n';
      const [last, lastEnd = ''] = [sheet.rows.at(-1), sheet.rows.at(-1)?.end];
      const modelAt = (at: number) => [...rows.values()].find((row) => cellText(row.cells[at]) !== '')?.cells[at];
      const quotesAll = (at: number): boolean =>
        rows.size > 0 && [...rows.values()].every((row) => row.cells[at]?.startsWith('"'));
      const [edited, added] = [new Map<SheetRow, SheetRow | null>(), new Array<SheetRow>()];

      for (const { before, after } of edits) {
        const stored = before && rows.get(before.id);
        const row = stored
          ? (edited.get(stored) ?? { cells: [...stored.cells], end: stored.end })
          : { cells: cells.map(({ at }) => (quotesAll(at) ? '""' : '')), end: newline };
        if (stored) edited.set(stored, after ? row : null);
        else if (!before && after) added.push(row);
        if (!after) continue;
        if (keyAt !== undefined && isNumbered && after.id !== before?.id && !/^-?\d+$/.test(after.id))
          reject(messages.numberedKeys(after.id));
        const [old, first] = [before && rawOf(row), firsts.get(after.id) ?? (before && firsts.get(before.id))];
        for (const { at, shape, column } of cells) {
          const wanted = at === keyAt ? after.id : (own(after.raw, column.key) ?? defaultOf(column));
          const isSame = (raw: JsonObject | undefined) =>
            raw && sameJson(own(raw, column.key) ?? defaultOf(column), wanted);
          if (at === keyAt ? before?.id === after.id : isSame(old)) continue;
          const like = row.cells[at] ?? '';
          const word =
            typeof wanted === 'boolean'
              ? truthLike(wanted, cellText(like || modelAt(at)).trim())
              : typeof wanted === 'string'
                ? wanted
                : wanted === undefined
                  ? ''
                  : printInline(wanted);
          // The spaces that line a number up stay around it.
          const [, lead = '', trail = ''] = (!isText(shape) && word !== '' && /^(\s*)[^\s"]+(\s*)$/.exec(like)) || [];
          while (row.cells.length <= at) row.cells.push('');
          const goesBack = first && isSame(rawOf(first));
          row.cells[at] = goesBack ? (first.cells[at] ?? '') : lead + writeCell(word, like, separator, newline) + trail;
        }
        while (first && row.cells.length > first.cells.length && row.cells.at(-1) === '') row.cells.pop();
        const fault = isFilled(row) ? whyNotEncoded(row.cells.join('')) : messages.emptyRow;
        if (fault) reject(fault);
      }
      const kept = sheet.rows.filter((row) => edited.get(row) !== null).map((row) => edited.get(row) ?? row);
      const all = [...kept, ...added];
      const endAt = (at: number, end: string) => all.splice(at, 1, { cells: all[at]?.cells ?? [], end });
      // The file ends as it did, whichever row is now its last.
      if (last && edited.get(last) !== null && added.length > 0) endAt(kept.length - 1, newline);
      if (last) endAt(all.length - 1, lastEnd);
      return printSheetText({ ...sheet, rows: all });
    },
    valuesOf: (raw) =>
      Object.fromEntries(
        cells.map(({ at, name, shape, column }) => {
          const value = own(raw, column.key);
          const isKey = at === keyAt && typeof value === 'string' && !isText(shape);
          return [name, (isKey ? valueIn(value, shape) : value) ?? defaultOf(column) ?? null];
        }),
      ),
    keyOf: (_, name) => cells.find((cell) => cell.name === name)?.column.key,
    nameOf: (key) => cells.find(({ column }) => column.key === key)?.name,
    whyReadOnly: () => undefined,
    isNumbered,
    // A row's number is another row's as soon as one is added or deleted.
    marksOf: () => (keyAt === undefined ? reject(messages.needsKey) : {}),
    idMarked: () => (keyAt === undefined ? '' : undefined),
  };
}
