// 95% intervals.
import { binsOf, sampleCountOf, type Histogram } from './histogram';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const z = 1.959964;

/** The longer side, since a rate's interval is lopsided near 0% and 100%. */
export const errorMarginOf = ({ value, low, high }: Estimate): number => Math.max(value - low, high - value);

/** Student's t: tabled for the first two, and within 0.1% from there on by its series in z. */
function tQuantile(freedom: number): number {
  const terms = [z, 2.372272, 2.822499, 2.55585, 1.589534];
  return [Infinity, 12.706205, 4.302653][freedom] ?? terms.reduce((sum, term, n) => sum + term / freedom ** n, 0);
}

/** Wilson's interval, which stays honest at 0% and 100%. */
export function rateOf(hits: number, runs: number): Estimate {
  if (runs === 0) return { value: 0, low: 0, high: 1 };
  const centre = (hits + z ** 2 / 2) / (runs + z ** 2);
  const margin = (z * Math.sqrt((hits * (runs - hits)) / runs + z ** 2 / 4)) / (runs + z ** 2);
  return { value: hits / runs, low: hits === 0 ? 0 : centre - margin, high: hits === runs ? 1 : centre + margin };
}

/** Runs that the histogram does not have count as 0. One run has no interval, and so an endless one. */
export function estimateMean(histogram: Histogram, runs: number): Estimate {
  const bins = binsOf(histogram);
  const value = bins.reduce((sum, bin) => sum + bin.value * bin.count, 0) / Math.max(1, runs);
  if (runs < 2) return { value, low: -Infinity, high: Infinity };
  const zeros = (runs - sampleCountOf(histogram)) * value ** 2;
  const squares = bins.reduce((sum, bin) => sum + (bin.value - value) ** 2 * bin.count, zeros);
  const margin = tQuantile(runs - 1) * Math.sqrt(squares / (runs - 1) / runs);
  return { value, low: value - margin, high: value + margin };
}

/** Agresti and Min's interval for two rates on the same seeds, from the seeds on which they disagree. */
export function rateChangeOf(gained: number, lost: number, runs: number): Estimate {
  const pairs = runs + 2;
  const centre = (gained - lost) / pairs;
  const margin = (z * Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / pairs)) / pairs;
  const value = (gained - lost) / Math.max(1, runs);
  return {
    value,
    low: Math.max(-1, Math.min(value, centre - margin)),
    high: Math.min(1, Math.max(value, centre + margin)),
  };
}

/** Looking again and again gives chance many tries, so an unfinished estimate must clear 3.5 standard errors, not 2. */
export const isDetectable = ({ low, high }: Estimate, isFinal: boolean): boolean =>
  Math.abs(low + high) > (high - low) * (isFinal ? 1 : 3.5 / z);
