import { limits } from '#shared/base/limits';
// What the hosts say about a switch of branch, and about links in someone else's workspace.
import { text, type Text } from '#shared/base/text';

export const hazardText = {
  held: (branch: string) =>
    text(
      `An edit made on the branch ${branch} is kept, and is saved when that branch is checked out again.`,
      `${branch} 브랜치에서 한 편집을 보관하고 있습니다. 그 브랜치로 돌아가면 저장됩니다.`,
    ),
  dropped: (operation: string) =>
    text(
      `An edit made during a git ${operation} is no longer in the files. The editor has a copy, to bring back or discard.`,
      `git ${operation} 도중에 한 편집이 파일에서 사라졌습니다. 편집기에서 사본을 되살리거나 버릴 수 있습니다.`,
    ),
  linkedOut: (place: string, target: string) =>
    text(
      `Nothing was written: a link in the workspace leads from ${place} to ${target}. If that is the place you mean, name it directly.`,
      `작업 공간 안의 링크가 바깥을 가리켜서 아무것도 쓰지 않았습니다: ${place} → ${target}. 그곳이 맞다면 경로를 직접 지정해 주세요.`,
    ),
};

export const workspaceText = {
  notAFolder: (path: string) => text(`There is no folder at ${path}.`, `폴더를 찾을 수 없습니다: ${path}`),
  notAWorkspace: (folder: string) =>
    text(
      `${folder} is not a Cardwright workspace: it has no cardwright.json.`,
      `${folder} 폴더에는 cardwright.json이 없어 작업 공간으로 열 수 없습니다.`,
    ),
  notChosen: (folder: string) =>
    text(`Choose the folder ${folder} before using it.`, `${folder} 폴더를 먼저 선택해 주세요.`),
  newerFormat: (file: string, format: number) =>
    text(
      `${file} has format ${format}, from a newer Cardwright. Update Cardwright to open it. Nothing was changed.`,
      `${file} 파일은 더 새로운 Cardwright의 형식(${format})입니다. Cardwright를 업데이트해 주세요. 아무것도 바꾸지 않았습니다.`,
    ),
  tooManyFiles: (folder: string) =>
    text(
      `${folder} holds more than the limit of ${limits.records.toLocaleString('en')} records.`,
      `${folder} 폴더의 항목이 한도인 ${limits.records.toLocaleString('en')}개를 넘습니다.`,
    ),
  notSaved: (path: string, reason: Text) =>
    text(`${path} was not saved. ${reason.en}`, `${path} 파일을 저장하지 않았습니다. ${reason.ko}`),
  changedMeanwhile: (path: string) =>
    text(
      `Another program changed ${path} meanwhile, so nothing was saved. Try again.`,
      `그사이 다른 프로그램이 ${path} 파일을 바꿔서 저장하지 않았습니다. 다시 시도해 주세요.`,
    ),
  wouldOverwrite: (path: string) =>
    text(`${path} already exists, so nothing was created.`, `이미 있는 경로라서 아무것도 만들지 않았습니다: ${path}`),
};

/** Why a file has no readable text, worded to follow its name. */
export const hostFaultText = {
  link: text('It is a symbolic link, and links are never followed.', '심볼릭 링크는 따라가지 않습니다.'),
  linkedFolder: (folder: string) =>
    text(
      `The folder ${folder} is a symbolic link, and links are never followed.`,
      `${folder} 폴더는 심볼릭 링크라서 따라가지 않습니다.`,
    ),
  notAFile: text('It is not an ordinary file.', '일반 파일이 아닙니다.'),
  undecodable: text(
    'It is not text in UTF-8, UTF-16 or CP949. Save it again as UTF-8.',
    'UTF-8, UTF-16, CP949 텍스트가 아닙니다. UTF-8로 다시 저장해 주세요.',
  ),
  unreadable: (cause: Text) => text(`It cannot be read: ${cause.en}.`, `읽을 수 없습니다: ${cause.ko}.`),
  unusableName: text('This system does not allow a file of that name.', '이 시스템에서 쓸 수 없는 파일 이름입니다.'),
  caseTwin: (other: string) =>
    text(`Its name differs from ${other} only in case.`, `기존 파일(${other})과 대소문자만 다른 이름입니다.`),
  changedTwice: text('One save changes it twice.', '한 번의 저장에서 같은 파일을 두 번 바꾸려고 했습니다.'),
  raisesFormat: text(
    'Its format number would be one that this Cardwright cannot open.',
    '이 버전의 Cardwright가 열 수 없는 형식 번호입니다.',
  ),
};
