import { asObject, keysOf } from '../../base/json/value';
import { notationMessages as messages } from './messages';
import { NotationError, type CardTraits, type Token } from './tokens';

export interface Clause {
  tokens: Token[];
  /** What ties it to the clause before, within a sentence. */
  joins?: 'comma' | 'and';
}

const namesEffect = ({ is }: Token): boolean => is === 'effect' || is === 'status';

/** Splits at the separators outside brackets, and drops the brackets. */
function segmentsOf(tokens: readonly Token[]): Clause[] {
  const segments: Clause[] = [{ tokens: [] }];
  const open: Token[] = [];
  for (const token of tokens) {
    if (token.is === 'open') open.push(token);
    else if (token.is === 'close') {
      if (!open.pop()) throw new NotationError(messages.unopened, token);
    } else if (token.is === 'plus' || token.is === 'separator') {
      if (open.length === 0) segments.push({ tokens: [], joins: token.is === 'separator' ? token.joins : undefined });
    } else if (token.is !== 'filler') segments.at(-1)?.tokens.push(token);
  }
  if (open[0]) throw new NotationError(messages.unclosed, open[0]);
  const last = tokens.at(-1);
  if (last?.is === 'plus') throw new NotationError(messages.dangling, last);
  return segments;
}

function addTraits(traits: CardTraits, token: Extract<Token, { is: 'trait' }>): void {
  const [known, said] = [asObject(traits), asObject(token.traits)];
  if (keysOf(said).some((key) => key in known && known[key] !== said[key])) {
    throw new NotationError(messages.saidOtherwise(token.source), token);
  }
  Object.assign(traits, token.traits);
}

/** One clause for each effect. What names no effect, like the ", 3턴" of "POISON 2, 3턴", joins the one before. */
export function clausesOf(tokens: readonly Token[]): { clauses: Clause[]; traits: CardTraits } {
  const clauses: Clause[] = [];
  const traits: CardTraits = {};
  for (const { tokens: segment, joins } of segmentsOf(tokens)) {
    for (const token of segment) if (token.is === 'trait') addTraits(traits, token);
    const parts = segment.filter(({ is }) => is !== 'trait');
    if (parts.some(namesEffect)) {
      clauses.push({ tokens: parts, joins });
      continue;
    }
    const [first] = parts.filter(({ is }) => is !== 'verb');
    if (!first) continue;
    // The 2 of "Apply Poison. Exhaust 2 cards." is not the Poison's.
    const isApart = parts.some(({ is }) => is === 'amount' || is === 'whom') && joins !== 'comma';
    // "Deal 4 damage and apply Poison. Three times." repeats more than the Poison.
    const repeatsList = !joins && clauses.at(-1)?.joins && parts.some(({ is }) => is === 'times');
    if (isApart || repeatsList || !clauses.at(-1)?.tokens.push(...parts)) {
      throw new NotationError(messages.noEffect(first.source), first);
    }
  }
  return { clauses, traits };
}
