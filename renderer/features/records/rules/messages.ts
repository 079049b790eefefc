import { text, type Text } from '#shared/base/text';
import type { Sort } from '#shared/rules/words/word';

const items: Partial<Record<Sort, Text>> = {
  action: text('Effect', '효과'),
  ability: text('Ability', '능력'),
  step: text('Move', '행동'),
  chance: text('Possible move', '행동 후보'),
};
const itemOf = (sort: Sort): Text => items[sort] ?? text('Part', '항목');

export const ruleMessages = {
  add: (sort: Sort) => text(`Add ${itemOf(sort).en.toLowerCase()}`, `${itemOf(sort).ko} 추가`),
  numbered: (sort: Sort, position: number) => text(`${itemOf(sort).en} ${position}`, `${itemOf(sort).ko} ${position}`),
  addOption: text('Option', '옵션'),
  condition: text('Condition', '조건'),
  always: text('Always', '항상'),
  plainNumber: text('A plain number', '숫자'),
  workOut: text('Work it out…', '계산식으로 바꾸기…'),
  fromColumn: (name: Text) => text(`Column: ${name.en}`, `열: ${name.ko}`),
  more: text('One more', '1 늘리기'),
  less: text('One less', '1 줄이기'),
  asDice: text('As dice:', '주사위로:'),
  examples: {
    action: 'DAMAGE 6 + DRAW 1',
    ability: 'when turn starts: DRAW 1',
    condition: 'my HP < 10',
    step: 'DAMAGE 6 → SHIELD 5',
  } as Partial<Record<Sort, string>>,
};
