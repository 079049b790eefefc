// The small tables of rules.json.
import { rulesFile } from '../../base/paths';
import { text } from '../../base/text';
import { allElements } from '../../rules/words/slots';
import type { Storage } from '../table';
import { choicesOf } from '../types/choice';
import {
  commonColumns,
  factorColumn,
  listOf,
  named,
  nameSpans,
  referenceTo,
  role,
  sections,
  stored,
  type Columns,
  type RowOf,
} from './role';

export const inRules = (section: string): Storage => ({ in: 'section', file: rulesFile, section });

/** As a combo's setup class: whoever applied the status. */
export const anyClass = 'any';
export const anyClassName = text('Any class', '모든 클래스');

const { color, notes } = commonColumns;
const nameWidths = { name: 190, nameKo: 130 };

const coloured = {
  columns: { ...named, color, notes },
  grid: { ...nameWidths, color: 110, uses: 64, id: 150, notes: 220 },
  form: [[sections.general, { ...nameSpans, color: 12 }]],
} as const;

export const pools = role({
  name: text('Pools', '카드 풀'),
  one: text('pool', '카드 풀'),
  part: 'classes',
  storage: inRules('pools'),
  ...coloured,
});

export const elements = role({
  name: text('Elements', '원소'),
  one: text('element', '원소'),
  part: 'elements',
  storage: inRules('elements'),
  reservedId: allElements,
  ...coloured,
});

export const classes = role({
  name: text('Classes', '클래스'),
  one: text('class', '클래스'),
  columns: { ...named, pool: { name: text('Pool', '카드 풀'), ...referenceTo('pools') }, color, notes },
  part: 'classes',
  storage: inRules('classes'),
  grid: { ...nameWidths, pool: 120, color: 110, id: 110, notes: 195 },
  form: [[sections.general, { ...nameSpans, pool: 6, color: 6 }]],
  reservedId: anyClass,
});

export const archetypeColumns = {
  ...named,
  class: commonColumns.class,
  synergies: { name: text('Works well with', '시너지'), ...listOf('archetypes') },
  conflicts: { name: text('Clashes with', '반시너지'), ...listOf('archetypes') },
  tagOrder: { name: text('Best tag order', '최적 태그 순서'), ...listOf('tags'), part: 'combos' },
  notes,
  notesKo: { name: text('Korean notes', '한국어 메모'), type: 'longText', part: 'korean' },
} as const satisfies Columns;

export const archetypes = role({
  name: text('Archetypes', '아키타입'),
  one: text('archetype', '아키타입'),
  columns: archetypeColumns,
  part: 'classes',
  storage: inRules('archetypes'),
  grid: { name: 170, nameKo: 100, class: 90, synergies: 130, conflicts: 130, tagOrder: 260, uses: 64, id: 130 },
  form: [[sections.general, { ...nameSpans, class: 12, synergies: 12, conflicts: 12, tagOrder: 12 }]],
});

export const tags = role({
  name: text('Tags', '태그'),
  one: text('tag', '태그'),
  columns: { ...named, notes },
  part: 'combos',
  storage: inRules('tags'),
  grid: { ...nameWidths, uses: 64, id: 150, notes: 330 },
  form: [[sections.general, nameSpans]],
});

const triggerNames = { hit: text('Any hit', '모든 타격'), areaHit: text('Area hit', '범위 타격') };
export const payoffNames = {
  multiplyDamage: text('Multiply damage', '피해 증폭'),
  spreadStatus: text('Spread the status', '상태 효과 전파'),
  freeAction: text('Free action', '무료 행동'),
};

export const comboColumns = {
  ...named,
  setupClass: {
    name: text('Setup class', '셋업 클래스'),
    ...referenceTo('classes'),
    special: [{ value: anyClass, name: anyClassName }],
    default: anyClass,
    ...stored,
  },
  status: { name: text('Status', '상태 효과'), ...referenceTo('statuses'), default: 'WEAKNESS', ...stored },
  exploitClass: { name: text('Exploit class', '활용 클래스'), ...referenceTo('classes') },
  trigger: {
    name: text('Trigger', '발동 조건'),
    type: 'choice',
    choices: choicesOf(triggerNames),
    default: 'hit',
    ...stored,
  },
  payoff: {
    name: text('Payoff', '보상'),
    type: 'choice',
    choices: choicesOf(payoffNames),
    default: 'multiplyDamage',
    ...stored,
  },
  multiplier: { name: text('Multiplier', '배율'), ...factorColumn, default: 1.5 },
  notes,
} as const satisfies Columns;

export type ClassCombo = RowOf<typeof comboColumns>;

export const classCombos = role({
  name: text('Class combos', '클래스 연계'),
  one: text('class combo', '클래스 연계'),
  columns: comboColumns,
  part: 'classes',
  storage: inRules('classCombos'),
  grid: {
    name: 200,
    setupClass: 104,
    status: 96,
    exploitClass: 104,
    trigger: 90,
    payoff: 134,
    multiplier: 80,
    meaning: 620,
  },
  form: [
    [sections.general, nameSpans],
    [sections.behaviour, { setupClass: 6, status: 6, exploitClass: 6, trigger: 6, payoff: 6, multiplier: 6 }],
  ],
  applies: (key, { payoff }) => key !== 'multiplier' || payoff === 'multiplyDamage',
});
