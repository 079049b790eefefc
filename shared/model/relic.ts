import { z } from 'zod';
import { flag, signedNumber, words } from './primitives';

const relicHooks = ['combatStart', 'turnStart', 'cardPlayed', 'combatReward'] as const;
const relicEffects = ['block', 'energy', 'healOnAttack', 'gold'] as const;
export type RelicHook = (typeof relicHooks)[number];
export type RelicEffect = (typeof relicEffects)[number];

export const relicSchema = z.object({
  id: words,
  name: words,
  desc: words,
  hook: z.enum(relicHooks).default('combatStart'),
  effect: z.enum(relicEffects).default('block'),
  value: signedNumber.default(1),
  /** These two are not in the relic's own entry, but in the file's `startingRelic` and `relicPool`. */
  starting: flag,
  inPool: flag,
});

export type Relic = z.infer<typeof relicSchema>;
