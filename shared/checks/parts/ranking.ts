// A pool's cards from weakest to strongest, and which of them beat which. It is brought up to date, and not made anew.
import { differences, placeIn } from '../../base/lists';
import { beats } from './dominance';
import type { Profile } from './profile';

const mostNamed = 3;
/** With more changes than this, starting again is quicker. */
const mostChanges = 64;
/** Scores are sums of fractions. */
const tolerance = 1e-6;

const byRank = (a: Profile, b: Profile): number =>
  a.score - b.score || (a.entry.file < b.entry.file ? 1 : a.entry.file > b.entry.file ? -1 : 0);

export class CardRanking {
  private cards: readonly Profile[] = [];
  /** By shape, then by a feature that is not bad, or by '' for all. */
  private readonly shelves = new Map<string, Map<string, Profile[]>>();
  /** By signature, since cards that play alike have the same betters. */
  private readonly found = new Map<string, { card: Profile; betters: Profile[] }>();

  update(cards: readonly Profile[]): void {
    if (cards === this.cards) return;
    const { gone, come } = differences(this.cards, cards);
    this.cards = cards;
    if (gone.length + come.length > mostChanges) {
      this.shelves.clear();
      this.found.clear();
      for (const card of cards.toSorted(byRank)) for (const shelf of this.shelvesOf(card)) shelf.push(card);
      return;
    }
    for (const card of gone) for (const shelf of this.shelvesOf(card)) shelf.splice(shelf.indexOf(card), 1);
    for (const card of come) {
      for (const shelf of this.shelvesOf(card))
        shelf.splice(
          placeIn(shelf, (other) => byRank(other, card) < 0),
          0,
          card,
        );
    }
    this.found.forEach(({ card, betters }, signature) => {
      const furthest = betters[mostNamed - 1];
      const displaces = (other: Profile): boolean =>
        other.score > card.score - tolerance &&
        (!furthest || byRank(other, furthest) < 0) &&
        other.shape === card.shape &&
        beats(other, card);
      if (gone.some((old) => old === card || betters.includes(old)) || come.some(displaces))
        this.found.delete(signature);
    });
  }

  /** The closest few that beat the card, closest first. It stays the same list for as long as it is true. */
  bettersOf(card: Profile): readonly Profile[] {
    const known = this.found.get(card.signature);
    if (known) return known.betters;
    // A better card has every good feature of this one, so the shortest of those shelves holds them all.
    const shelf = this.shelvesOf(card).reduce((a, b) => (b.length < a.length ? b : a));
    const betters: Profile[] = [];
    const start = placeIn(shelf, ({ score }) => score <= card.score - tolerance);
    for (let at = start, other = shelf[at]; other && betters.length < mostNamed; other = shelf[++at]) {
      if (beats(other, card)) betters.push(other);
    }
    this.found.set(card.signature, { card, betters });
    return betters;
  }

  private shelvesOf({ shape, features }: Profile): Profile[][] {
    const byFeature = this.shelves.get(shape) ?? new Map<string, Profile[]>();
    this.shelves.set(shape, byFeature);
    const keys = [''];
    for (const [key, { sign }] of features) if (sign !== 'bad') keys.push(key);
    return keys.map((key) => {
      const shelf = byFeature.get(key) ?? [];
      byFeature.set(key, shelf);
      return shelf;
    });
  }
}
