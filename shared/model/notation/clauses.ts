import { notationMessages as messages } from '../../i18n/notation';
import { NotationError, type CardTraits, type Token } from './tokens';

const namesEffect = ({ is }: Token): boolean => is === 'effect' || is === 'status';

/** Splits at the separators outside brackets, and drops the brackets. */
function segmentsOf(tokens: readonly Token[]): Token[][] {
  const segments: Token[][] = [[]];
  const open: Token[] = [];
  for (const token of tokens) {
    if (token.is === 'open') open.push(token);
    else if (token.is === 'close') {
      if (!open.pop()) throw new NotationError(messages.unopened, token);
    } else if (token.is === 'plus' || token.is === 'separator') {
      if (open.length === 0) segments.push([]);
    } else if (token.is !== 'filler') segments.at(-1)?.push(token);
  }
  if (open[0]) throw new NotationError(messages.unclosed, open[0]);
  const last = tokens.at(-1);
  if (last?.is === 'plus') throw new NotationError(messages.dangling, last);
  return segments;
}

/** One list of tokens for each effect. What names no effect, like the ", 3턴" of "POISON 2, 3턴", joins the one before. */
export function clausesOf(tokens: readonly Token[]): { clauses: Token[][]; traits: CardTraits } {
  const clauses: Token[][] = [];
  const traits: CardTraits = {};
  for (const segment of segmentsOf(tokens)) {
    for (const token of segment) if (token.is === 'trait') Object.assign(traits, token.traits);
    const parts = segment.filter(({ is }) => is !== 'trait');
    if (parts.some(namesEffect)) clauses.push(parts);
    else if (parts[0] && !clauses.at(-1)?.push(...parts)) {
      throw new NotationError(messages.noEffect(parts[0].source), parts[0]);
    }
  }
  return { clauses, traits };
}
