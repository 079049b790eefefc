import { camelCase } from '../../base/ids';
import { limits } from '../../base/limits';
import { isLuaIdentifier } from '../../base/lua-values';
import { relicsFile } from '../../base/paths';
import { text } from '../../base/text';
import { inferTarget, targetNames } from '../../rules/targets';
import { choicesOf } from '../types/choice';
import { inRules } from './rules';
import {
  commonColumns,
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

export const hookNames = {
  combatStart: text('Combat start', '전투 시작'),
  turnStart: text('Turn start', '턴 시작'),
  cardPlayed: text('Attack card played', '공격 카드 사용'),
  combatReward: text('Victory', '전투 승리'),
};
export type RelicHook = keyof typeof hookNames;

export const relicEffectNames = {
  block: text('Shield', '방어도'),
  energy: text('Energy', '에너지'),
  healOnAttack: text('Heal', '회복'),
  gold: text('Gold', '골드'),
};
export type RelicEffect = keyof typeof relicEffectNames;

/** The games that read the file need it. What it does is one of the sample's mechanics. */
const needed = { ...stored, required: true, fixed: true, part: 'sample' } as const;

export const relicColumns = {
  id: commonColumns.id,
  name: commonColumns.name,
  desc: { name: text('Description', '설명'), type: 'longText', fixed: true, ...stored },
  hook: {
    name: text('Hook', '발동 시점'),
    type: 'choice',
    choices: choicesOf(hookNames),
    default: 'combatStart',
    ...needed,
  },
  effect: {
    name: text('Effect', '효과'),
    type: 'choice',
    choices: choicesOf(relicEffectNames),
    default: 'block',
    ...needed,
  },
  value: {
    name: text('Value', '값'),
    type: 'whole',
    min: -limits.magnitude,
    max: limits.magnitude,
    default: 1,
    ...needed,
  },
  starting: {
    name: text('Starting relic', '시작 유물'),
    help: text('A run begins with it. Only one relic can be.', '런을 시작할 때 받습니다. 하나만 지정할 수 있습니다.'),
    type: 'boolean',
    fixed: true,
  },
  inPool: {
    name: text('In relic pool', '유물 풀'),
    help: text('Elites and shops can offer it.', '엘리트 보상과 상점에 나올 수 있습니다.'),
    type: 'boolean',
    fixed: true,
  },
  abilities: {
    ...ruleColumns.abilities,
    fixed: true,
    part: 'battles',
    help: text(
      'With any, its hook, effect and value are not used. Put ; between two.',
      '능력이 있으면 발동 시점, 효과, 값은 쓰지 않습니다. 여러 개는 ;로 나눕니다.',
    ),
  },
} as const satisfies Columns;

export type Relic = RowOf<typeof relicColumns>;

export const relics = role({
  name: text('Relics', '유물'),
  one: text('relic', '유물'),
  part: 'relics',
  columns: relicColumns,
  storage: { in: 'relics', file: relicsFile, section: 'relics' },
  grid: {
    name: 130,
    hook: 140,
    effect: 80,
    value: 56,
    starting: 98,
    inPool: 94,
    meaning: 340,
    abilities: 380,
    desc: 220,
    id: 130,
  },
  form: [
    [sections.general, { name: 12, desc: 12 }],
    [sections.behaviour, { hook: 5, effect: 4, value: 3, abilities: 12, starting: 6, inPool: 6 }],
  ],
  // The game's generator needs a Lua identifier, and names relics in camel case.
  idStem: (name) =>
    isLuaIdentifier(camelCase(name)) ? camelCase(name) : camelCase(`relic ${name.replace(/\P{ASCII}/gu, ' ')}`),
  copy: { suffix: 'Copy', without: ['starting'] },
  applies: (key, { abilities }) => abilities.length === 0 || !['hook', 'effect', 'value'].includes(key),
});

const { enemy, self, ally, allEnemies } = targetNames;

export const potionColumns = {
  ...named,
  target: {
    name: text('Target', '대상'),
    type: 'choice',
    choices: choicesOf({ enemy, self, ally, allEnemies }),
    inferred: true,
  },
  effects: { name: text('Effects', '효과'), type: 'effects', ...stored },
  abilities: ruleColumns.abilities,
  text: ruleColumns.text,
  textKo: ruleColumns.textKo,
  notes: commonColumns.notes,
} as const satisfies Columns;

export type Potion = RowOf<typeof potionColumns>;

export const battlePotions = role({
  name: text('Battle potions', '전투 포션'),
  one: text('battle potion', '전투 포션'),
  part: 'battles',
  ...isNew,
  columns: potionColumns,
  storage: inRules('potions'),
  grid: { name: 170, effects: 320, target: 90, meaning: 340, id: 130 },
  form: [
    [sections.general, { ...nameSpans, target: 6 }],
    [sections.behaviour, { effects: 12, abilities: 12 }],
    [sections.text, { text: 12, textKo: 12 }],
  ],
  infer: ({ effects }) => ({ target: inferTarget(effects, [1, 1]) === 'enemy' ? 'enemy' : 'self' }),
});
