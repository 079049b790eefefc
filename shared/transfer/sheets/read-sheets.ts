// Sheets from files or from the clipboard, as records of whichever tables they hold.
import { Failure } from '../../base/failure';
import { asList, asObject, type JsonObject } from '../../base/json/value';
import { holdsRules } from '../../schema/column';
import { asKind } from '../../schema/kind';
import { plainTable } from '../../schema/schema';
import { keyOrderOf, type Table } from '../../schema/table';
import { folderColumnOf } from '../../storage/records';
import { tableNamed } from '../../workspace/lookup';
import { findEntry, findTable, withChanges, type Workspace } from '../../workspace/workspace';
import { withImported } from '../import/apply';
import { growSchema } from '../import/grow';
import { folderNamed } from '../import/match';
import { mergeReadings, type Reading } from '../import/reading';
import type { Correction, Corrections } from '../import/sheet-reading';
import { stringOrEmpty } from '../import/words';
import { knownIn, type Known, type Mapping } from './columns';
import type { Sheet } from './grid';
import { loosely } from './layout';
import { sheetMessages as messages } from './messages';
import { blocksOf, type Block } from './read/blocks';
import { chooseTable, poolNamedBy } from './read/choose-table';
import { destinationNamed } from './read/destinations';
import { filledIn } from './read/header-rows';
import { idForTable } from './read/new-columns';
import { readBlock, unreadBlock } from './read/read-block';
import { namingKeys } from './read/read-rows';
import { reasons } from './read/reasons';
import { foldLabel, labelsOf, rememberedFor } from './read/remembered';

export interface SheetOptions {
  workspace: Workspace;
  /** Headers to fields, for every sheet. */
  mapping?: Mapping;
  corrections?: Corrections;
  pool?: string;
  /** By a status's id or name: how long it lasts where no sheet says. */
  turns?: Correction['turns'];
  /** The id or name of the table that the rows go into, which need not exist yet. */
  table?: string;
}

/** A block with its table, or else all that there is to say of it. */
type Placed = { block: Block; table: Table; name?: string } | { unread: Reading };

/** For a table that a person named: of each workbook, the sheet that is named for it, or else its first. */
function sheetFor(workspace: Workspace, blocks: readonly Block[], name: string, { place }: Block): string | undefined {
  const table = tableNamed(workspace, name);
  const isNamed = ({ title }: Block): boolean =>
    table ? tableNamed(workspace, title) === table : loosely(title) === loosely(name);
  const siblings = blocks.filter((other) => other.place.file === place.file);
  return (siblings.find(isNamed) ?? siblings[0])?.place.sheet;
}

function placed(
  block: Block,
  blocks: readonly Block[],
  known: Known,
  { workspace, table: named }: SheetOptions,
): Placed {
  const { table: said } = block.correction;
  if (said === null) return { unread: unreadBlock(block, reasons.sheetLeftOut, false) };
  const taken = named === undefined || said ? block.place.sheet : sheetFor(workspace, blocks, named, block);
  if (taken !== block.place.sheet) return { unread: unreadBlock(block, messages.otherSheet(taken ?? ''), false) };

  const earlier = rememberedFor(workspace, block)?.correction.table ?? undefined;
  const choice = chooseTable(
    workspace,
    block,
    known,
    said ?? named ?? (earlier && findTable(workspace, asKind(earlier))?.id),
  );
  if ('table' in choice) return { block, ...choice };
  if ('rivals' in choice) {
    const text = messages.manyTables(choice.rivals.map(({ id }) => id).join(', '));
    const options = choice.rivals.map(({ id, name }) => ({ label: name, correction: { table: id } }));
    return { unread: unreadBlock(block, text, true, [{ text, options }]) };
  }
  // Beside other sheets, one column of prose is the workbook's notes.
  const isAlone = blocks.every((other) => other === block || other.place.file !== block.place.file);
  const isProse =
    !isAlone &&
    block.rows.every((row) => filledIn(row) === 1) &&
    (block.rows.length < 2 || block.rows.some(({ cells }) => cells.join('').length > 40));
  if (!said && named === undefined && (block.rows.length === 0 || isProse))
    return { unread: unreadBlock(block, reasons.noTable, isAlone) };
  return { block, name: choice.name, table: plainTable(asKind(idForTable(workspace, choice.name))) };
}

/** A slip in `--map` would otherwise import the table without that column. */
export function assertMappingFits(workspace: Workspace, mapping: Mapping, guesses: Reading['guesses']): void {
  const labels = guesses.map(({ columns }) => labelsOf(columns.map(({ header }) => header)));
  for (const [column, field] of guesses.length === 0 ? [] : Object.entries(mapping)) {
    const having = guesses.filter((_, at) => labels[at]?.some((label) => foldLabel(label) === foldLabel(column)));
    if (having.length === 0)
      throw new Failure('invalid', messages.noSuchColumn(column, [...new Set(labels.flat())].slice(0, 50).join(', ')));
    const tables = having.flatMap(({ table }) =>
      table ? (findTable(workspace, table.id) ?? plainTable(table.id)) : [],
    );
    if (tables.length === 0 || tables.some((table) => destinationNamed(workspace, table, field))) continue;
    throw new Failure(
      'invalid',
      messages.noSuchField(field, [...new Set(tables.flatMap(keyOrderOf)), 'new', 'ignore'].join(', ')),
    );
  }
}

/** The workspace with the records that are coming, by their names alone, so that cells can name them. */
function withNamesOf(workspace: Workspace, reading: Reading, pool?: string): Workspace {
  const naming = (values: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(values).filter(([key]) => namingKeys.includes(key)));
  const records = reading.records
    .filter(({ kind, id }) => id === undefined || !findTable(workspace, kind) || !findEntry(workspace, kind, id))
    .map((record) => ({ ...record, values: naming(record.values) }));
  return withImported(workspace, { records, growth: reading.growth }, { pool });
}

/** Whether a cell may name a record that the import itself adds. */
function pointsAhead({ guesses, records }: Reading): boolean {
  if (guesses.filter(({ table }) => table).length > 1) return true;
  const mayName = ({ text }: JsonObject): boolean =>
    /[Pp]ile|[Hh]and|더미|손에|^[A-Z_]{2,}\b/.test(stringOrEmpty(text));
  if (records.some(({ values }) => asList(values.effects).map(asObject).some(mayName))) return true;
  const ids = new Set(records.flatMap(({ id }) => (id !== undefined && /\p{L}|\d{4}/u.test(id) ? id : [])));
  const namesAnother = (word: string, own?: string): boolean => word !== own && ids.has(word);
  return records.some(({ id, values }) =>
    Object.values(values).some(
      (value) => (typeof value === 'string' || typeof value === 'number') && namesAnother(String(value), id),
    ),
  );
}

export function readSheets(sheets: readonly Sheet[], options: SheetOptions): Reading {
  const { workspace, mapping, corrections, pool, turns } = options;
  const known = knownIn(workspace, mapping);
  const blocks = sheets.filter(({ rows }) => rows.length > 0).flatMap((sheet) => blocksOf(sheet, known, corrections));
  const all = blocks.map((block) => placed(block, blocks, known, options));
  const read = all.flatMap((each) => ('block' in each ? each : []));
  const siblings = read.map(({ table }) => table.id);

  const readAll = (ahead: Workspace | undefined, namesOnly = false): Reading => {
    let grown = workspace;
    const readings = all.map((each) => {
      if ('unread' in each) return each.unread;
      const { block } = each;
      const table = findTable(grown, each.table.id);
      const others = read.flatMap((other) => (other !== each && other.table.id === each.table.id ? other.block : []));
      const folder = folderColumnOf(each.table);
      const inFolder = folder && (pool ? folderNamed(workspace, folder, pool) : poolNamedBy(workspace, block));
      const defaults = folder && inFolder ? { [folder.key]: inFolder } : undefined;
      const target = table ? { table } : { table: each.table, name: each.name };
      const reading = readBlock(block, {
        ...target,
        workspace: grown,
        known,
        ahead,
        namesOnly,
        siblings,
        others,
        defaults,
        turns,
      });
      grown = withChanges(grown, growSchema(reading.growth)(grown));
      return reading;
    });
    return mergeReadings(readings);
  };
  const first = readAll(undefined);
  // A rule may name the very record whose row it has just failed, as a status that removes itself does.
  const hasFailed = first.guesses.some(
    ({ table, rows }) =>
      table && findTable(workspace, table.id)?.columns.some(holdsRules) && rows.some(({ use }) => use === 'failed'),
  );
  if (!hasFailed && !pointsAhead(first)) return first;
  return readAll(withNamesOf(workspace, hasFailed ? readAll(undefined, true) : first, pool));
}
