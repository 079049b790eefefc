import { countOf, text, type Text } from '#shared/base/text';
import type { Target } from '#shared/rules/targets';

export const inspectorMessages = {
  title: text('Inspector', '인스펙터'),
  tabs: { form: text('Details', '세부 정보'), json: text('JSON', 'JSON') },
  nothingSelected: text('Nothing selected', '선택한 항목이 없습니다'),
  nothingSelectedDetail: text(
    'Select a row to see and edit it here.',
    '행을 선택하면 여기에서 보고 편집할 수 있습니다.',
  ),
  resize: text('Resize the inspector', '인스펙터 너비 조절'),
  sections: {
    general: text('General', '기본'),
    own: text('Your columns', '추가한 열'),
    record: text('Other', '기타'),
    rolls: text('Dice', '주사위 분포'),
    usedBy: text('Used by', '사용처'),
  },
  unused: text('Nothing uses it.', '쓰이는 곳이 없습니다.'),
  notSaved: (field: Text, typed: string, cause: Text) =>
    text(
      `${field.en} was not changed to "${typed}". ${cause.en}`,
      `${field.ko}에 입력한 "${typed}" 값은 저장하지 않았습니다. ${cause.ko}`,
    ),
  fixInJson: text('Mend in JSON', 'JSON에서 고치기'),
  moveUp: text('Move up', '위로'),
  moveDown: text('Move down', '아래로'),
  remove: text('Remove', '제거'),
};

export const effectMessages = {
  add: text('Add effect', '효과 추가'),
  numbered: (position: number) => text(`Effect ${position}`, `효과 ${position}`),
  addOption: text('Option', '옵션'),
  none: text('No effects yet.', '아직 효과가 없습니다.'),
  asDice: text('As dice:', '주사위로:'),
  perStack: text('Per stack', '스택당'),
  multiply: text('Multiply', '곱하기'),
  tag: text('Combo tag', '콤보 태그'),
  bonus: text('Bonus', '보너스'),
  atOrUnder: text('HP at or under (%)', 'HP 이하 (%)'),
  reach: text('Distance from the caster', '시전자로부터의 거리'),
};

export const cardMessages = {
  face: (name: string) => text(`Card face: ${name}`, `카드 앞면: ${name}`),
  range: (range: string) => text(`Range ${range}`, `사거리 ${range}`),
  radius: (radius: number) => text(`radius ${radius}`, `반경 ${radius}`),
  reachOf: {
    self: text('The caster', '자기 자신'),
    allEnemies: text('Every enemy', '모든 적'),
    allAllies: text('Every ally', '모든 아군'),
    none: text('No target', '대상 없음'),
  } satisfies Partial<Record<Target, unknown>>,
  perEnergy: (value: string) => text(`${value} per energy`, `에너지당 ${value}`),
  chance: text('Chance', '확률'),
  spread: (least: number, most: number, mean: string) =>
    text(`${least} to ${most}, mean ${mean}`, `${least}~${most}, 평균 ${mean}`),
  atLeast: (chance: string, orMore: string) =>
    text(`${chance} (this or more: ${orMore})`, `${chance} (이 값 이상: ${orMore})`),
  tooManyOutcomes: text('There are too many dice here to draw.', '주사위가 너무 많아 분포를 그릴 수 없습니다.'),
  emblem: text(
    'A generated emblem. Drop an image here to replace it.',
    '자동 생성된 문양입니다. 그림을 끌어다 놓으면 바뀝니다.',
  ),
};

export const unitMessages = {
  addCard: text('Add a card to the deck', '덱에 카드 추가'),
  oneMore: (card: string) => text(`One more ${card}`, `${card} 한 장 추가`),
  oneFewer: (card: string) => text(`One fewer ${card}`, `${card} 한 장 빼기`),
  deckSummary: (cards: number, cost: string | undefined) =>
    text(
      countOf(cards, 'card') + (cost ? `, mean cost ${cost}` : ''),
      `${cards}장${cost ? `, 평균 비용 ${cost}` : ''}`,
    ),
  emptyDeck: text('The deck is empty.', '덱이 비어 있습니다.'),
};

export const jsonEditorMessages = {
  editorOf: (file: string) => text(`JSON of ${file}`, `${file} JSON`),
  unsaved: text('Not saved', '저장되지 않음'),
  discard: text('Discard', '버리기'),
  saveNow: text('Save', '저장'),
  readyToSave: text('This text is not saved yet.', '이 내용은 아직 저장되지 않았습니다.'),
  rename: text('Rename', 'ID 변경'),
  wouldRename: (from: string, to: string) =>
    text(
      `This renames "${from}" to "${to}", wherever it is used.`,
      `"${from}" ID가 쓰인 모든 곳을 "${to}"(으)로 바꿉니다.`,
    ),
  mended: text('The file reads, and is saved as you type.', '파일을 읽을 수 있습니다. 입력하는 대로 저장됩니다.'),
};
