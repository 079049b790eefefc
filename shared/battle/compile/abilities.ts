// Triggers, modifiers and preventions.
import { asObject } from '../../base/json/value';
import type { Ability, NodeOf } from '../../rules/tree';
import type { CompiledAbility, CompiledCard, Raise, RunAction } from '../compiled';
import { Hook, Op, PileId, Quick, Whose } from '../core/hooks';
import { setStacks } from '../core/statuses';
import { compileActions } from './actions';
import { allOf, compileCondition, type CompiledCondition } from './conditions';
import { compileAttempt, compileEvent, compileQuantity, compileRoute, type Listening } from './events';
import { AbilityGroup, lastingPrefix, type RuleScope } from './scope';
import { compileValue, isOwnStacks, type CompiledValue } from './values';

interface Details {
  op: number;
  order?: number;
  check?: CompiledCondition;
  value?: CompiledValue;
  run?: RunAction;
  isQueued?: boolean;
  quiet?: boolean;
  addsStacks?: boolean;
  /** All that `run` does. */
  raise?: Raise;
  every?: number;
  limit?: number;
  per?: NodeOf<'ability', 'trigger'>['per'];
}

const onNoCard = (): boolean => false;

function countSlotOf({ every = 1, limit, per }: Details, { rules, part }: RuleScope, key: string): number {
  if (every === 1 && limit === undefined) return -1;
  const slot = rules.slots.of(`${per === 'run' ? lastingPrefix : ''}${key}/count`);
  if (per === 'turn' || per === 'card') part.resets.push([per === 'turn' ? 'turnSlots' : 'cardSlots', slot]);
  return slot;
}

function shortcutOf({ op, value, addsStacks, run, raise }: Details, hook: number, { group }: RuleScope): number {
  if (run) return raise ? Quick.raise : Quick.none;
  if (op === Op.add && addsStacks && group === AbilityGroup.status) return Quick.addStacks;
  if (value?.constant === undefined) return Quick.none;
  if (op === Op.multiply) return Quick.multiply;
  return hook === Hook.playedPile || hook === Hook.turnEndPile ? Quick.route : Quick.none;
}

/** Every ability is made here, so that all have one shape for the JIT. */
export function abilityFrom(
  { hook, whose, check, ofCard, isAboutThisCard }: Listening,
  scope: RuleScope,
  details: Details,
): CompiledAbility {
  const { origin, group, isOn, heldAt } = scope;
  const { op, value, run } = details;
  const number = scope.notes.abilities++;
  const isOnCards = isOn !== undefined && heldAt === -1;
  const slot = Math.max(-1, heldAt);
  const hearsOwnEnd = hook === Hook.statusEnded && group === AbilityGroup.status;
  const countSlot = countSlotOf(details, scope, `${scope.key}/${number}`);
  const holder =
    group === AbilityGroup.granted && op !== Op.record
      ? 'granted'
      : !isOnCards
        ? 'unit'
        : isAboutThisCard
          ? 'thatCard'
          : 'everyCopy';
  const [whole, rest] = [allOf(ofCard, check, details.check), allOf(check, details.check)];

  function about(card: CompiledCard): CompiledAbility | undefined {
    const facts = { record: card.source, card, isThisCard: holder === 'thatCard' && whose === Whose.own };
    if (whole.known(facts) === false) return undefined;
    return ofCard?.known(facts) === true ? filtered : ability;
  }

  function asking({ test, known, range: asked }: CompiledCondition, isCardKnown: boolean): CompiledAbility {
    const isCertain = known({}) === true;
    const range = whose === Whose.own && !hearsOwnEnd ? asked : undefined;
    const isPlain = !hearsOwnEnd && (isCertain || (details.raise !== undefined && range?.isAll === true));
    const isOwn = whose === Whose.own && (holder === 'unit' || (holder === 'thatCard' && isCardKnown));
    return {
      origin,
      hook,
      op,
      whose,
      rank: [details.order ?? 0, op, group, scope.position, scope.key, number],
      slot,
      gate: whose === Whose.own && !hearsOwnEnd ? slot : -1,
      scope: holder,
      isOn: isOn ?? onNoCard,
      about,
      shortcut: isPlain && isOwn && countSlot < 0 ? shortcutOf(details, hook, scope) : Quick.none,
      raise: details.raise,
      rangeSlot: range?.slot ?? -1,
      low: range?.low ?? 0,
      high: range?.high ?? 0,
      test: isCertain || range?.isAll ? undefined : test,
      value: value?.constant === undefined ? value?.run : undefined,
      constant: value?.constant ?? 0,
      least: hook === Hook.delay ? 1 : 0,
      run,
      isQueued: details.isQueued ?? false,
      isQuiet: details.quiet ?? true,
      every: details.every ?? 1,
      limit: details.limit ?? 0,
      countSlot,
      outlives: group === AbilityGroup.mechanic || hook === Hook.died || op === Op.record,
      hearsOwnEnd,
    };
  }

  const [ability, filtered] = [asking(whole, false), asking(rest, true)];
  return ability;
}

const ops = {
  add: Op.add,
  subtract: Op.add,
  multiply: Op.multiply,
  set: Op.set,
  atMost: Op.atMost,
  atLeast: Op.atLeast,
};

/** For `SET stacks to stacks + n`, or `+ that amount * n`. A counter that changes itself must be watched for loops. */
function raiseOf({ event, do: [action, ...more] }: NodeOf<'ability', 'trigger'>, scope: RuleScope): Raise | undefined {
  const sum = action?.type === 'SET_STACKS' && more.length === 0 ? action.stacks : undefined;
  const isSafe = !scope.spending && event.type !== 'stacksChange' && event.type !== 'losesStatus';
  if (!isSafe || typeof sum !== 'object' || sum.type !== 'plus' || !isOwnStacks(sum.left, scope)) return undefined;
  const { right } = sum;
  const isPerAmount = typeof right === 'object' && right.type === 'multiply' && asObject(right.left).type === 'amount';
  const { constant } = compileValue(isPerAmount ? right.right : right, scope);
  if (constant === undefined || !Number.isInteger(constant)) return undefined;
  const counter = scope.counter();
  return (battle, unit, amount) =>
    setStacks(battle, unit, counter, unit.stacks(counter) + (isPerAmount ? amount * constant : constant));
}

function partsOf(node: Ability, scope: RuleScope): [Listening, Details] {
  switch (node.type) {
    case 'trigger': {
      const isQueued = node.timing ? node.timing === 'queued' : scope.rules.queuesTriggers;
      const raise = isQueued || !node.quiet ? undefined : raiseOf(node, scope);
      return [compileEvent(node.event, scope), { op: Op.trigger, isQueued, every: node.every, raise }];
    }
    case 'prevent':
      return [compileAttempt(node.attempt, scope), { op: Op.prevent }];
    case 'send':
      return [compileRoute(node, scope), { op: Op.set, value: compileValue(PileId[node.to], scope) }];
    default: {
      const value = node.type === 'subtract' ? ({ type: 'minus', left: 0, right: node.value } as const) : node.value;
      return [
        compileQuantity(node.quantity, scope),
        { op: ops[node.type], value: compileValue(value, scope), addsStacks: isOwnStacks(value, scope) },
      ];
    }
  }
}

/** Adds it to the scope's part, unless its condition can never hold. */
export function compileAbility(
  node: Ability,
  outer: RuleScope,
  onlyIf?: CompiledCondition,
): CompiledAbility | undefined {
  const scope: RuleScope = { ...outer, aim: undefined };
  const { fixes, isLate, isFirst } = scope.notes;
  const check = allOf(onlyIf, node.if && compileCondition(node.if, scope));
  if (check.known({}) === false) return undefined;
  scope.notes.fixes = undefined;
  const [listening, details] = partsOf(node, scope);
  const acts = node.do.length > 0 || node.type === 'trigger' ? compileActions(node.do, scope).run : undefined;
  const run = acts && scope.spending ? scope.spending(acts) : acts;
  Object.assign(scope.notes, { fixes, isLate, isFirst });
  const { order, quiet, limit, per } = node;
  const ability = abilityFrom(listening, scope, { ...details, check, run, order, quiet, limit, per });
  scope.part.abilities.push(ability);
  return ability;
}
