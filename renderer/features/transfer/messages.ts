import { countOf, text, type Text } from '#shared/base/text';

export const importDialogMessages = {
  command: text('Import…', '가져오기…'),
  title: text('Import', '가져오기'),
  titleOf: (name: string, others: number) =>
    others === 0
      ? text(`Import ${name}`, `${name} 가져오기`)
      : text(`Import ${name} and ${others} more`, `${name} 외 ${others}개 가져오기`),
  dropHere: text('Drop files or a folder anywhere on the window', '파일이나 폴더를 창 아무 곳에나 끌어다 놓으세요'),
  dropNow: text('Drop to import', '놓으면 가져옵니다'),
  previewFirst: text('You see what would change before anything does.', '무엇이 바뀌는지 먼저 확인한 뒤에 반영됩니다.'),
  chooseFiles: text('Choose files…', '파일 선택…'),
  chooseFolder: text('Choose a folder…', '폴더 선택…'),
  reading: text('Reading…', '읽는 중…'),
  dropTooLarge: (name: string) =>
    text(
      `${name} is too large to drop. Use "Choose a folder" instead.`,
      `${name} 폴더는 끌어다 놓기에는 너무 큽니다. "폴더 선택"을 사용해 주세요.`,
    ),
  tabs: {
    sheet: text('Your sheet', '내 시트'),
    grown: text('New columns', '새 열'),
    added: text('New', '추가'),
    changed: text('Changed', '변경'),
    deleted: text('Deleted', '삭제'),
    held: text('Changed here', '여기서 바뀜'),
    unchanged: text('Unchanged', '그대로'),
    notUnderstood: text('Not understood', '읽지 못함'),
    notes: text('Notes', '참고'),
    skills: text('Skills', '스킬'),
  },
  nothing: {
    added: text('Nothing is new.', '새로 추가되는 항목이 없습니다.'),
    changed: text('Nothing changes.', '바뀌는 항목이 없습니다.'),
    unchanged: text(
      'Nothing in the source matches the workspace as it is.',
      '작업 공간과 내용이 같은 항목이 없습니다.',
    ),
    notUnderstood: text('Everything was understood.', '모두 읽었습니다.'),
    notes: text('There is nothing to note.', '참고할 내용이 없습니다.'),
  },
  undecided: (count: number, isOfGame: boolean) =>
    isOfGame
      ? text(
          `What you have not chosen for (${count}) stays as it is, and waits on the Sync screen.`,
          `고르지 않은 값 ${count}개는 그대로 두며, 동기화 화면에서 정할 수 있습니다.`,
        )
      : text(
          `What you have not chosen for (${count}) stays as it is here.`,
          `고르지 않은 ${count}개는 여기 값을 그대로 둡니다.`,
        ),
  asks: text('A sheet waits for your answer.', '답을 기다리는 시트가 있습니다.'),
  sections: text('What the import does', '가져오기 결과'),
  folderFor: (column: Text) => text(`${column.en}, for rows without one`, `${column.ko} 값이 없는 행의 ${column.ko}`),
  automatic: text('Automatic', '자동'),
  stillUsed: (users: string) => text(`Still used by ${users}`, `아직 쓰는 곳: ${users}`),
  gains: text('New choices', '새 선택지'),
  unknown: text('Also add to the workspace', '작업 공간에 함께 추가'),
  unknownHelp: text('What you leave out is listed under Problems.', '추가하지 않은 항목은 문제 목록에 표시됩니다.'),
  uses: (count: number) => text(countOf(count, 'use'), `${count}곳`),
  oneStep: text('One undo takes it all back.', '실행 취소 한 번으로 모두 되돌릴 수 있습니다.'),
  throughLock: text(
    'Skills go through the lock, and undo does not reach them.',
    '스킬은 잠금 절차를 거치므로 실행 취소로 되돌릴 수 없습니다.',
  ),
  upToDate: text('There is nothing to import.', '가져올 내용이 없습니다.'),
  leftOut: (count: number) =>
    text(`${count.toLocaleString('en')} not understood will be left out.`, `읽지 못한 ${count}개는 빼고 가져옵니다.`),
  submit: (count: number) =>
    count === 0
      ? text('Import', '가져오기')
      : text(`Import ${countOf(count, 'record')}`, `${count.toLocaleString('ko')}개 가져오기`),
  proposed: text(
    'The differences are proposed, and await approval.',
    '달라진 내용을 제안했습니다. 승인 후에 반영됩니다.',
  ),
  skillsDone: text('The skills are imported.', '스킬을 가져왔습니다.'),
  done: (added: number, changed: number, deleted: number) =>
    text(
      `Imported: ${added} new, ${changed} changed${deleted > 0 ? `, ${deleted} deleted` : ''}.`,
      `가져왔습니다: 추가 ${added}개, 변경 ${changed}개${deleted > 0 ? `, 삭제 ${deleted}개` : ''}.`,
    ),
};

export const exportDialogMessages = {
  command: text('Export…', '내보내기…'),
  title: text('Export', '내보내기'),
  format: text('Format', '형식'),
  table: text('Table', '표'),
  wholeWorkbook: text('A sheet for each table', '표마다 시트 하나'),
  files: text('As a file', '파일로'),
  folders: text('Into a game', '게임 프로젝트로'),
  language: text('Language of headers and descriptions', '머리글과 설명의 언어'),
  languages: { en: text('English', '영어'), ko: text('Korean', '한국어') },
  save: text('Save', '저장'),
  incomplete: (name: string) =>
    text(
      `${name} would lack what is listed below, so it cannot be saved until that is mended.`,
      `아래 항목이 빠지게 되어 ${name} 파일을 저장할 수 없습니다. 먼저 문제를 고쳐 주세요.`,
    ),
  showProblems: text('Show the problems', '문제 보기'),
  size: (kilobytes: number) => text(`${kilobytes.toLocaleString('en')} KB`, `${kilobytes.toLocaleString('ko')}KB`),
  chooseFolder: text("Choose the game's folder…", '게임 폴더 선택…'),
  otherFolder: text('Change…', '변경…'),
  noFolder: text('Which project is it for?', '어느 프로젝트로 내보낼까요?'),
  noFolderDetail: text(
    'You see every file that would change before any is written.',
    '파일을 쓰기 전에 바뀌는 파일을 모두 보여 드립니다.',
  ),
  upToDate: text('The game is up to date.', '게임이 이미 최신 상태입니다.'),
  nothingToWrite: text(
    'No file would change, and what is skipped below does not reach the game.',
    '바뀌는 파일이 없으며, 아래의 건너뛴 내용은 게임에 반영되지 않습니다.',
  ),
  sections: {
    questions: text('Only if you tick it', '선택한 것만 반영'),
    files: text('Files', '파일'),
    skipped: text('Skipped', '건너뜀'),
    notes: text('Notes', '참고'),
  },
  counted: (title: Text, count: number) => text(`${title.en} · ${count}`, `${title.ko} · ${count}`),
  update: (count: number) =>
    count === 0 ? text('Update', '반영') : text(`Update ${countOf(count, 'file')}`, `파일 ${count}개 반영`),
};
