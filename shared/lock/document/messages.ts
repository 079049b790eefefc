// What can be wrong in a SOT document.
import { text } from '../../base/text';
import { clip } from '../../base/value-messages';
import { codeLabel } from './shape';

export const documentText = {
  notSot: text(
    'This is not a skill SOT document: it has no "### ID name" heading with fields such as BaseDamage=4 under it.',
    '스킬 SOT 문서가 아닙니다. "### ID 이름" 제목과 그 아래의 BaseDamage=4 같은 필드가 없습니다.',
  ),
  conflict: text('The document still has the markers of a merge conflict.', '문서에 병합 충돌 표시가 남아 있습니다.'),
  openFence: text('This block of fields is never closed with ```.', '이 필드 블록이 ```로 닫히지 않았습니다.'),
  fieldsOnFence: text('Fields start on the line below ```.', '필드는 ``` 다음 줄부터 적으세요.'),
  openComment: text('This comment is never closed with -->.', '이 주석이 -->로 닫히지 않았습니다.'),
  noFields: text('There are no fields under this heading.', '이 제목 아래에 필드가 없습니다.'),
  repeatedSkill: (line: number) =>
    text(`This skill is already on line ${line}.`, `이 스킬은 ${line}번째 줄에 이미 있습니다.`),
  repeatedField: text(
    "It is given twice. Remove one, or check that the next skill's heading starts with ###.",
    '두 번 나옵니다. 하나를 지우거나, 다음 스킬의 제목이 ###로 시작하는지 확인하세요.',
  ),
  notAssignment: (found: string) =>
    text(`"${clip(found)}" is not Field=value.`, `"${clip(found)}": 필드=값 형식이 아닙니다.`),
  noValue: text(
    'There is no value after =. Leave out a field that is unset.',
    '= 뒤에 값이 없습니다. 미설정 필드는 아예 적지 마세요.',
  ),
  unclosed: (found: string) =>
    text(
      `"${clip(found)}" has a bracket or quote that is not closed properly.`,
      `"${clip(found)}": 괄호나 따옴표가 제대로 닫히지 않았습니다.`,
    ),
  barePair: (found: string) =>
    text(
      `"${clip(found)}" is unclear. Write a pair in brackets, and a decimal with a point.`,
      `"${clip(found)}": 숫자 두 개는 괄호 안에, 소수는 마침표로 쓰세요.`,
    ),
  misspelt: (found: string, meant: string) =>
    text(
      `Is "${clip(found)}" meant to be ${meant}? If it is a field of your own, put its name in double quotes.`,
      `"${clip(found)}": ${meant}의 오타인가요? 팀에서 추가한 필드라면 이름을 큰따옴표로 감싸세요.`,
    ),
  notCode: (field: string) =>
    text(
      `${field} is a field of the asset, so it belongs on a line without "${codeLabel}:".`,
      `${field}: 에셋의 필드이므로 "${codeLabel}:" 줄이 아닌 곳에 적으세요.`,
    ),
  onlyInProse: (field: string) =>
    text(
      `${field} has a value only in this sentence or table. Write it as ${field}=value among the fields, or start the line with # to keep it as a note.`,
      `${field} 값이 이 문장이나 표에만 있습니다. 다른 필드처럼 ${field}=값으로 적거나, 메모로 남기려면 줄 앞에 #을 붙이세요.`,
    ),
  unclearCode: (name: string) =>
    text(
      `The prose does not give one clear number for ${name}. List the values held in code on a line of the block: ${codeLabel}: ${name}=…`,
      `본문에서 ${name} 값을 하나로 정할 수 없습니다. 코드 고정값을 블록 안에 한 줄로 적으세요. ${codeLabel}: ${name}=…`,
    ),
  notAsHeading: text('The heading and the fields disagree about it.', '제목과 필드에 적힌 값이 서로 다릅니다.'),
  atOdds: (found: string) =>
    text(`"${clip(found)}" in the heading contradicts itself.`, `"${clip(found)}": 제목의 내용이 서로 맞지 않습니다.`),
  unknownKind: (kinds: readonly string[]) =>
    text(`kind= must be one of: ${kinds.join(', ')}.`, `kind= 뒤에는 ${kinds.join(', ')} 중 하나가 와야 합니다.`),
  noSkillHeading: text(
    'These fields have no "### ID name" heading above them.',
    '이 필드들 위에 "### ID 이름" 제목이 없습니다.',
  ),
  noLogHeading: text(
    'This change log stands inside a skill. Put a heading such as "## 4. Change log" above it.',
    '변경 이력 표가 스킬 안에 들어 있습니다. 위에 "## 4. 변경 이력" 제목을 넣으세요.',
  ),
  noTableHeader: text(
    'This row of the log has no table header, with |---| under it, above it.',
    '이 이력 행 위에 표의 머리글과 |---| 줄이 없습니다.',
  ),
  shortRow: (found: number, wanted: number) =>
    text(
      `This row of the log has ${found} of its ${wanted} cells. Keep each row on one line.`,
      `이 이력 행에는 ${wanted}칸 중 ${found}칸만 있습니다. 한 행은 한 줄에 적으세요.`,
    ),
  noKind: text(
    'The heading gives neither a known Category nor a spawner, such as (Category 0 Projectile).',
    '제목에 (Category 0 Projectile) 같은 분류나 스포너 이름이 없습니다.',
  ),
  more: (count: number) => text(`… and ${count} more.`, `… 외 ${count}건`),
};
