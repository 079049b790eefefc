import { countOf, text } from '#shared/base/text';

export const remoteMessages = {
  getUpdates: text('Get updates', '업데이트 받기'),
  send: text('Send', '보내기'),
  sendToTeam: text('Send commits to the team', '커밋을 팀에 보내기'),
  connect: text('Connect to a team repository', '팀 저장소에 연결'),
  changeAddress: text('Change the address…', '주소 바꾸기…'),

  working: { getUpdates: text('Getting updates…', '업데이트 받는 중…'), send: text('Sending…', '보내는 중…') },
  failed: {
    getUpdates: text('Could not get updates', '업데이트를 받지 못했습니다'),
    send: text('Could not send', '보내지 못했습니다'),
  },
  alreadyCurrent: text('You already have everything.', '이미 최신 상태입니다.'),
  received: (count: number) =>
    text(`Got ${countOf(count, 'commit')} from the team.`, `팀의 커밋 ${count}개를 받았습니다.`),
  sent: (count: number) => text(`Sent ${countOf(count, 'commit')}.`, `커밋 ${count}개를 보냈습니다.`),
  nothingToSend: text('There are no commits to send.', '보낼 커밋이 없습니다.'),
  uncommittedStay: text('Your uncommitted edits were not sent.', '커밋하지 않은 편집은 보내지 않았습니다.'),
  showChanges: text('Show them', '보러 가기'),
  keptLosing: text(
    'Others kept sending at the same moment. Your commits are safe. Try again.',
    '다른 사람이 동시에 계속 보내고 있습니다. 커밋은 그대로 있으니 다시 시도하세요.',
  ),

  notConnected: text('Not connected to a team', '팀 저장소에 연결되지 않음'),
  inStep: text('Up to date', '최신 상태'),
  ahead: (count: number) => text(`${count} to send`, `보낼 커밋 ${count}개`),
  behind: (count: number) => text(`${count} to get`, `받을 커밋 ${count}개`),
  troubles: {
    offline: text('Offline', '오프라인'),
    signIn: text('Sign-in needed', '로그인 필요'),
    otherOwner: text('Folder not trusted', '신뢰하지 않은 폴더'),
    noLfs: text('Git LFS needed', 'Git LFS 필요'),
    insecure: text('No secure connection', '보안 연결 실패'),
    unfinished: text('Update not finished', '업데이트 미완료'),
    other: text('Cannot check for updates', '업데이트를 확인할 수 없음'),
  },

  address: text('Repository address', '저장소 주소'),
  username: text('User name', '사용자 이름'),
  password: text('Password or token', '비밀번호 또는 토큰'),
  signIn: text('Sign in', '로그인'),
  exempt: {
    ownerCheck: text('Trust this folder', '이 폴더 신뢰하기'),
    revocationCheck: text('Skip the check for this server', '이 서버는 확인 건너뛰기'),
  },
  connectAction: text('Connect', '연결'),
  connectDetail: text(
    'Make a new repository on your team’s git server (GitHub, GitLab or another) and paste its address here. Then Send puts this workspace there.',
    '팀의 git 서버(GitHub, GitLab 등)에 새 저장소를 만들고 그 주소를 붙여 넣으세요. 연결한 뒤 보내기를 누르면 이 작업 공간이 올라갑니다.',
  ),
  changeDetail: (url: string) => text(`The address now is ${url}`, `현재 주소: ${url}`),
  connected: text('Connected.', '연결했습니다.'),
};

/** The two sides when one edited what the other deleted. */
export const fateMessages = {
  keep: text('Keep it, with the edit', '편집한 대로 남기기'),
  remove: text('Delete it', '삭제하기'),
};

export const updateConflictMessages = {
  title: text('You and a teammate changed the same thing', '팀원과 같은 곳을 바꿨습니다'),
  intro: text(
    'Choose what to keep. Every other change, yours and theirs, is kept. Cancel leaves everything as it is now.',
    '남길 쪽을 고르세요. 그 밖의 변경은 양쪽 모두 남습니다. 취소하면 아무것도 바뀌지 않습니다.',
  ),
  sides: { mine: text('Yours', '내 변경'), theirs: text('Theirs', '팀의 변경') },
  uncommitted: text('Your edit is not committed yet', '아직 커밋하지 않은 편집'),
  wholeVersion: { mine: text('Your version', '내 파일'), theirs: text('Their version', '팀의 파일') },
  everywhere: { mine: text('Yours for all', '모두 내 쪽으로'), theirs: text('Theirs for all', '모두 팀 쪽으로') },
  apply: text('Keep the chosen values', '고른 값으로 합치기'),
  more: (count: number) => text(`${countOf(count, 'more file')} after these`, `이 뒤에 파일 ${count}개가 더 있습니다`),
};
