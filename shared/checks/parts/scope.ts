// Which cards the design checks read, and which of them one player can hold together.
import { joined } from '../../base/lists';
import { remembering, rememberingRuns } from '../../base/remember';
import { gameDataOf } from '../../battle/data';
import type { Entry } from '../../workspace/entry';
import { entriesOf, findEntry, rowsOf, type Workspace } from '../../workspace/workspace';
import type { Check, Problem } from '../problem';
import { rulesOf } from './records';

export type CardEntry = Entry<'cards'>;

export interface Pool {
  id: string;
  /** The same list until one of them changes. */
  cards: readonly CardEntry[];
  /** `common` is open to every class. Players never choose among the cards of enemies and summons: `others`. */
  owner: 'class' | 'common' | 'others';
}

export { rulesOf };

export const counts = ({ id, key, value, whyIdle }: CardEntry): boolean =>
  value.state !== 'cut' && id === key && !whyIdle;

const brokenIds = remembering<Set<string>>();

/** A field with an invalid value holds its default, and findings about that would be false. */
export function hasValidFields(workspace: Workspace, card: CardEntry): boolean {
  if (card.faults.length === 0) return true;
  const { brokenCards } = gameDataOf(workspace);
  return !brokenIds(brokenCards, [], () => new Set(brokenCards)).has(card.id);
}

export const cardsIn = (workspace: Workspace, deck: readonly string[]): CardEntry[] =>
  [...new Set(deck)].flatMap((id) => findEntry(workspace, 'cards', id) ?? []).filter(counts);

/** Where imports put the cards of enemies and summons. */
const usualOthers = ['enemy', 'summon'];

function ownersOf(workspace: Workspace): (pool: string) => Pool['owner'] {
  const poolsHeldBy = (holders: readonly Entry<'units' | 'summons' | 'decks'>[]): Set<string> =>
    new Set(holders.flatMap(({ value }) => cardsIn(workspace, value.deck)).map(({ value }) => value.pool));
  const onSide = (side: string) => entriesOf(workspace, 'units').filter(({ value }) => value.side === side);
  const ofClasses = new Set(entriesOf(workspace, 'classes').map(({ value }) => value.pool));
  const ofHeroes = poolsHeldBy([...onSide('hero'), ...entriesOf(workspace, 'decks')]);
  const ofOthers = poolsHeldBy([...onSide('enemy'), ...entriesOf(workspace, 'summons')]);
  const offered = new Set(['shared', ...entriesOf(workspace, 'runs').flatMap(({ value }) => value.pools)]);
  return (pool) => {
    if (ofClasses.has(pool)) return 'class';
    if (offered.has(pool)) return 'common';
    return usualOthers.includes(pool) || (ofOthers.has(pool) && !ofHeroes.has(pool)) ? 'others' : 'common';
  };
}

const poolIds = rememberingRuns<CardEntry, string | null>();

/** Cards are in the order of their files, so a pool's mostly stand together. */
function cardsByPool(all: readonly CardEntry[]): Map<string, CardEntry[]> {
  const ids = poolIds(all, [], (card) => (counts(card) ? card.value.pool : null));
  const stretches = new Map<string, CardEntry[][]>();
  for (let start = 0, end = 0; start < all.length; start = end) {
    const id = ids[start];
    while (end < all.length && ids[end] === id) end++;
    const cards = all.slice(start, end);
    if (typeof id === 'string' && !stretches.get(id)?.push(cards)) stretches.set(id, [cards]);
  }
  return new Map([...stretches].map(([id, lists]) => [id, joined(lists)]));
}

const poolLists = remembering<Pool[]>();
const cardLists = remembering<readonly CardEntry[]>();

/** Those that have cards. */
export function poolsOf(workspace: Workspace): readonly Pool[] {
  const holders = (['units', 'summons', 'decks', 'runs', 'classes'] as const).map((kind) => rowsOf(workspace, kind));
  return poolLists(rowsOf(workspace, 'cards'), holders, () => {
    const ownerOf = ownersOf(workspace);
    return [...cardsByPool(entriesOf(workspace, 'cards'))].map(([id, cards]) => ({
      id,
      cards: cardLists(cards[0] ?? cards, cards, () => cards),
      owner: ownerOf(id),
    }));
  });
}

/**
 * A check of one card, which runs again only for the cards that changed. It may read the rules, and what `reads` gives
 * for the card's pool.
 */
export function eachCard(
  check: (workspace: Workspace, card: CardEntry, pool: Pool) => Problem | undefined,
  reads: (workspace: Workspace, pool: Pool) => unknown[] = () => [],
): Check {
  const known = rememberingRuns<CardEntry, Problem>();
  return (workspace) =>
    joined(
      poolsOf(workspace).map((pool) =>
        known(pool.cards, [rulesOf(workspace), ...reads(workspace, pool)], (card) =>
          hasValidFields(workspace, card) ? (check(workspace, card, pool) ?? []) : [],
        ),
      ),
    );
}

/** A check of one pool against the rules, which runs again only for the pools that changed. */
export function eachPool(check: (workspace: Workspace, pool: Pool) => Problem[]): Check {
  const known = remembering<Problem[]>();
  return (workspace) =>
    joined(
      poolsOf(workspace).map((pool) =>
        known(pool.cards, [rulesOf(workspace), pool.owner], () => check(workspace, pool)),
      ),
    );
}
