import { fileStem } from '../../base/paths';
import { lookUp } from '../../workspace/lookup';
import type { Workspace } from '../../workspace/workspace';
import { withImported } from '../import/apply';
import { mergeReadings, type Reading } from '../import/reading';
import { mappingIn, namesRecords, readHeaders, type Mapping } from './columns';
import { kindNamedBy } from './headers';
import { tableMessages as messages } from './messages';
import { readTable, type Table } from './read-table';
import { tablesIn, type Sheet } from './sheet';

interface Context {
  workspace: Workspace;
  mapping?: Mapping;
  pool?: string;
}

const titleOf = ({ place }: Table): string => place.sheet ?? fileStem(place.file);

/** A sheet or a file that is named for a pool holds that pool's cards. */
function readOne(table: Table, workspace: Workspace, mapping: Mapping | undefined): Reading {
  const [pool] = lookUp(workspace, 'pools', titleOf(table).replace(/[ _-]?(?:cards?|카드)$/i, ''));
  const reading = readTable(table, { workspace, mapping, hint: kindNamedBy(titleOf(table)) });
  if (!pool) return reading;
  const defaults = { pool: pool.id };
  return {
    ...reading,
    records: reading.records.map((record) => (record.kind === 'cards' ? { ...record, defaults } : record)),
  };
}

export function readSheets(sheets: readonly Sheet[], { workspace, mapping, pool }: Context): Reading {
  const known = mappingIn(workspace, mapping);
  const found = sheets.map((sheet) => tablesIn(sheet, known));
  const tables = found.flatMap((sheet) => sheet.tables);
  const columnsOf = (table: Table) => readHeaders(table.headers, known, kindNamedBy(titleOf(table)));
  const hasDecks = (table: Table): boolean => columnsOf(table).keys.includes('deck');

  // Decks name their cards, which may be on another sheet.
  const cards = mergeReadings(
    tables.filter((table) => !hasDecks(table)).map((table) => readOne(table, workspace, mapping)),
  );
  const withCards = tables.some(hasDecks) ? withImported(workspace, cards.records, { pool }) : workspace;
  const decks = tables.filter(hasDecks).map((table) => readOne(table, withCards, mapping));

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
