// A header row and rows of cell text, from any format, as records.
import { Failure } from '../../base/failure';
import { asList, asObject, type Json, type JsonObject } from '../../base/json/value';
import { inEachLanguage, type Text } from '../../base/text';
import { findColumn } from '../../schema/table';
import { strayKeysIn } from '../../workspace/stray-keys';
import { vocabularyOf } from '../../workspace/vocabulary';
import { entriesOf, tableOf, type Workspace } from '../../workspace/workspace';
import { remarking } from '../import/gather';
import { mergeReadings, type Place, type Reading } from '../import/reading';
import { asWords } from '../import/words';
import { knownIn, mappingPath, namesRecords, readHeaders, type SheetColumns, type Mapping } from './columns';
import { effectsCell, isAmountColumn, isBlank, type ReadEffects } from './effects-cell';
import { descriptionWords, foldHeader, hasEffects, type TableKind } from './headers';
import { isOwnColumn } from './layout';
import { cellReader } from './read-cell';
import { tableMessages as messages } from './messages';
import { inColumn, readRow, type RowCells, type RowContext } from './read-row';

export interface Row {
  line: number;
  cells: readonly string[];
  /** The columns whose formulas have no result. */
  errors?: readonly number[];
}

export interface SheetTable {
  /** Of the header row. */
  place: Place;
  headers: readonly string[];
  rows: readonly Row[];
  /** A short row then says nothing of the columns that it lacks. Otherwise they are empty. */
  mayBeCutShort?: boolean;
}

export interface TableOptions {
  workspace: Workspace;
  /** From `ImportContext`. What the workspace remembers is added to it, and it is remembered in turn. */
  mapping?: Mapping;
  /** What a heading or a sheet's name suggests that the rows are. */
  hint?: TableKind;
  /** What a person says that they are. */
  only?: TableKind;
  /** What a heading says of every row, such as its pool. A cell that says otherwise wins. */
  values?: JsonObject;
  /** The same, for new records only. */
  defaults?: JsonObject;
}

/** Effects come from their own column, else from columns of amounts, else from a description that reads as effects. */
function settleEffects(
  { headers, rows }: SheetTable,
  { keys, chosen }: SheetColumns,
  { readEffects }: RowContext,
): SheetColumns['keys'] {
  if (keys.includes('effects')) return keys.map((key) => (isAmountColumn(key) ? undefined : key));
  if (keys.some(isAmountColumn)) return keys.map((key) => (key === 'dice' ? undefined : key));
  const at = keys.indexOf('text');
  const readsAsEffects = ({ cells }: Row): boolean => {
    const effects = cells[at] ?? '';
    return effects.length < 500 && !isBlank(effects) && !/\d{3}/.test(effects) && !readEffects({ effects }).note;
  };
  const isRules = !chosen[at] && descriptionWords.includes(foldHeader(headers[at] ?? '')) && rows.some(readsAsEffects);
  return isRules ? keys.with(at, 'effects') : keys.map((key) => (key === 'dice' || key === 'combo' ? undefined : key));
}

function rememberedColumns({ headers }: SheetTable, mapping: Mapping): Reading['settings'] {
  const present = new Set(headers.map((header) => foldHeader(header) || header));
  return Object.entries(mapping).flatMap(([header, value]) => {
    const key = foldHeader(header) || header;
    return present.has(key) ? [{ path: [...mappingPath, key], value }] : [];
  });
}

/** With no range or target given, "Gain 5 Block" would otherwise be aimed at a neighbour. */
function isOnCaster({ effects, range, target }: JsonObject, written = ''): boolean {
  const types = ['SHIELD', 'DRAW', ...(/\bgain|얻|획득/i.test(written) ? ['BUFF'] : [])];
  const isOwn = (effect: Json): boolean => types.includes(asWords(asObject(effect).type));
  return !range && !target && asList(effects).length > 0 && asList(effects).every(isOwn);
}

/** `tables[0]` says what the rows were taken for. Without a column of names or ids there are no records. */
export function readTable(table: SheetTable, options: TableOptions): Reading {
  const { place, headers, rows } = table;
  const { workspace, mapping = {}, hint, defaults } = options;
  const columns = readHeaders(headers, knownIn(workspace, mapping, options.only), hint);
  const { kind } = columns;
  const target = tableOf(workspace, kind);
  const hasIds = columns.keys.includes('id');
  // A key that the table lacks was exported too, and is not the field that its name may suggest.
  const strays = hasIds ? strayKeysIn(entriesOf(workspace, kind)) : [];
  const isNamed = (key = '', header = ''): boolean =>
    Object.values(findColumn(target, key)?.name ?? {}).includes(header);
  const meant = columns.keys.map((key, at) =>
    strays.includes(headers[at] ?? '') && !columns.chosen[at] && !isNamed(key, headers[at]) ? undefined : key,
  );
  // The team's own columns are read as they are written, and the built-in ones as people write them.
  const ownColumns = meant.map((key) => target.columns.find((each) => each.key === key && isOwnColumn(target, each)));
  const standard = { ...columns, keys: meant.map((key, at) => (ownColumns[at] ? undefined : key)) };
  const [vocabulary, parsed] = [vocabularyOf(workspace), new Map<string, ReadEffects>()];
  const context: RowContext = {
    workspace,
    table: target,
    hasIds,
    headerOf: (key) => headers[keys.indexOf(key)] ?? key,
    readEffects(cells) {
      const source = JSON.stringify(cells);
      const read = parsed.get(source) ?? effectsCell(cells, vocabulary);
      parsed.set(source, read);
      return read;
    },
  };
  const keys = hasEffects(target) ? settleEffects(table, standard, context) : standard.keys;

  const samples: string[] = [];
  for (const { cells } of rows) cells.forEach((cell, index) => (samples[index] ||= cell.trim().slice(0, 80)));
  const described = headers.map((header, index) => ({
    header,
    field: keys[index] ?? ownColumns[index]?.key ?? null,
    sample: samples[index] ?? '',
  }));
  const reading = mergeReadings([
    { tables: [{ place, kind, columns: described }], settings: rememberedColumns(table, mapping) },
  ]);
  if (!namesRecords(columns)) return reading;

  const unused = described.flatMap((column, index) =>
    column.field === null && column.sample !== '' && !columns.chosen[index] ? [{ ...column, index }] : [],
  );
  if (unused.length > 0) {
    const cause = inEachLanguage((language) => {
      const names = unused.map(({ header, index }) => header.trim() || messages.noHeader(index + 1)[language]);
      return messages.unusedColumns(names.join(', '))[language];
    });
    reading.notes.push({ place, cause });
  }

  const read = keys.flatMap((key, index) => (key ? [{ key, index }] : []));
  const readers = ownColumns.flatMap((column, index) =>
    column && !column.readOnly ? [{ index, valuesOf: cellReader(workspace, column) }] : [],
  );
  for (const { line, cells, errors = [] } of rows) {
    if (cells.every((cell) => cell.trim() === '')) continue;
    const at = { ...place, line };
    remarking(reading.notUnderstood, at, () => {
      const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
      if (filled > headers.length) throw new Failure('invalid', messages.surplusCells(filled, headers.length));
      const broken = errors.find((index) => keys[index] ?? readers.some((reader) => reader.index === index));
      if (broken !== undefined)
        throw new Failure('invalid', messages.cellError(headers[broken] ?? '', cells[broken] ?? ''));

      const present = table.mayBeCutShort ? read.filter(({ index }) => index < cells.length) : read;
      if (present.length < read.length)
        reading.notes.push({ place: at, cause: messages.shortRow(cells.length, headers.length) });
      const row: RowCells = Object.fromEntries(present.map(({ key, index }) => [key, cells[index] ?? '']));
      const own = readRow(row, context, (cause: Text) => reading.notes.push({ place: at, cause }));
      for (const { index, valuesOf } of readers) {
        const cell = cells[index] ?? (table.mayBeCutShort ? undefined : '');
        if (cell !== undefined)
          Object.assign(
            own,
            inColumn(headers[index] ?? '', () => valuesOf(cell)),
          );
      }
      const given = Object.entries(options.values ?? {}).filter(([key]) => (own[key] ?? null) === null);
      const id = row.id?.normalize('NFC').trim() || undefined;
      const isAimless = !context.hasIds && isOnCaster(own, row.effects);
      const values = { ...own, ...Object.fromEntries(given) };
      reading.records.push({
        kind,
        id,
        values,
        defaults: isAimless ? { ...defaults, range: [0, 0] } : defaults,
        place: at,
      });
    });
  }
  return reading;
}
