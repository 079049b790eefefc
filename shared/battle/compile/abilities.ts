// Triggers, modifiers and preventions.
import type { Ability, NodeOf } from '../../rules/tree';
import type { CompiledAbility, CompiledCard, RunAction } from '../compiled';
import { Hook, Op, PileId, QuickModifier, Whose } from '../core/hooks';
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

function shortcutOf({ op, value, addsStacks }: Details, hook: number, { group }: RuleScope): number {
  if (op === Op.add && addsStacks && group === AbilityGroup.status) return QuickModifier.addStacks;
  if (value?.constant === undefined) return QuickModifier.none;
  if (op === Op.multiply) return QuickModifier.multiply;
  return hook === Hook.playedPile || hook === Hook.turnEndPile ? QuickModifier.route : QuickModifier.none;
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

  function asking({ test, known }: CompiledCondition, isCardKnown: boolean): CompiledAbility {
    const isCertain = known({}) === true;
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
      shortcut: isCertain && isOwn && !run && countSlot < 0 ? shortcutOf(details, hook, scope) : QuickModifier.none,
      test: isCertain ? undefined : test,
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

function partsOf(node: Ability, scope: RuleScope): [Listening, Details] {
  switch (node.type) {
    case 'trigger': {
      const isQueued = node.timing ? node.timing === 'queued' : scope.rules.queuesTriggers;
      return [compileEvent(node.event, scope), { op: Op.trigger, isQueued, every: node.every }];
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
