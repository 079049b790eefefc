import { fileStem } from '../../base/paths';
import { lookUp, tableNamed } from '../../workspace/lookup';
import { withChanges, type Workspace } from '../../workspace/workspace';
import { withImported } from '../import/apply';
import { growSchema } from '../import/grow';
import { mergeReadings, type Reading } from '../import/reading';
import { knownIn, namesRecords, readHeaders, type Mapping } from './columns';
import { tablesExportedAs } from './exported-table';
import { isTableKind, kindNamedBy, type TableKind } from './headers';
import { loosely } from './layout';
import { tableMessages as messages } from './messages';
import { readPlain } from './read-plain';
import { readTable, type SheetTable } from './read-table';
import { tablesIn, wholeTable, type Sheet } from './sheet';

interface Context {
  workspace: Workspace;
  mapping?: Mapping;
  pool?: string;
  /** The id or name of the table that the rows go into, which need not exist yet. */
  table?: string;
}

const titleOf = ({ place }: Pick<SheetTable, 'place'>): string => place.sheet ?? fileStem(place.file);

/** A sheet or a file that is named for a pool holds that pool's cards. */
function readOne(table: SheetTable, workspace: Workspace, mapping?: Mapping, only?: TableKind): Reading {
  const [pool] = lookUp(workspace, 'pools', titleOf(table).replace(/[ _-]?(?:cards?|카드)$/i, ''));
  const reading = readTable(table, { workspace, mapping, only, hint: kindNamedBy(titleOf(table)) });
  if (!pool) return reading;
  const defaults = { pool: pool.id };
  return {
    ...reading,
    records: reading.records.map((record) => (record.kind === 'cards' ? { ...record, defaults } : record)),
  };
}

/** Cards, summons, units and relics, as people lay them out. */
function readByHeaders(sheets: readonly Sheet[], { workspace, mapping, pool }: Context, only?: TableKind): Reading {
  const known = knownIn(workspace, mapping, only);
  const found = sheets.map((sheet) => tablesIn(sheet, known));
  const tables = found.flatMap((sheet) => sheet.tables);
  const columnsOf = (table: SheetTable) => readHeaders(table.headers, known, kindNamedBy(titleOf(table)));
  const hasDecks = (table: SheetTable): boolean => columnsOf(table).keys.includes('deck');

  // Decks name their cards, which may be on another sheet.
  const cards = mergeReadings(
    tables.filter((table) => !hasDecks(table)).map((table) => readOne(table, workspace, mapping, only)),
  );
  const withCards = tables.some(hasDecks) ? withImported(workspace, cards.records, { pool }) : workspace;
  const decks = tables.filter(hasDecks).map((table) => readOne(table, withCards, mapping, only));

  // Beside sheets that were read, one without names is the workbook's notes or sums.
  const filesRead = new Set(tables.filter((table) => namesRecords(columnsOf(table))).map(({ place }) => place.file));
  const unread = tables
    .filter((table) => !namesRecords(columnsOf(table)))
    .map(({ place, headers }): Partial<Reading> => {
      const listed = headers.filter((header) => header.trim() !== '').map((header) => header.slice(0, 40));
      const remarks = [{ place, cause: messages.noNameColumn(listed.slice(0, 30).join(', ')) }];
      return filesRead.has(place.file) ? { notes: remarks } : { notUnderstood: remarks };
    });
  return mergeReadings([...found.map(({ notes }) => ({ notes })), cards, ...decks, ...unread]);
}

/** Of each workbook, the sheet that is named for the table, or else its first. */
function sheetsFor(workspace: Workspace, all: readonly Sheet[], name: string): Partial<Reading> & { sheets: Sheet[] } {
  const [table, filled] = [tableNamed(workspace, name), all.filter(({ rows }) => rows.length > 0)];
  const isNamed = (sheet: Sheet): boolean =>
    table ? tableNamed(workspace, titleOf(sheet)) === table : loosely(titleOf(sheet)) === loosely(name);
  const chosenFor = ({ place }: Sheet): Sheet | undefined => {
    const siblings = filled.filter((other) => other.place.sheet !== undefined && other.place.file === place.file);
    return siblings.find(isNamed) ?? siblings[0];
  };
  const others = filled.filter((sheet) => (chosenFor(sheet) ?? sheet) !== sheet);
  return {
    sheets: filled.filter((sheet) => !others.includes(sheet)),
    notes: others.map((sheet) => ({
      place: sheet.place,
      cause: messages.otherSheet(chosenFor(sheet)?.place.sheet ?? ''),
    })),
  };
}

export function readSheets(all: readonly Sheet[], context: Context): Reading {
  const { workspace, table: name } = context;
  const { sheets, notes } = name === undefined ? { sheets: all, notes: [] } : sheetsFor(workspace, all, name);
  const chosen = name === undefined ? undefined : (tableNamed(workspace, name)?.id ?? name);
  if (chosen !== undefined && isTableKind(chosen))
    return mergeReadings([{ notes }, readByHeaders(sheets, context, chosen)]);

  const [readings, others]: [Partial<Reading>[], Sheet[]] = [[{ notes }], []];
  let grown = workspace;
  for (const sheet of sheets) {
    const { table, notes: above } = wholeTable(sheet);
    const ids = chosen ? [chosen] : tablesExportedAs(workspace, titleOf(sheet), table.headers).map(({ id }) => id);
    const [id, rival] = ids;
    if (id === undefined) others.push(sheet);
    else if (rival)
      readings.push({ notUnderstood: [{ place: table.place, cause: messages.manyTables(ids.join(', ')) }] });
    else {
      const reading = readPlain(grown, table, id);
      readings.push({ notes: above }, reading);
      grown = withChanges(grown, growSchema(reading.growth)(grown));
    }
  }
  return mergeReadings([readByHeaders(others, context), ...readings]);
}
