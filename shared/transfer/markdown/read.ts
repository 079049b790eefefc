// A design document: tables of cards and summons among prose, read by their headers and headings.
import { Failure } from '../../base/failure';
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import { documentText } from '../../lock/document/messages';
import { tableOf, type Workspace } from '../../workspace/workspace';
import { withImported } from '../import/apply';
import { mergeReadings, type ImportedRecord, type Reading } from '../import/reading';
import type { Correction } from '../import/sheet-reading';
import { remarkText } from '../import/words';
import { knownAnywhere, knownIn, namesRecords, readHeaders, type SheetColumns, type Mapping } from '../sheets/columns';
import { tablesExportedAs } from '../sheets/exported-table';
import { kindNamedBy } from '../sheets/headers';
import { plainBlock } from '../sheets/read/blocks';
import { readBlock } from '../sheets/read/read-block';
import { settingReader, type HeadingContext } from './headings';
import { markdownText as messages } from './messages';
import { ofKnownCards, withDeckIds } from './references';
import { recordRows, sheetOf, type MarkdownSheet } from './sheets';
import { tablesOf } from './tables';

export interface DocumentOptions {
  workspace: Workspace;
  mapping?: Mapping;
  pool?: string;
  turns?: Correction['turns'];
}

const cardColumns = ['cost', 'range', 'rarity', 'dice', 'target', 'tags', 'damage', 'pool'];
const speaksOfCards = (words: string): boolean => /card|카드/i.test(words);

const hintOf = ({ headings }: MarkdownSheet) =>
  headings
    .slice(0, 2)
    .map(({ title }) => kindNamedBy(title))
    .find(Boolean);

/** Names with effects could as well be a list of statuses, so something else must say that they are cards. */
function listsRecords({ headers, headings }: MarkdownSheet, columns: SheetColumns, saysCards: boolean): boolean {
  const { kind, keys, chosen } = columns;
  if (!namesRecords(columns)) return false;
  if (chosen.includes(true) || (kind !== 'cards' && keys.filter(Boolean).length > 2)) return true;
  if (keys.some((key) => cardColumns.includes(key ?? ''))) return true;
  const isSaid = saysCards || speaksOfCards(`${headers[keys.indexOf('name')]} ${headings[0]?.title}`);
  return kind === 'cards' && isSaid && (keys.includes('effects') || keys.includes('text'));
}

const blockOf = ({ place, headers, rows }: MarkdownSheet) => plainBlock(place, headers, rows);

export function isDesignDocument(content: string): boolean {
  if (!content.includes('|')) return false;
  return tablesOf(content, () => undefined).some((table) => {
    const sheet = sheetOf('', { ...table, rows: table.rows.slice(0, 30) }, mergeReadings([]));
    return listsRecords(sheet, readHeaders(sheet.headers, knownAnywhere, hintOf(sheet)), false);
  });
}

/** Throws a `Failure` if it is past a limit, has conflict markers, or has no table. */
export function readDesignDocument(file: string, content: string, options: DocumentOptions): Reading {
  const { workspace, mapping, pool, turns } = options;
  const remarks = mergeReadings([]);
  const refuse = (line: number | undefined, cause: Text): never => {
    throw new Failure('invalid', remarkText({ place: { file, line }, cause }));
  };
  const tables = tablesOf(content, (line, cause) => {
    if (cause === documentText.conflict) refuse(line, cause);
    if (cause !== documentText.fieldsOnFence) remarks.notUnderstood.push({ place: { file, line }, cause });
  });
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > limits.records) {
    refuse(undefined, messages.tooManyRows(limits.records));
  }

  const tops = new Set(tables.flatMap(({ headings }) => headings.filter(({ depth }) => depth === 1)));
  const settingOf = settingReader(workspace, tops.size === 1 ? [...tops][0] : undefined);
  const plain: Reading[] = [];
  const remembered = knownIn(workspace, mapping);
  const sheets = tables.flatMap((table) => {
    const sheet = sheetOf(file, table, remarks);
    const title = sheet.headings[0]?.title.replace(/^\d+\. /, '') ?? '';
    const [own, rival] = tablesExportedAs(workspace, title, sheet.headers).filter(({ role }) => !role);
    if (own && !rival) {
      plain.push(readBlock(blockOf(sheet), { workspace, known: remembered, table: own }));
      return [];
    }
    const columns = readHeaders(sheet.headers, remembered, hintOf(sheet));
    const saysCards = tables.length === 1 || settingOf(sheet.headings.slice(0, 1)).pool !== undefined;
    if (listsRecords(sheet, columns, saysCards)) return [{ ...sheet, ...columns, rows: recordRows(sheet, remarks) }];
    remarks.notes.push({ place: sheet.place, cause: messages.otherTable(sheet.headers.join(' | ').slice(0, 200)) });
    return [];
  });
  if (sheets.length + plain.length === 0) refuse(undefined, messages.nothing);

  const growth: Reading['growth'] = [];
  const read = (sheet: (typeof sheets)[number], within: Workspace): Reading => {
    const { newPool, ...said }: HeadingContext = sheet.kind === 'cards' ? settingOf(sheet.headings) : {};
    // A table that gives its cards' pools and ids has said all that it means to.
    const isComplete = sheet.keys.includes('archetype') || (sheet.keys.includes('id') && sheet.keys.includes('pool'));
    const values = { ...said, archetype: isComplete ? undefined : said.archetype };
    const reading = readBlock(blockOf(sheet), {
      workspace,
      turns,
      ahead: within,
      known: remembered,
      table: tableOf(workspace, sheet.kind),
      others: sheets.filter((other) => other !== sheet && other.kind === sheet.kind).map(blockOf),
      given: Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)),
      defaults: newPool === undefined ? undefined : { pool: newPool },
    });
    growth.push(...reading.growth);
    return reading;
  };
  const having = (records: ImportedRecord[]): Workspace => withImported(workspace, { records, growth }, { pool });
  const addsTags = ({ keys }: SheetColumns): boolean =>
    keys.includes('tags') && keys.every((key) => ['id', 'name', 'pool', 'tags', 'notes'].includes(key ?? 'id'));

  // Cards name summons and summons' decks name cards, wherever in the document they stand.
  const others = sheets.filter(({ kind }) => kind !== 'cards');
  const summons = others.filter(({ kind }) => kind === 'summons').flatMap((sheet) => read(sheet, workspace).records);
  const withSummons = having(summons);
  const cardSheets = sheets.filter(({ kind }) => kind === 'cards');
  const cards = mergeReadings(cardSheets.filter((sheet) => !addsTags(sheet)).map((sheet) => read(sheet, withSummons)));
  const tags = mergeReadings(cardSheets.filter(addsTags).map((sheet) => read(sheet, workspace)));
  const withCards = others.some(({ keys }) => keys.includes('deck')) ? having(cards.records) : workspace;
  const rest = others.map((sheet) => withDeckIds(read(sheet, withCards), withCards));

  const reading = mergeReadings([remarks, cards, ofKnownCards(tags, cards.records, workspace), ...rest, ...plain]);
  for (const list of [reading.notes, reading.notUnderstood])
    list.sort((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0));
  // A document is no sheet, so it has no layout to give back.
  return { ...reading, layouts: [] };
}
