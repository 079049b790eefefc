// What the hosts say about the team's repository. Each message says what to do next.
import { inEachLanguage, text, type Text } from '../base/text';

/** Adds git's own words, for whoever is asked to help. */
export const withOutput = (message: Text, output: string): Text =>
  inEachLanguage((language) => `${message[language]}\n\n${output}`.trim());

const listOf = (paths: readonly string[]): string =>
  [...paths.slice(0, 8), ...(paths.length > 8 ? [`… +${paths.length - 8}`] : [])].join('\n');

export const serverText = {
  offline: text(
    'The team’s repository cannot be reached. Check your network or VPN and the address, then try again. Your work is safe on this PC.',
    '팀 저장소에 연결할 수 없습니다. 네트워크나 VPN, 저장소 주소를 확인한 뒤 다시 시도하세요. 작업한 내용은 이 PC에 그대로 있습니다.',
  ),
  whoAreYou: text(
    'The server asks you to sign in. GitHub and many other sites want an access token in place of your password.',
    '서버에 로그인해야 합니다. GitHub 등 많은 사이트에서는 비밀번호 대신 액세스 토큰을 입력해야 합니다.',
  ),
  signIn: text(
    'The server did not accept your sign-in. Sign in again, or ask whoever runs the repository for access, or to set up your token or SSH key.',
    '서버에 로그인하지 못했습니다. 다시 로그인하거나, 저장소 관리자에게 접근 권한이나 토큰, SSH 키 설정을 요청하세요.',
  ),
  otherOwnerThere: text(
    'On the server, the repository’s folder belongs to another account than yours, so its git will not use it. Show this message to whoever runs the server.',
    '서버에서 저장소 폴더를 다른 계정이 소유하고 있어 서버의 git이 사용하지 않습니다. 서버 관리자에게 이 메시지를 보여 주세요.',
  ),
  revocationUnknown: text(
    'Windows could not check whether the server’s certificate has been withdrawn. A company network or an antivirus program often blocks that check. Ask whoever runs your network, or skip the check for this one server. The certificate must still be valid.',
    'Windows가 서버 인증서의 폐기 여부를 확인하지 못했습니다. 회사 네트워크나 백신 프로그램이 이 확인을 막는 경우가 많습니다. 네트워크 관리자에게 문의하거나 이 서버에 한해 확인을 건너뛰세요. 건너뛰어도 인증서 자체는 계속 검사합니다.',
  ),
  untrustedCertificate: text(
    'The server answered, but this PC does not trust its certificate. Check this PC’s date and the address. If they are right, ask whoever runs the server or your network to renew the certificate, or to install it on this PC.',
    '서버가 응답했지만 이 PC가 서버의 인증서를 신뢰하지 않습니다. PC의 날짜와 저장소 주소를 확인하세요. 둘 다 맞다면 서버나 네트워크 관리자에게 인증서를 갱신하거나 이 PC에 설치해 달라고 요청하세요.',
  ),
  noSecureConnection: text(
    'No secure connection to the server could be made. A proxy, a VPN or an antivirus program may be in the way. Try another network, or show this message to whoever runs yours.',
    '서버와 보안 연결을 맺지 못했습니다. 프록시나 VPN, 백신 프로그램이 막고 있을 수 있습니다. 다른 네트워크에서 시도하거나 네트워크 관리자에게 이 메시지를 보여 주세요.',
  ),
  unknownServer: text(
    'SSH on this PC does not recognise the server. Use the repository’s https address, or ask whoever runs it to set up SSH here.',
    '이 PC의 SSH가 서버를 확인하지 못했습니다. 저장소의 https 주소를 쓰거나, 저장소 관리자에게 SSH 설정을 요청하세요.',
  ),
  notFound: text(
    'There is no repository at that address, or your account may not see it. Check the address, or ask whoever runs the repository for access.',
    '그 주소에 저장소가 없거나 이 계정으로는 볼 수 없습니다. 주소를 확인하거나 저장소 관리자에게 접근 권한을 요청하세요.',
  ),
  failed: text(
    'Git could not finish. Your work is safe on this PC. Try again, or show this message to a programmer on your team.',
    'git이 작업을 마치지 못했습니다. 작업한 내용은 이 PC에 그대로 있습니다. 다시 시도하거나 팀의 프로그래머에게 이 메시지를 보여 주세요.',
  ),
  cancelled: text('Cancelled.', '취소했습니다.'),
  refused: (branch: string) =>
    text(
      `The server refused your commits: ${branch} may be protected, or a check there rejected them. They are safe on this PC. Ask whoever runs the repository to let you send to ${branch}, or mend what the server names below.`,
      `서버가 커밋을 거부했습니다. ${branch} 브랜치가 보호되어 있거나 서버의 검사를 통과하지 못한 것 같습니다. 커밋은 이 PC에 그대로 있습니다. 저장소 관리자에게 권한을 요청하거나 아래에 나온 문제를 고쳐 주세요.`,
    ),
  hookRefused: text(
    'A check on this PC (git’s pre-push hook) stopped the sending. Your commits are safe. Mend what it names below, commit, and send again.',
    '이 PC의 검사(git pre-push 훅)가 보내기를 막았습니다. 커밋은 그대로 있습니다. 아래에 나온 문제를 고쳐 커밋한 뒤 다시 보내세요.',
  ),
};

export const remoteText = {
  badAddress: text(
    'That is not a repository’s address. Use one like https://example.com/team/game.git or git@example.com:team/game.git, or the full path of a folder.',
    '저장소 주소가 아닙니다. https://example.com/team/game.git 또는 git@example.com:team/game.git 형태의 주소나 폴더의 전체 경로를 입력하세요.',
  ),
  passwordForSsh: text(
    'Only an address that starts with https:// can hold a password. Leave the password out, or use the repository’s https address.',
    '비밀번호는 https://로 시작하는 주소에만 넣을 수 있습니다. 비밀번호를 빼거나 저장소의 https 주소를 쓰세요.',
  ),
  noWorkspace: text(
    'That repository holds no Cardwright workspace: none of its branches has a cardwright.json. Check the address, or ask the workspace’s author to send it first. Nothing was kept.',
    '이 저장소에는 Cardwright 작업 공간이 없습니다(cardwright.json이 있는 브랜치가 없음). 주소를 확인하거나, 작업 공간을 만든 사람에게 먼저 보내 달라고 요청하세요. 내려받은 파일은 남기지 않았습니다.',
  ),
  noRemote: text(
    'This workspace is not connected to a team’s repository yet. Connect it first.',
    '이 작업 공간은 아직 팀 저장소에 연결되어 있지 않습니다. 먼저 연결해 주세요.',
  ),
  detached: text(
    'The repository is not on a branch. Switch to one in your git program, then try again.',
    '지금은 어느 브랜치에도 있지 않습니다. git 프로그램에서 브랜치로 전환한 뒤 다시 시도하세요.',
  ),
  noCommits: text(
    'There is nothing to send yet. Commit on the Changes screen first.',
    '아직 보낼 커밋이 없습니다. 변경 사항 화면에서 먼저 커밋하세요.',
  ),
  merging: text(
    'A merge, rebase, cherry-pick or revert is under way. Finish or abort it in git, then try again.',
    '병합, 리베이스, 체리픽 또는 리버트가 진행 중입니다. git에서 마무리하거나 중단한 뒤 다시 시도하세요.',
  ),
  noIdentity: text(
    'Joining your commits with the team’s makes a commit, and git does not know your name and email. Set them, then try again.',
    '내 커밋과 팀의 커밋을 합치려면 새 커밋이 필요한데 git에 이름과 이메일이 없습니다. 설정한 뒤 다시 시도하세요.',
  ),
  unrelated: text(
    'That repository has a history of its own, with nothing in common with this workspace. Connect to a new repository instead, or open that one with “Open from a git URL”.',
    '그 저장소에는 이 작업 공간과 관계없는 이력이 들어 있습니다. 새 저장소에 연결하거나, “git 주소로 열기”로 그 저장소를 따로 여세요.',
  ),
  inTheWay: (paths: readonly string[]) =>
    text(
      `The updates would overwrite your uncommitted changes to these files, so nothing was changed. Commit or undo those changes, then try again.\n\n${listOf(paths)}`,
      `업데이트를 받으면 아래 파일에서 커밋하지 않은 변경을 덮어쓰게 되어 아무것도 바꾸지 않았습니다. 그 변경을 커밋하거나 되돌린 뒤 다시 시도하세요.\n\n${listOf(paths)}`,
    ),
  fileAndFolder: (paths: readonly string[]) =>
    text(
      `One side has a file where the other has a folder, so nothing was changed. Rename yours, commit, and try again.\n\n${listOf(paths)}`,
      `같은 이름이 한쪽에서는 파일, 다른 쪽에서는 폴더여서 아무것도 바꾸지 않았습니다. 내 쪽 이름을 바꿔 커밋한 뒤 다시 시도하세요.\n\n${listOf(paths)}`,
    ),
  unwritten: (reason: Text) =>
    text(
      `Updates cannot come in while some edits are not in their files. ${reason.en}`,
      `아직 파일에 쓰지 못한 편집이 있어 업데이트를 받을 수 없습니다. ${reason.ko}`,
    ),
  unfinished: (reason: Text) =>
    text(
      `An update from the team was cut short, and cannot be finished yet. ${reason.en}`,
      `팀의 업데이트를 받다가 중단되었고 아직 마무리할 수 없습니다. ${reason.ko}`,
    ),
  movedMeanwhile: text(
    'Another git program changed the branch meanwhile, so nothing was changed here. Try again.',
    '그사이 다른 git 프로그램이 브랜치를 바꿔서 아무것도 바꾸지 않았습니다. 다시 시도하세요.',
  ),
  notWritten: text(
    'Git could not write the updated files. Your edits are safe. Check your network, close any program that is using the files below, and get updates again.',
    'git이 업데이트된 파일을 쓰지 못했습니다. 편집한 내용은 그대로 있습니다. 네트워크를 확인하고 아래 파일을 사용 중인 프로그램을 닫은 뒤 업데이트를 다시 받으세요.',
  ),
};
