// Formulas.
import { own, type JsonObject } from '../../base/json/value';
import { allElements } from '../../rules/words/slots';
import type { Formula, NodeOf } from '../../rules/tree';
import type { CompiledCounter, Reckoning } from '../compiled';
import type { RuleFrame } from '../core/frame';
import { Hook, Mood } from '../core/hooks';
import {
  compileRoll,
  pickAtRandom,
  roll,
  gameRounded,
  roundedDown,
  roundedWithTerm,
  type Terms,
} from '../core/numbers';
import { costOf } from '../core/cost';
import { stacksOfAll, turnsOf } from '../core/statuses';
import { numberOfConstant, recordIn } from '../data';
import type { Fighter } from '../state';
import { compileCards, sumOverCards } from './cards';
import { compileCondition } from './conditions';
import { historySlotOf } from './history';
import { compileKept } from './kept';
import { compileBy, idIn, needCounter, numberOfCell, type Compilers, type RuleScope } from './scope';
import { caster, compileUnits, sumOver } from './units';

export interface CompiledValue {
  run: Reckoning;
  /** Where there is nothing to work out. */
  constant: number | undefined;
  /** What the AI takes it for before a battle. */
  mean: number;
  /** Where it is just one of the holder's values. */
  slot?: number;
}

const fixed = (constant: number): CompiledValue => ({ run: () => constant, constant, mean: constant });

/** Most things that are counted in a battle come to a few. */
const usually = 2;
const varying = (run: Reckoning, mean = usually): CompiledValue => ({ run, constant: undefined, mean });

const atSlot = (slot: number): CompiledValue => ({ ...varying(({ self }) => self.values[slot] ?? 0), slot });

function ofUnits(
  node: NodeOf<'units'>,
  scope: RuleScope,
  read: (frame: RuleFrame, unit: Fighter) => number,
): CompiledValue {
  const units = compileUnits(node, scope);
  return varying(units === caster ? (frame) => read(frame, frame.self) : (frame) => sumOver(frame, units, read, false));
}

function ofStatus(
  { status: id, of }: NodeOf<'value', 'status' | 'turnsLeft'>,
  scope: RuleScope,
  read: (unit: Fighter, status: CompiledCounter) => number,
): CompiledValue {
  const status = scope.rules.status(idIn(scope, id));
  return status ? ofUnits(of, scope, (_, unit) => read(unit, status)) : fixed(0);
}

export function elementCounters(scope: RuleScope, id: string): CompiledCounter[] {
  const { rules } = scope;
  const elements = id === allElements ? rules.data.elements : [recordIn(rules.data.elements, id) ?? []].flat();
  return elements.map((element) => needCounter(scope, rules.counter({ kind: 'elements', id: element.id })));
}

/** `join` has a closure of its own for each operator, so that the JIT can inline the arithmetic. */
function binary(
  node: { left: Formula; right: Formula },
  scope: RuleScope,
  join: (left: Reckoning, right: Reckoning, rightConstant?: number) => Reckoning,
): CompiledValue {
  const [left, right] = [compileValue(node.left, scope), compileValue(node.right, scope)];
  // Two numbers need no frame.
  const mean = (
    join(
      () => left.mean,
      () => right.mean,
    ) as () => number
  )();
  return left.constant !== undefined && right.constant !== undefined
    ? fixed(mean)
    : varying(join(left.run, right.run, right.constant), mean);
}

function unary(of: Formula, scope: RuleScope, apply: (value: number) => number): CompiledValue {
  const { run, constant, mean } = compileValue(of, scope);
  return constant === undefined ? varying((frame) => apply(run(frame)), apply(mean)) : fixed(apply(constant));
}

/** Stacks and amounts are often multiplied by a column or a constant that holds 1. */
const isOne = (formula: Formula, scope: RuleScope): boolean =>
  (typeof formula !== 'object' || formula.type === 'column' || formula.type === 'constant') &&
  compileValue(formula, scope).constant === 1;

export const isOwnStacks = (formula: Formula, scope: RuleScope): boolean =>
  typeof formula === 'object' &&
  (formula.type === 'stacks' ||
    (formula.type === 'multiply' && isOne(formula.right, scope) && isOwnStacks(formula.left, scope)));

const stats: Record<NodeOf<'value', 'stat'>['stat'], (frame: RuleFrame, unit: Fighter) => number> = {
  hp: (_, { hp }) => hp,
  missingHp: (_, { hp, maxHp }) => maxHp - hp,
  maxHp: (_, { maxHp }) => maxHp,
  energy: (_, { energy }) => energy,
  gold: ({ battle }) => (battle.plan.setup.gold ?? 0) + battle.gold,
  speed: (_, { blueprint }) => blueprint.speed,
};

const late = (scope: RuleScope, value: CompiledValue): CompiledValue => {
  scope.notes.isLate = true;
  return value;
};

const compilers: Compilers<NodeOf<'value'>, CompiledValue> = {
  column({ key }, scope) {
    const value = own(scope.fields, key);
    return typeof value === 'string' ? compileValue(value, scope) : fixed(numberOfCell(value));
  },
  cardColumn({ key, of }, scope) {
    const cards = compileCards(of, scope);
    const read = (_: RuleFrame, { card }: { card: { source: object } }) =>
      numberOfCell(own(card.source as JsonObject, key));
    return varying((frame) => sumOverCards(frame, cards, read));
  },
  constant: ({ id }, scope) => fixed(numberOfConstant(scope.rules.data, idIn(scope, id))),
  stacks(_, scope) {
    const { slot } = scope.counter();
    return { ...varying(({ self, endedStacks }) => self.values[slot] || endedStacks), slot };
  },
  x: () => varying(({ battle, grant }) => (grant ? grant.x : battle.x)),
  status: (node, scope) => ofStatus(node, scope, (unit, status) => unit.stacks(status)),
  turnsLeft: (node, scope) =>
    ofStatus(node, scope, (unit, status) => (status.hasDuration ? turnsOf(unit, status) : unit.stacks(status))),
  stat: ({ stat, of }, scope) => ofUnits(of, scope, stats[stat]),
  element({ element, of }, scope) {
    const counters = elementCounters(scope, idIn(scope, element));
    return ofUnits(of, scope, (_, unit) => stacksOfAll(unit, counters));
  },
  countCards({ of }, scope) {
    const cards = compileCards(of, scope);
    return varying((frame) => {
      const keys = frame.battle.borrowInts();
      cards(frame, keys);
      frame.battle.borrowed--;
      return keys.size;
    });
  },
  countUnits: ({ of }, scope) => ofUnits(of, scope, (_, { alive }) => Number(alive)),
  countStatuses: ({ sign, on }, scope) =>
    ofUnits(
      on,
      scope,
      ({ battle }, unit) =>
        battle.listeners.counters.filter((status) => signOf(status, unit.stacks(status)) === sign).length,
    ),
  ofCard({ number, of }, scope) {
    if (number === 'paid') return varying(({ battle }) => battle.paid);
    const cards = compileCards(of, scope);
    return varying((frame) =>
      sumOverCards(frame, cards, ({ battle, ability }, copy, owner, key) => {
        if (number === 'upgrades') return copy.upgrades;
        // A modifier of costs that asked for the modified cost would never get its answer.
        return key < 0 || ability?.hook === Hook.cost ? copy.cost : costOf(battle, owner, key);
      }),
    );
  },
  kept(node, scope) {
    if (scope.notes.hasKept) scope.notes.isLate = true;
    const { read, slot } = compileKept(node, scope);
    return { ...varying(read, 0), slot };
  },
  amount: () => varying(({ amount }) => amount),
  result: ({ of }, scope) => late(scope, varying(of === 'kills' ? ({ kills }) => kills : ({ result }) => result)),
  times: (node, scope) => atSlot(historySlotOf(node, scope)),
  total: (node, scope) => atSlot(historySlotOf(node, scope)),
  turn: () => varying(({ self }) => self.turn),
  floor: () => varying(({ battle }) => battle.plan.setup.floor ?? 0),
  plus: (node, scope) => binary(node, scope, (left, right, known) => (frame) => left(frame) + (known ?? right(frame))),
  minus: (node, scope) => binary(node, scope, (left, right) => (frame) => left(frame) - right(frame)),
  multiply(node, scope) {
    if (isOne(node.right, scope)) return compileValue(node.left, scope);
    return binary(node, scope, (left, right, known) => (frame) => left(frame) * (known ?? right(frame)));
  },
  divide: (node, scope) =>
    binary(node, scope, (left, right) => (frame) => {
      const [dividend, divisor] = [left(frame), right(frame)];
      return divisor === 0 ? 0 : dividend / divisor;
    }),
  min: (node, scope) => binary(node, scope, (left, right) => (frame) => Math.min(left(frame), right(frame))),
  max: (node, scope) => binary(node, scope, (left, right) => (frame) => Math.max(left(frame), right(frame))),
  roundDown: ({ of }, scope) => unary(of, scope, roundedDown),
  roundUp: ({ of }, scope) => unary(of, scope, (value) => 0 - roundedDown(-value)),
  between(node, scope) {
    const [low, high] = [compileValue(node.low, scope), compileValue(node.high, scope)];
    const run: Reckoning = (frame) => {
      const { battle, self } = frame;
      const least = gameRounded(battle, low.run(frame));
      const most = Math.max(least, gameRounded(battle, high.run(frame)));
      if (battle.mood !== Mood.real) return (least + most) / 2;
      return battle.dice === 'max' ? most : least + pickAtRandom(battle, self, most - least + 1);
    };
    return late(scope, varying(run, (low.mean + high.mean) / 2));
  },
  either(node, scope) {
    const { test, known } = compileCondition(node.if, scope);
    const [yes, no] = [compileValue(node.yes, scope), compileValue(node.no, scope)];
    const verdict = known({});
    if (verdict !== undefined) return verdict ? yes : no;
    return varying((frame) => (test(frame) ? yes.run(frame) : no.run(frame)), (yes.mean + no.mean) / 2);
  },
};

/** Lowering a helpful status is a debuff too. A counter is neither. */
export const signOf = ({ isHelpful }: CompiledCounter, stacks: number): 'buff' | 'debuff' | undefined =>
  isHelpful === undefined || stacks === 0 ? undefined : isHelpful === stacks > 0 ? 'buff' : 'debuff';

export function compileValue(formula: Formula, scope: RuleScope): CompiledValue {
  if (typeof formula === 'object') return compileBy(compilers, formula, scope);
  const dice = compileRoll(formula);
  if (dice.count === 0) return fixed(dice.bonus || 0);
  return late(
    scope,
    varying(({ battle, self }) => roll(battle, self, dice, undefined), dice.mean),
  );
}

/** A whole number, rounded the game's way. */
export function compileCount(formula: Formula, scope: RuleScope): Reckoning {
  const { run, constant } = compileValue(formula, scope);
  return Number.isInteger(constant) ? run : (frame) => gameRounded(frame.battle, run(frame));
}

/** An action's amount, which adds its working to `terms`. */
export interface Worked extends Pick<CompiledValue, 'constant' | 'mean'> {
  run: (frame: RuleFrame, terms: Terms) => number;
}

function compileTerm(formula: Formula, scope: RuleScope): Worked {
  if (typeof formula === 'object' && formula.type === 'plus') {
    const [left, right] = [compileTerm(formula.left, scope), compileTerm(formula.right, scope)];
    const constant =
      left.constant === undefined || right.constant === undefined ? undefined : left.constant + right.constant;
    return {
      run: (frame, terms) => left.run(frame, terms) + right.run(frame, terms),
      constant,
      mean: left.mean + right.mean,
    };
  }
  const { run, constant, mean } = compileValue(formula, scope);
  if (constant === undefined && typeof formula === 'string') {
    const dice = compileRoll(formula);
    return { run: ({ battle, self }, terms) => roll(battle, self, dice, terms), constant, mean };
  }
  return {
    run(frame, terms) {
      const add = constant ?? run(frame);
      terms?.push(constant === undefined ? { kind: 'formula', add, formula } : { kind: 'flat', add });
      return add;
    },
    constant,
    mean,
  };
}

export function compileAmount(formula: Formula, scope: RuleScope): Worked {
  const term = compileTerm(formula, scope);
  if (!scope.rules.roundsEachStep || Number.isInteger(term.constant) || typeof formula === 'string') return term;
  return {
    ...term,
    run(frame, terms) {
      const value = term.run(frame, terms);
      return frame.battle.mood === Mood.guess ? value : roundedWithTerm(frame.battle, value, terms);
    },
  };
}
