// The numbers in hand-written text, each with what the words beside it say that it is.
import { printAmount } from '../../rules/dice';

export type Topic = 'damage' | 'shield' | 'hp' | 'turns' | 'cards' | 'radius' | `status:${string}`;

export interface TextClaim {
  /** As written, and where. */
  source: string;
  at: number;
  /** `6`, `1d6+2`, `3-8` or `50%`. */
  figure: string;
  /** Empty if no known word stands beside it. Both neighbours count, since Korean puts the word on either side. */
  topics: Topic[];
}

const figures =
  /(?<![\d.]|[a-wyz])(?:\d*d\d+(?:\s?[+-]\s?\d+)?|\d+\s?[-–~]\s?\d+(?![\dd])|\d+(?:,\d{3})*(?:\.\d+)?%?)/gi;

const following: [Topic, RegExp][] = [
  ['damage', /^\s?(?:(?:area|bonus|extra|more) )?(?:damage|dmg)\b|^의?\s?(?:피해|데미지|대미지)/],
  ['shield', /^\s?(?:shield|block|armou?r)\b|^의?\s?(?:방어도|보호막)/],
  ['hp', /^\s?(?:hp|health)\b|^의?\s?체력/],
  ['turns', /^[\s-]?(?:turns?\b|턴)/],
  ['cards', /^\s?(?:cards?\b|장)/],
  ['radius', /^[\s-]tile radius/],
];
const preceding: [Topic, RegExp][] = [
  ['damage', /(?:\bdeals?|(?:피해|데미지|대미지)를?)\s?\+?$/],
  ['shield', /(?:방어도|보호막)[을를]?\s?\+?$/],
  ['hp', /(?:\bheals?|hp를?|체력을?)\s?\+?$/],
  ['turns', /\bturn $/],
  ['cards', /\bdraws? $/],
  ['radius', /(?:radius(?: of)?|반경)\s?$/],
];
/** After these a number is no amount of what came before it. */
const otherUnits = /^(?:[x×]|\s?(?:times|hits|번|회|배))/;
const context = 24;

function figureOf(source: string): string {
  const tight = source.toLowerCase().replace(/[\s,]/g, '');
  return tight.includes('d') ? printAmount(tight) : tight.replace(/[–~]/, '-');
}

/** `statuses` has each status's id by its names, in lower case. */
export function claimsIn(prose: string, statuses: ReadonlyMap<string, string> = new Map()): TextClaim[] {
  return [...prose.matchAll(figures)].map(({ 0: source, index: at }) => {
    const before = prose.slice(Math.max(0, at - context), at).toLowerCase();
    const after = prose.slice(at + source.length, at + source.length + context).toLowerCase();
    const topics: Topic[] = [];
    for (const [topic, words] of following) if (words.test(after)) topics.push(topic);
    const isDuration = topics.includes('turns');
    for (const [topic, words] of isDuration ? [] : preceding) if (words.test(before)) topics.push(topic);
    const [next, last] = [after.trimStart(), before.replace(/[을를]?\s?\+?$/, '')];
    for (const [name, id] of isDuration ? [] : statuses) {
      if (next.startsWith(name) || last.endsWith(name)) topics.push(`status:${id}`);
    }
    return {
      source,
      at,
      figure: figureOf(source),
      topics: otherUnits.test(after) || source.endsWith('%') ? [] : topics,
    };
  });
}
