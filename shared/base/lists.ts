/** Where the first item stands that is not `isBelow`. */
export function placeIn<Item>(sorted: readonly Item[], isBelow: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = sorted[middle];
    if (item !== undefined && isBelow(item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How far ahead it looks for the place where two lists agree again. */
const reach = 64;

/** What each list has that the other lacks. It is quick where they are mostly the same objects in the same order. */
export function differences<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  const [gone, come] = [new Set<Item>(), [] as Item[]];
  let at = 0;
  for (const item of after) {
    let ahead = 0;
    while (ahead < reach && before[at + ahead] !== item) ahead++;
    if (ahead === reach) come.push(item);
    else {
      for (; ahead > 0; ahead--) gone.add(before[at++] ?? item);
      at++;
    }
  }
  for (const item of before.slice(at)) gone.add(item);
  const trulyNew = come.filter((item) => !gone.delete(item));
  return { gone: [...gone], come: trulyNew };
}

/** As `flat()`, which is many times slower. */
export const joined = <Item>(lists: readonly (readonly Item[])[]): Item[] =>
  lists.length <= 10_000 ? ([] as Item[]).concat(...lists) : lists.flat();
