import type { JsonObject } from '../../base/json/value';
import { text } from '../../base/text';
import type { GamePart } from '../../rules/game-parts';
import { choicesOf } from '../types/choice';
import {
  commonColumns,
  count,
  factorColumn,
  isNew,
  named,
  nameSpans,
  role,
  sections,
  stored,
  type Columns,
  type RowOf,
} from './role';
import { inRules } from './rules';

/** Statuses are behaviour in the games' code, so the set is fixed; rules.json overrides these defaults. */
export const statusDefaults = {
  STRENGTH: { name: 'Strength', nameKo: '힘', helpful: true, countdown: 'turnEnd', value: 1 },
  WEAKNESS: { name: 'Weakness', nameKo: '약화', helpful: false, countdown: 'turnEnd', value: 0.75, measure: 'none' },
  HASTE: { name: 'Haste', nameKo: '가속', helpful: true, countdown: 'turnEnd', value: 0.75, measure: 'none' },
  SLOW: { name: 'Slow', nameKo: '둔화', helpful: false, countdown: 'turnEnd', value: 1.5, measure: 'none' },
  SHIELD: { name: 'Shield', nameKo: '방어도', helpful: true, countdown: 'turnStart', value: 1, absorbs: true },
  POISON: { name: 'Poison', nameKo: '독', helpful: false, countdown: 'turnStart', value: 1 },
  REGEN: { name: 'Regen', nameKo: '재생', helpful: true, countdown: 'turnStart', value: 1 },
  STUN: { name: 'Stun', nameKo: '기절', helpful: false, countdown: 'never', measure: 'turns' },
  ROOT: { name: 'Root', nameKo: '속박', helpful: false, countdown: 'turnEnd', measure: 'none' },
  BERSERK: { name: 'Berserk', nameKo: '광폭화', helpful: true, countdown: 'turnEnd', value: 2 },
  EVASION: { name: 'Evasion', nameKo: '회피', helpful: true, countdown: 'turnStart', value: 15, cap: 75 },
  UNHEALABLE: { name: 'Unhealable', nameKo: '치유 불가', helpful: false, countdown: 'turnStart', measure: 'none' },
} as const satisfies Record<string, JsonObject>;

export type StatusId = keyof typeof statusDefaults;
export const isStatusId = (id: string): id is StatusId => Object.hasOwn(statusDefaults, id);

const countdownNames = {
  turnStart: text('At turn start', '턴 시작 시'),
  turnEnd: text('At turn end', '턴 종료 시'),
  never: text('Never', '감소 안 함'),
};

const kept = { ...stored, fixed: true } as const;

export const statusColumns = {
  id: { ...named.id, readOnly: true },
  name: named.name,
  nameKo: { ...named.nameKo, ...kept, part: undefined },
  helpful: {
    name: text('Helpful', '이로운 효과'),
    help: text('Written alone in notation, it is a BUFF.', '효과 표기에 단독으로 쓰면 BUFF가 됩니다.'),
    type: 'boolean',
    ...kept,
  },
  countdown: {
    name: text('Counts down', '턴 감소 시점'),
    type: 'choice',
    choices: choicesOf(countdownNames),
    default: 'turnEnd',
    ...kept,
  },
  /** The status's one number. What it means depends on the status. */
  value: { name: text('Value', '값'), ...factorColumn, ...kept },
  /** The most that all stacks of `value` add up to. */
  cap: { name: text('Cap', '상한'), ...factorColumn, ...kept },
  measure: {
    name: text('Stacks are', '스택의 의미'),
    type: 'choice',
    choices: choicesOf({
      stacks: text('Its strength', '효과의 세기'),
      turns: text('Its turns', '남은 턴 수'),
      none: text('Only on or off', '있고 없음만'),
    }),
    default: 'stacks',
    ...isNew,
  },
  decay: {
    name: text('Wears off', '감소 방식'),
    type: 'choice',
    choices: choicesOf({
      turns: text('When its turns run out', '남은 턴이 다하면'),
      one: text('By one stack', '1스택씩'),
      half: text('By half', '절반씩'),
      all: text('All at once', '한 번에 모두'),
    }),
    default: 'turns',
    ...isNew,
  },
  duration: { name: text('Usual turns', '기본 지속 턴'), ...count, min: 1, default: 1, ...isNew },
  absorbs: { name: text('Absorbs damage', '피해 흡수'), type: 'boolean', ...isNew },
  wording: {
    name: text('Sentence on cards', '카드에 쓰는 영어 문장'),
    help: text(
      'In place of "Apply 2 …", such as "Ignite for {stacks}". One with {to} is used where a card names a target.',
      '"Apply 2 …" 대신 쓰입니다(예: "Ignite for {stacks}"). {to}가 들어간 문장은 대상이 따로 있을 때 쓰입니다.',
    ),
    type: 'text',
    ...isNew,
  },
  wordingKo: {
    name: text('Korean sentence on cards', '카드에 쓰는 한국어 문장'),
    type: 'text',
    part: 'korean',
    ...isNew,
  },
  notes: commonColumns.notes,
} as const satisfies Columns;

export type Status = RowOf<typeof statusColumns>;

const parts: Partial<Record<string, GamePart>> = {
  HASTE: 'grid',
  SLOW: 'grid',
  ROOT: 'grid',
  BERSERK: 'extras',
  EVASION: 'extras',
  UNHEALABLE: 'extras',
};

export const statuses = role({
  name: text('Statuses', '상태 효과'),
  one: text('status', '상태 효과'),
  part: 'cards',
  partOfRecord: (id) => parts[id],
  columns: statusColumns,
  storage: inRules('statuses'),
  grid: { name: 156, helpful: 86, countdown: 110, value: 60, cap: 52, meaning: 282, id: 110 },
  form: [
    [sections.general, nameSpans],
    [sections.behaviour, { countdown: 6, value: 3, cap: 3, helpful: 12 }],
  ],
  fixed: statusDefaults,
  applies: (key, row) => (key !== 'value' && key !== 'cap') || row[key] !== undefined,
});
