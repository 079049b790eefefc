// The records of rules.json.
import { z } from 'zod';
import { limits } from '../limits';
import { color, factor, flag, named, reference, references, wholeNumber, words } from './primitives';

const countdowns = ['turnStart', 'turnEnd', 'never'] as const;
const comboTriggers = ['hit', 'areaHit'] as const;
const comboPayoffs = ['multiplyDamage', 'spreadStatus', 'freeAction'] as const;

/** As a combo's setup class: whoever applied the status. */
export const anyClass = 'any';

export const poolSchema = z.object({ ...named, color: color.optional(), notes: words });
export const classSchema = z.object({ ...named, pool: reference.optional(), color: color.optional(), notes: words });
export const elementSchema = z.object({ ...named, color: color.optional(), notes: words });
export const tagSchema = z.object({ ...named, notes: words });

export const archetypeSchema = z.object({
  ...named,
  class: reference.optional(),
  synergies: references,
  conflicts: references,
  /** The order in which its tags pay best. */
  tagOrder: references,
  notes: words,
  notesKo: words,
});

export const classComboSchema = z.object({
  ...named,
  setupClass: reference.default(anyClass),
  status: reference.default('WEAKNESS'),
  exploitClass: reference.optional(),
  trigger: z.enum(comboTriggers).default('hit'),
  payoff: z.enum(comboPayoffs).default('multiplyDamage'),
  multiplier: factor.default(1.5),
  notes: words,
});

export const statusSchema = z.object({
  ...named,
  helpful: flag,
  countdown: z.enum(countdowns).default('turnEnd'),
  /** The status's one number. What it means depends on the status. */
  value: factor.optional(),
  /** The most that all stacks of `value` add up to. */
  cap: factor.optional(),
  notes: words,
});

export type ClassCombo = z.infer<typeof classComboSchema>;
export type Status = z.infer<typeof statusSchema>;

/** Statuses are behaviour in the games' code, so the set is fixed; rules.json overrides these defaults. */
export const statusDefaults = {
  STRENGTH: { name: 'Strength', nameKo: '힘', helpful: true, countdown: 'turnEnd', value: 1 },
  WEAKNESS: { name: 'Weakness', nameKo: '약화', helpful: false, countdown: 'turnEnd', value: 0.75 },
  HASTE: { name: 'Haste', nameKo: '가속', helpful: true, countdown: 'turnEnd', value: 0.75 },
  SLOW: { name: 'Slow', nameKo: '둔화', helpful: false, countdown: 'turnEnd', value: 1.5 },
  SHIELD: { name: 'Shield', nameKo: '방어도', helpful: true, countdown: 'turnStart', value: 1 },
  POISON: { name: 'Poison', nameKo: '독', helpful: false, countdown: 'turnStart', value: 1 },
  REGEN: { name: 'Regen', nameKo: '재생', helpful: true, countdown: 'turnStart', value: 1 },
  STUN: { name: 'Stun', nameKo: '기절', helpful: false, countdown: 'never' },
  ROOT: { name: 'Root', nameKo: '속박', helpful: false, countdown: 'turnEnd' },
  BERSERK: { name: 'Berserk', nameKo: '광폭화', helpful: true, countdown: 'turnEnd', value: 2 },
  EVASION: { name: 'Evasion', nameKo: '회피', helpful: true, countdown: 'turnStart', value: 15, cap: 75 },
  UNHEALABLE: { name: 'Unhealable', nameKo: '치유 불가', helpful: false, countdown: 'turnStart' },
} as const satisfies Record<string, Partial<Status>>;

export type StatusId = keyof typeof statusDefaults;
export const isStatusId = (id: string): id is StatusId => Object.hasOwn(statusDefaults, id);

/** Each stack of it is one lost turn, so designers write its stacks as turns. */
export const countsTurnsAsStacks = (status: string | undefined): boolean => status === 'STUN';

/** More stacks of these do more. The others are only on or off. */
export const growsWithStacks = (status: string): boolean =>
  ['STRENGTH', 'SHIELD', 'POISON', 'REGEN', 'BERSERK', 'EVASION'].includes(status);

/** By their place in rules.json. */
export const constantDefaults = {
  'gauge.max': 100,
  'gauge.perCard': 10,
  'gauge.perHpLost': 1,
  'battle.heroDraw': 5,
  'battle.otherDraw': 3,
  'battle.maxSummons': 2,
  'battle.hazardDamage': 5,
  'battle.boardWidth': 10,
  'battle.boardHeight': 8,
  'run.victoryGold': 15,
  'run.cardChoices': 3,
  'run.shopCards': 3,
  'run.shopCardPrice': 30,
  'run.shopRelicPrice': 60,
  'run.restHeal': 30,
} as const;

export type ConstantId = keyof typeof constantDefaults;
export const isConstantId = (id: string): id is ConstantId => Object.hasOwn(constantDefaults, id);

const boardSide = z.int().min(1).max(limits.boardSide);
export const constantValueSchema = (id: string): z.ZodType<number> =>
  id.startsWith('battle.board') ? boardSide : wholeNumber;

export const constantSchema = (id: string) => z.object({ ...named, value: constantValueSchema(id) });
