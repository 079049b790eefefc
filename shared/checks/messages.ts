import { type Table } from '../schema/table';
// Each check's name and explanation, and the words of a dismissal and of the audit.
import { countOf, text, type Text } from '../base/text';

export interface CheckName {
  title: Text;
  explanation: Text;
}

/** In the order in which they are listed. */
export const designCheckNames = {
  'status-never-applies': {
    title: text('Status that never applies', '적용되지 않는 상태'),
    explanation: text(
      'A status with 0 stacks, 0 turns or no unit to land on is never there, whatever the card promises.',
      '스택이나 지속 턴이 0이거나 받을 유닛이 없는 상태는 카드 설명과 상관없이 적용되지 않습니다.',
    ),
  },
  'dead-effect': {
    title: text('Effect that never acts', '작동하지 않는 효과'),
    explanation: text(
      'The player pays for something that cannot change any battle.',
      '플레이어가 비용을 치르지만 어떤 전투에서도 아무 일이 일어나지 않는 효과입니다.',
    ),
  },
  'unknown-name': {
    title: text('Unknown name in a rule', '규칙에 쓰인 알 수 없는 이름'),
    explanation: text(
      'A rule names a move, a kept number or a rarity that is not defined anywhere. It is usually misspelt.',
      '어디에도 정의되지 않은 행동, 저장한 값, 레어리티를 규칙에서 가리킵니다. 대개 오타입니다.',
    ),
  },
  'dead-trigger': {
    title: text('Trigger that cannot fire', '발동할 수 없는 조건'),
    explanation: text(
      'It waits for something that nothing in the game makes happen.',
      '이 게임에서는 일어날 수 없는 일을 기다리는 능력입니다.',
    ),
  },
  'unused-status': {
    title: text('Status that nothing applies or reads', '걸거나 읽는 곳이 없는 상태'),
    explanation: text(
      'A status counts only if something applies it, and it has abilities or some rule reads it.',
      '상태는 거는 것이 있고, 능력이 있거나 읽는 규칙이 있어야 의미가 있습니다.',
    ),
  },
  'needs-ally': {
    title: text('Card that cannot be played alone', '혼자서는 쓸 수 없는 카드'),
    explanation: text(
      'It is aimed at an ally, and its range leaves out the caster. On the grid, a unit with nobody beside it can never play it.',
      '아군을 대상으로 하는데 사거리에 시전자 자신이 들어가지 않습니다. 그리드에서 곁에 아군이 없으면 쓸 수 없습니다.',
    ),
  },
  'dead-class-combo': {
    title: text('Class combo that never fires', '발동할 수 없는 클래스 연계'),
    explanation: text(
      'One class must put a status on an enemy, and another must hit that enemy. Give the class a card that does so, or change the combo.',
      '한 클래스가 적에게 상태를 걸고 다른 클래스가 그 적을 공격해야 발동합니다. 그런 카드를 만들거나 연계를 고치세요.',
    ),
  },
  'dead-tag-combo': {
    title: text('Combo on a tag that no card has', '태그를 가진 카드가 없는 콤보'),
    explanation: text(
      'A combo pays only after a card with its tag in the same turn. Put the tag on a card, or change the combo.',
      '콤보는 같은 턴에 그 태그의 카드를 먼저 써야 발동합니다. 카드에 태그를 붙이거나 콤보를 고치세요.',
    ),
  },
  'unread-tag': {
    title: text('Tag that no combo reads', '콤보에 쓰이지 않는 태그'),
    explanation: text(
      'A tag does nothing by itself, so players will look for a reward that is not there. Add a combo for it, or drop the tag.',
      '태그 자체에는 효과가 없어서 플레이어가 없는 보상을 찾게 됩니다. 이 태그의 콤보를 만들거나 태그를 없애세요.',
    ),
  },
  'unmet-requirement': {
    title: text('Requirement that nothing meets', '채울 수 없는 조건'),
    explanation: text(
      'The card needs a status or element stacks that no card of its pool, or of a common pool, provides.',
      '카드에 필요한 상태나 원소 스택을 같은 풀이나 공용 풀의 어떤 카드도 주지 않습니다.',
    ),
  },
  'unusable-deck': {
    title: text('Unit that cannot use its deck', '덱을 쓸 수 없는 유닛'),
    explanation: text(
      'The card will only clog the hand: it costs more than the unit has, or needs what the deck does not provide.',
      '유닛의 에너지보다 비싸거나 덱에서 조건을 채울 수 없는 카드는 손패만 차지합니다.',
    ),
  },
  'free-loop': {
    title: text('Free loop', '무한 순환'),
    explanation: text(
      'A card that replaces itself for no energy can be played without end once the rest of the deck is in hand, setting off each time whatever playing a card does.',
      '에너지 없이 카드를 뽑는 카드는 나머지 덱이 모두 손에 들어오면 끝없이 쓸 수 있고, 그때마다 카드 사용에 따른 효과가 발동합니다.',
    ),
  },
  'worse-card': {
    title: text('Strictly worse card', '하위 호환 카드'),
    explanation: text(
      'Another card that is offered with it costs no more and does all of this and more, however either turns out, so no one will pick this one. It is only a note if the better cards are rarer.',
      '함께 나오는 카드 중에 비용이 더 들지 않고 어느 경우에나 효과가 더 좋은 카드가 있어서 고를 이유가 없습니다. 더 좋은 카드의 레어리티가 높으면 참고로만 표시합니다.',
    ),
  },
  'identical-card': {
    title: text('Identical cards', '이름만 다른 카드'),
    explanation: text(
      'Two cards that one hero can hold play exactly alike, so the choice between them is no choice.',
      '한 영웅이 함께 가질 수 있는 두 카드의 성능이 똑같아서 선택의 의미가 없습니다.',
    ),
  },
  'value-outlier': {
    title: text('Outlier in value per energy', '에너지당 가치가 튀는 카드'),
    explanation: text(
      'By a rough estimate in HP, the card gives over twice or under half of what is usual in its pool. Simulate it before you change it.',
      'HP로 어림한 가치가 같은 풀 중앙값의 두 배를 넘거나 절반에 못 미칩니다. 고치기 전에 시뮬레이션으로 확인하세요.',
    ),
  },
  'stale-text': {
    title: text('Text that disagrees with the effects', '효과와 다른 설명'),
    explanation: text(
      'Hand-written text does not follow edits, so players read one number and get another. Generated text always agrees.',
      '직접 쓴 설명은 효과를 고쳐도 바뀌지 않아서 플레이어가 읽는 수치와 실제 수치가 달라집니다. 자동 생성 설명은 항상 효과와 일치합니다.',
    ),
  },
  'shipped-differs': {
    title: text('Differs as shipped', '현재 게임에서 다르게 작동'),
    explanation: text(
      "In the game as it runs today, area damage hits everyone, statuses count down at turn start, and a buff lands on the card's target. Try the card in the sandbox with either preset.",
      '현재 게임에서는 범위 피해가 모두에게 들어가고, 상태가 턴 시작에 줄어들며, 버프가 카드의 대상에게 걸립니다. 샌드박스에서 두 프리셋으로 비교해 보세요.',
    ),
  },
} satisfies Record<string, CheckName>;

/** The checks whose findings can be dismissed, errors aside. */
export const checkNames = {
  ...designCheckNames,
  'unfinished-card': {
    title: text('Unfinished card', '덜 만든 카드'),
    explanation: text(
      'A card that is marked Ready goes to the game as it is.',
      '완성 상태인 카드는 그대로 게임에 들어갑니다.',
    ),
  },
  'idle-enemy': {
    title: text('Enemy that does nothing', '아무것도 하지 않는 적'),
    explanation: text(
      'An enemy plays its deck on the grid, and follows its intents in a lane.',
      '적은 그리드에서는 덱의 카드를 쓰고, 레인에서는 의도대로 행동합니다.',
    ),
  },
  'needs-code': {
    title: text('Effect that needs code', '구현이 필요한 효과'),
    explanation: text(
      'Battles and simulations play the card without this effect.',
      '전투와 시뮬레이션은 이 효과 없이 카드를 사용합니다.',
    ),
  },
  'scalar-offset': {
    title: text('Offset that is one number', '숫자 하나뿐인 오프셋'),
    explanation: text(
      'The skill gives one number where a pair is expected, and it is read as (number, 0).',
      '두 값이 필요한 자리에 숫자가 하나뿐이어서 (숫자, 0)으로 읽습니다.',
    ),
  },
} satisfies Record<string, CheckName>;

export const otherProblems: CheckName = {
  title: text('Files and values', '파일과 값'),
  explanation: text(
    'Faults in the data itself, in the lock or in a linked game.',
    '데이터 자체나 잠금, 연결된 게임에서 찾은 문제입니다.',
  ),
};

export const dismissalText = {
  notDismissible: text(
    'This problem cannot be dismissed. It has to be mended.',
    '이 문제는 무시할 수 없습니다. 직접 고쳐야 합니다.',
  ),
  needsReason: text('Give a reason, so that the team knows why.', '팀이 알 수 있도록 이유를 적어 주세요.'),
  because: (reason: string) => text(`Dismissed: ${reason}`, `무시한 이유: ${reason}`),
  count: (count: number) => text(`${count} dismissed.`, `무시한 항목 ${count}개`),
};

export const auditText = {
  title: (name: string) => text(`Design audit${name && `: ${name}`}`, `기획 점검 보고서${name && `: ${name}`}`),
  check: text('Check', '점검 항목'),
  severity: text('Severity', '심각도'),
  finding: text('Finding', '내용'),
  fix: text('Suggested fix', '제안'),
  place: text('Place', '위치'),
  reason: text('Reason', '이유'),
  dismissed: text('Dismissed', '무시한 항목'),
};

export const severityText = {
  error: text('error', '오류'),
  warning: text('warning', '경고'),
  note: text('note', '참고'),
};

export const countText = {
  noProblems: text('No problems.', '문제가 없습니다.'),
  problemCounts: (errors: number, warnings: number, notes: number) =>
    text(
      `${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}, ${countOf(notes, 'note')}.`,
      `오류 ${errors}개, 경고 ${warnings}개, 참고 ${notes}개`,
    ),
};

export const fixLabels = {
  addRecord: (table: Table, id: string) => text(`Add the ${table.one.en} "${id}"`, `${table.one.ko} "${id}" 추가`),
  moveFile: text('Move the file', '파일 옮기기'),
};
