// Runs something that rolls dice once for each way that they can fall, or for a fair sample of the ways.
import { fromDice, type Amount } from '../rules/dice';
import { distributionOf } from '../rules/distribution';
import type { Roll } from './compiled';
import { Stream } from './random';
import type { FixedDice } from './state';

const mostTrials = 400;

export interface WeightedOutcome<Outcomes> {
  weight: number;
  outcomes: Outcomes;
}

/** For each result, lowest first: the chance of it or a lower one. */
type Cumulative = ArrayLike<number>;
/** Runs once, with `pick` choosing the result of each roll in turn. */
type RunAction<Outcomes> = (pick: (chances: Cumulative, depth: number) => number) => Outcomes;

/** Counts through the results like an odometer. Undefined if they are too many. */
function everyTrial<Outcomes>(run: RunAction<Outcomes>): WeightedOutcome<Outcomes>[] | undefined {
  const trials: WeightedOutcome<Outcomes>[] = [];
  const wheels: { at: number; size: number }[] = [];
  do {
    let weight = 1;
    const outcomes = run((chances, depth) => {
      const { at } = (wheels[depth] ??= { at: 0, size: chances.length });
      weight *= (chances[at] ?? 1) - (at === 0 ? 0 : (chances[at - 1] ?? 0));
      return at;
    });
    trials.push({ weight, outcomes });
    if (
      Math.max(
        trials.length,
        wheels.reduce((count, { size }) => count * size, 1),
      ) > mostTrials
    )
      return undefined;
    for (let last = wheels.at(-1); last && ++last.at === last.size; last = wheels.at(-1)) wheels.pop();
  } while (wheels.length > 0);
  return trials;
}

function resultAt(chances: Cumulative, share: number): number {
  let [low, high] = [0, chances.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((chances[middle] ?? 1) < share) low = middle + 1;
    else high = middle;
  }
  return low;
}

function shuffledRanks(stream: Stream): number[] {
  const ranks: number[] = [];
  for (let rank = 0; rank < mostTrials; rank++) {
    const place = stream.below(rank + 1);
    ranks[rank] = ranks[place] ?? rank;
    ranks[place] = rank;
  }
  return ranks;
}

/** Each roll goes through its whole distribution in even strides. The two extremes are tried too, but weigh nothing. */
function sampledTrials<Outcomes>(run: RunAction<Outcomes>): WeightedOutcome<Outcomes>[] {
  const stream = new Stream();
  const orders: number[][] = [];
  const samples = Array.from({ length: mostTrials }, (_, trial) => ({
    weight: 1 / mostTrials,
    outcomes: run((chances, depth) => {
      const rank = (orders[depth] ??= shuffledRanks(stream))[trial] ?? 0;
      return resultAt(chances, (rank + 0.5) / mostTrials);
    }),
  }));
  const extremes = [run(() => 0), run((chances) => chances.length - 1)];
  return [...samples, ...extremes.map((outcomes) => ({ weight: 0, outcomes }))];
}

export function tryDice<Outcomes>(play: (fixedDice: FixedDice) => Outcomes): {
  trials: WeightedOutcome<Outcomes>[];
  exact: boolean;
} {
  const known = new Map<Amount, { min: number; chances: Cumulative }>();
  function totalsOf(dice: Roll) {
    const amount = fromDice(dice);
    let totals = known.get(amount);
    if (!totals) {
      const { min, chances } = distributionOf([amount]);
      let sum = 0;
      known.set(amount, (totals = { min, chances: chances.map((chance) => (sum += chance)) }));
    }
    return totals;
  }
  const run: RunAction<Outcomes> = (pick) => {
    let depth = 0;
    return play({
      roll(dice) {
        const { min, chances } = totalsOf(dice);
        return min + pick(chances, depth++);
      },
      passes: (chance) => chance >= 100 || pick([chance / 100, 1], depth++) === 0,
      pick(count) {
        const ways = Math.min(count, mostTrials + 1);
        const way = pick(
          Array.from({ length: ways }, (_, at) => (at + 1) / ways),
          depth++,
        );
        return Math.floor((way * (count - 1)) / (ways - 1));
      },
    });
  };
  const all = everyTrial(run);
  return { trials: all ?? sampledTrials(run), exact: all !== undefined };
}
