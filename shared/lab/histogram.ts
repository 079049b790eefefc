// Every statistic is kept as counts of whole numbers. Counts add up the same in any order, and take no more room after a
// million battles than after a thousand.

export interface Bin {
  count: number;
  /** The lowest seed that gave this value, so that any bar of a chart can be opened as a battle. */
  seed: number;
}

export type Histogram = Map<number, Bin>;

export function record(histogram: Histogram, value: number, seed: number, count = 1): void {
  const bin = histogram.get(value);
  if (!bin) histogram.set(value, { count, seed });
  else {
    bin.count += count;
    if (seed < bin.seed) bin.seed = seed;
  }
}

export function mergeInto(histogram: Histogram, other: Histogram): Histogram {
  for (const [value, { count, seed }] of other) record(histogram, value, seed, count);
  return histogram;
}

export const combined = (histograms: readonly Histogram[]): Histogram => histograms.reduce(mergeInto, new Map());

/** Lowest value first, so that what is summed from them rounds the same every time. */
export const binsOf = (histogram: Histogram): (Bin & { value: number })[] =>
  [...histogram].map(([value, bin]) => ({ value, ...bin })).sort((a, b) => a.value - b.value);

export const sampleCountOf = (histogram: Histogram): number =>
  [...histogram.values()].reduce((sum, bin) => sum + bin.count, 0);

export function histogramIn(histograms: Map<string, Histogram>, id: string): Histogram {
  let histogram = histograms.get(id);
  if (!histogram) histograms.set(id, (histogram = new Map()));
  return histogram;
}

const mostBinsAtHand = 512;

/** Records values above 0 under one id. It keeps the bins of small ones at hand, which spares two look-ups each time. */
export class Recorder {
  private readonly bins: (Bin | undefined)[] = [undefined];

  constructor(
    private readonly histograms: Map<string, Histogram>,
    private readonly id: string,
  ) {}

  add(value: number, seed: number): void {
    if (value <= 0) return;
    const bin = value < this.bins.length ? this.bins[value] : undefined;
    if (bin === undefined) return this.lookUp(value, seed);
    bin.count++;
    if (seed < bin.seed) bin.seed = seed;
  }

  private lookUp(value: number, seed: number): void {
    const histogram = histogramIn(this.histograms, this.id);
    record(histogram, value, seed);
    if (value >= mostBinsAtHand) return;
    while (this.bins.length <= value) this.bins.push(undefined);
    this.bins[value] = histogram.get(value);
  }
}
