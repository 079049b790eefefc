// Tables and spreadsheets.
import { limits } from '../../base/limits';
import { countOf, text, type Text } from '../../base/text';
import { findColumn, type Table } from '../../schema/table';

/** Columns that are not fields, and become part of a card's effects. */
export const effectColumnNames = {
  dice: text('Dice', '주사위'),
  combo: text('Combo', '콤보'),
  damage: text('Damage', '피해'),
  shield: text('Shield', '방어도'),
  heal: text('Heal', '회복'),
};

const someOf = (names: readonly string[]): string =>
  names
    .slice(0, 5)
    .map((name) => `"${name}"`)
    .join(', ') + (names.length > 5 ? ` (+${names.length - 5})` : '');

export const sheetMessages = {
  inColumn: (header: string, cause: Text) => text(`Column "${header}": ${cause.en}`, `"${header}" 열: ${cause.ko}`),
  unfitCell: (header: string, cell: string, cause: Text) =>
    text(
      `Column "${header}": the cell "${cell.slice(0, 60)}" was left out. ${cause.en}`,
      `"${header}" 열: "${cell.slice(0, 60)}" 셀은 가져오지 않았습니다. ${cause.ko}`,
    ),
  otherKey: (header: string, key: string) =>
    text(
      `The column "${header}" is stored under the key "${key}", since its header is taken or cannot be a key.`,
      `"${header}" 열은 머리글을 키로 쓸 수 없거나 이미 쓰고 있어서 "${key}" 키로 저장합니다.`,
    ),
  maybeRenamed: (added: readonly string[], absent: readonly string[]) =>
    text(
      `The import adds ${someOf(added)}, while the sheet lacks ${someOf(absent)}, which the table keeps. A row without an id that was renamed becomes a second record. To rename a record, do it in Cardwright.`,
      `${someOf(added)} 항목을 새로 추가합니다. 시트에 없는 ${someOf(absent)} 항목은 표에 그대로 남습니다. ID가 없는 행은 이름을 바꾸면 별도의 항목이 됩니다. 이름은 Cardwright에서 바꿔 주세요.`,
    ),
  repeatedId: (id: string) => text(`An earlier row has the id "${id}" too.`, `앞의 행에서 이미 "${id}" ID를 썼습니다.`),
  manyNamesakes: (word: string) =>
    text(
      `Several rows or records are called "${word}", so it is not clear which this is. Export the table, and edit that: it has their ids.`,
      `"${word}" 이름을 쓰는 행이나 항목이 여럿이라 어느 것인지 알 수 없습니다. 표를 내보내면 ID가 함께 나오니 그 파일을 고쳐 주세요.`,
    ),
  noKeyColumn(table: Table) {
    const { en, ko } = findColumn(table, table.title)?.name ?? text('id', 'id');
    return text(
      `It is not clear which record this is. Give the row an id, or the sheet the column "${en}".`,
      `어느 항목인지 알 수 없습니다. 행에 ID를 적거나 시트에 "${ko}" 열을 넣어 주세요.`,
    );
  },
  manyTables: (ids: string) =>
    text(
      `Its headers are those of several tables, so no row was read. Choose one of them: ${ids}.`,
      `머리글이 같은 표가 여럿이라 행을 읽지 않았습니다. 가져올 표를 골라 주세요: ${ids}.`,
    ),
  otherSheet: (taken: string) =>
    text(
      `Passed over: a table is read from one sheet, here "${taken}".`,
      `표 하나는 시트 하나에서 읽습니다. "${taken}" 시트를 읽고 이 시트는 건너뛰었습니다.`,
    ),
  tooManyColumns: text(
    `It has more than the limit of ${limits.columns} columns.`,
    `열 수가 한도인 ${limits.columns}개를 넘습니다.`,
  ),
  surplusCells: (cells: number, headers: number) =>
    text(
      `It has ${cells} cells under ${countOf(headers, 'header')}. A cell that holds the separator needs quotes.`,
      `머리글은 ${headers}개인데 셀이 ${cells}개입니다. 구분 기호가 들어 있는 셀은 따옴표로 감싸야 합니다.`,
    ),
  shortRow: (cells: number, headers: number) =>
    text(
      `It has only ${countOf(cells, 'cell')} under ${headers} headers. The other fields were left alone.`,
      `머리글은 ${headers}개인데 셀이 ${cells}개뿐입니다. 나머지 필드는 그대로 두었습니다.`,
    ),
  noSuchColumn: (header: string, headers: string) =>
    text(
      `There is no column "${header}". The columns are: ${headers}.`,
      `"${header}" 열이 없습니다. 열 목록: ${headers}.`,
    ),
  noSuchField: (word: string, fields: string) =>
    text(
      `"${word}" is not a field. Choose from: ${fields}.`,
      `"${word}" 필드는 없습니다. 사용할 수 있는 필드: ${fields}.`,
    ),
  recoveredRange: (date: string, range: string) =>
    text(
      `The range "${date}" is a date that a spreadsheet made. It was read as ${range}.`,
      `사거리 "${date}"은(는) 스프레드시트가 날짜로 바꾼 값입니다. ${range}(으)로 읽었습니다.`,
    ),
  lostRange: (date: string) =>
    text(
      `"${date}" looks like a range that a spreadsheet turned into a date. Type it again with a tilde, such as 1~3.`,
      `"${date}"은(는) 스프레드시트가 사거리를 날짜로 바꾼 값으로 보입니다. 1~3처럼 물결표로 다시 입력해 주세요.`,
    ),
  keptAsCode: (written: string, cause: Text) =>
    text(`"${written}" is kept as NEEDS_CODE. ${cause.en}`, `"${written}"은(는) NEEDS_CODE로 남겼습니다. ${cause.ko}`),
  partsKeptAsCode: (parts: string) =>
    text(
      `${parts} was not understood, and is kept as NEEDS_CODE.`,
      `${parts} 부분은 읽지 못해 NEEDS_CODE로 남겼습니다.`,
    ),
  unclosedQuote: text('A quote opens here and never closes.', '여기서 연 따옴표가 닫히지 않았습니다.'),
  cellError: (column: string, error: string) =>
    text(
      `Column "${column}": its formula has no result (${error}).`,
      `"${column}" 열: 수식의 결과가 없습니다(${error}).`,
    ),
  tooManyRows: text(
    `It has more rows than the limit of ${limits.records.toLocaleString('en')} records.`,
    `행 수가 한도인 ${limits.records.toLocaleString('ko')}개를 넘습니다.`,
  ),
  tooManyCells: (most: number) =>
    text(
      `It has more than the limit of ${countOf(most, 'cell')}.`,
      `셀 수가 한도인 ${most.toLocaleString('ko')}개를 넘습니다.`,
    ),
  tooLargeUnpacked: (megabytes: number) =>
    text(`Unpacked, it is larger than the limit of ${megabytes} MB.`, `압축을 풀면 한도인 ${megabytes}MB를 넘습니다.`),
  tooDeep: text(
    `It is nested deeper than the limit of ${limits.nesting}.`,
    `중첩 깊이가 한도인 ${limits.nesting}단계를 넘습니다.`,
  ),
  damaged: (part: string) =>
    text(
      `It is damaged, or is not an xlsx workbook (${part}). Save it again from Excel.`,
      `파일이 손상되었거나 xlsx 통합 문서가 아닙니다(${part}). Excel에서 다시 저장해 주세요.`,
    ),
  oldWorkbook: text(
    'It is an old .xls workbook, or has a password. Save it as .xlsx without one.',
    '예전 .xls 형식이거나 암호가 걸려 있습니다. 암호 없이 .xlsx로 저장해 주세요.',
  ),
  hiddenSheet: text('Passed over: the sheet is hidden.', '숨겨진 시트여서 건너뛰었습니다.'),
  tooLongForExcel: (name: Text, field: Text) =>
    text(
      `${name.en}: its ${field.en} is longer than a cell of Excel can be.`,
      `${name.ko}: ${field.ko} 내용이 Excel 셀에 담을 수 있는 길이를 넘습니다.`,
    ),
};
