// Value per energy across one pool, and the cards that lie far from the rest.
import { remembering } from '../../base/remember';
import { isUpgrade } from '../../workspace/bases';
import type { Workspace } from '../../workspace/workspace';
import { hasValidFields, rulesOf, type CardEntry, type Pool } from '../parts/scope';
import { worthOf, type Worth } from './worth';

export interface CardValue {
  entry: CardEntry;
  /** In HP. */
  value: number;
  perEnergy: number;
  isOutlier: boolean;
}

export interface PoolValues {
  /** Those that can be estimated. */
  cards: CardValue[];
  median: number;
}

const fewestCards = 6;
/** An outlier is at least this many times the median or under that share of it, and beyond the fences. */
const leastRatio = 2;
const usualHpPerEnergy = 5;

/** A free card still takes a place in the hand. */
const energyOf = ({ value }: CardEntry): number => value.cost || 0.5;

function quantile(sorted: Float64Array, share: number): number {
  const at = (sorted.length - 1) * share;
  const [below = 0, above = 0] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (above - below) * (at % 1);
}

const ascending = (values: readonly number[]): Float64Array => new Float64Array(values).sort();
const worths = remembering<Worth | undefined>();

function estimate(workspace: Workspace, pool: Pool): PoolValues {
  const inputs = [rulesOf(workspace)];
  const known = pool.cards.flatMap((entry) => {
    const { rarity, effects } = entry.value;
    const isJudged =
      rarity !== 'ultimate' && !isUpgrade(entry) && effects.length > 0 && hasValidFields(workspace, entry);
    const worth = isJudged ? worths(entry, inputs, () => worthOf(workspace, entry.value)) : undefined;
    return worth ? [{ entry, worth }] : [];
  });
  const plain = known.filter(({ worth }) => worth.energy === 0 && worth.hp > 0);
  const rate =
    quantile(ascending(plain.map(({ entry, worth }) => worth.hp / energyOf(entry))), 0.5) || usualHpPerEnergy;
  const cards = known.map(({ entry, worth }) => {
    const value = worth.hp + rate * worth.energy;
    return { entry, value, perEnergy: value / energyOf(entry), isOutlier: false };
  });

  const sorted = ascending(cards.map(({ perEnergy }) => perEnergy));
  const [low, median, high] = [quantile(sorted, 0.25), quantile(sorted, 0.5), quantile(sorted, 0.75)];
  // An enemy's card is as strong as that enemy is meant to be.
  if (pool.owner === 'others' || cards.length < fewestCards || low <= 0) return { cards, median };
  // Tukey's fences, on ratios rather than differences.
  const fence = (high / low) ** 1.5;
  const [floor, ceiling] = [Math.min(low / fence, median / leastRatio), Math.max(high * fence, median * leastRatio)];
  for (const card of cards) {
    const { exhaust, requires } = card.entry.value;
    const allowance = exhaust || requires !== undefined ? 2 : 1;
    card.isOutlier = card.perEnergy < floor || card.perEnergy > ceiling * allowance;
  }
  return { cards, median };
}

const pools = remembering<PoolValues>();

export const valuesOf = (workspace: Workspace, pool: Pool): PoolValues =>
  pools(pool.cards, [rulesOf(workspace), pool.owner], () => estimate(workspace, pool));
