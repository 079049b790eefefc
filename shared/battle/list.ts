/** An array that keeps its storage when it shrinks, so that a battle in full swing allocates nothing. */
export class List<Item> {
  size = 0;
  private readonly items: Item[] = [];

  /** `index` must be below `size`. */
  at(index: number): Item {
    return this.items[index] as Item;
  }

  push(item: Item): void {
    this.items[this.size++] = item;
  }

  insert(index: number, item: Item): void {
    for (let at = this.size++; at > index; at--) this.items[at] = this.at(at - 1);
    this.items[index] = item;
  }

  /** Keeps the order of the rest. */
  remove(index: number): Item {
    const item = this.at(index);
    this.size--;
    for (let at = index; at < this.size; at++) this.items[at] = this.at(at + 1);
    return item;
  }

  /** The last item fills the gap. */
  pluck(index: number): Item {
    const item = this.at(index);
    this.items[index] = this.at(--this.size);
    return item;
  }

  includes(item: Item): boolean {
    for (let index = 0; index < this.size; index++) if (this.items[index] === item) return true;
    return false;
  }

  copyFrom(other: List<Item>): void {
    this.size = 0;
    for (let index = 0; index < other.size; index++) this.push(other.at(index));
  }

  toArray(): Item[] {
    return this.items.slice(0, this.size);
  }
}

/** The same for small whole numbers. It is a class of its own so that the JIT sees one kind of array in it. */
export class Ints {
  size = 0;
  private readonly items: number[] = [0];

  at(index: number): number {
    return this.items[index] as number;
  }

  push(item: number): void {
    this.items[this.size++] = item;
  }

  insert(index: number, item: number): void {
    for (let at = this.size++; at > index; at--) this.items[at] = this.at(at - 1);
    this.items[index] = item;
  }

  remove(index: number): number {
    const { items } = this;
    const item = items[index] as number;
    const size = --this.size;
    // From 0, so that the processor need not guess where a random index lies. The shift gives 1 from `index` on.
    for (let at = 0; at < size; at++) items[at] = items[at + ((index - at - 1) >>> 31)] as number;
    return item;
  }

  pluck(index: number): number {
    const item = this.at(index);
    this.items[index] = this.at(--this.size);
    return item;
  }

  swap(first: number, second: number): void {
    const item = this.at(first);
    this.items[first] = this.at(second);
    this.items[second] = item;
  }

  indexOf(item: number): number {
    for (let index = 0; index < this.size; index++) if (this.items[index] === item) return index;
    return -1;
  }

  copyFrom(other: Ints): void {
    const { items } = this;
    const { items: from, size } = other;
    for (let index = 0; index < size; index++) items[index] = from[index] as number;
    this.size = size;
  }

  toArray(): number[] {
    return this.items.slice(0, this.size);
  }
}
