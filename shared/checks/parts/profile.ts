// A card as a list of what it gives and what it takes, in a form in which two cards can be compared.
import { remembering, rememberingRuns } from '../../base/remember';
import type { Text } from '../../base/text';
import { fromDice, toDice, type Amount } from '../../rules/dice';
import { meanOf } from '../../rules/distribution';
import { isHelpful, isHit, movesUnits, type AnyEffect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { cardColumns, type Card } from '../../schema/tables/cards';
import { isUpgrade } from '../../workspace/bases';
import { nameOfId, type Workspace } from '../../workspace/workspace';
import { featureNames } from '../finding-messages';
import { isSimpleCard, landingsOf, statusNamedBy, type Landed } from './landings';
import { hasValidFields, rulesOf, type CardEntry, type Pool } from './scope';
import { statusRoleOf, type StatusRole } from './status-roles';

/** `mixed` may be good or bad, as a push is. `minor` is good, but not enough to make a card the better one. */
export type Sign = 'good' | 'minor' | 'bad' | 'mixed';

export interface ProfileTrait {
  sign: Sign;
  name: Text;
  /** Their sum is how much of it there is. */
  rolls: Amount[];
  /** Turns and radius. */
  extent: number[];
}

export interface Profile {
  entry: CardEntry;
  cost: number;
  range: readonly [number, number];
  features: ReadonlyMap<string, ProfileTrait>;
  /** Only cards of one shape can be compared. */
  shape: string;
  /** Equal for cards that play alike. */
  signature: string;
  /** No card has a lower score than one that it beats. */
  score: number;
}

function signOf(workspace: Workspace, { effect, whom }: Landed): Sign {
  const { type, status }: AnyEffect = effect;
  const role = statusRoleOf(workspace, status);
  if (whom === 'nobody' || role?.isMixed || actionWords[type].does === 'mixed') return 'mixed';
  const helps = status === undefined ? isHelpful(type) : role?.helpful === true;
  return helps === (whom === 'opponent') ? 'bad' : 'good';
}

/** On the caster, these make a difference to a hit that follows them. */
const changingHits = ['block', 'moreDamage', 'damageFactor'];

function featuresOf(workspace: Workspace, card: Card): Map<string, ProfileTrait> {
  const features = new Map<string, ProfileTrait>();
  const add = (key: string, sign: Sign, name: Text, roll: Amount = 1, extent: number[] = []): void => {
    const same = features.get(key);
    if (!same) features.set(key, { sign, name, rolls: [roll], extent });
    else if (same.extent.join() === extent.join()) same.rolls.push(roll);
    else add(`${key}+`, sign, name, roll, extent);
  };
  const [boosts, moves] = [new Map<string, StatusRole>(), new Set<string>()];
  for (const landed of landingsOf(workspace, card)) {
    const { whom, landing } = landed;
    const effect: AnyEffect = landed.effect;
    const { type, status, stacks = 1, turns = 1, summon, scale, combos = [], comboOnly, lowHp } = effect;
    const sign = signOf(workspace, landed);
    // Order counts where an area follows a movement. A conditional effect is compared only with its like.
    const conditions = [landing.radius > 0 && [...moves], scale?.multiply && scale, comboOnly && combos, lowHp];
    const subject = [status ?? type, summon, effect.text, whom, landing.on, landing.aroundCaster];
    const key = JSON.stringify([
      subject,
      conditions.map((part) => (Array.isArray(part) && part.length === 0 ? 0 : part || 0)),
    ]);
    const name = status
      ? nameOfId(workspace, 'statuses', status)
      : summon
        ? nameOfId(workspace, 'summons', summon)
        : actionWords[type].name;
    // 0 stacks or turns is an error of its own, so the card is compared as it will be once that is mended.
    const measure = statusRoleOf(workspace, status)?.measure ?? 'none';
    const given = statusRoleOf(workspace, statusNamedBy(workspace, landed.effect));
    const stacked = measure === 'none' ? 1 : stacks || 1;
    const roll = effect.amount === undefined ? (effect.multiplier ?? stacked) : fromDice(toDice(effect.amount));
    add(key, sign, name, roll, [
      measure === 'turns' || (given && given.decay !== 'turns') ? 1 : turns || 1,
      landing.radius,
    ]);

    const addBonus = (suffix: string, bonusName: Text, bonus: number): void => {
      const isGood = bonus > 0 === (sign === 'good');
      if (bonus !== 0) add(`${key}/${suffix}/${bonus > 0}`, isGood ? 'good' : 'bad', bonusName, Math.abs(bonus));
    };
    if (scale && !scale.multiply) addBonus(`scale ${scale.element}`, featureNames.scale, scale.perStack);
    for (const { tag, bonus } of combos)
      addBonus(`combo ${tag}`, featureNames.combo(nameOfId(workspace, 'tags', tag)), bonus);
    for (const { id, absorbs, helpful } of isHit(type) ? boosts.values() : []) {
      if (!absorbs || type === 'SHIELD_STRIKE') add(`${key}/after ${id}`, helpful ? 'good' : 'bad', featureNames.order);
    }
    if (given && (whom === 'opponent' ? ['exposure'] : changingHits).includes(given.playsAs))
      boosts.set(given.id, whom === 'opponent' ? { ...given, helpful: !given.helpful } : given);
    if (movesUnits(type)) moves.add(type);
  }
  const { element, elementCount, elementCost, requires } = card;
  for (const tag of new Set(card.tags)) add(`tag ${tag}`, 'minor', cardColumns.tags.name);
  if (element !== undefined && elementCount > 0)
    add(`gains ${element}`, 'minor', cardColumns.element.name, elementCount);
  if (element !== undefined && elementCost > 0)
    add(`spends ${element}`, 'bad', cardColumns.elementCost.name, elementCost);
  if (requires !== undefined) add(`requires ${requires}`, 'bad', featureNames.requirement);
  if (card.consumes) add('consumes', 'bad', cardColumns.consumes.name);
  if (card.exhaust) add('exhaust', 'bad', cardColumns.exhaust.name);
  return features;
}

const weights: Record<Sign, number> = { good: 1, minor: 0.01, bad: -1, mixed: 0 };

function buildProfile(workspace: Workspace, entry: CardEntry): Profile {
  const { cost, target, cardType } = entry.value;
  const range = ['enemy', 'ally', 'area', 'tile'].includes(target) ? entry.value.range : ([0, 0] as const);
  const features = featuresOf(workspace, entry.value);
  const listed = [...features].sort(([a], [b]) => (a < b ? -1 : 1));
  const gist = (items: typeof listed) =>
    items.map(([key, { rolls, extent }]) => [key, rolls.map(String).sort(), extent]);
  let score = range[1] - range[0] - 5 * cost;
  for (const { sign, rolls, extent } of features.values()) {
    const spread = extent.reduce((sum, part) => sum + Math.log1p(part), 0);
    score += weights[sign] * rolls.reduce<number>((sum, roll) => sum + meanOf(roll) + 0.01, spread);
  }
  const shape = JSON.stringify([target, cardType, gist(listed.filter(([, { sign }]) => sign === 'mixed'))]);
  return {
    entry,
    cost,
    range,
    features,
    shape,
    score,
    signature: JSON.stringify([target, cardType, cost, range, gist(listed)]),
  };
}

const profiles = remembering<Profile | undefined>();
const lists = rememberingRuns<CardEntry, Profile>();

/** Ultimates and upgrades are not chosen from a pool, and a card with no effects yet is reported as unfinished. */
function isComparable(workspace: Workspace, card: CardEntry): boolean {
  const { rarity, effects, range } = card.value;
  return (
    rarity !== 'ultimate' &&
    !isUpgrade(card) &&
    effects.length > 0 &&
    isSimpleCard(workspace, card.value) &&
    range[0] <= range[1] &&
    hasValidFields(workspace, card)
  );
}

export function profilesOf(workspace: Workspace, { cards }: Pool): readonly Profile[] {
  const inputs = [rulesOf(workspace)];
  return lists(
    cards,
    inputs,
    (card) =>
      profiles(card, inputs, () => (isComparable(workspace, card) ? buildProfile(workspace, card) : undefined)) ?? [],
  );
}
