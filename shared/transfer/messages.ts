// Importing and exporting, whatever the format.
import { countOf, text, type Text } from '../base/text';

export const importMessages = {
  lockedKind: text(
    'Skills are locked, so they come in only from a SOT document or from Unity.',
    '스킬은 잠겨 있어서 SOT 문서나 Unity에서만 가져올 수 있습니다.',
  ),
  newFormat: text(
    'Tables, columns and rules of your own need this version of Cardwright, so your teammates need it too.',
    '직접 만든 표, 열, 규칙은 이 버전의 Cardwright부터 열립니다. 팀원도 이 버전을 써야 합니다.',
  ),
  idleStatus: (name: string) =>
    text(
      `"${name}" is a new status. It does nothing until you say what it does.`,
      `"${name}"은(는) 새 상태 효과입니다. 동작을 정하기 전에는 아무 일도 하지 않습니다.`,
    ),
  idleKeyword: (name: string) =>
    text(
      `"${name}" is a new keyword. It does nothing until you say what it does.`,
      `"${name}"은(는) 새 키워드입니다. 동작을 정하기 전에는 아무 일도 하지 않습니다.`,
    ),
  usualKeyword: (name: Text) =>
    text(
      `"${name.en}" is a new keyword. It comes with its usual rule, which you can change under Card keywords.`,
      `"${name.ko}"은(는) 새 키워드입니다. 흔히 쓰는 규칙이 함께 들어가며, 카드 키워드에서 바꿀 수 있습니다.`,
    ),
  switchesOn: (part: Text) =>
    text(
      `This needs "${part.en}", which the game did not use so far. The import switches it on.`,
      `지금까지 쓰지 않던 "${part.ko}" 기능이 필요해서 가져오면서 함께 켭니다.`,
    ),
  table: text('table', '표'),
  column: text('column', '열'),
  choices: text('choices', '선택지'),
  notSpreadsheet: text(
    'Only a CSV, TSV or xlsx file can be read into a chosen table.',
    '표를 지정해 가져올 수 있는 것은 CSV, TSV, xlsx 파일뿐입니다.',
  ),
  nameless: text('It has neither a name nor an id.', '이름도 ID도 없습니다.'),
  disagrees: (first: string, field: Text) =>
    text(
      `The same record is at ${first}, where ${field.en} is different. Give each an id or a name of its own.`,
      `${first}에 같은 항목이 있는데 ${field.ko} 값이 다릅니다. ID나 이름을 서로 다르게 정해 주세요.`,
    ),
  matchedByName: (id: string, known: string) =>
    text(
      `There is no "${id}" here, so it was matched by its name to "${known}", which keeps its id.`,
      `"${id}" ID가 없어 이름이 같은 "${known}"에 반영합니다. ID는 바뀌지 않습니다.`,
    ),
  undefinedCards: (owner: Text, ids: string) =>
    text(
      `The deck of ${owner.en} has cards that neither the source nor the workspace defines: ${ids}. They are errors until they exist, and Problems offers to add each as a draft.`,
      `${owner.ko}의 덱에 원본에도 작업 공간에도 정의되지 않은 카드가 있습니다: ${ids}. 카드를 만들 때까지 오류로 표시되며, 문제 목록에서 초안으로 바로 추가할 수 있습니다.`,
    ),
  undefinedRecords: (owner: Text, ids: string) =>
    text(
      `${owner.en} names what neither the source nor the workspace defines: ${ids}. Problems lists it until it exists.`,
      `${owner.ko}에 원본에도 작업 공간에도 정의되지 않은 항목이 있습니다: ${ids}. 만들 때까지 문제 목록에 표시됩니다.`,
    ),
  notLinked: text(
    'A dropped folder cannot be linked, since the window is not told where it is. To link it, choose it in the Import dialog.',
    '끌어다 놓은 폴더는 위치를 알 수 없어 연결되지 않습니다. 연결하려면 가져오기 창에서 폴더를 선택하세요.',
  ),
  unknownFormat: (formats: Text) =>
    text(
      `It is in none of the formats that can be imported: ${formats.en}.`,
      `가져올 수 있는 형식이 아닙니다. 지원 형식: ${formats.ko}.`,
    ),
  nothingIn: (path: string) =>
    text(`${path} holds nothing that can be imported.`, `${path}에 가져올 수 있는 내용이 없습니다.`),
  passedOver: text('Passed over: it holds nothing that can be imported.', '가져올 내용이 없어 건너뛰었습니다.'),
  tooManyFiles: (folder: string, most: number) =>
    text(
      `${folder} holds more than ${countOf(most, 'file')}. Choose a folder inside it.`,
      `${folder} 폴더에 파일이 ${most.toLocaleString('ko')}개보다 많습니다. 하위 폴더를 선택해 주세요.`,
    ),
  notInDrop: text(
    'It is too large, or did not come with the dropped folder. Choose the folder in the Import dialog instead.',
    '파일이 너무 크거나 끌어다 놓은 폴더에 포함되지 않았습니다. 가져오기 창에서 폴더를 선택해 주세요.',
  ),
  stalePreview: text(
    'This preview is out of date. Start the import again.',
    '미리 보기가 만료되었습니다. 다시 가져와 주세요.',
  ),
  badMapping: (word: string) =>
    text(`--map takes COLUMN=FIELD, not "${word}".`, `--map에는 열=필드 형식이 필요합니다: "${word}"`),
  badTurns: (word: string) =>
    text(`--turns takes STATUS=N, not "${word}".`, `--turns에는 상태=숫자 형식이 필요합니다: "${word}"`),
  added: text('new', '추가'),
  changed: text('changed', '변경'),
  note: text('note', '참고'),
  notUnderstood: text('not understood', '읽지 못함'),
  summary: (added: number, changed: number, unchanged: number, notUnderstood: number) =>
    text(
      `${added} new, ${changed} changed, ${unchanged} unchanged, ${notUnderstood} not understood.`,
      `추가 ${added}개, 변경 ${changed}개, 그대로 ${unchanged}개, 읽지 못함 ${notUnderstood}개.`,
    ),
};

export const exportMessages = {
  outside: (path: string) => text(`${path} lies outside the folder.`, `${path} 경로가 폴더 밖에 있습니다.`),
  changedSincePreview: text(
    'The files have changed since the preview. Look at it again.',
    '미리 보기 이후에 파일이 바뀌었습니다. 다시 확인해 주세요.',
  ),
  created: text('new', '추가'),
  updated: text('changed', '변경'),
  removed: text('removed', '삭제'),
  skipped: text('skipped', '건너뜀'),
  leftAlone: text('left alone', '그대로 둠'),
  yesOrNo: text('Go ahead? (y/N)', '진행할까요? (y/N)'),
  needsOverwrite: text(
    'Add --overwrite to replace what was changed in the game.',
    '게임에서 바뀐 내용을 덮어쓰려면 --overwrite를 붙이세요.',
  ),
  needsTerminal: text(
    'To remove or rename a file, confirm it in a terminal or in the editor.',
    '파일을 삭제하거나 이름을 바꾸려면 터미널이나 편집기에서 확인해야 합니다.',
  ),
  summary: (count: number) =>
    count === 0
      ? text('No file changed.', '바뀐 파일이 없습니다.')
      : text(`${countOf(count, 'file')} changed.`, `파일 ${count}개가 바뀌었습니다.`),
};

export const outFileMessages = {
  ownFile: (path: string) =>
    text(
      `${path} is a place for the workspace's own data. Choose another.`,
      `${path} 경로는 작업 공간의 데이터가 쓰는 자리입니다. 다른 경로를 지정하세요.`,
    ),
  notAnExport: (path: string) =>
    text(
      `${path} may hold someone's work: Cardwright does not know it as one of its own exports, unchanged.`,
      `${path} 파일에 누군가 작업한 내용이 있을 수 있습니다. Cardwright가 내보낸 그대로의 파일인지 확인되지 않습니다.`,
    ),
  changedSinceExport: (path: string) =>
    text(
      `${path} has been changed since Cardwright wrote it.`,
      `${path} 파일은 Cardwright가 내보낸 뒤에 수정되었습니다.`,
    ),
  incomplete: (path: string) =>
    text(
      `${path} was not written, because it would lack what is skipped. Mend that, and export again.`,
      `건너뛴 항목이 빠지게 되므로 ${path} 파일을 쓰지 않았습니다. 문제를 고친 뒤 다시 내보내세요.`,
    ),
};

export const saveDialogMessages = {
  title: text('Save As', '다른 이름으로 저장'),
  askToReplace: (name: string) =>
    text(`Replace ${name}, and lose what is in it?`, `${name} 파일을 덮어쓸까요? 지금 들어 있는 내용은 사라집니다.`),
  otherName: text('Choose another name', '다른 이름 선택'),
  replace: text('Replace it', '덮어쓰기'),
  noScratchRoom: (folder: string) =>
    text(
      `Nothing was saved, because the file could not be prepared in ${folder}. Is that disk full?`,
      `${folder} 폴더에 임시 파일을 만들지 못해 저장하지 않았습니다. 디스크가 가득 찼는지 확인하세요.`,
    ),
  saved: (path: string) => text(`Saved ${path}`, `저장했습니다: ${path}`),
};
