// In an English list, the verb before it and the duration or area after it hold for each item.
import type { Clause } from './clauses';
import type { Token } from './tokens';
import type { Vocabulary } from './vocabulary';

const has = (tokens: readonly Token[], kind: Token['is']): boolean => tokens.some(({ is }) => is === kind);
const isStatus = (tokens: readonly Token[]): boolean => has(tokens, 'status') && !has(tokens, 'effect');
const states = (token: Token, key: string): boolean => token.is === 'option' && key in token.option;
const trails = (token: Token, key: string): boolean => token.is === 'option' && !!token.trails && states(token, key);
const aims = (token: Token): boolean =>
  token.is === 'whom' || token.is === 'area' || states(token, 'radius') || states(token, 'self');

/** "Gain 2 Strength and Haste for 3 turns", "Deal 4 damage and apply Slow in a 1-tile radius". */
export function spreadOverLists(clauses: readonly Clause[], { statuses }: Vocabulary): Token[][] {
  const lists = clauses.map(({ tokens }) => [...tokens]);
  const harms = (tokens: readonly Token[]): boolean =>
    !tokens.some((token) => token.is === 'verb' && token.gains) &&
    tokens.some((token) =>
      token.is === 'status'
        ? !statuses.find(({ id }) => id === token.status)?.helpful
        : token.is === 'effect' && token.type === 'DAMAGE',
    );

  lists.forEach((tokens, at) => {
    if (!clauses[at]?.joins || !isStatus(tokens) || has(tokens, 'verb') || tokens.some(aims)) return;
    // A Korean verb follows its own object, and reaches no further.
    const verb = lists[at - 1]?.[0];
    if (verb?.is !== 'verb') return;
    tokens.unshift(verb);
    // "Apply 3 Weak and Frail": a status that has nothing but its stacks shares the number too.
    const goesByStacks = (token: Token): boolean =>
      token.is === 'status' &&
      statuses.some((term) => term.id === token.status && term.hasStrength && !term.countsTurns);
    if (isStatus(lists[at - 1] ?? []) && !has(tokens, 'amount') && tokens.some(goesByStacks))
      tokens.push(...(lists[at - 1] ?? []).filter(({ is }) => is === 'amount').slice(0, 1));
  });

  let inList = false;
  for (let at = lists.length - 1; at > 0; at--) {
    const [earlier = [], later = []] = [lists[at - 1], lists[at]];
    const { joins, tokens: written = [] } = clauses[at] ?? {};
    inList = joins === 'and' || (inList && joins === 'comma');
    if (!inList) continue;
    const sharesVerb = isStatus(earlier) && isStatus(later) && !has(written, 'verb');
    if (sharesVerb && !earlier.some((token) => states(token, 'turns'))) {
      earlier.push(...later.filter((token) => trails(token, 'turns')).slice(0, 1));
    }
    if (!earlier.some(aims) && (harms(earlier) ? harms(later) : sharesVerb && !harms(later))) {
      earlier.push(...later.filter((token) => token.is === 'whom' || trails(token, 'radius')).slice(0, 2));
    }
  }
  return lists;
}
