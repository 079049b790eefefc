// What the hosts say about approvers' keys, verifying, and an action of the lock that was cut short.
import { text, type Text } from '#shared/base/text';

const at = (place: string): string => (place === '' ? '' : `${place}: `);

export const keyText = {
  emptyPassphrase: text('The passphrase cannot be empty.', '암호는 비워 둘 수 없습니다.'),
  shortPassphrase: (least: number) =>
    text(`The passphrase needs at least ${least} characters.`, `암호는 ${least}자 이상이어야 합니다.`),
  longPassphrase: (bytes: number) =>
    text(`The passphrase is longer than the limit of ${bytes} bytes.`, `암호가 한도인 ${bytes}바이트를 넘습니다.`),
  wrongPassphrase: text('The passphrase is wrong.', '암호가 맞지 않습니다.'),
  wrongPassphraseFor: (file: string) =>
    text(`The passphrase for ${file} is wrong.`, `${file} 키의 암호가 맞지 않습니다.`),
  locked: text("Signing needs an approver's passphrase.", '서명하려면 승인자의 암호를 입력해야 합니다.'),
  noneHere: text(
    "This PC has no key of this workspace's approvers. Add your key file, or ask to be an approver.",
    '이 PC에는 이 작업 공간 승인자의 키가 없습니다. 키 파일을 추가하거나 승인자 등록을 요청하세요.',
  ),
  notAKey: (place: string) =>
    text(
      `${at(place)}This is not a whole key file (an encrypted PKCS#8 PEM).`,
      `${at(place)}온전한 키 파일(암호화된 PKCS#8 PEM)이 아닙니다.`,
    ),
  unencrypted: (place: string) =>
    text(
      `${at(place)}This key is not encrypted, so anyone who finds it could sign. Use one with a passphrase.`,
      `${at(place)}암호화되지 않은 키여서 파일만 있으면 누구나 서명할 수 있습니다. 암호가 걸린 키를 쓰세요.`,
    ),
  otherType: (place: string, type: string) =>
    text(
      `${at(place)}This key's type is ${type}, and an approver's must be Ed25519.`,
      `${at(place)}${type} 키입니다. 승인자의 키는 Ed25519여야 합니다.`,
    ),
  inside: (file: string, folder: string) =>
    text(
      `The key ${file} must be kept outside ${folder}, where it could be committed.`,
      `키 파일(${file})은 커밋되지 않도록 ${folder} 폴더 밖에 두어야 합니다.`,
    ),
  exists: (file: string) =>
    text(
      `${file} already exists, and a key is never overwritten.`,
      `${file} 파일이 이미 있습니다. 키는 덮어쓰지 않습니다.`,
    ),
};

export const actionText = {
  completed: (subject: string) =>
    text(`"${subject}" was cut short, and has now been completed.`, `중단되었던 작업을 마무리했습니다: "${subject}"`),
  undone: (subject: string) =>
    text(
      `"${subject}" was cut short before its commit, and has been taken back. Do it again.`,
      `커밋하기 전에 중단된 작업을 되돌렸습니다. 다시 실행해 주세요: "${subject}"`,
    ),
  stuck: (subject: string, cause: Text) =>
    text(
      `"${subject}" is not quite finished, and the next start will see to it. ${cause.en}`,
      `"${subject}" 작업이 아직 정리되지 않아 다음 실행 때 마무리합니다. ${cause.ko}`,
    ),
};

export const verifyText = {
  emptyRoot: text(
    '--root is empty. Is its variable set? A plain "cardwright sot verify" prints the fingerprint to pin.',
    '--root 값이 비어 있습니다. 변수가 설정되어 있는지 확인하세요. 고정할 지문은 "cardwright sot verify"가 알려 줍니다.',
  ),
  noHistory: (folder: string) =>
    text(
      `--since needs git, and a repository around ${folder}.`,
      `--since를 쓰려면 git이 있고 ${folder} 폴더가 저장소 안에 있어야 합니다.`,
    ),
  uncompared: (cause: Text) =>
    text(
      `The log was not compared with its history, so a deleted approval would go unseen. ${cause.en}`,
      `로그를 이력과 비교하지 못해서, 지워진 승인이 있어도 알 수 없습니다. ${cause.ko}`,
    ),
  noGit: text('Git is not installed.', 'git이 설치되어 있지 않습니다.'),
  noRepository: text('The workspace is in no git repository.', '작업 공간이 git 저장소 안에 있지 않습니다.'),
  shallow: text(
    'This is a shallow clone, so the log was compared only with the commits that it has. An approval deleted before them would go unseen. "git fetch --unshallow" gets the rest.',
    '얕은 클론이어서 여기 있는 커밋과만 로그를 비교했습니다. 그보다 먼저 지워진 승인은 알 수 없습니다. "git fetch --unshallow"로 나머지 이력을 받을 수 있습니다.',
  ),
  unknownRef: (ref: string) =>
    text(
      `Git knows no commit "${ref}" here. A shallow clone may have to fetch more history.`,
      `git에서 "${ref}" 커밋을 찾을 수 없습니다. 얕은 클론이라면 이력을 더 받아야 할 수 있습니다.`,
    ),
};
