import { text, verbatim, type Language, type Text } from '../../base/text';

const languageNames = { en: text('English', '영어'), ko: text('Korean', '한국어') };
const rangeEnds = [text('Nearest', '최소'), text('Farthest', '최대')];

export const absent = text('not there', '없음');
export const heldCauses: Partial<Record<string, Text>> = {
  both: text(' (changed on both sides)', ' (양쪽에서 바뀜)'),
  unknown: text(' (it is not known which side changed)', ' (어느 쪽이 바뀌었는지 알 수 없음)'),
};

export const syncText = {
  wholeRecord: text('Whole record', '항목 전체'),
  description: text('Description', '설명'),
  relicPool: text('Relic pool', '유물 풀'),
  order: text('Order', '순서'),
  /** Of a list of numbers. */
  partOf: (field: string, at: number) => (field === 'range' && rangeEnds[at]) || verbatim('xyzw'[at] ?? String(at + 1)),
  andMore: (list: Text, more: number) =>
    more === 0 ? list : text(`${list.en} and ${more} more`, `${list.ko} 외 ${more}개`),
  unsentText: (language: Language, cards: Text) =>
    text(
      `Hand-written ${languageNames[language].en} text does not reach the game, whose files hold one description each: ${cards.en}. To send it in place of the other, set mappings.godot.language to "${language}" in cardwright.json.`,
      `게임 파일에는 설명이 하나만 들어가므로, 직접 쓴 ${languageNames[language].ko} 설명은 반영되지 않습니다: ${cards.ko}. 이 설명을 대신 보내려면 cardwright.json의 mappings.godot.language를 "${language}"로 지정하세요.`,
    ),
  unsentName: (language: Language, records: Text) =>
    text(
      `${languageNames[language].en} names do not reach the game, whose files hold one name each: ${records.en}.`,
      `게임 파일에는 이름이 하나만 들어가므로, ${languageNames[language].ko} 이름은 반영되지 않습니다: ${records.ko}.`,
    ),
  endless: (key: string, written: string, standIn: string) =>
    text(
      `${key} is ${written}, which counts as ${standIn} here. The file keeps ${written} until you change that value.`,
      `${key} 값 ${written}은(는) 여기서 ${standIn}(으)로 다룹니다. 이 값을 바꾸기 전까지 파일에는 ${written} 그대로 남습니다.`,
    ),
  noNumberFor: (key: string, written: string) =>
    text(
      `${key} is ${written}, which no number of that field can stand for. It is not taken, and the file keeps it.`,
      `${key} 값 ${written}을(를) 대신할 숫자가 없어 가져오지 않습니다. 파일에는 그대로 남습니다.`,
    ),
  noSuchPush: text(
    'That push has been undone already, or another has followed it.',
    '이미 되돌렸거나 그 뒤에 다른 반영이 있어 되돌릴 수 없습니다.',
  ),
  changedSincePush: (files: string) =>
    text(
      `Nothing was undone, because this has been changed in the game since the push: ${files}`,
      `반영한 뒤에 게임에서 바뀐 파일이 있어 되돌리지 않았습니다: ${files}`,
    ),
  firstSync: text(
    'Some of these differences are older than the first sync with this place on this PC, so it is not known which side changed. Choose field by field on the Sync screen.',
    '이 PC에서 이 위치와 처음 동기화하기 전부터 달랐던 값은 어느 쪽이 바뀐 것인지 알 수 없습니다. 동기화 화면에서 필드별로 고르세요.',
  ),
  notReady: text('Only a card whose state is Ready goes to the game.', '완성 상태인 카드만 게임으로 보냅니다.'),
  isCut: text('The card is cut. Change its state to keep it.', '제외한 카드입니다. 남기려면 상태를 바꾸세요.'),
  cannotMove: text(
    'The file cannot be renamed. “Won’t reach players” says why.',
    '파일 이름을 바꿀 수 없습니다. 이유는 ‘게임에 반영되지 않는 것’에서 확인하세요.',
  ),
  staleText: text(
    'The hand-written description is the same on both sides. Check that it fits the effects.',
    '직접 쓴 설명은 양쪽이 같습니다. 효과와 맞는지 확인하세요.',
  ),
  addLine: (after: string | undefined) =>
    after
      ? text(`add this line after ${after}`, `${after} 다음에 이 줄을 추가하세요`)
      : text('add this line to the game’s list of cards', '게임의 카드 목록에 이 줄을 추가하세요'),
  isNew: {
    classes: (name: Text) =>
      text(
        `${name.en}: the game’s files have no field for a class. Its hero goes as a character and its cards as a pool; the game’s code has to offer the hero, its deck and its rewards.`,
        `${name.ko}: 게임 파일에는 클래스 필드가 없습니다. 영웅은 캐릭터로, 카드는 카드 풀로 들어갑니다. 영웅 선택, 시작 덱, 보상은 게임 코드에 추가해야 합니다.`,
      ),
    elements: (name: Text, id: string) =>
      text(
        `${name.en}: cards carry the element as "${id}", which the game never names. Add it wherever the game lists or draws its elements.`,
        `${name.ko}: 카드에 원소가 "${id}" 값으로 들어가지만 게임에는 아직 이 이름이 없습니다. 원소를 나열하거나 표시하는 코드에 추가하세요.`,
      ),
    tags: (name: Text, id: string) =>
      text(
        `${name.en}: cards carry the tag as "${id}", which the game never names. Add it wherever the game lists or draws its tags.`,
        `${name.ko}: 카드에 태그가 "${id}" 값으로 들어가지만 게임에는 아직 이 이름이 없습니다. 태그를 나열하거나 표시하는 코드에 추가하세요.`,
      ),
  },
  decks: text('The units’ decks, as GDScript', '유닛의 덱 (GDScript)'),
  summons: text('The summons’ stats and decks, as GDScript', '소환수의 능력치와 덱 (GDScript)'),
  proposed: text('Already proposed.', '이미 제안되어 있습니다.'),
  notProposable: text('The game has no valid value to propose.', '게임에 제안할 수 있는 올바른 값이 없습니다.'),
  neverApproved: text(
    'To drop this skill, delete its asset in Unity.',
    '이 스킬을 없애려면 Unity에서 에셋을 삭제하세요.',
  ),
  becomesUtf8: (file: string) =>
    text(
      `${file} is not in UTF-8. Writing to it makes it so.`,
      `${file} 파일은 UTF-8이 아닙니다. 값을 쓰면 UTF-8로 바뀝니다.`,
    ),
  noRelicsIn: (place: string) =>
    text(`No relics were found in ${place}.`, `${place} 위치에서 유물 데이터를 찾지 못했습니다.`),
  severalRelics: (files: readonly string[]) =>
    text(
      `The folder has several relic files. Choose the folder of the right one: ${files.join(', ')}`,
      `폴더에 유물 파일이 여러 개 있습니다. 연결할 파일이 든 폴더를 선택하세요: ${files.join(', ')}`,
    ),
  notGodot: (folder: string) =>
    text(
      `${folder} is not a Godot project. Choose the folder that holds project.godot.`,
      `${folder} 폴더는 Godot 프로젝트가 아닙니다. project.godot 파일이 있는 폴더를 선택하세요.`,
    ),
  unreachable: text('The linked project cannot be reached.', '연결된 프로젝트를 찾을 수 없습니다.'),
  movedOn: text(
    'The game or the workspace has changed meanwhile, so nothing was done. Look again.',
    '그사이 게임이나 작업 공간이 바뀌어 아무것도 하지 않았습니다. 다시 확인해 주세요.',
  ),
  unconfirmed: text(
    'This needs your confirmation, so nothing was written.',
    '확인이 필요한 작업이라 아무것도 쓰지 않았습니다.',
  ),
};
