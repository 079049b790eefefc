import type { Vector } from '../schema/tables/skills';
import type { Hit } from './frame';
import type { CastRun } from './simulate';

export interface Numbers {
  hits: number;
  /** Of damage over time. */
  ticks: number;
  total: number;
  /** When cast again as soon as its cooldown allows. Undefined without a cooldown. */
  perSecond: number | undefined;
}

export const damageIn = (hits: readonly Hit[]): number => hits.reduce((sum, { damage }) => sum + damage, 0);

export function numbersOf({ hits, spec }: CastRun): Numbers {
  const [ticks, total] = [hits.filter(({ kind }) => kind === 'dot').length, damageIn(hits)];
  const { BaseCooldown } = spec.skill;
  return { hits: hits.length - ticks, ticks, total, perSecond: BaseCooldown ? total / BaseCooldown : undefined };
}

/** For reading. The simulation itself never rounds. */
export const figureText = (figure: number): string => String(Number(figure.toFixed(3)) + 0);

export const pointText = (point: Vector): string => `(${point.map(figureText).join(', ')})`;
