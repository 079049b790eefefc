// What one more card or relic adds to a deck.
import { recordIn, type GameData } from '../battle/data';
import { deckOf, withAdded, type Addition, type Matchup } from './matchup';
import type { Arm } from './study';
import { changesOf, studyFiguresOf } from './summary';
import type { Sums } from './sums';

/** The cards that the hero could come by: of its class's pool, of its deck's pools, and of those that runs add. */
export function additionsFor(
  data: GameData,
  { setup, seat }: Matchup,
  kind: Addition['kind'],
  extraPools: readonly string[],
): Addition[] {
  const unit = setup.units[seat];
  if (!unit) return [];
  if (kind === 'relics') return data.relics.map(({ id }) => ({ kind, id }));
  const classId = unit.class === undefined ? recordIn(data.units, unit.unit)?.class : unit.class;
  const pools = new Set([
    recordIn(data.classes, classId ?? '')?.pool,
    ...deckOf(data, unit).map((id) => recordIn(data.cards, id)?.pool),
    ...extraPools,
  ]);
  return data.cards
    .filter(({ pool, rarity, state }) => pools.has(pool) && rarity !== 'ultimate' && state !== 'cut')
    .map(({ id }) => ({ kind, id }));
}

/** The deck as it is, and then with each addition. */
export const rankingArms = (data: GameData, { setup, seat }: Matchup, additions: readonly Addition[]): Arm[] => [
  { data, setup },
  ...additions.map((added) => ({ data, setup: withAdded(data, setup, seat, added), against: 0 })),
];

/** Best first by `measure`, and among equals by the other. */
export function rankingOf(
  additions: readonly Addition[],
  sums: readonly Sums[],
  measure: 'winRate' | 'hpLeft',
  isFinal: boolean,
) {
  const other = measure === 'winRate' ? 'hpLeft' : 'winRate';
  return additions
    .flatMap((addition, index) => {
      const own = sums[index + 1];
      return own ? [{ ...addition, figures: studyFiguresOf(own), changes: changesOf(own, isFinal) }] : [];
    })
    .sort(
      (a, b) => b.changes[measure].value - a.changes[measure].value || b.changes[other].value - a.changes[other].value,
    );
}

export type Ranking = ReturnType<typeof rankingOf>;
