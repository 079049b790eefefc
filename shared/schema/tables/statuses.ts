import { snakeCase } from '../../base/ids';
import { text } from '../../base/text';
import { choicesOf } from '../types/choice';
import {
  commonColumns,
  count,
  factorColumn,
  isNew,
  named,
  nameSpans,
  role,
  ruleColumns,
  sections,
  stored,
  type Columns,
  type RowOf,
} from './role';
import { inheriting, partColumn } from './inherited';
import { inRules } from './rules';

const countdownNames = {
  turnStart: text('At turn start', '턴 시작 시'),
  turnEnd: text('At turn end', '턴 종료 시'),
  roundEnd: text('At round end', '라운드 종료 시'),
  never: text('Never', '감소 안 함'),
};

const playStyleNames = {
  block: text('Block', '방어'),
  moreDamage: text('Damage added to each hit', '타격마다 피해 추가'),
  damageFactor: text('Damage dealt, multiplied', '주는 피해 배율'),
  exposure: text('Damage taken, multiplied', '받는 피해 배율'),
  delayFactor: text('Delay, multiplied', '대기 시간 배율'),
  damageOverTime: text('Damage each turn', '턴마다 피해'),
  healingOverTime: text('Healing each turn', '턴마다 회복'),
  lostTurns: text('Lost turns', '턴 건너뜀'),
  noWalking: text('No walking', '이동 불가'),
  dodging: text('A chance to avoid damage', '피해를 피할 확률'),
  perTurn: text('Its weight for each turn', '턴마다 가중치만큼'),
  other: text('Its weight, by stacks and turns', '스택과 턴에 따른 가중치'),
};
export type PlayStyle = keyof typeof playStyleNames;

/** The names of the icons that the sandbox draws. */
// prettier-ignore
export const statusIcons = [
  'shield', 'crack', 'arm', 'bone', 'shoe', 'snail', 'bottle', 'cross', 'stars', 'roots', 'rage', 'dodge', 'heart', 'flame', 'sparkle', 'swirl',
] as const;

const kept = { ...stored, fixed: true } as const;

export const statusColumns = {
  id: named.id,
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
  /** For its abilities to read. A status that absorbs damage takes this much for each stack. */
  value: { name: text('Value', '값'), ...factorColumn, ...kept },
  /** A second such number. */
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
  kind: {
    name: text('Kind', '종류'),
    help: text(
      'A counter is neither a buff nor a debuff. A hidden one is not shown either.',
      '카운터는 이롭지도 해롭지도 않습니다. 숨김은 화면에도 나오지 않습니다.',
    ),
    type: 'choice',
    choices: choicesOf({
      status: text('Status', '상태 효과'),
      counter: text('Counter or resource', '카운터, 자원'),
      hidden: text('Hidden', '숨김'),
    }),
    default: 'status',
    ...isNew,
  },
  stacking: {
    name: text('Applied again', '다시 적용되면'),
    type: 'choice',
    choices: choicesOf({
      add: text('Stacks add up', '스택을 더함'),
      highest: text('The higher stays', '높은 쪽만 남김'),
      replace: text('The new replaces', '새것으로 바꿈'),
    }),
    default: 'add',
    ...isNew,
  },
  maxStacks: { name: text('Most stacks', '최대 스택'), ...count, min: 1, ...isNew },
  signed: { name: text('May be negative', '음수 가능'), type: 'boolean', ...isNew },
  sparesFirst: {
    name: text('Skips its first countdown', '첫 감소 건너뜀'),
    help: text(
      'Only when an enemy gives it to a hero who has none.',
      '이 상태가 없는 영웅에게 적이 걸었을 때만입니다.',
    ),
    type: 'boolean',
    ...isNew,
  },
  group: {
    name: text('Group', '묶음'),
    help: text(
      'A unit has only one status of a group, as with stances.',
      '자세처럼, 같은 묶음의 상태는 하나만 가질 수 있습니다.',
    ),
    type: 'text',
    ...isNew,
  },
  icon: {
    name: text('Icon', '아이콘'),
    help: text(
      `An emoji, a letter or two, or one of: ${statusIcons.join(', ')}.`,
      `이모지, 한두 글자 또는 다음 중 하나입니다: ${statusIcons.join(', ')}`,
    ),
    type: 'text',
    ...isNew,
  },
  color: { ...commonColumns.color, ...isNew },
  playsAs: {
    name: text('The AI sees it as', 'AI가 보는 효과'),
    help: text('Left empty, the AI judges by its abilities.', '비워 두면 AI가 능력을 보고 판단합니다.'),
    type: 'choice',
    choices: choicesOf(playStyleNames),
    part: 'battles',
    ...isNew,
  },
  weight: { name: text('Weight for the AI', 'AI 가중치'), ...factorColumn, part: 'battles', ...isNew },
  ...partColumn,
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
  text: { ...ruleColumns.text, ...isNew },
  textKo: { ...ruleColumns.textKo, ...isNew },
  notes: commonColumns.notes,
  abilities: ruleColumns.abilities,
} as const satisfies Columns;

export type Status = RowOf<typeof statusColumns>;

export const statuses = role({
  name: text('Statuses', '상태 효과'),
  one: text('status', '상태 효과'),
  part: 'cards',
  columns: statusColumns,
  storage: inRules('statuses'),
  grid: { name: 156, helpful: 86, countdown: 110, value: 60, cap: 52, meaning: 282, abilities: 380, id: 110 },
  form: [
    [sections.general, { ...nameSpans, kind: 4, icon: 4, color: 4 }],
    [sections.behaviour, { abilities: 12, value: 3, cap: 3, helpful: 6, absorbs: 6 }],
    [text('Stacks', '스택'), { measure: 6, stacking: 6, maxStacks: 6, group: 6, signed: 12 }],
    [text('Wearing off', '감소'), { countdown: 6, decay: 6, duration: 6, sparesFirst: 6 }],
    [sections.text, { text: 12, textKo: 12, wording: 12, wordingKo: 12 }],
    [text('AI', 'AI'), { playsAs: 8, weight: 4 }],
  ],
  ...inheriting('statuses'),
  idStem: (name) => snakeCase(name).toUpperCase(),
  applies: (key, { decay }) => key !== 'duration' || decay === 'turns',
});
