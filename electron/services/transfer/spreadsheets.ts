import { Failure } from '#shared/base/failure';
import { verbatim } from '#shared/base/text';
import { mergeReadings, type Reading } from '#shared/transfer/import/reading';
import type { SourceFile } from '#shared/transfer/import/source';
import { importMessages } from '#shared/transfer/messages';
import { knownIn, type Known } from '#shared/transfer/sheets/columns';
import { looksDelimited, readDelimited } from '#shared/transfer/sheets/delimited';
import { sheetMessages as messages } from '#shared/transfer/sheets/messages';
import { readSheets } from '#shared/transfer/sheets/read-sheets';
import type { Sheet } from '#shared/transfer/sheets/grid';
import type { Passport } from '#shared/transfer/sheets/returning/snapshot';
import { readWorkbook } from '#shared/transfer/sheets/xlsx/read';
import { unreadableImport } from '../lock/import';
import type { FoundSource, ImportFormat } from './format';
import { withReturns } from './sheets/returns';
import { textOfSource } from './sources';
import { zipEntriesOf } from './zip';

type Sheets = Partial<Reading> & { sheets: Sheet[]; passport?: Passport; afterwards?: FoundSource['afterwards'] };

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
      if (read.sheets.some(({ rows }) => rows.length > 0) || read.notUnderstood?.length) {
        const returns = withReturns(file, read.sheets, read.passport, context);
        return { ...returns, ...mergeReadings([read, returns]) };
      }
      if (!context.folder) throw new Failure('invalid', importMessages.nothingIn(file.name));
      return { sheets: [], notes: [{ place: { file: file.name }, cause: importMessages.passedOver }] };
    });
    const sheets = found.flatMap((each) => each.sheets);
    return {
      ...mergeReadings([...found, readSheets(sheets, context)]),
      async afterwards(saved) {
        for (const { afterwards } of found) await afterwards?.(saved);
      },
    };
  },
};
