// Which cards.
import type { CardSelector, NodeOf } from '../../rules/tree';
import type { CardCopy } from '../compiled';
import { ask, type Asking } from '../core/choices';
import { copyAt, libraryKey, runDeckOf } from '../core/copies';
import { noCard, type RuleFrame } from '../core/frame';
import { Mood, PileId } from '../core/hooks';
import { victimOf } from '../core/moves';
import { pickAtRandom } from '../core/numbers';
import { reshuffle, revealDrawPile } from '../core/piles';
import type { Ints } from '../list';
import type { Fighter } from '../state';
import { anyCard, compileFilter } from './filters';
import { lastCardOf } from './history';
import { compileBy, type Compilers, type RuleScope } from './scope';
import { compileCount } from './values';

/** Adds their keys, and gives whose they are. */
export type Cards = (frame: RuleFrame, into: Ints) => Fighter;

/** What a choice among them is for. */
export type CardUse = Pick<Asking, 'purpose' | 'action'>;

type InPile = Pick<NodeOf<'cards', 'every'>, 'filter' | 'pile'>;

/** A unit that makes moves has no cards, so its rules mean those of its opponent. */
export const pileOwner = ({ self, battle }: RuleFrame): Fighter =>
  self.blueprint.pattern ? (victimOf(battle, self) ?? self) : self;

function inLibrary(node: InPile, scope: RuleScope): Cards {
  const { rules } = scope;
  const { test, known } = compileFilter(node.filter, scope);
  const fitting = new Map<string | null, number[]>();
  function positionsFor(pool: string | null): number[] {
    const positions =
      fitting.get(pool) ?? rules.library.cards.flatMap((record, at) => (known({ record, pool }) === false ? [] : at));
    fitting.set(pool, positions);
    return positions;
  }
  const partsFor = (pool: string | null) => positionsFor(pool).map((at) => rules.library.copy(at).card.part);
  scope.part.needs.push(() => partsFor(null));
  scope.part.needsOfPool.push(partsFor);
  return (frame, into) => {
    const owner = pileOwner(frame);
    const first = into.size;
    // A draft is taken only where no finished card fits.
    for (const isFinished of [true, false]) {
      for (const at of positionsFor(frame.self.blueprint.pool ?? null))
        if (rules.library.isFinished(at) === isFinished && test(frame, owner, libraryKey(at)))
          into.push(libraryKey(at));
      if (into.size > first) break;
    }
    return owner;
  };
}

/** From the top of the pile down. The hand and the library are in their own order. */
export function inPile(node: InPile, scope: RuleScope): Cards {
  const { pile: name } = node;
  if (name === 'library') return inLibrary(node, scope);
  const filter = compileFilter(node.filter, scope);
  const piles = name === 'all' ? [PileId.hand, PileId.draw, PileId.discard] : [PileId[name]];
  return (frame, into) => {
    const owner = pileOwner(frame);
    const { battle } = frame;
    if (name === 'deck' && !owner.hasRunDeck && battle.mood !== Mood.real) {
      // Asking must change nothing, so the cards that it started with stand in.
      for (const key of owner.blueprint.deck.keys()) if (filter.test(frame, owner, key)) into.push(key);
      return owner;
    }
    if (name === 'deck') runDeckOf(owner);
    for (const id of piles) {
      const pile = owner.piles[id] as Ints;
      for (let at = 0; at < pile.size; at++) {
        const key = pile.at(id === PileId.hand || id === PileId.deck ? at : pile.size - 1 - at);
        if (filter === anyCard || filter.test(frame, owner, key)) into.push(key);
      }
    }
    if (name === 'all' && battle.isInPlay && battle.player === owner && filter.test(frame, owner, battle.playing))
      into.push(battle.playing);
    return owner;
  };
}

/** `take` moves some of the candidates to `into`. */
const someOf =
  (all: Cards, take: (frame: RuleFrame, owner: Fighter, candidates: Ints, into: Ints) => void): Cards =>
  (frame, into) => {
    const candidates = frame.battle.borrowInts();
    const owner = all(frame, candidates);
    take(frame, owner, candidates, into);
    frame.battle.borrowed--;
    return owner;
  };

function chosenAmong(all: Cards, node: NodeOf<'cards', 'chosen' | 'among'>, scope: RuleScope, use: CardUse): Cards {
  const count = compileCount(node.count, scope);
  const { origin, rules } = scope;
  const asking: Asking = {
    ...use,
    origin,
    of: 'cards',
    mayStop: node.upTo,
    idOf: (unit, key) => (key >= 0 ? unit.copy(key) : rules.library.copy(libraryKey(key))).card.id,
  };
  scope.part.asks = scope.notes.isLate = true;
  return someOf(all, (frame, owner, candidates, into) => {
    for (let left = count(frame); left > 0 && candidates.size > 0; left--) {
      const at = candidates.size <= left && !asking.mayStop ? 0 : ask(frame, owner, candidates, left, asking);
      if (at < 0) return;
      into.push(candidates.remove(at));
    }
  });
}

/** An action that finds the draw pile empty shuffles the discards into it first, as a draw does. */
function atEnd(node: NodeOf<'cards', 'top' | 'bottom'>, scope: RuleScope, isTaking: boolean): Cards {
  const [all, count] = [inPile(node, scope), compileCount(node.count, scope)];
  const { type: end, pile, filter } = node;
  const taken = someOf(all, (frame, _owner, candidates, into) => {
    const { size } = candidates;
    for (let at = 0, most = Math.min(count(frame), size); at < most; at++)
      into.push(candidates.at(end === 'top' ? at : size - 1 - at));
  });
  if (pile !== 'draw') return taken;
  return (frame, into) => {
    const { battle } = frame;
    const owner = pileOwner(frame);
    if (battle.mood === Mood.real) {
      if (owner.drawPile.size === 0 && owner.discards.size > 0 && isTaking) reshuffle(battle, owner);
      revealDrawPile(battle, owner, filter.type === 'any' ? count(frame) : owner.drawPile.size, end);
    }
    return taken(frame, into);
  };
}

const one =
  (keyOf: (frame: RuleFrame) => number, ownerOf: (frame: RuleFrame) => Fighter): Cards =>
  (frame, into) => {
    const key = keyOf(frame);
    if (key !== noCard) into.push(key);
    return ownerOf(frame);
  };

const compilersFor = (use: CardUse): Compilers<CardSelector, Cards> => ({
  chosen: (node, scope) => chosenAmong(inPile(node, scope), node, scope, use),
  among: (node, scope) => chosenAmong(compileCards(node.of, scope, use), node, scope, use),
  random(node, scope) {
    const count = compileCount(node.count, scope);
    scope.notes.isLate = true;
    return someOf(inPile(node, scope), (frame, _owner, candidates, into) => {
      for (let left = count(frame); left > 0 && candidates.size > 0; left--)
        into.push(candidates.remove(pickAtRandom(frame.battle, frame.self, candidates.size)));
    });
  },
  every: inPile,
  top: (node, scope) => atEnd(node, scope, use !== reading),
  bottom: (node, scope) => atEnd(node, scope, use !== reading),
  thisCard: () =>
    one(
      ({ thisCard }) => thisCard,
      ({ self }) => self,
    ),
  thatCard(_, { notes }) {
    if (notes.loops > 0) notes.isLate = true;
    return one(
      ({ thatCard }) => thatCard,
      ({ cardOwner }) => cardOwner,
    );
  },
  thoseCards(_, { notes }) {
    notes.isLate = true;
    return ({ those, thoseOwner }, into) => {
      for (let at = 0; at < those.size; at++) into.push(those.at(at));
      return thoseOwner;
    };
  },
  lastPlayed: ({ filter }, scope) => one(lastCardOf(filter, scope), pileOwner),
});

const reading: CardUse = { purpose: 'keep', action: '' };

/** Without a `use`, the cards are only looked at. */
export const compileCards = (node: CardSelector, scope: RuleScope, use = reading): Cards =>
  compileBy(compilersFor(use), node, scope);

export function sumOverCards(
  frame: RuleFrame,
  cards: Cards,
  of: (frame: RuleFrame, copy: CardCopy, owner: Fighter, key: number) => number,
): number {
  const { battle } = frame;
  const keys = battle.borrowInts();
  const owner = cards(frame, keys);
  let sum = 0;
  for (let at = 0; at < keys.size; at++) sum += of(frame, copyAt(battle, owner, keys.at(at)), owner, keys.at(at));
  battle.borrowed--;
  return sum;
}
