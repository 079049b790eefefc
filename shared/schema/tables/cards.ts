import { snakeCase } from '../../base/ids';
import { limits } from '../../base/limits';
import { text } from '../../base/text';
import { allElements, allElementsName } from '../../rules/words/slots';
import { plainEffects, type Effect } from '../../rules/effects';
import { inferTarget, targetNames } from '../../rules/targets';
import { choicesOf } from '../types/choice';
import {
  commonColumns,
  count,
  listOf,
  named,
  nameSpans,
  referenceTo,
  isNew,
  role,
  ruleColumns,
  sections,
  stored,
  type Columns,
  type RowOf,
} from './role';

export const rarityChoices = [
  { value: 'common', name: text('Common', '일반'), color: '#98a1b0' },
  { value: 'uncommon', name: text('Uncommon', '고급'), color: '#3fa9d8' },
  { value: 'rare', name: text('Rare', '희귀'), color: '#e2a92e' },
  { value: 'ultimate', name: text('Ultimate', '궁극기'), color: '#c862e0', part: 'gauge' as const },
];

export const rarities = rarityChoices.map(({ value }) => value);

export const targets = choicesOf(targetNames).map(({ value }) => value);

const stateNames = { draft: text('Draft', '초안'), ready: text('Ready', '완성'), cut: text('Cut', '제외') };

const inBattles = { ...isNew, part: 'battles' } as const;

export const cardColumns = {
  ...named,
  pool: {
    name: text('Pool', '카드 풀'),
    ...referenceTo('pools'),
    default: 'shared',
    fixed: true,
    part: 'classes',
    ...stored,
  },
  rarity: {
    name: text('Rarity', '레어리티'),
    type: 'choice',
    choices: rarityChoices,
    open: true,
    default: 'common',
    ...stored,
  },
  archetype: commonColumns.archetype,
  state: {
    name: text('State', '진행 상태'),
    help: text('Only ready cards go to the game.', '완성 상태인 카드만 게임에 들어갑니다.'),
    type: 'choice',
    choices: choicesOf(stateNames),
    open: true,
    default: 'ready',
  },
  cost: { name: text('Cost', '비용'), ...count, default: 1, xKey: 'costsX', ...stored },
  costsX: {
    name: text('Costs X', '비용 X'),
    help: text('It takes all the energy, and X is how much that was.', '에너지를 모두 쓰고, 쓴 양이 X가 됩니다.'),
    type: 'boolean',
    ...isNew,
  },
  cardType: { name: text('Card type', '카드 유형'), ...referenceTo('cardTypes'), ...inBattles },
  range: {
    name: text('Range', '사거리'),
    help: text('In tiles, such as 1 or 2~4. 0 is the caster.', '칸 수입니다(예: 1, 2~4). 0은 자기 자신입니다.'),
    type: 'range',
    whole: true,
    min: 0,
    max: 2 * limits.boardSide,
    default: [1, 1],
    part: 'grid',
    ...stored,
  },
  target: {
    name: text('Target', '대상'),
    type: 'choice',
    choices: choicesOf(targetNames, { area: 'grid', tile: 'grid' }),
    inferred: true,
    ...stored,
  },
  tags: { name: text('Tags', '태그'), ...listOf('tags'), part: 'combos', ...stored },
  /** The element whose stacks the card gains, `elementCount` of them, and spends, `elementCost` of them. */
  element: {
    name: text('Element', '원소'),
    ...referenceTo('elements'),
    special: [{ value: allElements, name: allElementsName }],
    part: 'elements',
  },
  elementCount: { name: text('Stacks gained', '획득 스택'), ...count, default: 1, part: 'elements' },
  elementCost: { name: text('Stacks spent', '소모 스택'), ...count, default: 0, part: 'elements' },
  consumes: { name: text('Consumes all stacks', '모든 스택 소모'), type: 'boolean', part: 'elements' },
  requires: {
    name: text('Requires', '필요 상태'),
    help: text('A status that the caster must have.', '시전자에게 걸려 있어야 하는 상태 효과입니다.'),
    ...referenceTo('statuses'),
  },
  playableIf: { name: text('Playable if', '사용 조건'), type: 'condition', ...inBattles },
  keywords: { name: text('Keywords', '키워드'), ...listOf('cardKeywords'), ...inBattles },
  upgradesTo: {
    name: text('Upgrades to', '강화 카드'),
    help: text(
      'Without it, the card whose id is this one with a + after it. Itself, for a card that can always be upgraded again.',
      '비워 두면 ID 뒤에 +가 붙은 카드입니다. 계속 강화할 수 있는 카드는 자기 자신을 고릅니다.',
    ),
    ...referenceTo('cards'),
    ...inBattles,
  },
  exhaust: { name: text('Exhaust', '소멸'), type: 'boolean' },
  art: { name: text('Art', '그림'), type: 'image' },
  text: ruleColumns.text,
  textKo: ruleColumns.textKo,
  notes: commonColumns.notes,
  effects: { name: text('Effects', '효과'), type: 'effects', ...stored },
  abilities: { ...ruleColumns.abilities, ...inBattles },
} as const satisfies Columns;

export type Card = RowOf<typeof cardColumns>;

/** Drafts and cut cards stay in the workspace. */
export const goesToGame = (card: Card): boolean => card.state === 'ready';

/** Its effects, if the card is all plain: what a game's own files can hold, and what can be judged without playing it. */
export const plainEffectsOf = (card: Card): readonly Effect[] | undefined =>
  card.abilities.length + card.keywords.length > 0 || card.playableIf || card.costsX
    ? undefined
    : plainEffects(card.effects);

const poolsWithoutPrefix = ['shared', 'summon'];

export const cardIdStem = (pool: string, name: string): string =>
  (poolsWithoutPrefix.includes(pool) ? '' : `${pool}_`) + (snakeCase(name) || 'card');

export const cards = role({
  name: text('Cards', '카드'),
  one: text('card', '카드'),
  part: 'cards',
  columns: cardColumns,
  storage: { in: 'files', folder: 'cards', by: 'pool' },
  grid: {
    name: 172,
    pool: 92,
    cardType: 84,
    rarity: 102,
    cost: 48,
    range: 58,
    effects: 322,
    damage: 68,
    damagePerEnergy: 62,
    shield: 60,
    shieldPerEnergy: 72,
    healing: 66,
    healingPerEnergy: 62,
    target: 84,
    tags: 160,
    state: 76,
    id: 210,
  },
  form: [
    [
      sections.general,
      {
        ...nameSpans,
        cost: 3,
        range: 3,
        target: 6,
        pool: 4,
        rarity: 4,
        state: 4,
        cardType: 6,
        upgradesTo: 6,
        tags: 12,
      },
    ],
    [cardColumns.effects.name, { effects: 12 }],
    [sections.behaviour, { abilities: 12 }],
    [cardColumns.element.name, { element: 4, elementCount: 4, elementCost: 4, consumes: 12 }],
    [text('Conditions', '조건'), { requires: 8, exhaust: 4, playableIf: 12, keywords: 8, costsX: 4 }],
    [text('Text and art', '설명과 그림'), { text: 12, textKo: 12, art: 12 }],
  ],
  sortBy: ['pool', 'rarity', 'name'],
  infer: ({ effects, range }) => ({ target: inferTarget(effects, range) }),
  idStem: (name, { pool }) => cardIdStem(typeof pool === 'string' ? pool : cardColumns.pool.default, name),
});
