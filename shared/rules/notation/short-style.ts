import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import type { Text } from '../../base/text';
import { fromDice, toDice, type Amount } from '../dice';
import { withRadii, effectSchema, hasKey, rolls, type AnyEffect, type Effect, type EffectKey } from '../effects';
import { firstFault } from '../faults';
import { targetOf } from './aim';
import { addClause, type Sketch } from './build';
import { clausesOf } from './clauses';
import { spreadOverLists } from './lists';
import { notationMessages as messages } from './messages';
import { scan } from './scan';
import { NotationError, type CardTraits, type Token } from './tokens';
import type { Vocabulary } from './vocabulary';

type ShortReading = { effects: Effect[]; traits: CardTraits } | { error: Text; span: Span };

const needed: Partial<Record<EffectKey, Text>> = {
  amount: messages.anAmount,
  status: messages.aStatus,
  summon: messages.aSummon,
  text: messages.aText,
};

const isBlank = (source: string): boolean => /^[-–—]?$/.test(source.trim());

/** Gives the rolling effects that have no amount the dice column's, in order. Returns the column's radius. */
function dealDice(column: readonly Token[], sketches: readonly Sketch[], mayLeave: boolean): number | undefined {
  const waiting = sketches.filter(({ type, values }) => rolls(type) && values.amount === undefined);
  let taker: Sketch | undefined;
  let radius: number | undefined;
  for (const token of column) {
    if (token.is === 'amount') {
      taker = waiting.shift();
      if (!taker && mayLeave) continue;
      if (!taker) throw new NotationError(messages.spareDice(token.source), token);
      taker.values.amount = token.amount;
    } else if (token.is === 'times' && taker?.times === 1)
      taker.times = Math.min(token.times, limits.effectsPerCard + 1);
    else if (token.is === 'option') radius = token.option.radius ?? radius;
  }
  return radius;
}

function finish({ type, values, origins, head }: Sketch): Effect {
  const input = { type, ...values };
  const result = effectSchema.safeParse(input);
  if (result.success) {
    const { amount }: AnyEffect = result.data;
    return amount === undefined ? result.data : effectSchema.parse({ ...result.data, amount: tidy(amount) });
  }
  const { path, message } = firstFault(result.error, input);
  const key = String(path[0]);
  const origin = hasKey(type, key) ? origins[key] : undefined;
  const lacking = hasKey(type, key) && values[key] === undefined ? needed[key] : undefined;
  if (lacking) throw new NotationError(messages.needs(type, lacking), head);
  throw new NotationError(messages.inPart(type, message), origin ?? head);
}

const tidy = (amount: Amount): Amount => fromDice(toDice(amount));

/**
 * Reads `DAMAGE 1d6+2 + DEBUFF (STUN 1턴)`, and the freer `1d6+2 데미지 + SLOW 1턴. Exhaust`.
 * The last two parameters are as in `parseNotation`.
 */
export function readShortStyle(source: string, vocabulary: Vocabulary, diceColumn = '', isStart = false): ShortReading {
  const tokensOf = (written: string): Token[] => (isBlank(written) ? [] : scan(written, vocabulary));
  try {
    const { clauses, traits } = clausesOf(tokensOf(source));
    const sketches: Sketch[] = [];
    const checkCount = (): void => {
      if (sketches.reduce((sum, { times }) => sum + times, 0) <= limits.effectsPerCard) return;
      throw new NotationError(messages.tooManyEffects(limits.effectsPerCard), { start: 0, end: source.length });
    };
    for (const clause of spreadOverLists(clauses, vocabulary)) {
      addClause(clause, sketches, vocabulary);
      checkCount();
    }
    const columnRadius = dealDice(tokensOf(diceColumn), sketches, isStart);
    checkCount();

    const written = sketches.flatMap((sketch) => Array.from({ length: sketch.times }, () => finish(sketch)));
    const effects = withRadii(written, columnRadius);
    const target = targetOf(sketches);
    return { effects, traits: target ? { ...traits, target } : traits };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return { error: error.text, span: { start: error.span.start, end: error.span.end } };
  }
}
