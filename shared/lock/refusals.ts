// Why the lock refuses something.
import { advice } from '../base/advice';
import { text, type Text } from '../base/text';
import { statusNames } from './messages';

export const refusalText = {
  lockedFields: (skill: string, fields: readonly string[]) =>
    text(
      `${skill}: ${fields.join(', ')} ${fields.length === 1 ? 'is' : 'are'} locked, and only the PD's approval changes that. ${advice.propose.en}`,
      `${skill}: ${fields.join(', ')} 값은 잠겨 있어서 PD가 승인해야만 바뀝니다. ${advice.propose.ko}`,
    ),
  lockedAddition: (skill: string) =>
    text(
      `${skill}: the skills are locked, so a new one has to be proposed.`,
      `${skill}: 스킬이 잠겨 있어서 새 스킬은 제안해야 합니다.`,
    ),
  lockedRemoval: (skill: string) =>
    text(
      `${skill}: the skills are locked, so retiring or renaming one has to be proposed.`,
      `${skill}: 스킬이 잠겨 있어서 폐기나 ID 변경은 제안해야 합니다.`,
    ),
  brokenSkill: (path: string) =>
    text(
      `${path} is not a readable skill. Mend or restore it first.`,
      `${path} 파일을 스킬로 읽을 수 없습니다. 먼저 고치거나 복원하세요.`,
    ),

  unsoundLog: (file: string, cause: Text) =>
    text(`The log must be mended first. ${file}: ${cause.en}`, `먼저 로그를 고쳐야 합니다. ${file}: ${cause.ko}`),
  notMendable: (paths: string) =>
    text(
      `${paths}: git's history has nothing better to put back, and it is not a void entry.`,
      `${paths}: git 이력에 되돌릴 내용이 없고 무효 항목도 아닙니다.`,
    ),
  beyondShallowClone: (path: string) =>
    text(
      `${path} stays: this copy has only the latest part of the history, and the rest may have the entry as it was signed. Mend it in a copy with the whole history.`,
      `${path} 파일은 그대로 둡니다. 이 사본에는 최근 이력만 있고, 그 전 이력에 서명 당시의 내용이 있을 수 있습니다. 전체 이력이 있는 사본에서 고치세요.`,
    ),
  rootLost: text(
    "This lock had an approver, whose enrolment is missing. Bring the log back from git's history, or start again as after a lost key.",
    '이 잠금에는 승인자가 있었는데 그 등록 항목이 사라졌습니다. git 이력에서 로그를 되살리거나, 키를 잃었을 때처럼 새로 시작하세요.',
  ),
  noBaseline: text(
    'This workspace has no baseline of locked skills. Import a SOT document, propose a first skill, or bring sot/ back from git.',
    '이 작업 공간에는 잠긴 스킬의 기준본이 없습니다. SOT 문서를 가져오거나, 첫 스킬을 제안하거나, git에서 sot/ 폴더를 복원하세요.',
  ),
  noReason: text('A reason is needed.', '사유를 적어야 합니다.'),
  noName: text('A name is needed.', '이름을 적어야 합니다.'),
  skillTwice: text('A proposal can name a skill only once.', '한 제안에 같은 스킬을 두 번 넣을 수 없습니다.'),
  nothingToPropose: text(
    'Those are already the approved values, so there is nothing to propose.',
    '이미 승인된 값과 같아서 제안할 내용이 없습니다.',
  ),
  noSuchProposal: (id: string) =>
    text(
      `There is no proposal "${id}" here. Get the team's updates, or find its whole id in the log.`,
      `여기에는 "${id}" 제안이 없습니다. 팀의 업데이트를 받거나, 로그에서 전체 id를 확인하세요.`,
    ),
  notInProposal: (skill: string) =>
    text(`This proposal sets no values for ${skill}.`, `이 제안에는 ${skill}의 값이 없습니다.`),
  altered: (summary: Text) =>
    text(
      `This proposal has been altered since it was made or read, so it was not signed. It now says: ${summary.en}`,
      `제안이 작성되거나 읽힌 뒤에 바뀌어서 서명하지 않았습니다. 지금 내용: ${summary.ko}`,
    ),
  closed: (summary: Text, status: keyof typeof statusNames) =>
    text(
      `This proposal was already ${status}: ${summary.en}`,
      `이미 끝난 제안입니다(${statusNames[status].ko}): ${summary.ko}`,
    ),
  stale: (summary: Text) =>
    text(
      `This proposal is stale, because a later approval changed what it changes. Propose it again. ${summary.en}`,
      `이 제안 뒤에 다른 승인으로 같은 값이 바뀌어서 승인할 수 없습니다. 다시 제안하세요. ${summary.ko}`,
    ),
  drifted: (title: string, cause: Text) =>
    text(
      `${title}: ${cause.en} Restore that, or propose it, before approving.`,
      `${title}: ${cause.ko} 승인하기 전에 먼저 복원하거나 제안하세요.`,
    ),

  nobodyEnrolled: text('No approver has enrolled yet.', '아직 등록된 승인자가 없습니다.'),
  notApprover: (key: string) => text(`The key ${key} is not an approver's.`, `승인자의 키가 아닙니다: ${key}`),
  removedKey: (name: string) =>
    text(
      `This key of ${name} has been removed, and cannot be used again.`,
      `${name} 님의 이 키는 제외되어 다시 쓸 수 없습니다.`,
    ),
  alreadyRooted: (names: readonly string[]) =>
    text(
      `This lock already has an approver (${names.join(', ')}), whose signature is needed to add another.`,
      `이 잠금에는 이미 승인자(${names.join(', ')})가 있습니다. 승인자를 추가하려면 그분의 서명이 필요합니다.`,
    ),
  alreadyApprover: (name: string) =>
    text(`This key is already an approver's: ${name}.`, `이미 승인자(${name})의 키입니다.`),
  noSuchKey: (key: string) =>
    text(`No approver or request matches ${key}.`, `${key}에 해당하는 승인자나 요청이 없습니다.`),
  lastApprover: (name: string) =>
    text(`${name} is the last approver, and cannot be removed.`, `${name} 님은 마지막 승인자여서 제외할 수 없습니다.`),
};
