// What can be wrong in a Unity asset.
import { advice } from '../../base/advice';
import { text, type Text } from '../../base/text';
import { clip } from '../../base/value-messages';

export const assetText = {
  at: (file: string, line: number, cause: Text) => text(`${file}:${line}: ${cause.en}`, `${file}:${line}: ${cause.ko}`),
  empty: text('The file is empty.', '파일이 비어 있습니다.'),
  binary: text(
    'This is binary data. In Unity, set Project Settings > Editor > Asset Serialization to Force Text.',
    '바이너리 데이터입니다. Unity의 Project Settings > Editor > Asset Serialization을 Force Text로 바꾸세요.',
  ),
  lfsPointer: text(
    `This is a Git LFS pointer, not the asset. ${advice.fetchLfs.en}`,
    `에셋이 아니라 Git LFS 포인터입니다. ${advice.fetchLfs.ko}`,
  ),
  conflict: text('A git merge left conflict markers here.', 'git 병합 충돌 표시가 남아 있습니다.'),
  noHeader: text(
    'A Unity object should start here, with a line such as "--- !u!114 &11400000".',
    '여기에 "--- !u!114 &11400000" 같은 Unity 오브젝트 시작 줄이 있어야 합니다.',
  ),
  noBody: text(
    'This object should hold one class name, such as "MonoBehaviour:", with its fields indented below. The file may be cut short.',
    '이 오브젝트에는 "MonoBehaviour:" 같은 클래스 이름 하나와 그 아래 들여 쓴 필드가 있어야 합니다. 파일이 잘렸을 수 있습니다.',
  ),
  repeatedId: (id: string) => text(`Another object has the id &${id} too.`, `id가 &${id}인 오브젝트가 또 있습니다.`),
  notAField: (found: string) =>
    text(`"${clip(found)}" is not "name: value".`, `"${clip(found)}": "이름: 값" 형식이 아닙니다.`),
  indentation: text('This line is not indented like those around it.', '이 줄의 들여쓰기가 주변 줄과 맞지 않습니다.'),
  tab: text('This line is indented with a tab; Unity needs spaces.', '탭으로 들여 썼습니다. Unity는 공백만 읽습니다.'),
  unclosed: (mark: string) =>
    text(
      `The ${mark} that opens here is never closed. The file may be cut short.`,
      `여기서 열린 ${mark} 기호가 닫히지 않았습니다. 파일이 잘렸을 수 있습니다.`,
    ),
  trailing: (found: string) =>
    text(`"${clip(found)}" is not expected after the value.`, `"${clip(found)}": 값 뒤에 올 수 없습니다.`),
  badEscape: (found: string) => text(`${found} is not a valid escape.`, `${found}: 올바른 이스케이프가 아닙니다.`),
  tooDeep: (limit: number) =>
    text(`The values are nested deeper than the limit of ${limit}.`, `값의 중첩이 한도인 ${limit}단계를 넘습니다.`),
  tooMany: (limit: number) =>
    text(
      `The file has more objects than the limit of ${limit.toLocaleString('en')}.`,
      `오브젝트 수가 한도인 ${limit.toLocaleString('en')}개를 넘습니다.`,
    ),
  tooLarge: (megabytes: number) =>
    text(`The file is larger than the limit of ${megabytes} MB.`, `파일 크기가 한도인 ${megabytes}MB를 넘습니다.`),
  noSuchField: (path: string) => text(`There is no field ${path}.`, `${path} 필드가 없습니다.`),
  repeatedField: (path: string) => text(`${path} is given more than once.`, `${path} 필드가 여러 번 나옵니다.`),
  otherShape: (path: string) =>
    text(
      `${path} has another shape in the asset, so it cannot be changed in place.`,
      `${path}: 에셋에 다른 형태로 들어 있어 그 자리에서 바꿀 수 없습니다.`,
    ),
};
