// What the hosts say: about disks, workspaces, images, git and the desktop window.
import { limits } from '#shared/base/limits';
import { text, type Text } from '#shared/base/text';

/** Why the system refused, worded to follow a colon. */
export const causeText = {
  diskFull: text('the disk is full', '디스크 공간이 부족합니다'),
  readOnlyDisk: text('the disk is read-only', '읽기 전용 디스크입니다'),
  readOnlyFile: text('the file is read-only', '읽기 전용 파일입니다'),
  denied: text(
    'permission was denied, or another program is using it',
    '권한이 없거나 다른 프로그램이 사용하고 있습니다',
  ),
  heldOrReadOnly: text(
    'another program has it open, or it is read-only',
    '다른 프로그램에서 열려 있거나 읽기 전용입니다',
  ),
  busy: text('another program is using it', '다른 프로그램이 사용하고 있습니다'),
  missing: text('it does not exist', '존재하지 않는 경로입니다'),
  fileInTheWay: text('a file stands where a folder is needed', '폴더가 있어야 할 자리에 파일이 있습니다'),
  folderInTheWay: text('a folder stands where a file is needed', '파일이 있어야 할 자리에 폴더가 있습니다'),
  nameTooLong: text('the name is too long', '이름이 너무 깁니다'),
  tooLargeForDisk: text('the system does not allow a file this large', '시스템이 허용하는 파일 크기를 넘습니다'),
  tooManyOpen: text('too many files are open', '열려 있는 파일이 너무 많습니다'),
  hardware: text('the disk reported an error', '디스크에서 오류가 발생했습니다'),
};

/** Why a file has no readable text, worded to follow its name. */
export const hostFaultText = {
  link: text('It is a symbolic link, and links are never followed.', '심볼릭 링크는 따라가지 않습니다.'),
  linkedFolder: (folder: string) =>
    text(
      `The folder ${folder} is a symbolic link, and links are never followed.`,
      `${folder} 폴더는 심볼릭 링크라서 따라가지 않습니다.`,
    ),
  notAFile: text('It is not an ordinary file.', '일반 파일이 아닙니다.'),
  undecodable: text(
    'It is not text in UTF-8, UTF-16 or CP949. Save it again as UTF-8.',
    'UTF-8, UTF-16, CP949 텍스트가 아닙니다. UTF-8로 다시 저장해 주세요.',
  ),
  unreadable: (cause: Text) => text(`It cannot be read: ${cause.en}.`, `읽을 수 없습니다: ${cause.ko}.`),
  unusableName: text('This system does not allow a file of that name.', '이 시스템에서 쓸 수 없는 파일 이름입니다.'),
  caseTwin: (other: string) =>
    text(`Its name differs from ${other} only in case.`, `기존 파일(${other})과 대소문자만 다른 이름입니다.`),
  changedTwice: text('One save changes it twice.', '한 번의 저장에서 같은 파일을 두 번 바꾸려고 했습니다.'),
  raisesFormat: text(
    'Its format number would be one that this Cardwright cannot open.',
    '이 버전의 Cardwright가 열 수 없는 형식 번호입니다.',
  ),
};

export const diskText = {
  cannotRead: (place: string, cause: Text) =>
    text(`Cannot read ${place}: ${cause.en}.`, `${place} 읽기에 실패했습니다: ${cause.ko}.`),
  cannotWrite: (place: string, cause: Text) =>
    text(`Cannot write ${place}: ${cause.en}.`, `${place} 쓰기에 실패했습니다: ${cause.ko}.`),
  andMore: (first: Text, others: number) =>
    text(`${first.en} Other files waiting: ${others}.`, `${first.ko} 그 밖에 파일 ${others}개가 대기 중입니다.`),
  lockBusy: (pid: number) =>
    text(
      `Another Cardwright (process ${pid}) is still saving. Try again, or close it.`,
      `다른 Cardwright(프로세스 ${pid})가 아직 저장 중입니다. 다시 시도하거나 그 프로그램을 닫아 주세요.`,
    ),
  setAside: (file: string, copy: string) =>
    text(`${file} was damaged. It is kept as ${copy}.`, `${file} 파일이 손상되어 따로 보관했습니다: ${copy}`),
};

export const workspaceText = {
  notAFolder: (path: string) => text(`There is no folder at ${path}.`, `폴더를 찾을 수 없습니다: ${path}`),
  notAWorkspace: (folder: string) =>
    text(
      `${folder} is not a Cardwright workspace: it has no cardwright.json.`,
      `${folder} 폴더에는 cardwright.json이 없어 작업 공간으로 열 수 없습니다.`,
    ),
  notChosen: (folder: string) =>
    text(`Choose the folder ${folder} before using it.`, `${folder} 폴더를 먼저 선택해 주세요.`),
  newerFormat: (file: string, format: number) =>
    text(
      `${file} has format ${format}, from a newer Cardwright. Update Cardwright to open it. Nothing was changed.`,
      `${file} 파일은 더 새로운 Cardwright의 형식(${format})입니다. Cardwright를 업데이트해 주세요. 아무것도 바꾸지 않았습니다.`,
    ),
  tooManyFiles: (folder: string) =>
    text(
      `${folder} holds more than the limit of ${limits.records.toLocaleString('en')} records.`,
      `${folder} 폴더의 항목이 한도인 ${limits.records.toLocaleString('en')}개를 넘습니다.`,
    ),
  notSaved: (path: string, reason: Text) =>
    text(`${path} was not saved. ${reason.en}`, `${path} 파일을 저장하지 않았습니다. ${reason.ko}`),
  changedMeanwhile: (path: string) =>
    text(
      `Another program changed ${path} meanwhile, so nothing was saved. Try again.`,
      `그사이 다른 프로그램이 ${path} 파일을 바꿔서 저장하지 않았습니다. 다시 시도해 주세요.`,
    ),
  wouldOverwrite: (path: string) =>
    text(`${path} already exists, so nothing was created.`, `이미 있는 경로라서 아무것도 만들지 않았습니다: ${path}`),
};

export const gitText = {
  untrusted: (folder: string) =>
    text(
      `Git is not run in ${folder} until you trust that repository.`,
      `${folder} 저장소를 신뢰하기 전에는 git을 실행하지 않습니다.`,
    ),
  notInstalled: text(
    'Git is not installed. Editing works, but commits and history need it.',
    'git이 설치되어 있지 않습니다. 편집은 할 수 있지만 커밋과 기록에는 git이 필요합니다.',
  ),
  noRepository: (folder: string) =>
    text(`${folder} is not in a git repository.`, `${folder} 폴더는 git 저장소 안에 있지 않습니다.`),
  alreadyRepository: (folder: string) =>
    text(`This folder is already in the git repository ${folder}.`, `이미 git 저장소(${folder}) 안에 있는 폴더입니다.`),
  noIdentity: text(
    'Git does not know your name and email (user.name and user.email), so nothing was committed.',
    'git에 이름과 이메일(user.name, user.email)이 설정되어 있지 않아 커밋하지 않았습니다.',
  ),
  merging: text(
    'A merge, rebase, cherry-pick or revert is under way. Finish or abort it in git, then commit.',
    '병합, 리베이스, 체리픽 또는 리버트가 진행 중입니다. git에서 마무리하거나 중단한 뒤 커밋해 주세요.',
  ),
  halfUpdated: text(
    'An update from the team was cut short, so some of these changes may not be yours. Get updates, then commit.',
    '팀의 업데이트를 받다가 중단되어 내가 하지 않은 변경이 섞여 있을 수 있습니다. 업데이트를 받은 뒤 커밋해 주세요.',
  ),
  indexLocked: (file: string) =>
    text(
      `Another git program is at work, or left ${file} behind. If none is running, delete that file and try again.`,
      `다른 git 프로그램이 실행 중이거나 잠금 파일(${file})이 남아 있습니다. 실행 중인 git이 없다면 그 파일을 지우고 다시 시도해 주세요.`,
    ),
  nothingToCommit: text('These files do not differ from the last commit.', '마지막 커밋과 달라진 내용이 없습니다.'),
  unwritten: (reason: Text) =>
    text(
      `Nothing was committed, because some edits are not in their files yet. ${reason.en}`,
      `아직 파일에 쓰지 못한 편집이 있어 커밋하지 않았습니다. ${reason.ko}`,
    ),
  commitRefused: (output: string) =>
    text(
      `Git or one of its hooks refused the commit.\n${output}`.trim(),
      `git 또는 git 훅이 커밋을 거부했습니다.\n${output}`.trim(),
    ),
  failed: (command: string, output: string) =>
    text(`git ${command} failed: ${output}`, `git ${command} 실행에 실패했습니다: ${output}`),
};

export const callText = {
  unknown: (name: string) => text(`There is no call named ${name}.`, `알 수 없는 요청입니다: ${name}`),
  invalid: (name: string, detail: string) =>
    text(`The request ${name} is not valid: ${detail}`, `${name} 요청이 올바르지 않습니다: ${detail}`),
  browserOnly: text('Only the browser editor lists folders.', '폴더 목록은 브라우저 편집기에서만 볼 수 있습니다.'),
  unexpected: (detail: string) =>
    text(`Something unexpected went wrong: ${detail}`, `예상하지 못한 오류가 발생했습니다: ${detail}`),
  forbidden: text(
    'This address is incomplete or out of date. Open the whole address that Cardwright printed when it started.',
    '주소가 완전하지 않거나 만료되었습니다. Cardwright가 시작할 때 출력한 주소 전체를 열어 주세요.',
  ),
  foreignSender: text('Only the editor’s own page may ask this.', '편집기 화면에서만 보낼 수 있는 요청입니다.'),
  notJson: text('The request is not JSON.', '요청이 JSON 형식이 아닙니다.'),
  tooLarge: (limitMegabytes: number) =>
    text(`The request is larger than ${limitMegabytes} MB.`, `요청 크기가 ${limitMegabytes}MB를 넘습니다.`),
  cannotListen: (port: number) =>
    text(
      `Port ${port} is in use or not allowed. Choose another with --port.`,
      `${port}번 포트는 이미 사용 중이거나 쓸 수 없습니다. --port로 다른 포트를 지정해 주세요.`,
    ),
};

export const menuText = {
  file: text('&File', '파일(&F)'),
  newWorkspace: text('New Workspace…', '새 작업 공간…'),
  openWorkspace: text('Open Workspace…', '작업 공간 열기…'),
  closeWorkspace: text('Close Workspace', '작업 공간 닫기'),
  importFiles: text('Import…', '가져오기…'),
  exportFiles: text('Export…', '내보내기…'),
  quit: text('Quit', '종료'),
  edit: text('&Edit', '편집(&E)'),
  undo: text('Undo', '실행 취소'),
  redo: text('Redo', '다시 실행'),
  cut: text('Cut', '잘라내기'),
  copy: text('Copy', '복사'),
  paste: text('Paste', '붙여넣기'),
  selectAll: text('Select All', '모두 선택'),
  view: text('&View', '보기(&V)'),
  replace: text('Find and Replace…', '찾아 바꾸기…'),
  palette: text('Go to Anything…', '빠른 이동…'),
  showCards: text('Cards', '카드'),
  showRelics: text('Relics', '유물'),
  showUnits: text('Summons and Units', '소환수와 유닛'),
  showRules: text('Rules', '규칙'),
  showChanges: text('Changes', '변경 사항'),
  showSkills: text('Skills', '스킬'),
  showApprovals: text('Approvals', '승인'),
  showStage: text('Stage', '스테이지'),
  showSandbox: text('Sandbox', '샌드박스'),
  showBalance: text('Balance', '밸런스'),
  showEncounters: text('Encounters', '인카운터'),
  showSync: text('Sync', '동기화'),
  shortcuts: text('Keyboard Shortcuts', '단축키'),
  toggleProblems: text('Problems', '문제'),
  zoomIn: text('Zoom In', '확대'),
  zoomOut: text('Zoom Out', '축소'),
  resetZoom: text('Actual Size', '실제 크기'),
  togglefullscreen: text('Full Screen', '전체 화면'),
  toggleDevTools: text('Developer Tools', '개발자 도구'),
  window: text('Window', '윈도우'),
};

export const dialogText = {
  chooseFolder: text('Choose a folder', '폴더 선택'),
  unsaved: text('Some edits are not saved yet.', '아직 저장되지 않은 편집이 있습니다.'),
  unsavedDetail: text('If you close now, they will be lost.', '지금 닫으면 이 편집은 사라집니다.'),
  keepEditing: text('Keep Editing', '계속 편집'),
  closeAnyway: text('Close Anyway', '그래도 닫기'),
};
