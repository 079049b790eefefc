// Whether one card is at least as good as another in every way, and better in some.
import { runsOf } from '../../base/repeats';
import type { Text } from '../../base/text';
import { toDice, type Amount } from '../../rules/dice';
import { distributionOf, outcomeCount } from '../../rules/distribution';
import { advantages as words } from '../finding-messages';
import type { ProfileTrait, Profile } from './profile';

/** Beyond this, rolls are compared by their dice and bonuses alone. */
const mostOutcomes = 2000;
const tolerance = 1e-9;

interface Odds {
  min: number;
  /** `orMore[i]` is the chance of at least `min + i`. */
  orMore: number[];
}

const odds = new WeakMap<readonly Amount[], Odds | null>();

function workOutOdds(rolls: readonly Amount[]): Odds | null {
  if (outcomeCount(rolls) > mostOutcomes) return null;
  const { min, chances } = distributionOf(rolls);
  const orMore = [...chances];
  for (let at = orMore.length - 2; at >= 0; at--) orMore[at] = (orMore[at] ?? 0) + (orMore[at + 1] ?? 0);
  return { min, orMore };
}

function oddsOf(rolls: readonly Amount[]): Odds | null {
  let known = odds.get(rolls);
  if (known === undefined) odds.set(rolls, (known = workOutOdds(rolls)));
  return known;
}

function hasNoSmallerDice(a: Amount | undefined, b: Amount): boolean {
  const [mine, theirs] = [toDice(a ?? 0), toDice(b)];
  return mine.count >= theirs.count && mine.sides >= theirs.sides && mine.bonus >= theirs.bonus;
}

/** Whether `a` is at least as likely as `b` to reach every total. A higher mean is not enough. */
export function rollsAtLeast(a: readonly Amount[], b: readonly Amount[]): boolean {
  const [mine, theirs] = [oddsOf(a), oddsOf(b)];
  if (!mine || !theirs) return b.every((roll, index) => hasNoSmallerDice(a[index], roll));
  const lead = mine.min - theirs.min;
  if (lead < 0 || lead + mine.orMore.length < theirs.orMore.length) return false;
  for (let at = Math.ceil(lead); at < theirs.orMore.length; at++) {
    if ((mine.orMore[Math.ceil(at - lead)] ?? 0) < (theirs.orMore[at] ?? 0) - tolerance) return false;
  }
  return true;
}

/** Strength adds to each hit, so one large hit does not stand in for two small ones. */
const covers = (a: ProfileTrait | undefined, b: ProfileTrait): boolean =>
  a !== undefined &&
  a.rolls.length >= b.rolls.length &&
  b.extent.every((part, index) => (a.extent[index] ?? 0) >= part) &&
  rollsAtLeast(a.rolls, b.rolls);

/** For two cards of one shape. */
function isNoWorse(a: Profile, b: Profile): boolean {
  if (a.cost > b.cost || a.range[0] > b.range[0] || a.range[1] < b.range[1]) return false;
  for (const [key, feature] of b.features)
    if (feature.sign !== 'bad' && !covers(a.features.get(key), feature)) return false;
  for (const [key, feature] of a.features)
    if (feature.sign === 'bad' && !covers(b.features.get(key), feature)) return false;
  return true;
}

const printed = ({ rolls }: ProfileTrait): string =>
  runsOf(rolls, () => true)
    .map(({ item, times }) => (times > 1 ? `${item} ×${times}` : item))
    .join(' + ');

/** Each way in which `a`, which is no worse than `b`, is better. */
export function* advantagesOver(a: Profile, b: Profile): Generator<() => Text> {
  const [cost, otherCost] = [a.cost, b.cost];
  if (cost < otherCost) yield () => words.cheaper(cost, otherCost);
  if (a.range[1] - a.range[0] > b.range[1] - b.range[0]) yield () => words.reach(a.range, b.range);
  for (const [key, mine] of a.features) {
    const theirs = b.features.get(key);
    if (mine.sign !== 'good') continue;
    if (!theirs) yield () => words.adds(mine.name);
    else if (!rollsAtLeast(theirs.rolls, mine.rolls) || theirs.rolls.length < mine.rolls.length)
      yield () => words.more(mine.name, printed(mine), printed(theirs));
    else if (!covers(theirs, mine))
      yield () => ((mine.extent[0] ?? 0) > (theirs.extent[0] ?? 0) ? words.longer : words.wider)(mine.name);
  }
  for (const [key, theirs] of b.features) {
    const mine = a.features.get(key);
    if (theirs.sign === 'bad' && !covers(mine, theirs)) yield () => (mine ? words.less : words.without)(theirs.name);
  }
}

export const beats = (a: Profile, b: Profile): boolean => isNoWorse(a, b) && advantagesOver(a, b).next().done !== true;
