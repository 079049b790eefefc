import { z } from 'zod';
import { limits } from '../limits';
import { effectSchema, effectTraits, hasKey, isHelpful, type Effect } from './effects';
import { flag, named, radius, reference, references, wholeNumber, words } from './primitives';

export const rarities = ['common', 'uncommon', 'rare', 'ultimate'] as const;
export const targets = ['enemy', 'self', 'ally', 'area', 'tile', 'allEnemies', 'allAllies', 'none'] as const;
const cardStates = ['draft', 'ready', 'cut'] as const;
export type Rarity = (typeof rarities)[number];
export type Target = (typeof targets)[number];
export type CardState = (typeof cardStates)[number];

export function inferTarget(effects: readonly Pick<Effect, 'type'>[], range: readonly [number, number]): Target {
  if (effects.some(({ type }) => hasKey(type, 'radius'))) return 'area';
  if (effects.some(({ type }) => effectTraits[type].whom === 'tile')) return 'tile';
  if (range[1] === 0) return 'self';
  return effects.length > 0 && effects.every(({ type }) => isHelpful(type)) ? 'ally' : 'enemy';
}

export const cardSchema = z
  .object({
    ...named,
    pool: reference.default('shared'),
    rarity: z.enum(rarities).default('common'),
    archetype: reference.optional(),
    state: z.enum(cardStates).default('ready'),
    cost: wholeNumber.default(1),
    range: z.tuple([radius, radius]).default([1, 1]),
    target: z.enum(targets).optional(),
    tags: references,
    /** The element whose stacks the card gains, `elementCount` of them, and spends, `elementCost` of them. */
    element: reference.optional(),
    elementCount: wholeNumber.default(1),
    elementCost: wholeNumber.default(0),
    /** Clears all the caster's element stacks. */
    consumes: flag,
    /** A status that the caster must have. */
    requires: reference.optional(),
    exhaust: flag,
    art: reference.optional(),
    /** Hand-written rules text, shown instead of the generated text. */
    text: words,
    textKo: words,
    notes: words,
    effects: z.array(effectSchema).max(limits.effectsPerCard).default([]),
  })
  .transform((card) => ({ ...card, target: card.target ?? inferTarget(card.effects, card.range) }));

export type Card = z.infer<typeof cardSchema>;

/** Drafts and cut cards stay in the workspace. */
export const goesToGame = (card: Card): boolean => card.state === 'ready';
