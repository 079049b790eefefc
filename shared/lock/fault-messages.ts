// What can be wrong with the lock.
import { text, type Text } from '../base/text';

const about = (subject: string): string => (subject === '' ? '' : `${subject}: `);

const linkNames = {
  root: (name: string) => text(`The enrolment of ${name}`, `${name} 님의 첫 등록`),
  admission: (name: string) => text(`The admission of ${name}`, `${name} 님의 승인자 추가`),
  removal: (name: string) => text(`The removal of ${name}`, `${name} 님의 승인자 제외`),
};

export const faultText = {
  unreadable: (cause: Text) =>
    text(`This entry of the log cannot be read. ${cause.en}`, `이 로그 항목을 읽을 수 없습니다. ${cause.ko}`),
  notAnEntry: text('It is none of the kinds of entry.', '알 수 없는 종류의 항목입니다.'),
  newerEntry: text('A later version of Cardwright wrote it.', '더 새로운 버전의 Cardwright가 만든 항목입니다.'),
  noBaseline: text(
    "The lock's baseline is missing, so no skill can be verified. Bring sot/ back from git.",
    '잠금의 기준본이 없어서 스킬을 검증할 수 없습니다. git에서 sot/ 폴더를 복원하세요.',
  ),
  baselineChanged: text(
    'The baseline is not the one that the first approver signed. Bring it back from git.',
    '기준본이 첫 승인자가 서명한 것과 다릅니다. git에서 복원하세요.',
  ),

  badSignature: text('Its signature does not match what it says.', '서명이 내용과 맞지 않습니다.'),
  noRoot: text('The first enrolment, which all trust rests on, is missing.', '신뢰의 기준인 첫 등록 항목이 없습니다.'),
  severalRoots: text(
    'More than one entry claims to be the first enrolment.',
    '첫 등록이라고 주장하는 항목이 둘 이상입니다.',
  ),
  otherLock: text("It was signed for another workspace's lock.", '다른 작업 공간의 잠금에 서명한 것입니다.'),
  notApprover: (key: string) =>
    text(`It was signed by the key ${key}, which is not an approver's.`, `승인자가 아닌 키(${key})로 서명했습니다.`),
  removedApprover: (name: string) =>
    text(
      `It was signed by ${name}, who has been removed as an approver.`,
      `승인자에서 제외된 ${name} 님이 서명했습니다.`,
    ),
  ungrounded: text(
    'It does not follow from the approvers before it, or would leave none.',
    '이전 승인자 기록과 이어지지 않거나, 승인자를 한 명도 남기지 않습니다.',
  ),
  voidLink: (type: keyof typeof linkNames, name: string, cause: Text) =>
    text(
      `${linkNames[type](name).en} does not count. ${cause.en}`,
      `${linkNames[type](name).ko} 항목은 무효입니다. ${cause.ko}`,
    ),
  voidDecision: (subject: string, verdict: 'approved' | 'rejected', cause: Text) =>
    text(
      `${about(subject)}this ${verdict === 'approved' ? 'approval' : 'rejection'} does not count. ${cause.en}`,
      `${about(subject)}이 ${verdict === 'approved' ? '승인은' : '반려는'} 무효입니다. ${cause.ko}`,
    ),
  alteredAfterSigning: (subject: string) =>
    text(
      `${about(subject)}the proposal was altered after it was signed.`,
      `${about(subject)}서명한 뒤에 제안이 바뀌었습니다.`,
    ),
  proposalGone: (subject: string) =>
    text(
      `${about(subject)}the proposal of a signed decision is missing.`,
      `${about(subject)}서명된 결정의 제안 파일이 없습니다.`,
    ),
  alteredProposal: (subject: string) =>
    text(
      `${about(subject)}the proposal was altered after it was made.`,
      `${about(subject)}제안한 뒤에 내용이 바뀌었습니다.`,
    ),
  gap: (skill: string) =>
    text(
      `${skill}: this approval builds on an entry that is missing from the log.`,
      `${skill}: 이 승인의 바탕이 된 항목이 로그에 없습니다.`,
    ),
  fork: (fields: readonly string[]) => {
    const where = fields.length > 0 ? ` (${fields.join(', ')})` : '';
    return text(
      `two approvals build on the same entry${where}. The PD settles this fork with one more approval.`,
      `같은 항목을 바탕으로 한 승인이 둘입니다${where}. PD가 한 번 더 승인해 이 분기를 정리해야 합니다.`,
    );
  },

  driftedValue: (field: string, found: Text, approved: Text) =>
    text(
      `${field} is ${found.en} in its file, but is locked at ${approved.en}.`,
      `${field} 값이 파일에서는 ${found.ko}, 잠긴 값은 ${approved.ko}입니다.`,
    ),
  unapprovedSkill: text('this skill was never approved.', '승인되지 않은 스킬입니다.'),
  missingSkill: text('this locked skill is missing.', '잠긴 스킬이 사라졌습니다.'),
  unreadableSkill: text("this locked skill's file cannot be read.", '잠긴 스킬의 파일을 읽을 수 없습니다.'),
  restore: text('Restore', '복원'),
  staleDocument: text('The SOT document is out of date with the log.', 'SOT 문서가 로그와 맞지 않습니다.'),
  regenerate: text('Regenerate', '다시 생성'),

  entryLost: (subject: string) =>
    text(
      `${about(subject)}a signed entry is gone or altered.`,
      `${about(subject)}서명된 항목이 사라졌거나 바뀌었습니다.`,
    ),
  baselineLost: text('The baseline is gone or altered.', '기준본이 사라졌거나 바뀌었습니다.'),
  undoneRoot: (name: string) =>
    text(
      `The lock was once started again by ${name}, and that was taken back. What was signed under that root was not compared.`,
      `${name} 님이 잠금을 새로 시작했다가 되돌린 이력이 있습니다. 그 루트로 서명한 항목은 비교하지 않았습니다.`,
    ),
  baselineReplaced: (subject: string) =>
    text(`${about(subject)}the baseline has been replaced.`, `${about(subject)}기준본이 바뀌었습니다.`),
  otherRoot: (pinned: string, found: string | null) =>
    text(
      `The root of trust is ${found ?? 'missing'}, not the pinned ${pinned}.`,
      `신뢰 루트가 고정해 둔 ${pinned}와(과) 다릅니다: ${found ?? '없음'}`,
    ),
  nobodyEnrolled: text(
    'No approver has enrolled, so the baseline is unsigned and there is no root of trust.',
    '등록된 승인자가 없어서 기준본에 서명이 없고 신뢰 루트도 없습니다.',
  ),
};
