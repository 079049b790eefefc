// Every card of the game, for rules that create one of them.
import { goesToGame, type Card } from '../../schema/tables/cards';
import type { CardCopy, Rulebook } from '../compiled';
import { freshCopy } from '../core/copies';

export class Library {
  private listed: readonly Card[] | undefined;
  private readonly copies = new Map<number, CardCopy>();

  constructor(
    private readonly rules: () => Rulebook,
    private readonly all: () => readonly Card[],
  ) {}

  /** Without cut cards and upgrades. */
  get cards(): readonly Card[] {
    return (this.listed ??= this.all().filter(
      ({ id, state }) => state !== 'cut' && this.rules().basesOf(id).length === 0,
    ));
  }

  isFinished(position: number): boolean {
    const card = this.cards[position];
    return card !== undefined && goesToGame(card);
  }

  copy(position: number): CardCopy {
    let copy = this.copies.get(position);
    if (!copy)
      this.copies.set(position, (copy = freshCopy(this.rules(), this.rules().card(this.cards[position]?.id ?? ''))));
    return copy;
  }
}
