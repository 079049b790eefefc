/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

export function seedOfWord(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = scramble(hash + word.charCodeAt(index));
  return hash;
}

/** A seed of up to 53 bits and a salt, as the start of a stream. */
export const mixSeed = (seed: number, salt: number): number =>
  scramble(scramble(scramble(seed | 0) + Math.floor(seed / 2 ** 32)) ^ salt);

/** A counter run through `scramble`: any state is a good start, and it is copied as one number. */
export class Stream {
  constructor(public state = 0) {}

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return ((scramble(this.state) >>> 0) * count * 2 ** -32) | 0;
  }
}
