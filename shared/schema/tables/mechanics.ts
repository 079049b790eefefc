import { text } from '../../base/text';
import { choicesOf } from '../types/choice';
import { inheriting, partColumn } from './inherited';
import { commonColumns, isNew, named, nameSpans, referenceTo, role, ruleColumns, sections } from './role';
import type { Columns, RowOf } from './role';
import { inRules } from './rules';

const mechanicColumns = {
  ...named,
  ...partColumn,
  for: {
    name: text('Once for each of', '적용할 표'),
    help: text(
      "Its abilities then exist once for each record of that table, and [key] reads that record's column.",
      '그 표의 항목마다 능력이 하나씩 생기고, [키]는 그 항목의 열을 읽습니다.',
    ),
    type: 'choice',
    choices: choicesOf(
      {
        relics: text('Relics', '유물'),
        elements: text('Elements', '원소'),
        classCombos: text('Class combos', '클래스 연계'),
      },
      { relics: 'relics', elements: 'elements', classCombos: 'classes' },
    ),
  },
  holders: {
    name: text('Held by', '가지는 유닛'),
    type: 'choice',
    choices: choicesOf({
      everyone: text('Every unit', '모든 유닛'),
      heroes: text('Heroes', '영웅'),
      enemies: text('Enemies', '적'),
    }),
    default: 'everyone',
  },
  if: { name: text('Only if', '조건'), type: 'condition' },
  max: {
    name: text('Gauge up to', '게이지 최대값'),
    help: text('Its stacks are then shown as a gauge.', '스택이 게이지로 표시됩니다.'),
    ...referenceTo('constants'),
    part: 'gauge',
  },
  designedOnly: { name: text('Only "as designed"', '"기획 기준"에서만'), type: 'boolean' },
  text: ruleColumns.text,
  textKo: ruleColumns.textKo,
  notes: commonColumns.notes,
  abilities: ruleColumns.abilities,
} as const satisfies Columns;

export type Mechanic = RowOf<typeof mechanicColumns>;

/** Rules of the whole game: abilities that units have without any status or relic. */
export const mechanics = role({
  name: text('Mechanics', '게임 규칙'),
  one: text('mechanic', '게임 규칙'),
  part: 'battles',
  ...isNew,
  columns: mechanicColumns,
  storage: inRules('mechanics'),
  grid: { name: 170, holders: 100, for: 120, abilities: 560, id: 130 },
  form: [
    [sections.general, { ...nameSpans, holders: 6, for: 6, max: 6, designedOnly: 6, if: 12 }],
    [sections.behaviour, { abilities: 12 }],
    [sections.text, { text: 12, textKo: 12 }],
  ],
  ...inheriting('mechanics'),
});
