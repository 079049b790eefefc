// A workbook in which every column of text has the Text format, so that what is typed there later stays text too.
import { strToU8, zipSync } from 'fflate';
import { limits } from '../../../base/limits';
import { isNumeric } from '../../../schema/column';
import type { Cell } from '../../../storage/sheet/delimited';
import { columnLetter } from '../grid';
import type { Passport } from '../returning/snapshot';
import type { WrittenTable } from '../write-table';
import type { DropDown } from './drop-downs';
import { propertiesPart, propertiesXml } from './fingerprint';
import { ownSheetName, passportCells } from './own-sheet';
import { escapeCell } from './xml';

export const longestCell = 32_767;

const schemas = 'http://schemas.openxmlformats.org';
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const relationTypes = `${schemas}/officeDocument/2006/relationships`;

const styles = { number: 1, text: 2, header: 3 };
const font = (extra: string): string =>
  `<font>${extra}<sz val="10"/><name val="맑은 고딕"/><charset val="129"/></font>`;
const format = (numbers: number, look: number, alignment: string): string =>
  `<xf numFmtId="${numbers}" fontId="${look}" fillId="${look * 2}" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"><alignment vertical="top" ${alignment}/></xf>`;
const styleSheet = [
  `<styleSheet ${main}><fonts count="2">${font('')}${font('<b/>')}</fonts>`,
  '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>',
  '<fill><patternFill patternType="solid"><fgColor rgb="FFE4E8F4"/></patternFill></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  '<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>',
  `${format(0, 0, '')}${format(49, 0, 'horizontal="left" wrapText="1"')}${format(49, 1, '')}</cellXfs>`,
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
].join('');

/** Hangul is twice as wide. */
const widthOf = (cell: Cell = ''): number =>
  String(cell)
    .slice(0, 60)
    .replace(/\P{ASCII}/gu, '..').length;

/** Excel and LibreOffice keep a sheet's filter under this hidden name. */
const filterName = ({ name, fields, rows }: WrittenTable, sheet: number): string =>
  `<definedName name="_xlnm._FilterDatabase" localSheetId="${sheet}" hidden="1">'${escapeCell(name.replaceAll("'", "''"))}'!$A$1:$${columnLetter(fields.length - 1)}$${rows.length}</definedName>`;

export interface WorkbookSheet extends WrittenTable {
  /** For each column. */
  dropDowns: readonly (DropDown | undefined)[];
}

/** Excel takes 255 characters in the rule itself. A longer list is added to `lists`, the columns of the hidden sheet. */
function validationsXml({ dropDowns }: WorkbookSheet, lists: (readonly string[])[]): string {
  const rules = dropDowns.flatMap((dropDown, column) => {
    if (!dropDown?.values.length) return [];
    const { values, isOpen } = dropDown;
    const isShort = values.join().length <= 255 && !values.some((value) => /[,"\p{Cc}]|^[=+\-@\d]/u.test(value));
    const listed = isShort ? '' : columnLetter(lists.push(values) - 1);
    const source = isShort ? `"${values.join()}"` : `${ownSheetName}!$${listed}$1:$${listed}$${values.length}`;
    // Only a warning, since an import offers to add what is new.
    const asks = `errorStyle="warning" allowBlank="1" showErrorMessage="${isOpen ? 0 : 1}"`;
    const area = `${columnLetter(column)}2:${columnLetter(column)}${limits.records + 1}`;
    return `<dataValidation type="list" ${asks} sqref="${area}"><formula1>${escapeCell(source).replaceAll('&#34;', '"')}</formula1></dataValidation>`;
  });
  return rules.length > 0 ? `<dataValidations count="${rules.length}">${rules.join('')}</dataValidations>` : '';
}

function hiddenSheetXml(lists: readonly (readonly string[])[]): string {
  const rows = Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, row) => {
    const cells = lists.map(({ [row]: cell }, column) =>
      cell ? `<c r="${columnLetter(column)}${row + 1}" t="inlineStr"><is><t>${escapeCell(cell)}</t></is></c>` : '',
    );
    return `<row r="${row + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet ${main}><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

function sheetXml(sheet: WorkbookSheet, strings: Map<string, number>, lists: (readonly string[])[]): string {
  const { fields, rows } = sheet;
  const columnStyles = fields.map((column) =>
    isNumeric(column) || column.type === 'boolean' ? styles.number : styles.text,
  );
  const columns = columnStyles.map((style, index) => {
    const width = Math.min(60, 4 + Math.max(...rows.slice(0, 500).map((row) => widthOf(row[index]))));
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" style="${style}" customWidth="1"/>`;
  });
  const cellXml = (cell: Cell, column: number, row: number): string => {
    if (cell === '') return '';
    const start = `<c r="${columnLetter(column)}${row + 1}" s="${row === 0 ? styles.header : columnStyles[column]}"`;
    if (typeof cell === 'number') return `${start}><v>${cell}</v></c>`;
    if (typeof cell === 'boolean') return `${start} t="b"><v>${Number(cell)}</v></c>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return `${start} t="s"><v>${strings.get(cell)}</v></c>`;
  };
  const area = `A1:${columnLetter(fields.length - 1)}${rows.length}`;
  return [
    `<worksheet ${main}><dimension ref="${area}"/><sheetViews><sheetView workbookViewId="0">`,
    '<pane xSplit="2" ySplit="1" topLeftCell="C2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>',
    `<cols>${columns.join('')}</cols><sheetData>`,
    ...rows.map(
      (cells, row) => `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`,
    ),
    `</sheetData><autoFilter ref="${area}"/>${validationsXml(sheet, lists)}</worksheet>`,
  ].join('');
}

const relationsXml = (parts: readonly { type: string; path: string }[]): string =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${parts
    .map(
      ({ type, path }, index) =>
        `<Relationship Id="rId${index + 1}" Type="${relationTypes}/${type}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;

/** Excel takes 31 characters, not these signs, no two names alike, and not History. */
function withSheetNames(tables: readonly WorkbookSheet[]): WorkbookSheet[] {
  const taken = new Set(['history', ownSheetName.toLowerCase()]);
  return tables.map((table) => {
    const stem =
      table.name
        .replace(/[[\]:*?/\\\p{Cc}]/gu, '_')
        .slice(0, 31)
        .replace(/^'|'$|\p{Cs}/gu, '_') || '_';
    let name = stem;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem.slice(0, 27)} ${number}`;
    taken.add(name.toLowerCase());
    return { ...table, name };
  });
}

export function writeWorkbook(written: readonly WorkbookSheet[], passport: Passport): Uint8Array {
  const tables = withSheetNames(written);
  const strings = new Map<string, number>();
  const lists: (readonly string[])[] = [passportCells(passport)];
  const sheets = [...tables.map((table) => sheetXml(table, strings, lists)), hiddenSheetXml(lists)].map(
    (xml, index) => ({
      type: 'worksheet',
      path: `worksheets/sheet${index + 1}.xml`,
      xml,
    }),
  );
  const items = [...strings.keys()].map((text) => `<si><t xml:space="preserve">${escapeCell(text)}</t></si>`);
  const parts = [
    ...sheets,
    { type: 'styles', path: 'styles.xml', xml: styleSheet },
    { type: 'sharedStrings', path: 'sharedStrings.xml', xml: `<sst ${main}>${items.join('')}</sst>` },
  ];
  const contentTypes = [{ type: 'sheet.main', path: 'workbook.xml' }, ...parts].map(
    ({ type, path }) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const listed = [...tables, { name: ownSheetName }].map(
    ({ name }, index) =>
      `<sheet name="${escapeCell(name)}" sheetId="${index + 1}"${index < tables.length ? '' : ' state="veryHidden"'} r:id="rId${index + 1}"/>`,
  );
  const files = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${contentTypes.join('')}<Override PartName="/${propertiesPart}" ContentType="application/vnd.openxmlformats-officedocument.custom-properties+xml"/></Types>`,
    '_rels/.rels': relationsXml([
      { type: 'officeDocument', path: 'xl/workbook.xml' },
      { type: 'custom-properties', path: propertiesPart },
    ]),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relationTypes}"><bookViews><workbookView/></bookViews><sheets>${listed.join('')}</sheets><definedNames>${tables.map(filterName).join('')}</definedNames></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml(parts),
    ...Object.fromEntries(parts.map(({ path, xml }) => [`xl/${path}`, xml])),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const encoded = (xml: string): Uint8Array => strToU8(declaration + xml);
  const archive = Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, encoded(xml)]));
  // A fixed date makes the same cards the same bytes.
  return zipSync(
    { ...archive, [propertiesPart]: encoded(propertiesXml(archive)) },
    { level: 2, mtime: new Date(2000, 0, 1) },
  );
}
