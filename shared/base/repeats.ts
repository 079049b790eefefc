import { sameJson } from './json/value';

/** Groups identical neighbours, where `canRepeat` allows: two equal hits are one hit, twice. */
export function runsOf<Item>(
  items: readonly Item[],
  canRepeat: (item: Item) => boolean,
): { item: Item; times: number }[] {
  const runs: { item: Item; times: number }[] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (last && canRepeat(item) && sameJson(last.item, item)) last.times++;
    else runs.push({ item, times: 1 });
  }
  return runs;
}
