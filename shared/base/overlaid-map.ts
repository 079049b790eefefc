/** Copying a map of 10,000 files takes milliseconds, and an edit of one value needs two such maps. */
const largestCopied = 500;

/** Another map with some of its values replaced. */
class OverlaidMap<Value> implements ReadonlyMap<string, Value> {
  constructor(
    readonly base: ReadonlyMap<string, Value>,
    readonly replaced: ReadonlyMap<string, Value>,
  ) {}

  get size(): number {
    return this.base.size;
  }
  has(key: string): boolean {
    return this.base.has(key);
  }
  get(key: string): Value | undefined {
    return this.replaced.get(key) ?? this.base.get(key);
  }
  keys(): MapIterator<string> {
    return this.base.keys();
  }
  values(): MapIterator<Value> {
    const values: Value[] = [];
    this.forEach((value) => values.push(value));
    return values.values();
  }
  *entries(): MapIterator<[string, Value]> {
    for (const [key, value] of this.base) yield [key, this.replaced.get(key) ?? value];
  }
  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }
  forEach(visit: (value: Value, key: string, map: ReadonlyMap<string, Value>) => void): void {
    this.base.forEach((value, key) => visit(this.replaced.get(key) ?? value, key, this));
  }
}

function copyWith<Value>(map: ReadonlyMap<string, Value>, values: ReadonlyMap<string, Value>): Map<string, Value> {
  const copy = new Map(map);
  for (const [key, value] of values) copy.set(key, value);
  return copy;
}

const isOverlaid = <Value>(map: ReadonlyMap<string, Value>): map is OverlaidMap<Value> => map instanceof OverlaidMap;

/** `map` with new values for keys that it has. It is left as it is. */
export function withReplaced<Value extends object>(
  map: ReadonlyMap<string, Value>,
  values: ReadonlyMap<string, Value>,
): ReadonlyMap<string, Value> {
  const [base, replaced] = isOverlaid(map) ? [map.base, copyWith(map.replaced, values)] : [map, values];
  const isWorthIt = base.size > largestCopied && replaced.size <= largestCopied;
  return isWorthIt ? new OverlaidMap(base, replaced) : copyWith(base, replaced);
}
