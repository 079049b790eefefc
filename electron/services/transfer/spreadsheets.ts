import { Failure } from '#shared/base/failure';
import { verbatim, type Text } from '#shared/base/text';
import { writeDelimited } from '#shared/storage/sheet/delimited';
import { brokenFileNotes } from '#shared/transfer/export/sound-records';
import { mergeReadings, type Reading } from '#shared/transfer/import/reading';
import type { SourceFile } from '#shared/transfer/import/source';
import { importMessages } from '#shared/transfer/messages';
import { knownIn, type Known } from '#shared/transfer/sheets/columns';
import { looksDelimited, readDelimited } from '#shared/transfer/sheets/delimited';
import { tableKinds } from '#shared/transfer/sheets/headers';
import { tableMessages as messages } from '#shared/transfer/sheets/messages';
import { readSheets } from '#shared/transfer/sheets/read-sheets';
import type { Sheet } from '#shared/transfer/sheets/sheet';
import { writeTable, type WrittenTable } from '#shared/transfer/sheets/write-table';
import { readWorkbook } from '#shared/transfer/sheets/xlsx/read';
import { longestCell, writeWorkbook } from '#shared/transfer/sheets/xlsx/write';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf } from '#shared/workspace/workspace';
import { unreadableImport } from '../lock/import';
import type { FileFormat, ImportFormat } from './format';
import { tableFormatNames as names } from './messages';
import { textOfSource } from './sources';
import { zipEntriesOf } from './zip';

type Sheets = Partial<Reading> & { sheets: Sheet[] };

const startsWith = ({ bytes }: SourceFile, hex: string): boolean =>
  Buffer.from(bytes.subarray(0, 4)).toString('hex') === hex;
const isZip = (file: SourceFile): boolean => startsWith(file, '504b0304');
const isOldOffice = (file: SourceFile): boolean => startsWith(file, 'd0cf11e0');

function workbookSheets(file: SourceFile): Sheets {
  try {
    if (isOldOffice(file)) throw new Failure('invalid', messages.oldWorkbook);
    return readWorkbook(file.name, zipEntriesOf(file.bytes));
  } catch (error) {
    throw error instanceof Failure ? unreadableImport(file.name, error.text) : error;
  }
}

function sheetsOf(file: SourceFile, known: Known): Sheets {
  const isNamedWorkbook = /\.xls[xm]?$/i.test(file.name) && !looksDelimited(file.text ?? '');
  if (isZip(file) || isOldOffice(file) || isNamedWorkbook) return workbookSheets(file);
  const { sheet, notUnderstood } = readDelimited(file.name, textOfSource(file), known);
  return { sheets: [sheet], notUnderstood };
}

export const spreadsheetImport: ImportFormat = {
  name: verbatim('CSV, TSV, xlsx'),
  names: /\.(?:csv|tsv|xls[xm]?)$/i,
  recognises: (file) => isZip(file) || /\.[ct]sv$/i.test(file.name) || looksDelimited(file.text ?? ''),
  read(files, context) {
    const known = knownIn(context.workspace, context.mapping);
    const found = files.map((file): Sheets => {
      const read = sheetsOf(file, known);
      if (read.sheets.some(({ rows }) => rows.length > 0) || read.notUnderstood?.length) return read;
      if (!context.folder) throw new Failure('invalid', importMessages.nothingIn(file.name));
      return { sheets: [], notes: [{ place: { file: file.name }, cause: importMessages.passedOver }] };
    });
    return mergeReadings([
      ...found,
      readSheets(
        found.flatMap(({ sheets }) => sheets),
        context,
      ),
    ]);
  },
};

const delimitedExport = (id: 'csv' | 'tsv', separator: ',' | '\t'): FileFormat => ({
  id,
  name: names[id],
  about: names[`${id}About`],
  fileName: `cards.${id}`,
  takesTable: 'one',
  write({ workspace, language, table = 'cards' }) {
    const { rows, skipped } = writeTable(workspace, table, language);
    return { content: writeDelimited(rows, separator), skipped };
  },
});

/** Excel calls a workbook with a longer cell corrupt, and a cell cut short would import as an edit. */
function fittingExcel(table: WrittenTable): WrittenTable {
  const skipped: Text[] = [...table.skipped];
  const rows = table.rows.filter((cells, index) => {
    const field = table.fields[cells.findIndex((cell) => String(cell).length > longestCell)];
    const entry = table.entries[index - 1];
    if (field && entry) skipped.push(messages.tooLongForExcel(nameOf(entry), field.name));
    return !field;
  });
  return { ...table, rows, skipped };
}

const xlsxExport: FileFormat = {
  id: 'xlsx',
  name: names.xlsx,
  about: names.xlsxAbout,
  fileName: 'cards.xlsx',
  takesTable: 'oneOrAll',
  write({ workspace, language, table }) {
    const filled = tableKinds.filter(
      (kind) => entriesOf(workspace, kind).length > 0 || brokenFileNotes(workspace, kind).length > 0,
    );
    const all = [...filled, ...workspace.schema.tables.flatMap(({ id, role }) => (role ? [] : id))];
    const kinds = table ? [table] : all.length > 0 ? all : (['cards'] as const);
    const tables = kinds.map((kind) => fittingExcel(writeTable(workspace, kind, language)));
    return { content: writeWorkbook(tables), skipped: tables.flatMap(({ skipped }) => skipped) };
  },
};

export const spreadsheetExports = [xlsxExport, delimitedExport('csv', ','), delimitedExport('tsv', '\t')];
