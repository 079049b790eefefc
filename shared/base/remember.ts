// Records and tables stay the same objects until they are edited, so a result can be kept with what it came from.
import { joined } from './lists';
import { pauseIfDue } from './steps';

type Inputs = readonly unknown[];

function standsAt(part: Inputs, whole: Inputs, start: number): boolean {
  for (let at = 0; at < part.length; at++) if (part[at] !== whole[start + at]) return false;
  return true;
}

const isSame = (a: Inputs, b: Inputs): boolean => a.length === b.length && standsAt(a, b, 0);

/** A store of one result for each key, which is worked out again when one of its `inputs` is another object. */
export function remembering<Result>(): (key: object, inputs: Inputs, compute: () => Result) => Result {
  const known = new WeakMap<object, { inputs: Inputs; result: Result }>();
  return (key, inputs, compute) => {
    const last = known.get(key);
    if (last && isSame(last.inputs, inputs)) return last.result;
    const result = compute();
    known.set(key, { inputs, result });
    return result;
  };
}

const longestRun = 32;

/**
 * A `flatMap` for long lists. It keeps the results of short runs of neighbours, so that after an edit only one run is
 * mapped again. An item should be in only one of the lists that a store is given. `isDistinct` drops the repeats
 * within a run, for a caller that wants a set.
 */
export function rememberingRuns<Item extends object, Result>(): (
  items: readonly Item[],
  inputs: Inputs,
  each: (item: Item) => Result | readonly Result[],
  isDistinct?: boolean,
) => readonly Result[] {
  const lists = remembering<Result[]>();
  const runs = new WeakMap<Item, { items: Item[]; inputs: Inputs; results: Result[] }>();
  return (items, inputs, each, isDistinct) =>
    lists(items, inputs, () => {
      const parts: Result[][] = [];
      for (let start = 0, first = items[0]; first; first = items[start]) {
        let run = runs.get(first);
        if (!run || !isSame(run.inputs, inputs) || !standsAt(run.items, items, start)) {
          const next = items.slice(start, start + longestRun);
          const end = next.findIndex((item) => item !== first && runs.has(item));
          if (end > 0) next.length = end;
          const results = next.flatMap(each);
          runs.set(first, (run = { items: next, inputs, results: isDistinct ? [...new Set(results)] : results }));
          pauseIfDue();
        }
        if (run.results.length > 0) parts.push(run.results);
        start += run.items.length;
      }
      return joined(parts);
    });
}
