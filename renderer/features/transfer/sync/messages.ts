import { countOf, text, type Text } from '#shared/base/text';
import type { LinkKind } from '#shared/storage/links';
import type { SyncSide } from '#shared/transfer/sync/three-way';
import type { Note, SyncRow } from '#shared/transfer/sync/view';

export const linkWords: Record<LinkKind, { name: Text; about: Text; link: Text }> = {
  godot: {
    name: text('Godot', 'Godot'),
    about: text(
      'Cards and characters, in their .tres files. Choose the folder that holds project.godot.',
      '.tres 파일에 든 카드와 캐릭터. project.godot 파일이 있는 폴더를 선택하세요.',
    ),
    link: text('Link a Godot project…', 'Godot 프로젝트 연결…'),
  },
  unity: {
    name: text('Unity', 'Unity'),
    about: text(
      'Skills, in their .asset files and under the lock. Choose the folder that holds Assets.',
      '잠금으로 보호되는 스킬 .asset 파일. Assets 폴더가 들어 있는 폴더를 선택하세요.',
    ),
    link: text('Link a Unity project…', 'Unity 프로젝트 연결…'),
  },
  relics: {
    name: text('relics.json', 'relics.json'),
    about: text(
      'Relics, their pool and the starting relic. Choose the folder that holds the file.',
      '유물과 유물 풀, 시작 유물. 이 파일이 들어 있는 폴더를 선택하세요.',
    ),
    link: text('Link a relics.json…', 'relics.json 연결…'),
  },
};

const sideWords: Record<'changed' | 'onlyHere' | 'onlyInGame', Record<SyncSide, Text>> = {
  changed: {
    here: text('Changed here', '여기서 바뀜'),
    game: text('Changed in the game', '게임에서 바뀜'),
    both: text('Changed in both', '양쪽에서 바뀜'),
    unknown: text('Which is right?', '어느 쪽이 맞나요?'),
  },
  onlyHere: {
    here: text('Added here', '여기서 추가됨'),
    game: text('Deleted in the game', '게임에서 삭제됨'),
    both: text('Changed here, deleted in the game', '여기서 바뀌고 게임에서 삭제됨'),
    unknown: text('Only here', '여기에만 있음'),
  },
  onlyInGame: {
    here: text('Deleted here', '여기서 삭제됨'),
    game: text('Added in the game', '게임에서 추가됨'),
    both: text('Deleted here, changed in the game', '여기서 삭제되고 게임에서 바뀜'),
    unknown: text('Only in the game', '게임에만 있음'),
  },
};

export const sideWordsOf = ({ here, game, side }: SyncRow): Text =>
  sideWords[game === null ? 'onlyHere' : here === null ? 'onlyInGame' : 'changed'][side];

export const noteWords: Record<Note['group'], Text> = {
  newWords: text('What is new to the game’s code', '게임 코드가 아직 모르는 것'),
  unlisted: text('Cards that no script lists', '어느 스크립트도 불러오지 않는 카드'),
  inCode: text('What the game keeps in code', '게임 코드에 들어 있는 값'),
  inexpressible: text('What the game’s files cannot hold', '게임 파일에 담을 수 없는 것'),
  unreadable: text('Files that need attention', '확인이 필요한 파일'),
};

export const syncMessages = {
  welcome: text('Keep the game in step', '게임과 데이터를 맞추세요'),
  welcomeDetail: text(
    'Link your game to see what changed here and what changed there, field by field. Linking only reads: nothing moves until you pull or push.',
    '게임을 연결하면 여기서 바뀐 것과 게임에서 바뀐 것을 필드별로 보여 줍니다. 연결만으로는 아무것도 바뀌지 않으며, 받거나 반영할 때에만 값이 옮겨집니다.',
  ),
  links: text('Linked projects', '연결된 프로젝트'),
  linkAnother: text('Link another', '연결 추가'),
  manage: text('Link', '연결 설정'),
  relink: text('Link to another folder, for the team…', '팀 전체의 연결 폴더 바꾸기…'),
  locate: text('Locate on this PC…', '이 PC에서 위치 찾기…'),
  unlink: text('Unlink', '연결 해제'),
  unlinked: text('Unlinked. The game’s files are untouched.', '연결을 해제했습니다. 게임 파일은 그대로입니다.'),
  comparing: text('Comparing with the game', '게임과 비교하는 중'),
  unreachable: text('The project is not where the link leads', '연결된 위치에 프로젝트가 없습니다'),
  unplaced: text('Where is the project on this PC?', '이 PC에서는 프로젝트가 어디에 있나요?'),
  unreachableDetail: text(
    'Clone the game to that place, connect its drive, or say where it is on this PC. Locating it leaves your team’s link as it is.',
    '그 위치에 게임을 복제하거나 드라이브를 연결하세요. 이 PC의 다른 곳에 있다면 위치를 지정하면 됩니다. 팀의 연결 설정은 바뀌지 않습니다.',
  ),
  unplacedDetail: text(
    'The workspace is linked to a game, but does not say where it lies. Choose its folder once on each PC.',
    '이 작업 공간은 게임과 연결되어 있지만 위치가 적혀 있지 않습니다. PC마다 한 번씩 폴더를 선택하세요.',
  ),
  failed: text('The project cannot be compared', '프로젝트를 비교할 수 없습니다'),
  notChosen: text(
    'This link came with the workspace. Check that it is the right place: you are asked before anything is written there.',
    '작업 공간과 함께 온 연결입니다. 위치가 맞는지 확인하세요. 처음 파일을 쓰기 전에 먼저 묻습니다.',
  ),

  views: text('What to show', '표시할 내용'),
  differences: (count: number) => text(`Differences · ${count}`, `차이 · ${count}`),
  choices: (count: number) => text(`To decide · ${count}`, `선택 필요 · ${count}`),
  notes: (count: number) => text(`Won’t reach players · ${count}`, `게임에 반영되지 않는 것 · ${count}`),
  records: text('Records that differ', '차이가 있는 항목'),
  search: text('Find a record', '항목 찾기'),
  noMatch: text('Nothing that matches differs', '검색한 항목에는 차이가 없습니다'),
  noMatchDetail: (count: number) =>
    text(
      `The search hides ${countOf(count, 'other record')} with differences.`,
      `차이가 있는 다른 항목 ${count}개는 검색 조건 때문에 가려져 있습니다.`,
    ),
  showAll: text('Show all', '모두 보기'),
  inStep: text('In step with the game', '게임과 일치합니다'),
  partlyInStep: text(
    'Nothing to pull or push, but not all reaches the game',
    '주고받을 것은 없지만 게임에 반영되지 않는 내용이 있습니다',
  ),
  inStepDetail: (count: number) =>
    text(
      `${countOf(count, 'record')} compared. A change on either side shows up here by itself.`,
      `항목 ${count}개를 비교했습니다. 어느 쪽이든 바뀌면 여기에 바로 나타납니다.`,
    ),
  seeNotes: text('See what won’t reach players', '게임에 반영되지 않는 것 보기'),
  noChoices: text('Nothing to decide', '선택할 것이 없습니다'),
  noChoicesDetail: text('No field was changed on both sides.', '양쪽에서 함께 바뀐 필드가 없습니다.'),
  noNotes: text('Everything can reach players', '모두 게임에 반영할 수 있습니다'),
  noNotesDetail: text('Nothing needs a change in the game’s code.', '게임 코드를 고쳐야 하는 것은 없습니다.'),
  field: text('Field', '필드'),
  here: text('Here', '여기'),
  approved: text('Approved', '승인된 값'),
  inGame: text('In the game', '게임'),
  absent: text('Not there', '없음'),
  was: (value: Text) => text(`Was ${value.en}`, `이전 값: ${value.ko}`),
  copy: text('Copy', '복사'),
  copied: text('Copied.', '복사했습니다.'),

  pullSafe: (count: number) =>
    count === 0 ? text('Pull', '받기') : text(`Pull ${countOf(count, 'change')}`, `변경 ${count}개 받기`),
  proposeSafe: (count: number) =>
    count === 0 ? text('Propose…', '제안…') : text(`Propose ${countOf(count, 'change')}…`, `변경 ${count}개 제안…`),
  pushSafe: (count: number) =>
    count === 0 ? text('Push', '게임에 반영') : text(`Push ${countOf(count, 'change')}`, `변경 ${count}개 반영`),
  safeHint: text(
    'Takes only what changed on one side. Deletions and fields to decide are left to you.',
    '한쪽에서만 바뀐 것만 옮깁니다. 삭제와 선택이 필요한 필드는 그대로 둡니다.',
  ),
  pullRecord: text('Take the game’s', '모두 게임 값으로'),
  pushRecord: text('Use ours', '모두 여기 값으로'),
  pullRow: (what: Text) => text(`Pull from the game: ${what.en}`, `게임에서 받기: ${what.ko}`),
  pushRow: (what: Text) => text(`Push to the game: ${what.en}`, `게임에 반영: ${what.ko}`),
  deleteHere: (what: Text) => text(`Delete here: ${what.en}`, `여기서 삭제: ${what.ko}`),
  deleteThere: (what: Text) => text(`Delete in the game: ${what.en}`, `게임에서 삭제: ${what.ko}`),
  firstSync: (count: number) =>
    text(
      `For ${countOf(count, 'difference')} it is not known which side is right, as on a first sync. Choose for each, or for all at once. Neither button deletes anything.`,
      `첫 동기화 등의 이유로 차이 ${count}개는 어느 쪽이 맞는지 알 수 없습니다. 하나씩 고르거나 한꺼번에 정하세요. 어느 버튼도 항목을 삭제하지 않습니다.`,
    ),
  takeTheirs: (count: number) => text(`Take the game’s (${count})`, `게임 값 받기 (${count})`),
  sendOurs: (count: number) => text(`Use ours (${count})…`, `여기 값 반영 (${count})…`),
  pulled: (count: number) => text(`Pulled ${countOf(count, 'change')}.`, `변경 ${count}개를 받았습니다.`),
  pushed: (count: number) =>
    text(`Wrote ${countOf(count, 'file')} in the game.`, `게임 파일 ${count}개에 반영했습니다.`),
  undoPush: text('Undo push', '반영 취소'),
  lastPush: (count: number, time: string) =>
    text(`Last push: ${countOf(count, 'file')}, ${time}`, `마지막 반영: 파일 ${count}개, ${time}`),
  pushUndone: (count: number) =>
    text(`Put back ${countOf(count, 'file')} in the game.`, `게임 파일 ${count}개를 되돌렸습니다.`),
  proposeNote: text(
    'Skills are locked, so the game’s values come in as a proposal.',
    '스킬은 잠겨 있으므로 게임의 값은 제안으로 들어옵니다.',
  ),

  confirmTitle: text('Write to the game?', '게임에 반영할까요?'),
  confirm: text('Write to the game', '게임에 반영'),
  writesTo: text('Files will be changed in:', '다음 위치의 파일이 바뀝니다:'),
  someoneElses: text(
    'This link came with the workspace, and nothing has been written through it on this PC.',
    '작업 공간과 함께 온 연결이며, 이 PC에서는 아직 이 위치에 파일을 쓴 적이 없습니다.',
  ),
  replaces: text(
    'This replaces or deletes what the game has. Undo push brings it back, until you push again or the game changes these files.',
    '게임에 있는 내용을 덮어쓰거나 삭제합니다. 다시 반영하거나 게임에서 이 파일을 고치기 전까지는 ‘반영 취소’로 되돌릴 수 있습니다.',
  ),
  more: (count: number) => text(`and ${countOf(count, 'more record')}`, `외 ${count}개 항목`),
};
