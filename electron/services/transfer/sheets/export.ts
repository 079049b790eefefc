import type { Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { writeDelimited } from '#shared/storage/sheet/delimited';
import { brokenFileNotes } from '#shared/transfer/export/sound-records';
import { tableKinds } from '#shared/transfer/sheets/headers';
import { sheetMessages as messages } from '#shared/transfer/sheets/messages';
import { snapshotOf, type SheetSnapshot } from '#shared/transfer/sheets/returning/snapshot';
import { writeTable, type WrittenTable } from '#shared/transfer/sheets/write-table';
import { dropDownOf } from '#shared/transfer/sheets/xlsx/drop-downs';
import { longestCell, writeWorkbook } from '#shared/transfer/sheets/xlsx/write';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, tableOf } from '#shared/workspace/workspace';
import type { FileFormat, WrittenFile } from '../format';
import { tableFormatNames as names } from '../messages';
import { exportedVersion } from './returns';
import { rememberVersions } from './versions';
import { marksOfWorkspace, type WorkspaceMarks } from './workspace-marks';

const remembering =
  (marks: WorkspaceMarks, snapshots: readonly SheetSnapshot[]): WrittenFile['remember'] =>
  (file) =>
    rememberVersions(
      marks.all,
      snapshots.map((snapshot) => ({ ...exportedVersion(snapshot, marks.carried), ...file })),
    );

const delimitedExport = (id: 'csv' | 'tsv', separator: ',' | '\t'): FileFormat => ({
  id,
  name: names[id],
  about: names[`${id}About`],
  fileName: `cards.${id}`,
  takesTable: 'one',
  write({ workspace, root, language, table = 'cards' }) {
    const written = writeTable(workspace, table, language);
    const remember = remembering(marksOfWorkspace(root), [
      snapshotOf(tableOf(workspace, table), written, language, true),
    ]);
    return { content: writeDelimited(written.rows, separator), skipped: written.skipped, remember };
  },
});

/** Excel calls a workbook with a longer cell corrupt, and a cell cut short would import as an edit. */
function fittingExcel(table: WrittenTable): WrittenTable {
  const skipped: Text[] = [...table.skipped];
  const fits = table.rows.map((cells, index) => {
    const field = table.fields[cells.findIndex((cell) => String(cell).length > longestCell)];
    const entry = table.entries[index - 1];
    if (field && entry) skipped.push(messages.tooLongForExcel(nameOf(entry), field.name));
    return !field;
  });
  const entries = table.entries.filter((_, at) => fits[at + 1]);
  return { ...table, rows: table.rows.filter((_, at) => fits[at]), entries, skipped };
}

const xlsxExport: FileFormat = {
  id: 'xlsx',
  name: names.xlsx,
  about: names.xlsxAbout,
  fileName: 'cards.xlsx',
  takesTable: 'oneOrAll',
  write({ workspace, root, language, table }) {
    const filled = tableKinds.filter(
      (kind) => entriesOf(workspace, kind).length > 0 || brokenFileNotes(workspace, kind).length > 0,
    );
    const all = [...filled, ...workspace.schema.tables.flatMap(({ id, role }) => (role ? [] : id))];
    const kinds: readonly Kind[] = table ? [table] : all.length > 0 ? all : ['cards'];
    const sheets = kinds.map((kind) => {
      const written = fittingExcel(writeTable(workspace, kind, language));
      const dropDowns = written.fields.map((column) =>
        column.readOnly ? undefined : dropDownOf(workspace, column, language),
      );
      return { ...written, dropDowns, snapshot: snapshotOf(tableOf(workspace, kind), written, language, false) };
    });
    const [marks, snapshots] = [marksOfWorkspace(root), sheets.map(({ snapshot }) => snapshot)];
    return {
      content: writeWorkbook(sheets, { marks: marks.carried, snapshots }),
      skipped: sheets.flatMap(({ skipped }) => skipped),
      remember: remembering(marks, snapshots),
    };
  },
};

export const spreadsheetExports = [xlsxExport, delimitedExport('csv', ','), delimitedExport('tsv', '\t')];
