// Conditions.
import { own, type Json, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Condition, NodeOf, UnitSelector } from '../../rules/tree';
import type { Card } from '../../schema/tables/cards';
import type { Blueprint, CompiledCard, Test } from '../compiled';
import type { RuleFrame } from '../core/frame';
import { Flag, Mood } from '../core/hooks';
import { wasGivenBy } from '../core/statuses';
import { positionOf } from '../data';
import type { Fighter } from '../state';
import { compileCards, inPile, sumOverCards, type Cards } from './cards';
import { compileFilter } from './filters';
import { compileBy, idIn, type Compilers, type RuleScope } from './scope';
import { compileUnits, sumOver } from './units';
import { compileValue } from './values';

/** Undefined where only the battle can tell. */
export type Foresight = boolean | undefined;

/** What may be known before a battle: "that card", as its record or compiled as well, and who holds the rule. */
export interface Facts {
  record?: Card;
  card?: CompiledCard;
  /** That card is the very copy that holds the rule, if it is such a card at all. */
  isThisCard?: boolean;
  /** The holder's own, or null for none. */
  pool?: string | null;
  holder?: Pick<Blueprint, 'record' | 'classId' | 'rank'>;
}

export interface CompiledCondition {
  test: Test;
  known(facts: Facts): Foresight;
  /** It can hold only while one of the holder's values is in this range. With `isAll`, it then does. */
  range?: { slot: number; low: number; high: number; isAll: boolean };
}

export const both = (left: Foresight, right: Foresight): Foresight =>
  left === false || right === false ? false : left && right;
export const either = (left: Foresight, right: Foresight): Foresight =>
  left === true || right === true ? true : left === false ? right : undefined;

const unknown = (): Foresight => undefined;
export const checking = (test: Test): CompiledCondition => ({ test, known: unknown });
const always: CompiledCondition = { test: () => true, known: () => true };
const never: CompiledCondition = { test: () => false, known: () => false };
const settledAs = (isSo: boolean): CompiledCondition => (isSo ? always : never);

export function allOf(...checks: (CompiledCondition | undefined)[]): CompiledCondition {
  const [left = always, ...rest] = checks.filter((check) => check !== undefined && check.known({}) !== true);
  if (rest.length === 0) return left;
  const right = allOf(...rest);
  const [first, second, range] = [left.test, right.test, left.range ?? right.range];
  return {
    range: range && { ...range, isAll: false },
    test: (frame) => first(frame) && second(frame),
    known: (facts) => both(left.known(facts), right.known(facts)),
  };
}

function anyUnit(
  who: UnitSelector,
  scope: RuleScope,
  fits: (frame: RuleFrame, unit: Fighter) => boolean,
): CompiledCondition {
  const units = compileUnits(who, scope);
  const count = (frame: RuleFrame, unit: Fighter): number => Number(fits(frame, unit));
  return checking((frame) => sumOver(frame, units, count, false) > 0);
}

const byBlueprint = (
  who: UnitSelector,
  scope: RuleScope,
  fits: (unit: NonNullable<Facts['holder']>) => boolean,
): CompiledCondition => ({
  test: anyUnit(who, scope, (_, { blueprint }) => fits(blueprint)).test,
  known: ({ holder }) => (who.type === 'self' ? holder && fits(holder) : undefined),
});

const anyOfCards =
  (cards: Cards, fits: (frame: RuleFrame, owner: Fighter, key: number, card: CompiledCard) => boolean): Test =>
  (frame) =>
    sumOverCards(frame, cards, (_, { card }, owner, key) => Number(fits(frame, owner, key, card))) > 0;

const holdsWord = (value: Json | undefined, word: string): boolean =>
  Array.isArray(value) ? value.includes(word) : typeof value !== 'object' && String(value ?? '') === word;

const comparisons: Record<NodeOf<'condition', 'compare'>['is'], (left: number, right: number) => boolean> = {
  '>=': (left, right) => left >= right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '<': (left, right) => left < right,
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
};

/** When it is only asked about, it fails, and the battle notes the odds of that. */
function rollChance({ battle, self }: RuleFrame, chance: number): boolean {
  if (chance <= 0) return false;
  if (battle.mood !== Mood.real) {
    battle.odds *= 1 - Math.min(chance, 100) / 100;
    return false;
  }
  let roll = battle.dice === 'max' ? 100 : 1;
  if (battle.fixedDice) roll = battle.fixedDice.passes(chance) ? 1 : 100;
  else if (battle.dice === 'seeded') roll = self.chances.below(100) + 1;
  if (battle.emit) battle.lastChance = { roll, chance };
  return roll <= chance;
}

const eventKinds: Record<NodeOf<'condition', 'eventIs'>['kind'], Test> = {
  attack: ({ flags }) => (flags & Flag.attack) !== 0,
  area: ({ flags }) => (flags & Flag.area) !== 0,
  repeat: ({ battle }) => battle.isRepeat,
  free: ({ battle }) => battle.isFree,
};

const compilers: Compilers<Condition, CompiledCondition> = {
  compare(node, scope) {
    const [left, right] = [compileValue(node.left, scope), compileValue(node.right, scope)];
    const holds = comparisons[node.is];
    if (left.constant !== undefined && right.constant !== undefined)
      return settledAs(holds(left.constant, right.constant));
    const [first, second, { slot }, { constant }] = [left.run, right.run, left, right];
    const check = checking((frame) => holds(first(frame), constant ?? second(frame)));
    if (slot === undefined || constant === undefined || !Number.isInteger(constant) || node.is === '!=') return check;
    const [below, at, above] = [-1, 0, 1].map((step) => holds(constant + step, constant));
    const low = below ? -limits.battleNumber : at ? constant : constant + 1;
    const high = above ? limits.battleNumber : at ? constant : constant - 1;
    return { ...check, range: { slot, low, high, isAll: true } };
  },
  has({ who, status: id }, scope) {
    const status = scope.rules.status(idIn(scope, id));
    return status ? anyUnit(who, scope, (_, unit) => unit.has(status)) : never;
  },
  hasRelic({ who, relic }, scope) {
    const id = idIn(scope, relic);
    return anyUnit(who, scope, (_, { blueprint }) => blueprint.relics.includes(id));
  },
  cardIs({ card, filter }, scope) {
    const { test, known } = compileFilter(filter, scope);
    return { test: anyOfCards(compileCards(card, scope), test), known: card.type === 'thatCard' ? known : unknown };
  },
  cardIn({ card, pile }, scope) {
    const there = inPile({ filter: { type: 'any' }, pile }, scope);
    return checking(
      anyOfCards(compileCards(card, scope), (frame, owner, key) => {
        const keys = frame.battle.borrowInts();
        const isThere = there(frame, keys) === owner && keys.indexOf(key) >= 0;
        frame.battle.borrowed--;
        return isThere;
      }),
    );
  },
  anyCard: (node, scope) => checking(anyOfCards(inPile(node, scope), () => true)),
  killed(_, { notes }) {
    notes.isLate = true;
    return checking(({ kills }) => kills > 0);
  },
  fromHand: () => checking(({ battle }) => battle.isFromHand),
  eventIs: ({ kind }) => checking(eventKinds[kind]),
  columnIs({ key, of, word: written }, scope) {
    const word = idIn(scope, written);
    if (!of) return settledAs(holdsWord(own(scope.fields, key), word));
    const fits = (record: Card): boolean => holdsWord(own(record as JsonObject, key), word);
    return {
      test: anyOfCards(compileCards(of, scope), (_frame, _owner, _key, { source }) => fits(source)),
      known: ({ record }) => (of.type === 'thatCard' ? record && fits(record) : undefined),
    };
  },
  cameFrom(node, scope) {
    const { rules } = scope;
    const status = rules.status(idIn(scope, node.status));
    const giver = positionOf(rules.data.classes, idIn(scope, node.class));
    return status ? anyUnit(node.on, scope, (_, unit) => wasGivenBy(unit, status, giver)) : never;
  },
  intends: ({ who, to }, scope) => anyUnit(who, scope, (_, { move }) => move?.does.includes(to) === true),
  lastMove: ({ name }) => checking(({ self }) => self.lastMove?.name === name),
  isAmong: ({ who, of }, scope) => anyUnit(who, scope, compileUnits(of, scope).includes),
  isUnit(node, scope) {
    const id = idIn(scope, node.unit);
    return byBlueprint(node.who, scope, ({ record }) => record.id === id);
  },
  isClass(node, scope) {
    const id = idIn(scope, node.class);
    return byBlueprint(node.who, scope, ({ classId }) => classId === id);
  },
  isRank: (node, scope) => byBlueprint(node.who, scope, ({ rank }) => rank === node.rank),
  multipleOf(node, scope) {
    const [value, of] = [compileValue(node.value, scope), compileValue(node.of, scope)];
    return checking((frame) => value.run(frame) % of.run(frame) === 0);
  },
  chance({ percent }, scope) {
    const { run } = compileValue(percent, scope);
    scope.notes.isLate = true;
    return checking((frame) => rollChance(frame, run(frame)));
  },
  not({ of }, scope) {
    const { test, known } = compileCondition(of, scope);
    return {
      test: (frame) => !test(frame),
      known(facts) {
        const verdict = known(facts);
        return verdict === undefined ? undefined : !verdict;
      },
    };
  },
  and: ({ left, right }, scope) => allOf(compileCondition(left, scope), compileCondition(right, scope)),
  or(node, scope) {
    const [left, right] = [compileCondition(node.left, scope), compileCondition(node.right, scope)];
    return {
      test: (frame) => left.test(frame) || right.test(frame),
      known: (facts) => either(left.known(facts), right.known(facts)),
    };
  },
};

export function compileCondition(node: Condition, scope: RuleScope): CompiledCondition {
  const check = compileBy(compilers, node, scope);
  const verdict = check.known({});
  return verdict === undefined ? check : settledAs(verdict);
}
