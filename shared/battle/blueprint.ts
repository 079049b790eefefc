import { goesToGame } from '../schema/tables/cards';
import { anyClass } from '../schema/tables/rules';
import type { Summon, Unit } from '../schema/tables/units';
import { compileIntents, compilePattern } from './compile/pattern';
import { heldScope, holdingOf, mechanicHoldings, relicOf } from './compile/records';
import { AbilityGroup, interned, newPart } from './compile/scope';
import type {
  Blueprint,
  CompiledCard,
  CompiledCounter,
  Holding,
  KnownCombo,
  MovePattern,
  Rulebook,
  StartingStatus,
} from './compiled';
import { freshCopy } from './core/copies';
import { positionOf, recordIn } from './data';
import { nameOfRecord } from './names';
import type { SetupUnit } from './setup';

const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

function styleOfMoves({ moves }: MovePattern): Blueprint['style'] {
  const hits = moves.flatMap(({ traits }) => traits.flatMap(({ hit }) => hit ?? []));
  const turns = Math.max(1, moves.length);
  return { power: sum(hits, (hit) => hit) / turns, hits: hits.length / turns, distance: 1 };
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

/** What a scenario calls `gauge`: the first of its counters that has a most. */
export const gaugeOf = ({ counters }: Blueprint): CompiledCounter | undefined => counters[0];

/** The ultimate of its class, for a screen to name. */
export const ultimateOf = (
  rules: Rulebook,
  { pool, isHero }: Pick<Blueprint, 'pool' | 'isHero'>,
): string | undefined =>
  isHero && rules.preset === 'designed'
    ? rules.once(`ultimates/${pool}`, () => {
        const cards = rules.library.cards.filter((card) => card.rarity === 'ultimate' && card.pool === pool);
        return (cards.find(goesToGame) ?? cards[0])?.id;
      })
    : undefined;

export function startingStatuses(rules: Rulebook, listed: SetupUnit['statuses'] = []): StartingStatus[] {
  return listed.flatMap(({ status: id, stacks, turns, by }) => {
    const status = rules.status(id);
    return status ? { status, stacks, turns, by: positionOf(rules.data.classes, by ?? '') } : [];
  });
}

/** Its abilities, and the moves or intents that it would follow. They share what the unit keeps. */
function conductOf(rules: Rulebook, record: Unit | Summon, kind: 'units' | 'summons', intents: SetupUnit['intents']) {
  const key = `${kind}/${record.id}`;
  const newScope = () => heldScope(rules, { kind, id: record.id }, record, key, AbilityGroup.unit, 0);
  const own = rules.once(key, () => {
    const scope = newScope();
    const moves = 'moves' in record && record.moves.length > 0 ? compilePattern(record.moves, scope) : undefined;
    return { holding: holdingOf(record.abilities, scope), moves };
  });
  const cycle = () => {
    const scope = newScope();
    return { pattern: compileIntents(intents ?? ('intents' in record ? record.intents : []), scope), part: scope.part };
  };
  return { ...own, cycle: () => (intents ? cycle() : rules.once(`${key}/intents`, cycle)) };
}

function combosOf(rules: Rulebook, classId: string | undefined): KnownCombo[] {
  const { classCombos, classes, battleMechanics } = rules.data;
  const arePlayed = battleMechanics.some(
    (each) => each.for === 'classCombos' && (rules.preset === 'designed' || !each.designedOnly),
  );
  return (arePlayed && classId !== undefined ? classCombos : []).flatMap((source) => {
    const status = source.exploitClass === classId && rules.status(source.status);
    const setup = source.setupClass === anyClass ? undefined : positionOf(classes, source.setupClass);
    return status ? { source, status, setup } : [];
  });
}

export function blueprintOf(
  rules: Rulebook,
  record: Unit | Summon,
  given: Partial<SetupUnit>,
  isLane: boolean,
  isNewcomer = false,
): Blueprint {
  const { data } = rules;
  const unit = 'side' in record ? record : undefined;
  const side = interned(given.side ?? unit?.side ?? 'hero');
  const isHero = side === 'hero' && unit !== undefined && !isNewcomer;
  const classId = given.class === undefined ? unit?.class : (given.class ?? undefined);
  const holder = {
    record: { kind: unit ? 'units' : 'summons', id: record.id } as const,
    classId,
    rank: unit?.rank ?? 'normal',
  };
  const energy = given.energy ?? record.energy;
  const listed = given.deck ?? record.deck;

  const { holding, moves, cycle } = conductOf(rules, record, holder.record.kind, given.intents);
  const isMonster = isLane && side === 'enemy';
  const intents = isMonster && (given.intents ?? !moves) ? cycle() : undefined;
  const pattern = intents?.pattern ?? (isMonster || (!isHero && listed.length === 0) ? moves : undefined);
  const cards = pattern ? [] : listed.map((id) => rules.card(id));

  const relics = (given.relics ?? []).flatMap((id) => recordIn(data.relics, id) ?? []);
  const potions = (given.potions ?? []).flatMap((id) => rules.potion(id) ?? []);
  const holdings: Holding[] = [
    holding,
    ...relics.map((relic, position) => relicOf(rules, relic, position)),
    ...potions.map(({ heldAt: slot, part }) => ({ slot, part })),
    ...mechanicHoldings(rules).filter(
      ({ holders, check }) =>
        (holders === 'everyone' || (holders === 'heroes' ? isHero : side === 'enemy')) &&
        check?.known({ holder }) !== false,
    ),
  ];
  const parts = [...holdings, ...cards, ...(intents ? [intents] : [])].map(({ part }) => part);
  const pool = recordIn(data.classes, classId ?? '')?.pool;
  const maxHp = given.maxHp ?? Math.max(record.hp, given.hp ?? 0);
  return {
    record: holder.record,
    name: nameOfRecord(record),
    side,
    isHero,
    rank: holder.rank,
    classId,
    classIndex: positionOf(data.classes, classId ?? ''),
    pool,
    maxHp,
    hpSpread: (given.maxHp ?? given.hp) === undefined ? Math.max(0, (unit?.hpUpTo ?? 0) - maxHp) : 0,
    speed: given.speed ?? record.speed,
    energy,
    move: given.move ?? record.move,
    deck: cards.map((card) => freshCopy(rules, card)),
    pattern,
    relics: relics.map(({ id }) => id),
    potions: potions.map(({ id }) => id),
    holds: holdings.flatMap(({ slot, part }) => (part.abilities.length > 0 ? slot : [])),
    counters: holdings.flatMap(({ counter }) => counter ?? []),
    part: { ...newPart(), pool, needs: [() => parts] },
    combos: combosOf(rules, classId),
    style: pattern ? styleOfMoves(pattern) : styleOfDeck(cards, energy, isHero ? rules.heroDraw : rules.otherDraw),
  };
}
