// What `cardwright sot` says.
import { countOf, text, type Text } from '#shared/base/text';

export const sotUsageText = {
  noAssignments: text('Give at least one FIELD=VALUE.', 'FIELD=VALUE를 하나 이상 적어야 합니다.'),
  retireWithValues: text('--retire takes no FIELD=VALUE.', '--retire에는 FIELD=VALUE를 줄 수 없습니다.'),
  whichSkill: (assignment: string, skills: string) =>
    text(
      `"${assignment}": this proposal spans ${skills}, so write SKILL.FIELD=VALUE.`,
      `"${assignment}": 여러 스킬(${skills})에 걸친 제안이므로 SKILL.FIELD=VALUE 형식으로 적으세요.`,
    ),
  whichPerson: (people: string) =>
    text(
      `Several keys have that name, so give a fingerprint: ${people}`,
      `같은 이름의 키가 여럿입니다. 지문으로 지정하세요: ${people}`,
    ),
  ways: text(
    `  --by KEYFILE   an approver signs for you here and now
  --request      ask, and an approver then runs "cardwright sot admit"
  --new-root     start the lock again, if every approver's key is lost`,
    `  --by KEYFILE   승인자가 이 자리에서 바로 서명합니다
  --request      요청을 남기면 승인자가 "cardwright sot admit"으로 추가합니다
  --new-root     승인자의 키를 모두 잃어버렸을 때 잠금을 새로 시작합니다`,
  ),
};

export const promptText = {
  passphrase: (file: string) => text(`Passphrase for ${file}:`, `${file} 키의 암호:`),
  newPassphrase: (file: string) => text(`Passphrase for the new key ${file}:`, `새 키(${file})에 쓸 암호:`),
  again: text('The same again:', '암호 확인:'),
  mismatch: text('The two passphrases differ, so no key was made.', '두 암호가 달라서 키를 만들지 않았습니다.'),
  noTerminal: text(
    'There is no terminal to ask for the passphrase. Set CARDWRIGHT_PASSPHRASE.',
    '암호를 입력받을 터미널이 없습니다. CARDWRIGHT_PASSPHRASE 환경 변수를 설정하세요.',
  ),
  cancelled: text('Cancelled. Nothing was changed.', '취소했습니다. 아무것도 바꾸지 않았습니다.'),
  aboutToSign: (summary: Text, author: string, reason: string) =>
    text(`${author} proposes ${summary.en} (${reason})`, `${author} 님의 제안: ${summary.ko} (${reason})`),
  aboutPerson: (person: string) => text(`You are signing about ${person}.`, `서명 대상: ${person}`),
  removeIndexLock: (file: string) =>
    text(
      `${file} is in the way. If no other git program is running, it was left behind. Remove it? [y/N]`,
      `잠금 파일(${file})이 있어 커밋할 수 없습니다. 실행 중인 git이 없다면 남은 파일입니다. 지울까요? [y/N]`,
    ),
};

export const outcomeText = {
  closed: (status: Text, id: string, summary: Text, stamp: string) =>
    text(`${status.en} ${id} in commit ${stamp}: ${summary.en}`, `${id} ${status.ko} (커밋 ${stamp}): ${summary.ko}`),
  keyMade: (file: string) =>
    text(
      `Made the key ${file}. Keep a copy: neither it nor its passphrase can be recovered.`,
      `키를 만들었습니다: ${file}. 키와 암호는 복구할 수 없으니 사본을 보관하세요.`,
    ),
  admitted: (name: string, key: string, stamp: string) =>
    text(
      `${name} (${key}) is an approver, as of commit ${stamp}.`,
      `${name}(${key}) 님을 승인자로 등록했습니다 (커밋 ${stamp}).`,
    ),
  requested: (name: string, key: string, stamp: string) =>
    text(
      `Commit ${stamp} asks for ${name} to be an approver. One of them runs: cardwright sot admit ${key} --key FILE`,
      `${name} 님의 승인자 등록을 요청했습니다 (커밋 ${stamp}). 승인자가 실행할 명령: cardwright sot admit ${key} --key FILE`,
    ),
  revoked: (name: string, key: string, stamp: string) =>
    text(
      `${name} (${key}) is no longer an approver, as of commit ${stamp}.`,
      `${name}(${key}) 님을 승인자에서 제외했습니다 (커밋 ${stamp}).`,
    ),
  root: (fingerprint: string) => text(`Root fingerprint: ${fingerprint}`, `신뢰 루트 지문: ${fingerprint}`),
  verified: text('The lock holds.', '잠금 검증을 통과했습니다.'),
  verifiedInPart: text(
    'The lock holds, as far as it could be compared.',
    '비교할 수 있는 범위에서는 잠금 검증을 통과했습니다.',
  ),
  withdrawnHere: text(
    'That is on this PC only, until it is pushed. If the PD decides before then, the decision holds.',
    '푸시하기 전까지는 이 PC에만 있습니다. 그 전에 PD가 결정하면 그 결정이 유효합니다.',
  ),
  restoreHint: text(
    '"cardwright sot restore" brings signed entries back from the history of this branch.',
    '"cardwright sot restore"를 실행하면 이 브랜치의 이력에서 서명된 항목을 되살립니다.',
  ),
  logRestored: text(
    "The log's entries are back from git's history. If the damage was committed, commit these files too.",
    'git 이력에서 로그 항목을 되살렸습니다. 손상된 내용이 커밋되어 있었다면 이 파일들도 커밋하세요.',
  ),
  stillDamaged: (file: string, cause: Text) =>
    text(
      `The history here has nothing to mend this with. ${file}: ${cause.en}`,
      `이곳의 이력으로는 고칠 수 없습니다. ${file}: ${cause.ko}`,
    ),
  committedWithWarnings: text(
    'The commit may go ahead, but mend the warnings above: "cardwright sot verify" may fail on them.',
    '커밋은 진행합니다. 다만 위 경고는 "cardwright sot verify"에서 실패할 수 있으니 해결하세요.',
  ),
  notVerified: text('The lock does not hold.', '잠금 검증에 실패했습니다.'),
  hookInstalled: (file: string) => text(`Added the check to ${file}`, `훅에 검증을 추가했습니다: ${file}`),
  hookPresent: (file: string) => text(`The check is already in ${file}`, `훅에 이미 검증이 들어 있습니다: ${file}`),
  hookKept: (file: string) =>
    text(
      `The earlier hook is now ${file}, and still runs after the check.`,
      `기존 훅은 옮겨 두고 이어서 호출합니다: ${file}`,
    ),
};

export const logText = {
  earlier: text('Earlier history', '이전 이력'),
  empty: text('There are no proposals yet.', '아직 제안이 없습니다.'),
  asProposed: (summary: Text) => text(`Proposed as ${summary.en}`, `원래 제안: ${summary.ko}`),
  proposedBy: (author: string, reason: string) => text(`Proposed by ${author}: ${reason}`, `제안 ${author}: ${reason}`),
  decidedBy: (name: string, comment: string) => {
    const remark = comment === '' ? '' : `: ${comment}`;
    return text(`Decided by ${name}${remark}`, `결정 ${name}${remark}`);
  },
  crossed: (status: Text, name: string, comment: string) => {
    const remark = comment === '' ? '' : `: ${comment}`;
    return text(
      `${status.en} meanwhile by ${name}, to no effect${remark}`,
      `엇갈려서 효력 없음(${status.ko}) ${name}${remark}`,
    );
  },
  replacedBy: (id: string) => text(`Brought up to date as ${id}`, `지금 값 기준으로 다시 올림: ${id}`),
  faulty: text(
    'Some of the log cannot be trusted. "cardwright sot verify" says what.',
    '로그에 믿을 수 없는 항목이 있습니다. "cardwright sot verify"로 확인하세요.',
  ),
};

export const importText = {
  baseline: (count: number) =>
    text(`Locked ${countOf(count, 'skill')} as the baseline.`, `스킬 ${count}개를 기준본으로 잠갔습니다.`),
  proposal: (id: string) =>
    text(
      `The skills are locked, so the differences are now proposal ${id}`,
      `스킬이 잠겨 있어 차이를 제안으로 올렸습니다: ${id}`,
    ),
  pending: (id: string) =>
    text(`These differences are already proposal ${id}`, `이미 같은 내용의 제안이 있습니다: ${id}`),
  unchanged: text('The document has the approved values.', '문서의 값이 승인된 값과 같습니다.'),
  notes: (skills: string) => text(`New notes: ${skills}`, `메모가 바뀌는 스킬: ${skills}`),
  dryRun: text('This was a dry run: nothing was changed.', '미리 보기이므로 아무것도 바꾸지 않았습니다.'),
};
