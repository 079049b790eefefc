import type { Summon, Unit } from '../schema/tables/units';
import type { Intent } from '../schema/types/intents';
import type { Blueprint, CompiledCard, Rulebook } from './compiled';
import { recordIn } from './data';
import { nameOfRecord } from './names';
import { classBitOf, mostBits } from './rulebook';
import type { SetupUnit } from './setup';

const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

function styleOfIntents(intents: readonly Intent[]): Blueprint['style'] {
  const attacks = intents.filter(({ kind }) => kind === 'Attack');
  const turns = Math.max(1, intents.length);
  return { power: sum(attacks, ({ value }) => value) / turns, hits: attacks.length / turns, distance: 1 };
}

function styleOfDeck(deck: readonly CompiledCard[], energy: number, draw: number): Blueprint['style'] {
  const attacks = deck.filter(({ isAttack }) => isAttack);
  // The share of the deck that one turn plays, were it to favour attacks.
  const share = Math.min(
    1,
    draw / Math.max(1, deck.length),
    energy /
      Math.max(
        1,
        sum(attacks, ({ cost }) => cost),
      ),
  );
  const damageAt = (distance: number): number =>
    sum(attacks, ({ minRange, maxRange, radius, damage }) =>
      distance >= minRange - radius && distance <= Math.max(maxRange, radius) ? damage + 1 : 0,
    );
  const distances = new Set([1, ...attacks.map(({ maxRange }) => Math.max(1, maxRange))]);
  const [distance = 1] = [...distances].sort((a, b) => damageAt(b) - damageAt(a) || b - a);
  return {
    power: share * sum(attacks, ({ damage }) => damage),
    hits: share * sum(attacks, ({ hits }) => hits),
    distance,
  };
}

export function blueprintOf(
  rules: Rulebook,
  record: Unit | Summon,
  given: Partial<SetupUnit>,
  isLane: boolean,
): Blueprint {
  const unit = 'side' in record ? record : undefined;
  const side = given.side ?? unit?.side ?? 'hero';
  const isHero = side === 'hero' && unit !== undefined;
  const followsIntents = isLane && side === 'enemy';
  const classId = given.class === undefined ? unit?.class : (given.class ?? undefined);
  const energy = given.energy ?? record.energy;
  const cards = followsIntents ? [] : (given.deck ?? record.deck).map((id) => rules.card(id));
  const intents = followsIntents ? (given.intents ?? unit?.intents ?? []) : [];
  const ultimate = isHero && classId !== undefined ? rules.ultimateOf(classId) : undefined;
  return {
    record: { kind: unit ? 'units' : 'summons', id: record.id },
    name: nameOfRecord(record),
    side,
    isHero,
    classId,
    classBit: classBitOf(rules, classId),
    maxHp: given.maxHp ?? Math.max(record.hp, given.hp ?? 0),
    speed: given.speed ?? record.speed,
    energy,
    move: given.move ?? record.move,
    deck: cards.map((card, key) => ({ key, card })),
    intents,
    relics: (given.relics ?? []).flatMap((id) => recordIn(rules.data.relics, id) ?? []),
    ultimate: ultimate && { key: cards.length, card: ultimate },
    combos:
      classId === undefined
        ? []
        : rules.combos.filter(({ source }) => source.exploitClass === classId).slice(0, mostBits),
    style: followsIntents
      ? styleOfIntents(intents)
      : styleOfDeck(cards, energy, isHero ? rules.heroDraw : rules.otherDraw),
  };
}
