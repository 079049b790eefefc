import { countOf, text, type Text } from '#shared/base/text';

export const gitMessages = {
  detached: text('no branch', '브랜치 없음'),
  noCommits: text('no commits yet', '아직 커밋 없음'),
  uncommitted: (count: number) => text(`${count} uncommitted`, `커밋 전 변경 ${count}건`),
  brief: {
    untrusted: text('git is off for this folder', '이 폴더에서는 git을 쓰지 않는 중'),
    notInstalled: text('git is not installed', 'git이 설치되어 있지 않음'),
    noRepository: text('Not in a git repository', 'git 저장소가 아님'),
    failed: text('git is not working here', '여기서는 git이 동작하지 않음'),
    noIdentity: text('git has no name and email for you', 'git에 이름과 이메일이 없음'),
  },
  details: {
    untrusted: text(
      "Use git in this folder? A repository's settings can run programs, so allow it only if you trust where the folder came from. Editing works either way.",
      '이 폴더에서 git을 사용할까요? 저장소 설정은 프로그램을 실행할 수 있으니 출처를 믿을 수 있을 때만 허용하세요. 허용하지 않아도 편집은 할 수 있습니다.',
    ),
    notInstalled: text(
      'Editing and saving work without it. To see changes and commit them, install git from git-scm.com and start Cardwright again.',
      '편집과 저장은 git 없이도 됩니다. 변경 사항을 보고 커밋하려면 git-scm.com에서 git을 설치한 뒤 Cardwright를 다시 시작하세요.',
    ),
    noRepository: text(
      'Editing and saving work without one. A repository adds changes, commits and history.',
      '편집과 저장은 저장소 없이도 됩니다. 저장소를 만들면 변경 사항, 커밋, 이력을 쓸 수 있습니다.',
    ),
  },
  trust: text('Allow git', 'git 허용'),
  createRepository: text('Create a repository', '저장소 만들기'),
  identityNeeded: text(
    'A commit needs your name and email. They are kept in this repository only.',
    '커밋하려면 이름과 이메일이 필요합니다. 이 저장소에만 저장됩니다.',
  ),
  yourName: text('Your name', '이름'),
  yourEmail: text('Your email', '이메일'),
  saveIdentity: text('Save', '저장'),
  merging: text(
    'A merge or rebase is under way. Finish it in git, then commit here.',
    '병합이나 리베이스가 진행 중입니다. git에서 마친 뒤에 커밋하세요.',
  ),
};

export const changeMessages = {
  ofTable: (files: number) =>
    files === 0
      ? text('Tables and columns', '표와 열')
      : text(`Tables and columns · committed with ${countOf(files, 'file')}`, `표와 열 · 파일 ${files}개와 함께 커밋`),
  revertSchema: text('Revert this change?', '이 변경을 되돌릴까요?'),
  goesWithIt: text('These were entered since, and would go with it:', '그 뒤에 입력한 다음 내용은 함께 사라집니다.'),
  none: text('No changes', '변경 사항이 없습니다'),
  noneDetail: (stamp: string) =>
    text(
      `The workspace is the same as commit ${stamp}. What you edit is listed here, to commit or revert.`,
      `작업 공간이 커밋 ${stamp}의 내용과 같습니다. 편집한 내용은 여기에서 커밋하거나 되돌릴 수 있습니다.`,
    ),
  statuses: { added: text('New', '추가'), changed: text('Edited', '수정'), removed: text('Deleted', '삭제') },
  otherEdit: text('Comments, layout or other keys', '주석, 서식 또는 그 밖의 키'),
  brokenEdit: text('The file cannot be read', '파일을 읽을 수 없음'),
  image: text('Image', '그림'),
  include: (what: string) => text(`Commit ${what}`, `${what} 커밋에 포함`),
  includeAll: text('Commit everything', '모두 커밋에 포함'),
  withNewImage: text('with its new picture', '새 그림 포함'),
  staysOutWith: (other: Text) =>
    text(`Stays out with ${other.en}, which it needs`, `필요한 변경이 빠져 있어 함께 제외: ${other.ko}`),
  tickedToo: (item: Text, first: Text, more: number) =>
    text(
      `${item.en} needs ${first.en}${more > 0 ? ` and ${more} more, so they are` : ', so that is'} ticked too.`,
      `${item.ko}에 필요해서 함께 선택했습니다: ${first.ko}${more > 0 ? ` 외 ${more}건` : ''}`,
    ),
  startCommit: text('Commit…', '커밋하기…'),
  revert: text('Revert', '되돌리기'),
  revertField: (field: string) => text(`Revert ${field}`, `${field} 되돌리기`),
  revertImage: text('Revert this image?', '이 그림을 되돌릴까요?'),
  imageIsDeleted: (path: string) =>
    text(
      `${path} is in no commit, so it is deleted. Undo cannot bring it back.`,
      `커밋된 적이 없는 그림이라 삭제됩니다: ${path}. 실행 취소로는 되살릴 수 없습니다.`,
    ),
  imageIsReplaced: (path: string) =>
    text(
      `${path} is replaced by the committed image. Undo cannot bring it back.`,
      `커밋된 그림으로 덮어씁니다: ${path}. 실행 취소로는 되살릴 수 없습니다.`,
    ),
  dismissal: (check: Text) => text(`Dismissed: ${check.en}`, `무시한 점검: ${check.ko}`),
  goToCards: text('Go to Cards', '카드 화면 열기'),
  reverted: (what: string) => text(`Reverted ${what}`, `${what} 되돌림`),
  show: text('Show', '보러 가기'),
  committedSide: text('Committed', '커밋된 내용'),
  workingSide: text('Now', '현재'),
  message: text('Commit message', '커밋 메시지'),
  useSuggestion: text('Use the suggestion', '추천 메시지 사용'),
  commit: (count: number) => text(`Commit ${countOf(count, 'change')}`, `변경 ${count}건 커밋`),
  committed: (stamp: string) => text(`Committed as ${stamp}`, `커밋했습니다: ${stamp}`),
  asAuthor: (name: string, branch: string) => text(`As ${name}, on ${branch}`, `작성자 ${name} · 브랜치 ${branch}`),
  withErrors: (count: number, first: Text) =>
    text(
      `This commit would have ${countOf(count, 'error')}. ${first.en}`,
      `이대로 커밋하면 오류가 ${count}건 들어갑니다. ${first.ko}`,
    ),
  uncommitted: text('Not committed yet', '아직 커밋하지 않음'),
  created: text('Created', '처음 추가됨'),
  noHistory: text('No commit has changed it yet.', '아직 이 항목을 바꾼 커밋이 없습니다.'),
};

export const conflictMessages = {
  title: text('Changed in two places', '두 곳에서 동시에 바뀌었습니다'),
  intro: text(
    'This changed outside the window before your edit was saved. Choose what to keep; Undo brings back the other side.',
    '편집 내용이 저장되기 전에 이 창 밖에서도 같은 파일이 바뀌었습니다. 남길 쪽을 고르세요. 실행 취소하면 다른 쪽이 돌아옵니다.',
  ),
  mine: text('Yours', '내 편집'),
  theirs: text('Theirs', '바깥 변경'),
  bothKept: text(
    'You changed different things, so both can stay.',
    '서로 다른 곳을 바꿨으므로 양쪽 다 남길 수 있습니다.',
  ),
  wholeFile: text('The whole file', '파일 전체'),
  deleted: text('(deleted)', '(삭제됨)'),
  apply: text('Keep the chosen values', '고른 값으로 저장'),
  keepBoth: text('Keep both', '양쪽 모두 남기기'),
  allMine: text('Only yours', '내 편집만'),
  allTheirs: text('Only theirs', '바깥 변경만'),
  restMine: text('Yours for all the rest', '나머지는 모두 내 쪽으로'),
  restTheirs: text('Theirs for all the rest', '나머지는 모두 상대 쪽으로'),
};

export const adjustmentMessages = {
  renamed: (name: Text, id: string, newId: string) =>
    text(
      `A teammate also made ${id}. Both are kept, and your ${name.en} is now ${newId}.`,
      `팀원도 같은 ID(${id})를 써서 둘 다 남겼습니다. 내 ${name.ko}의 새 ID: ${newId}.`,
    ),
  kept: (name: Text) =>
    text(
      `${name.en} was deleted on one side, and is kept because the other needs it.`,
      `한쪽에서 삭제했지만 다른 쪽에 필요해서 남겼습니다: ${name.ko}.`,
    ),
  more: (count: number) =>
    text(
      `${countOf(count, 'more record')} ${count === 1 ? 'is' : 'are'} kept too.`,
      `그 밖에 ${count}건도 남겼습니다.`,
    ),
};

export const remedyMessages = {
  removeLock: text("Remove git's lock file…", 'git 잠금 파일 삭제…'),
  confirmRemoval: text(
    'Remove it only if no other git program is working in this folder right now.',
    '지금 이 폴더에서 작업 중인 다른 git 프로그램이 없을 때만 삭제하세요.',
  ),
  removeIt: text('None is. Remove it', '없습니다. 삭제'),
};
