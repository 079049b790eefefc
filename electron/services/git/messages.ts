import { text, type Text } from '#shared/base/text';

/** Causes that lie in how git is set up on this PC. */
export const setUpText = {
  tooOld: (found: string, oldest: string, program: string) =>
    text(
      `Git ${found} (${program}) is too old: Cardwright needs ${oldest} or later. Install the current one from git-scm.com, then try again. Editing works meanwhile.`,
      `git ${found}(${program})은 너무 오래된 버전입니다. Cardwright에는 ${oldest} 이상이 필요합니다. git-scm.com에서 최신 버전을 설치한 뒤 다시 시도하세요. 편집은 지금도 할 수 있습니다.`,
    ),
  noLfs: text(
    'This repository keeps its large files in Git LFS, which is not installed on this PC. Install it from git-lfs.com, then try again. Your work is safe.',
    '이 저장소는 큰 파일을 Git LFS에 보관하는데 이 PC에는 Git LFS가 없습니다. git-lfs.com에서 받아 설치한 뒤 다시 시도하세요. 작업한 내용은 그대로 있습니다.',
  ),
  otherOwner: (folder: string) =>
    text(
      `This folder belongs to another account, so git will not use it until you trust it (git’s safe.directory setting). Its owner could then make git run programs on this PC, so trust only your own team’s folder.\n\n${folder}`,
      `다른 계정이 소유한 폴더여서, 신뢰하기 전에는 git이 사용하지 않습니다(git의 safe.directory 설정). 신뢰하면 폴더 소유자가 git을 통해 이 PC에서 프로그램을 실행할 수 있으니 우리 팀의 폴더일 때만 신뢰하세요.\n\n${folder}`,
    ),
  notOffered: text(
    'Git has not asked for that since Cardwright started. Try again first.',
    'Cardwright를 시작한 뒤로 git이 이 설정을 요구한 적이 없습니다. 먼저 다시 시도해 보세요.',
  ),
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
