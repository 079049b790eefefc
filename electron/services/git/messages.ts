import { text } from '#shared/base/text';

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
