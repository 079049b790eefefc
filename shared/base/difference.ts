export interface ListDifference<Item> {
  gone: Item[];
  come: Item[];
}

/** The items that only one of two versions of a list has. An edit leaves most in place, and those cost next to nothing. */
export function differenceOf<Item>(before: readonly Item[], after: readonly Item[]): ListDifference<Item> {
  const [olds, news] = [new Set<Item>(), new Set<Item>()];
  let [oldEnd, newEnd] = [before.length, after.length];
  while (oldEnd > 0 && newEnd > 0 && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  for (let at = 0; at < oldEnd || at < newEnd; at++) {
    const old = at < oldEnd ? before[at] : undefined;
    const next = at < newEnd ? after[at] : undefined;
    if (old === next) continue;
    if (old !== undefined) olds.add(old);
    if (next !== undefined) news.add(next);
  }
  return { gone: [...olds].filter((item) => !news.has(item)), come: [...news].filter((item) => !olds.has(item)) };
}
