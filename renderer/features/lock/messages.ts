// The dialogs and banners of the lock.
import { countOf, text, type Text } from '#shared/base/text';

export const proposeMessages = {
  title: text('Propose a change', '변경 제안'),
  ownTitle: text('A change of your own', 'PD 직접 변경'),
  upToDateTitle: text('Approve it over today’s values', '지금 값 기준으로 승인'),
  reason: text('Reason', '사유'),
  reasonHelp: text(
    'What is wrong now, and why this mends it. It goes into the log.',
    '무엇이 문제이고 왜 이렇게 바꾸는지 적어 주세요. 로그에 남습니다.',
  ),
  include: (title: string) => text(`Include ${title}`, `${title} 포함`),
  signNow: text('Approve it now, with my key', '내 키로 지금 바로 승인'),
  sendNow: text('Send it to the team at once', '팀에 바로 보내기'),
  withArt: text('Include the art and stage settings that I changed', '내가 바꾼 아트와 스테이지 설정도 포함'),
  withArtHelp: text(
    'They are committed first, so that the product director (PD) sees the skill as you do.',
    '프로덕트 디렉터(PD)도 같은 화면을 볼 수 있게 먼저 커밋합니다.',
  ),
  withoutArtHelp: text(
    'The product director (PD) will see these values against the earlier art.',
    '프로덕트 디렉터(PD)는 이전 아트 위에서 이 값을 보게 됩니다.',
  ),
  propose: text('Propose', '제안'),
  sign: text('Sign and apply', '서명하고 적용'),
  proposedHere: text(
    'Proposed on this PC. The PD sees it once it is sent.',
    '이 PC에서 제안했습니다. 보내야 PD가 볼 수 있습니다.',
  ),
  proposed: text('Proposed. It now waits for the PD.', '제안했습니다. PD의 결정을 기다립니다.'),
  approvedAs: (stamp: string) => text(`Approved, and committed as ${stamp}.`, `승인했습니다(${stamp}).`),
  rejectedAs: (stamp: string) => text(`Rejected, and committed as ${stamp}.`, `반려했습니다(${stamp}).`),
  withdrawn: text('The proposal is withdrawn.', '제안을 철회했습니다.'),
  withdrawnHere: text(
    'Withdrawn on this PC. The PD can still decide it until that is sent.',
    '이 PC에서 철회했습니다. 보내기 전까지는 PD가 결정할 수 있습니다.',
  ),
  tooLate: (status: Text) =>
    text(
      `It was not withdrawn: it had already been ${status.en.toLowerCase()}.`,
      `이미 결정된 제안이어서 철회되지 않았습니다(${status.ko}).`,
    ),
  show: text('Show', '보기'),
  verdicts: {
    approved: (summary: Text) =>
      text(`Your proposal was approved. ${summary.en}`, `내 제안이 승인되었습니다. ${summary.ko}`),
    amended: (summary: Text) =>
      text(
        `Your proposal was approved with other values. ${summary.en}`,
        `내 제안이 다른 값으로 승인되었습니다. ${summary.ko}`,
      ),
    rejected: (summary: Text) =>
      text(`Your proposal was rejected. ${summary.en}`, `내 제안이 반려되었습니다. ${summary.ko}`),
    crossed: (summary: Text) =>
      text(
        `A rejection of your proposal crossed its approval, which holds. ${summary.en}`,
        `내 제안의 반려와 승인이 엇갈렸고, 승인이 유효합니다. ${summary.ko}`,
      ),
    overruled: (summary: Text) =>
      text(
        `Your rejection crossed an approval, which holds. ${summary.en}`,
        `내 반려가 승인과 엇갈렸고, 승인이 유효합니다. ${summary.ko}`,
      ),
  },
  newSkillsProposed: text('Proposed new skills', '제안된 새 스킬'),
  playOnStage: text('Play it on the Stage', '스테이지에서 보기'),
  newSkillWaits: (author: string) =>
    text(
      `${author} proposed this new skill. It can be edited once the PD has decided.`,
      `${author} 님이 제안한 새 스킬입니다. PD가 결정한 뒤에 편집할 수 있습니다.`,
    ),
};

export const keyMessages = {
  passphrase: text('Passphrase', '암호'),
  again: text('Passphrase again', '암호 확인'),
  mismatch: text('The two differ.', '두 암호가 다릅니다.'),
  atLeast: (count: number) =>
    text(
      `At least ${count} characters. Nobody can recover it for you.`,
      `${count}자 이상. 잊으면 누구도 찾아 줄 수 없습니다.`,
    ),
  unlockTitle: text('Unlock your key', '키 잠금 해제'),
  unlockDetail: text(
    'You are asked once. It locks again after 30 idle minutes, or when you quit.',
    '한 번만 묻습니다. 30분 동안 쓰지 않거나 프로그램을 닫으면 다시 잠깁니다.',
  ),
  unlock: text('Unlock and sign', '해제하고 서명'),
  name: text('Your name, as the log shows it', '로그에 표시될 이름'),
  enrolTitles: {
    first: text('Enrol as the PD', 'PD로 등록'),
    request: text('Ask to be an approver', '승인자 등록 요청'),
    newRoot: text('Start again with a new key', '새 키로 다시 시작'),
  },
  enrolDetails: {
    first: text(
      'The product director (PD) approves changes to skills. This makes your key on this PC and signs the skills as they are locked now. From then on, only your signature changes them.',
      '프로덕트 디렉터(PD)는 스킬 변경을 승인합니다. 이 PC에 키를 만들고, 지금 잠긴 스킬 값에 서명합니다. 그 뒤로는 내 서명이 있어야만 값이 바뀝니다.',
    ),
    request: text(
      'This makes your key on this PC. It can sign once an approver has admitted it.',
      '이 PC에 키를 만듭니다. 기존 승인자가 수락해야 서명할 수 있습니다.',
    ),
    newRoot: text(
      "Only for when every approver's key or passphrase is lost. The present values become a new baseline, and the approvals so far become earlier history. Everyone's editor will warn that the root has changed, and CI fails until its pin is replaced.",
      '모든 승인자가 키나 암호를 잃었을 때만 쓰세요. 지금 값이 새 기준본이 되고, 지금까지의 승인은 이전 이력으로 남습니다. 모든 팀원의 편집기에 루트가 바뀌었다는 경고가 뜨고, 고정값을 바꿀 때까지 CI가 실패합니다.',
    ),
  },
  enrolActions: {
    first: text('Enrol', '등록'),
    request: text('Ask', '요청'),
    newRoot: text('Replace the root', '루트 교체'),
  },
  enrolled: {
    first: text('You are enrolled as the PD.', 'PD로 등록했습니다.'),
    request: text('Your request now waits for an approver.', '등록을 요청했습니다. 승인자의 수락을 기다립니다.'),
    newRoot: text('The lock now rests on your new key.', '새 키로 잠금을 다시 시작했습니다.'),
  },
  later: text('Later', '나중에'),
  keepCopyTitle: text('Your key is made. Now keep a copy', '키를 만들었습니다. 사본을 보관하세요'),
  keepCopyDetail: text(
    "It is on this PC only, and nobody can recover it. Keep the copy on a USB stick or in a password manager, never in the team's repository. It opens only with your passphrase.",
    '키는 이 PC에만 있고, 잃어버리면 되찾을 수 없습니다. 사본은 팀 저장소가 아닌 USB나 암호 관리자에 보관하세요. 사본도 내 암호가 있어야 열립니다.',
  ),
  keepCopyLater: text('You can also do this later, under Approvers.', '나중에 승인자 탭에서 저장해도 됩니다.'),
  saveCopy: text('Save a copy of my key', '내 키 사본 저장'),
  useFile: text('Use my key file…', '내 키 파일 사용…'),
  useFileTitle: (file: string) => text(`Use ${file}`, `${file} 사용`),
  useFileDetail: text('A copy stays on this PC, still encrypted.', '암호화된 그대로 이 PC에 사본을 둡니다.'),
  use: text('Use this key', '이 키 사용'),
};

export const driftMessages = {
  banner: (first: Text, more: number) =>
    text(
      `Changed without approval. ${first.en}${more > 0 ? ` And ${countOf(more, 'more difference')}.` : ''}`,
      `승인 없이 바뀌었습니다. ${first.ko}${more > 0 ? ` 외 ${more}건.` : ''}`,
    ),
  title: text('Changed without approval', '승인 없이 바뀐 값'),
  detail: text(
    'These differ from what the log approves, through a hand edit, a merge or another tool. Restore the approved values, or propose the new ones.',
    '직접 수정, 병합 또는 다른 도구 때문에 로그의 승인 값과 달라졌습니다. 승인된 값으로 복원하거나, 새 값을 제안하세요.',
  ),
  review: text('Review…', '검토…'),
  restore: text('Restore', '복원'),
  restoreAll: text('Restore all', '모두 복원'),
  propose: text('Propose…', '제안…'),
  restoredWhenProposed: text(
    'The files go back to the approved values until the PD decides.',
    'PD가 결정할 때까지 파일은 승인된 값으로 돌아갑니다.',
  ),
  restored: text('The approved values are restored.', '승인된 값으로 복원했습니다.'),
  commitRestored: text(
    'Restored. The change had been committed, so commit this too.',
    '복원했습니다. 바뀐 값이 커밋되어 있었으므로 복원도 커밋하세요.',
  ),
  goToChanges: text('Go to Changes', '변경 사항 보기'),

  approvedElsewhere: (skills: readonly string[]) =>
    text(
      `The PD has approved new values for ${skills.join(', ')}. This screen still shows the earlier ones.`,
      `PD가 ${skills.join(', ')}의 새 값을 승인했습니다. 이 화면에는 아직 이전 값이 보입니다.`,
    ),
  logDamaged: (cause: Text) => text(`The lock does not verify. ${cause.en}`, `잠금 검증에 실패했습니다. ${cause.ko}`),
  forked: (skills: readonly string[]) =>
    text(
      `Two approvals of ${skills.join(', ')} crossed. The PD has to settle which values hold.`,
      `${skills.join(', ')}에 대한 승인 두 건이 엇갈렸습니다. PD가 어느 값을 쓸지 정해야 합니다.`,
    ),
  rootChanged: (name: string | undefined) =>
    text(
      `The lock's root of trust ${name === undefined ? 'is gone' : `has been replaced, by a key named ${name}`}. Ask your PD whether that was meant before you rely on these skills.`,
      `잠금의 신뢰 루트가 ${name === undefined ? '사라졌습니다' : `${name} 이름의 키로 바뀌었습니다`}. 이 스킬 값을 믿기 전에 의도한 일인지 PD에게 확인하세요.`,
    ),
  acceptRoot: text('It was meant', '의도한 일입니다'),
};
