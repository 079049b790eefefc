// A card with the numbers that it would have if it were played now, found by playing it on a copy of the battle.
import {
  asString,
  sameJson,
  valueAt,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../base/json/value';
import { fromDice, toDice } from '../../rules/dice';
import { nodesIn } from '../../rules/walk';
import type { Card } from '../../schema/tables/cards';
import { actorOf } from '../act';
import { castCard } from '../core/play';
import type { ArithmeticTerm, BattleEvent } from '../events';
import { aimAtTile, aimAtUnit, needsUnit } from '../legal';
import { copyBattle } from '../start';
import type { Battle, Fighter } from '../state';

type Counts = 'damage' | 'shield';

interface Landed {
  counts: Counts;
  /** The action's own amount, before anything changes it. */
  base: ArithmeticTerm;
  amount: number;
}

export interface CardNow {
  /** Each plain amount of its effects that would come out otherwise. */
  amounts: { path: JsonPath; amount: number | string; isBetter: boolean }[];
  /** What its formulas and bonuses come to, which no number in its text says. */
  worked: Record<Counts, number[]>;
}

const countsOf: Partial<Record<string, Counts>> = { DAMAGE: 'damage', AREA_DAMAGE: 'damage', SHIELD: 'shield' };

function landedIn({ rules }: Battle, event: BattleEvent, victim: string): Landed[] {
  const base = 'terms' in event && !event.trigger ? event.terms?.[0] : undefined;
  if (base && event.type === 'damage' && event.cause === 'card' && event.unit === victim)
    return [{ counts: 'damage', base, amount: event.amount }];
  return base && event.type === 'statusGained' && event.status === rules.shield?.id
    ? [{ counts: 'shield', base, amount: event.stacks }]
    : [];
}

function playedOn(battle: Battle, key: number, { index, id }: Fighter, dice: 'min' | 'max'): Landed[] {
  const copy = copyBattle(battle);
  const [caster, victim] = [copy.active, copy.units[index]];
  const landed: Landed[] = [];
  if (!caster || !victim) return landed;
  const card = caster.card(key);
  let plays = 0;
  copy.dice = dice;
  copy.chooser = () => 0;
  copy.emit = (event) => {
    // Any later play is of another card, or a repeat.
    if (event.type === 'cardPlayed') plays++;
    else if (plays === 1) landed.push(...landedIn(copy, copy.cause ? { ...event, trigger: copy.cause } : event, id));
  };
  aimAtTile(copy, caster, card, victim.x, victim.y);
  if (needsUnit(card) || card.target === 'area') aimAtUnit(copy, card.target === 'ally' ? caster : victim);
  castCard(copy, caster, caster.hand.indexOf(key));
  return landed;
}

const isOf = ({ base }: Landed, amount: Json | undefined): boolean =>
  base.kind === 'roll' ? base.dice === amount : base.kind === 'flat' && base.add === amount;

const gainOf = ({ base, amount }: Landed): number => amount - ('add' in base ? base.add : 0);

function numbersAgainst(battle: Battle, key: number, card: Card, victim: Fighter): CardNow & { total: number } {
  // Only what both ends of the dice and of every chance agree on is certain.
  const [least, most] = [playedOn(battle, key, victim, 'min'), playedOn(battle, key, victim, 'max')];
  const plain = nodesIn('action', card.effects).flatMap(({ node, path }) => {
    const counts = countsOf[asString(node.type)];
    const { amount, scale, combos, lowHp } = node;
    const isPlain = !scale && !lowHp && sameJson(combos ?? [], []);
    return counts && isPlain && (typeof amount === 'number' || typeof amount === 'string')
      ? [{ counts, amount, path: [...path, 'amount'] }]
      : [];
  });
  const amounts = plain.flatMap(({ counts, amount, path }) => {
    const [low, high] = [least, most].map((all) => all.find((each) => each.counts === counts && isOf(each, amount)));
    const gain = low && high && gainOf(low) === gainOf(high) ? gainOf(low) : 0;
    const dice = toDice(amount);
    return gain === 0 ? [] : [{ path, amount: fromDice({ ...dice, bonus: dice.bonus + gain }), isBetter: gain > 0 }];
  });
  const worked = (counts: Counts): number[] => {
    const [low = [], high] = [least, most].map((all) => all.filter((each) => each.counts === counts));
    const isSaid = (landed: Landed) => plain.some((each) => each.counts === counts && isOf(landed, each.amount));
    const figures = low.map(({ amount }) => amount);
    const isCertain = sameJson(
      figures,
      high?.map(({ amount }) => amount),
    );
    return isCertain && !low.every(isSaid) ? figures : [];
  };
  const hits = least.filter(({ counts }) => counts === 'damage');
  return {
    amounts,
    worked: { damage: worked('damage'), shield: worked('shield') },
    total: hits[0]?.amount ?? Infinity,
  };
}

/** With more opponents than this, those that are left over are not tried. */
const mostTried = 6;

/** For a card in the active unit's hand. Without a target, it is against the opponent that would take the least. */
export function cardNow(battle: Battle, key: number, target?: string): CardNow | undefined {
  const caster = actorOf(battle);
  const card = caster && caster.hand.indexOf(key) >= 0 ? caster.card(key) : undefined;
  if (!caster || !card || card.flaw || card.walks >= 0 || card.summons.length > 0) return undefined;
  const opponents = battle.units.filter(({ alive, side }) => alive && side !== caster.side);
  const aimed = opponents.filter(({ id }) => id === target);
  return (aimed.length > 0 ? aimed : opponents)
    .slice(0, card.isAttack ? mostTried : 1)
    .map((victim) => numbersAgainst(battle, key, card.source, victim))
    .reduce<ReturnType<typeof numbersAgainst> | undefined>((a, b) => (a && a.total <= b.total ? a : b), undefined);
}

/** The card with those amounts, and its columns too where an amount comes from one, since its own text may show them. */
export function withNumbersNow(card: Card, fields: JsonObject, { amounts }: CardNow): [Card, JsonObject] {
  const effects = amounts.reduce<Json | undefined>(
    (all, { path, amount }) => withValueAt(all, path, amount),
    card.effects,
  );
  const columns = amounts.flatMap(({ path, amount }) => {
    const key = valueAt(fields.effects, [...path, 'key']);
    return typeof key === 'string' ? [[key, amount] as const] : [];
  });
  // A number or dice stand where such stood.
  return [
    { ...card, effects: effects as Card['effects'] },
    { ...fields, ...Object.fromEntries(columns) },
  ];
}
