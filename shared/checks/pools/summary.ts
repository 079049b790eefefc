import { choicesIn } from '../../schema/table';
import type { Card } from '../../schema/tables/cards';
import { entriesOf, tableOf, type Workspace } from '../../workspace/workspace';
import { poolsOf, type Pool } from '../parts/scope';
import { valuesOf, type PoolValues } from './values';

/** The curve's last step holds this cost and all above it. */
export const topCost = 8;

export interface PoolSummary {
  pool: Pool;
  /** For each rarity, how many cards have each cost from 0. */
  curve: Record<string, number[]>;
  rarityCounts: Record<string, number>;
  /** Without ultimates, which are not paid for in energy. */
  meanCost: number | undefined;
  values: PoolValues;
}

function summaryOf(workspace: Workspace, pool: Pool): PoolSummary {
  const cards = pool.cards.map(({ value }) => value);
  const steps =
    1 +
    Math.min(
      topCost,
      cards.reduce((most, { cost }) => Math.max(most, cost), 3),
    );
  const rarities = choicesIn(tableOf(workspace, 'cards'), 'rarity').map(({ value }) => value);
  const byRarity = <Value>(valueOf: (ofRarity: Card[]) => Value): Record<string, Value> =>
    Object.fromEntries(rarities.map((each) => [each, valueOf(cards.filter(({ rarity }) => rarity === each))]));
  const curve = byRarity((some) =>
    Array.from({ length: steps }, (_, step) => some.filter(({ cost }) => Math.min(cost, topCost) === step).length),
  );
  const paid = cards.filter(({ rarity }) => rarity !== 'ultimate');
  return {
    pool,
    curve,
    rarityCounts: byRarity(({ length }) => length),
    meanCost: paid.length === 0 ? undefined : paid.reduce((sum, { cost }) => sum + cost, 0) / paid.length,
    values: valuesOf(workspace, pool),
  };
}

/** Every pool that has cards, in the order of the rules. Cut cards do not count. */
export function poolSummaries(workspace: Workspace): PoolSummary[] {
  const places = new Map(entriesOf(workspace, 'pools').map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Pool): number => places.get(id) ?? places.size;
  return poolsOf(workspace)
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((pool) => summaryOf(workspace, pool));
}
