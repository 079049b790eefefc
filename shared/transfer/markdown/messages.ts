import { countOf, text } from '../../base/text';

export const markdownText = {
  format: text('Markdown design document', 'Markdown 기획서'),
  about: text(
    'Tables of the cards and summons, by pool and archetype, and your own tables.',
    '카드와 소환수를 카드 풀과 아키타입별 표로 담고, 직접 만든 표도 함께 담습니다.',
  ),
  nothing: text(
    'It has no table of cards, and is not a SOT document. A table needs a column of names, and one such as Cost or Effects.',
    '카드 표가 없고 SOT 문서도 아닙니다. 표에는 카드명 열과 비용, 효과 같은 열이 있어야 합니다.',
  ),
  otherTable: (headers: string) =>
    text(
      `This table was passed over, as it lists no cards: ${headers}.`,
      `카드 목록이 아닌 표라서 건너뛰었습니다: ${headers}.`,
    ),
  struckOut: text('This row is struck out, so it was passed over.', '취소선이 그어진 행이라 건너뛰었습니다.'),
  shortRow: (cells: number, columns: number) =>
    text(
      `This row has ${countOf(cells, 'cell')} for ${countOf(columns, 'column')}. The last were left unset.`,
      `열은 ${columns}개인데 이 행의 칸은 ${cells}개입니다. 뒤쪽 열은 설정하지 않았습니다.`,
    ),
  onlyName: text('This row has nothing but its first cell.', '이 행에는 첫 칸밖에 없습니다.'),
  noSuchCard: (name: string) =>
    text(`These tags are for "${name}", but there is no such card.`, `태그를 붙일 "${name}" 카드가 없습니다.`),
  partOfTarget: (target: string, rest: string) =>
    text(`The target was read as ${target}, without "${rest}".`, `대상은 ${target}만 읽고 "${rest}" 부분은 뺐습니다.`),
  tooManyRows: (most: number) =>
    text(
      `A document is limited to ${countOf(most, 'row')}.`,
      `문서의 행은 ${most.toLocaleString('ko')}개까지 가져올 수 있습니다.`,
    ),
};

/** What the export writes. The reader knows each of these words. */
export const documentWords = {
  title: text('Card Design Document', '카드 기획서'),
  pool: (name: string, count: number) => text(`${name} cards (${count})`, `${name} 카드 (${count}장)`),
  archetype: (name: string, count: number) => text(`${name} archetype (${count})`, `${name} 아키타입 (${count}장)`),
  summons: text('Summon stats', '소환수 스펙 테이블'),
};
