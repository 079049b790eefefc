// The sandbox's set-up page, its scenarios, and trying a record.
import { text, type Text } from '#shared/base/text';

export const setupMessages = {
  tabs: { setup: text('Battle', '전투'), run: text('Run', '런'), scenarios: text('Scenarios', '시나리오') },
  preset: text('Preset', '프리셋'),
  seed: text('Seed', '시드'),
  randomSeed: text('Random seed', '무작위 시드'),
  start: text('Start battle', '전투 시작'),
  resume: text('Back to the battle', '진행 중인 전투로'),
  custom: text('New battle', '새 전투'),
  edited: text('Edited', '수정됨'),
  discard: text('Discard changes', '변경 취소'),
  discarded: text('Your changes to the set-up were discarded.', '전투 설정의 변경 내용을 버렸습니다.'),
  gaveWay: text(
    'Something that you changed here was changed in the saved encounter afterwards. The saved value is shown; your other changes stay.',
    '여기서 고친 값 중 일부가 그 뒤에 저장된 인카운터에서도 바뀌어, 저장된 값을 보여 줍니다. 나머지 변경은 그대로입니다.',
  ),
  saveChanges: text('Save changes', '변경 저장'),
  saveAs: text('Save as an encounter', '인카운터로 저장'),
  saveDeck: text('Save as a ready deck', '완성 덱으로 저장'),
  save: text('Save', '저장'),
  done: text('Done', '완료'),
  saved: (name: string) => text(`Saved ${name}.`, `${name} 저장됨`),
  noEncounters: text('No encounter of this mode is saved yet.', '이 모드에 저장된 인카운터가 아직 없습니다.'),
  add: { party: text('Add to the party', '파티에 추가'), enemies: text('Add an enemy', '적 추가') },
  remove: (name: Text) => text(`Remove ${name.en}`, `${name.ko} 빼기`),
  ownDeck: text('Its own deck', '기본 덱'),
  editedDeck: text('Edited deck', '직접 만든 덱'),
  editDeck: text('Edit the deck', '덱 편집'),
  deckOf: (name: Text) => text(`Deck of ${name.en}`, `${name.ko}의 덱`),
  addRelic: text('Add a relic', '유물 추가'),
  brush: text('Brush', '브러시'),
  brushes: {
    walls: text('Wall', '벽'),
    pits: text('Pit', '구덩이'),
    hazards: text('Hazard', '위험 지대'),
    floor: text('Floor', '바닥'),
  },
  board: text('Board', '전장'),
  pointerHint: text(
    'Drag a unit to place it. Drag over tiles to paint them.',
    '유닛을 끌어 배치하고, 칸 위를 끌어 칠하세요.',
  ),
  keyHint: text(
    'Space paints or picks up a unit, Shift+arrows draw, 1 to 4 choose a brush.',
    'Space로 칠하기·유닛 집기, Shift+방향키로 이어 칠하기, 1~4로 브러시 선택',
  ),
  versus: text('VS', 'VS'),
  noUnits: text('A battle needs a hero and an enemy', '전투에는 영웅과 적이 필요합니다'),
  noUnitsDetail: text(
    'Stand-ins are ordinary units, which you can edit or delete later.',
    '임시 유닛도 일반 유닛이므로 나중에 고치거나 삭제할 수 있습니다.',
  ),
  addStandIns: text('Add stand-ins', '임시 유닛 추가'),
};

export const trialMessages = {
  short: text('Try', '시험'),
  play: text('Play', '플레이'),
  tryThis: {
    cards: text('Try this card', '이 카드 시험'),
    relics: text('Try this relic', '이 유물 시험'),
    summons: text('Try this summon', '이 소환수 시험'),
    units: text('Play with this unit', '이 유닛으로 플레이'),
    encounters: text('Play this encounter', '이 인카운터 플레이'),
    decks: text('Play with this deck', '이 덱으로 플레이'),
    classes: text('Play this class', '이 클래스로 플레이'),
    runs: text('Play this run', '이 런 플레이'),
  },
  trying: (name: Text) => text(`Try ${name.en}`, `시험: ${name.ko}`),
  editBoard: text('Edit in the sandbox', '샌드박스에서 편집'),
};
