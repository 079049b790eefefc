// Why a cell was not taken in, and what the reader asks.
import { advice } from '../../../base/advice';
import { countOf, text, type Text } from '../../../base/text';

const short = (cell: string): string => cell.trim().slice(0, 60);

const someLines = (lines: readonly number[]): string => lines.slice(0, 8).join(', ') + (lines.length > 8 ? ', …' : '');

export const reasons = {
  onLines: (cause: Text, lines: readonly number[]) =>
    text(
      `${cause.en} (${countOf(lines.length, 'row')}: ${someLines(lines)})`,
      `${cause.ko} (${lines.length}개 행: ${someLines(lines)})`,
    ),
  aboveHeader: text('Passed over: it stands above the headers.', '머리글 위에 있어 건너뛰었습니다.'),
  aboutColumns: text('Passed over: it describes the columns.', '열을 설명하는 행이라 건너뛰었습니다.'),
  typeRow: text(
    'Passed over a row of types, which new columns take.',
    '자료형을 적은 행은 건너뛰고, 새 열의 형식으로 썼습니다.',
  ),
  comment: text('Passed over: it is marked as a comment.', '주석으로 표시되어 있어 건너뛰었습니다.'),
  caption: text('Passed over: it is a caption between the rows.', '행 사이의 소제목이라 건너뛰었습니다.'),
  continuesPassed: text(
    'Passed over with the row that it continues.',
    '건너뛴 행에 이어지는 행이라 함께 건너뛰었습니다.',
  ),
  continuesNothing: text(
    'It has neither a name nor an id, and continues no row.',
    '이름도 ID도 없고, 이어질 행도 없습니다.',
  ),
  totals: text('Passed over a row of totals.', '합계 행은 건너뛰었습니다.'),
  unticked: text('Passed over: the row is not ticked.', '선택하지 않은 행이라 건너뛰었습니다.'),
  struck: (header: string, words: string) =>
    text(
      `Column "${header}": "${short(words)}" is struck out, and was not read.`,
      `"${header}" 열: 취소선을 그은 "${short(words)}" 부분은 읽지 않았습니다.`,
    ),
  sheetLeftOut: text('Passed over: the sheet is not to be imported.', '가져오지 않기로 한 시트라 건너뛰었습니다.'),
  noTable: text('Passed over: it holds no table.', '표가 없어 건너뛰었습니다.'),
  ignoredColumn: (header: string) =>
    text(`Column "${header}" is set to be ignored.`, `"${header}" 열은 읽지 않도록 설정되어 있습니다.`),
  readOnly: (header: string) =>
    text(
      `Column "${header}" is computed or fixed, and was not read.`,
      `"${header}" 열은 계산되거나 고정된 값이라 읽지 않았습니다.`,
    ),
  unread: (header: string) =>
    text(`Column "${header}": nothing in the table takes this cell.`, `"${header}" 열: 이 셀이 들어갈 곳이 없습니다.`),
  unknownId: (id: string) =>
    text(
      `There is no "${short(id)}" to change, and the sheet has no names for a new one.`,
      `고칠 "${short(id)}" 항목이 없고, 새로 만들기에는 시트에 이름이 없습니다.`,
    ),
  unused: (header: string) =>
    text(
      `Column "${header}": the row has no effect that this number applies to.`,
      `"${header}" 열: 이 값을 적용할 효과가 행에 없습니다.`,
    ),
  oddCost: (header: string, cell: string, isNew: boolean) =>
    text(
      `Column "${header}": ${short(cell)} is neither a number from 0 up nor X. ${isNew ? 'The card comes in as a draft, for you to set its cost' : 'The card keeps its cost'}.`,
      `"${header}" 열: ${short(cell)} 값은 0 이상의 수도 X도 아닙니다. ${isNew ? '카드는 초안으로 가져오니 비용을 정해 주세요' : '카드의 비용은 그대로 둡니다'}.`,
    ),
  disagrees: (header: string, cell: string, written: string) =>
    text(
      `Column "${header}" says ${short(cell)}, which disagrees with the text "${short(written)}". The text was followed.`,
      `"${header}" 열의 ${short(cell)} 값이 "${short(written)}" 내용과 다릅니다. 글로 적힌 쪽을 따랐습니다.`,
    ),
};

export const readerNotes = {
  remembered: (source: string) =>
    text(`Read with the choices that were made for ${source}.`, `${source} 파일을 가져올 때 정한 대로 읽었습니다.`),
  noHeader: text(
    'No row looks like headers, so every row was read.',
    '머리글로 보이는 행이 없어 모든 행을 읽었습니다.',
  ),
  takenForNames: (header: string) =>
    text(
      `The column "${header}" was taken for the names. ${advice.mapColumn.en}`,
      `"${header}" 열을 이름으로 읽었습니다. ${advice.mapColumn.ko}`,
    ),
  unfit: (header: string, column: Text) =>
    text(
      `The cells under "${header}" are not values of ${column.en}, so they are kept in a column of their own.`,
      `"${header}" 열의 값은 ${column.ko} 값으로 읽을 수 없어 별도의 열에 그대로 담았습니다.`,
    ),
  keptAsText: (written: string) =>
    text(
      `"${short(written)}" cannot be read as effects. It is kept as the hand-written text, and is not played.`,
      `"${short(written)}" 내용은 효과로 읽을 수 없어 직접 쓴 설명으로만 담았습니다. 전투에는 반영되지 않습니다.`,
    ),
  openDuration: (status: Text, turns: number) =>
    text(
      `The sheet does not say how long ${status.en} lasts, so it lasts ${countOf(turns, 'turn')}. ${advice.setDuration.en}`,
      `${status.ko} 지속 시간이 적혀 있지 않아 ${turns}턴으로 읽었습니다. ${advice.setDuration.ko}`,
    ),
  upgrades: text(
    'A second number, as in "6 (9)", was taken for that of the upgraded card, and is not played.',
    '"6 (9)"처럼 괄호에 적힌 수는 강화 카드의 값으로 보고, 전투에는 반영하지 않았습니다.',
  ),
  noCost: (cost: number) =>
    text(`The row gives no cost, so the card costs ${cost}.`, `비용이 적혀 있지 않아 ${cost}(으)로 읽었습니다.`),
  keepsKeywords: text(
    'The card keeps Exhaust or a keyword that this text does not mention.',
    '이 글에 적히지 않은 소멸이나 키워드는 카드에 그대로 남겨 두었습니다.',
  ),
  shortName: (written: string, name: Text) =>
    text(`"${written}" was read as ${name.en}.`, `"${written}"은(는) ${name.ko}(으)로 읽었습니다.`),
};

export const questionText = {
  rivals: (headers: string, field: Text) =>
    text(
      `Which column is ${field.en}: ${headers}? ${advice.chooseColumn.en}`,
      `${headers} 중 어느 열이 ${field.ko}인가요? ${advice.chooseColumn.ko}`,
    ),
  otherRecords: (id: string, here: string, there: string) =>
    text(
      `The id ${id} is "${here}" here and "${there}" in the sheet. Are its rows the records that have those ids, or others? ${advice.chooseIds.en}`,
      `ID ${id}번이 여기서는 "${here}", 시트에서는 "${there}"입니다. 같은 항목인가요, 다른 항목인가요? ${advice.chooseIds.ko}`,
    ),
  others: text('Others: find them by name', '다른 항목: 이름으로 찾기'),
  same: text('The same: change them', '같은 항목: 덮어쓰기'),
  assumed: (question: Text, answer: Text) =>
    text(`${question.en} Assumed: ${answer.en}.`, `${question.ko} 우선 이렇게 읽었습니다: ${answer.ko}.`),
  open: (question: Text) =>
    text(`${question.en} No row is read until then.`, `${question.ko} 정할 때까지 행을 읽지 않습니다.`),
};

export const destinationNames = {
  min: text('from', '최소'),
  max: text('to', '최대'),
  dice: text('Amounts of the effects', '효과의 수치'),
  combo: text('Combos of the effects', '효과의 콤보'),
  hits: text('Number of hits', '타격 횟수'),
  turns: text('Turns that statuses last', '상태 효과의 지속 턴'),
  rules: text('Rules text', '규칙 설명'),
  new: text('A column of its own', '새 열'),
  ignore: text('(not read)', '(읽지 않음)'),
};
