import type { Span } from '../../base/span';
import type { Text } from '../../base/text';
import type { Amount } from '../dice';
import type { AnyEffect, EffectType } from '../effects';
import type { Target } from '../targets';

/** What notation can say about the card as a whole, such as "Exhaust". */
export interface CardTraits {
  exhaust?: boolean;
  consumes?: boolean;
  requires?: string;
  element?: string;
  elementCount?: number;
  target?: Target;
  keywords?: string[];
}

export type Whom = 'enemy' | 'ally' | 'allEnemies' | 'allAllies' | 'self' | 'target';

export type Meaning =
  | { is: 'effect'; type: EffectType; multiplier?: number; whom?: Whom }
  | { is: 'status'; status: string }
  | { is: 'amount'; amount: Amount }
  /** `x2` repeats an effect, unless the effect has a multiplier. */
  | { is: 'times'; times: number }
  /** One that `trails` ends an English list, as "for 2 turns" does, and holds for all of the list. */
  | { is: 'option'; option: Omit<AnyEffect, 'type' | 'scale' | 'combos'>; trails?: true }
  | { is: 'whom'; whom: Whom }
  | { is: 'verb'; gains: boolean }
  /** A word such as "cards", which only these effects count. */
  | { is: 'unit'; of: readonly EffectType[] }
  | { is: 'scale'; scale: { element: string; perStack?: number; multiply?: true } }
  /** An `ownHit` combo is written `poison→+4(only)`: a separate hit that happens only if the combo is met. */
  | { is: 'combo'; tag: string; bonus: number; ownHit: boolean }
  | { is: 'summons'; summons: string[] }
  | { is: 'trait'; traits: CardTraits }
  | { is: 'separator'; joins?: 'comma' | 'and' }
  | { is: 'area' | 'plus' | 'open' | 'close' | 'filler' };

export type Token = Meaning & Span & { source: string };

export class NotationError extends Error {
  constructor(
    readonly text: Text,
    readonly span: Span,
  ) {
    super(text.en);
  }
}
