// Actions that repeat, choose, wait and remember.
import { limits } from '../../base/limits';
import type { Ability, Action, NodeOf } from '../../rules/tree';
import { compileAbility } from '../compile/abilities';
import { compileAction, compileActions } from '../compile/actions';
import { compileCards, sumOverCards } from '../compile/cards';
import { compileCondition } from '../compile/conditions';
import { aboutCard } from '../compile/filters';
import { compileKept } from '../compile/kept';
import { AbilityGroup, type RuleScope } from '../compile/scope';
import { about, compileUnits, sumOver } from '../compile/units';
import { compileCount, compileValue } from '../compile/values';
import type { CompiledAction, Traits } from '../compiled';
import { ask, type Asking } from '../core/choices';
import { fire, heard } from '../core/dispatch';
import type { RuleFrame } from '../core/frame';
import { addGrant } from '../core/grants';
import { Hook } from '../core/hooks';
import { pickAtRandom, gameRounded } from '../core/numbers';
import { onEach, plainAction, type ActionRules } from './landing';

/** False once a step has done as much as it may, so that loops within loops end too. */
function mayGoOn({ battle, self }: RuleFrame): boolean {
  if (++battle.work === limits.workPerStep) battle.emit?.({ type: 'limitReached', unit: self.id, of: 'actions' });
  return battle.work < limits.workPerStep && !battle.isHalted;
}

/** The AI and an intent count no further than this. */
const mostForeseen = 100;

function loopBody(nodes: readonly Action[], scope: RuleScope, bindsThat: boolean): Required<CompiledAction> {
  const { notes } = scope;
  notes.isFirst = false;
  notes.loops += Number(bindsThat);
  const body = compileActions(nodes, scope);
  notes.loops -= Number(bindsThat);
  return body;
}

const repeatedTraits = (traits: readonly Traits[], times: number): Traits[] =>
  Array.from({ length: Math.max(1, Math.min(10, Math.round(times))) }, () => traits)
    .flat()
    .slice(0, limits.effectsPerCard);

function granting(node: Ability, scope: RuleScope, isForTurn: boolean): CompiledAction {
  const isUsedUp = node.limit !== undefined && node.per === 'battle' && !(node.type === 'trigger' && node.every > 1);
  const heldAt = scope.rules.slots.of(`${scope.key}/granted/${scope.notes.abilities++}`);
  const ability = compileAbility(isUsedUp ? { ...node, limit: undefined } : node, {
    ...scope,
    group: AbilityGroup.granted,
    heldAt,
    spending: undefined,
  });
  const uses = (isUsedUp ? node.limit : undefined) ?? Infinity;
  return plainAction(
    ({ battle, self, target, thisCard: card, grant }) => {
      if (ability)
        addGrant(self, { ability, card, x: grant?.x ?? battle.x, target: target?.index ?? -1, uses, isForTurn });
    },
    isForTurn || isUsedUp ? 3 : 8,
    { draws: isForTurn ? 1 : undefined },
  );
}

function keeping(node: NodeOf<'action', 'SET' | 'ADD'>, scope: RuleScope): CompiledAction {
  const [{ write }, { run }] = [compileKept(node, scope), compileValue(node.value, scope)];
  scope.notes.hasKept = true;
  return plainAction((frame) => write(frame, gameRounded(frame.battle, run(frame)), node.type === 'ADD'));
}

export const flowActionRules: ActionRules<
  | 'IF'
  | 'REPEAT'
  | 'FOR_UNITS'
  | 'FOR_CARDS'
  | 'CHOOSE'
  | 'LATER'
  | 'GRANT'
  | 'FINALLY'
  | 'SET'
  | 'ADD'
  | 'SIGNAL'
  | 'NEXT_MOVE'
  | 'END_TURN'
  | 'EXTRA_TURN'
  | 'NEEDS_CODE'
> = {
  IF(node, scope) {
    const { test, known } = compileCondition(node.if, scope);
    const verdict = known({});
    if (verdict !== undefined) return compileActions(verdict ? node.do : node.else, scope);
    const [yes, no] = [compileActions(node.do, scope), compileActions(node.else, scope)];
    const branchOf = (frame: RuleFrame) => (test(frame) ? yes : no);
    return {
      run(frame) {
        const { run, isFinal } = branchOf(frame);
        if (isFinal || !frame.battle.isHalted) run(frame);
      },
      worth: (frame, sofar) => branchOf(frame).worth(frame, sofar),
      preview: (frame, intent) => branchOf(frame).preview(frame, intent),
      traits: [...yes.traits, ...no.traits],
      isFinal: yes.isFinal || no.isFinal,
    };
  },
  REPEAT(node, scope) {
    const [times, body] = [compileCount(node.times, scope), loopBody(node.do, scope, false)];
    return {
      run(frame) {
        let [result, kills] = [0, 0];
        for (let left = times(frame); left > 0 && mayGoOn(frame); left--) {
          frame.result = frame.kills = 0;
          body.run(frame);
          result += frame.result;
          kills += frame.kills;
        }
        frame.result = result;
        frame.kills = kills;
      },
      worth: (frame, sofar) => sofar + Math.min(mostForeseen, Math.max(0, times(frame))) * body.worth(frame, 0),
      preview(frame, intent) {
        for (let left = times(frame); left > 0 && intent.hits.length < mostForeseen && mayGoOn(frame); left--)
          body.preview(frame, intent);
      },
      traits: repeatedTraits(body.traits, compileValue(node.times, scope).mean),
    };
  },
  FOR_UNITS(node, scope) {
    const [units, body] = [compileUnits(node.units, scope), loopBody(node.do, scope, true)];
    const worth = (frame: RuleFrame): number => body.worth(frame, 0);
    return {
      ...onEach(
        units,
        (frame, unit) => {
          if (mayGoOn(frame)) about(frame, unit, body.run);
        },
        (frame, unit) => about(frame, unit, worth),
      ),
      preview: (frame, intent) =>
        void sumOver(frame, units, (_, unit) => about(frame, unit, () => (body.preview(frame, intent), 0)), true),
      traits: body.traits.map((each) => (each.landing.on === 'target' ? { ...each, landing: units.landing } : each)),
    };
  },
  FOR_CARDS(node, scope) {
    const [cards, body] = [
      compileCards(node.cards, scope, { purpose: 'keep', action: node.type }),
      loopBody(node.do, scope, true),
    ];
    const worth = (frame: RuleFrame): number => body.worth(frame, 0);
    return {
      run: (frame) =>
        void sumOverCards(frame, cards, (_, _copy, owner, key) =>
          Number(mayGoOn(frame) && (aboutCard(frame, owner, key, body.run), 1)),
        ),
      worth: (frame, sofar) =>
        sofar +
        (node.cards.type === 'thoseCards'
          ? worth(frame)
          : sumOverCards(frame, cards, (_, _copy, owner, key) => aboutCard(frame, owner, key, worth))),
      traits: body.traits,
    };
  },
  CHOOSE(node, scope) {
    const options = node.among.map((option) => compileAction(option, scope));
    const asking: Asking = {
      origin: scope.origin,
      of: 'options',
      purpose: 'keep',
      action: node.type,
      mayStop: false,
      idOf: (_, key) => String(key + 1),
      actions: node.among,
      worthOf: (frame, key) => options[key]?.worth(frame, 0) ?? 0,
    };
    scope.part.asks ||= !node.random;
    function pick(frame: RuleFrame): number {
      const { battle, self } = frame;
      if (node.random || self.blueprint.pattern || options.length < 2)
        return pickAtRandom(battle, self, options.length);
      const keys = battle.borrowInts();
      for (const key of options.keys()) keys.push(key);
      const at = ask(frame, self, keys, 1, asking);
      battle.borrowed--;
      return at;
    }
    return {
      run: (frame) => options[pick(frame)]?.run(frame),
      worth(frame, sofar) {
        const worths = options.map((option) => option.worth(frame, 0));
        return (
          sofar + (node.random ? worths.reduce((sum, each) => sum + each / worths.length, 0) : Math.max(0, ...worths))
        );
      },
      traits: options.flatMap(({ traits }) => traits),
    };
  },
  LATER: ({ event, do: actions }, scope) =>
    granting({ type: 'trigger', event, do: actions, every: 1, limit: 1, per: 'battle', quiet: false }, scope, false),
  GRANT: ({ ability, until }, scope) => granting(ability, scope, until === 'turn'),
  FINALLY(node, scope) {
    const body = compileActions(node.do, scope);
    return {
      ...body,
      run(frame) {
        const { battle } = frame;
        const { isHalted } = battle;
        battle.isHalted = false;
        body.run(frame);
        battle.isHalted ||= isHalted;
      },
      isFinal: true,
    };
  },
  SET: keeping,
  ADD: keeping,
  SIGNAL(node, scope) {
    const [signal, amount] = [scope.rules.slots.numberOf(node.name), compileCount(node.amount, scope)];
    return plainAction((frame) => {
      const { battle, self, target, thisCard } = frame;
      fire(battle, heard(battle, Hook.signal), self, self, target, thisCard, amount(frame), undefined, signal);
    }, 2);
  },
  NEXT_MOVE: ({ name, of }, scope) =>
    onEach(compileUnits(of, scope), ({ battle }, unit) => {
      if (unit.blueprint.pattern?.goTo(battle, unit, name)) unit.isRedirected = true;
    }),
  END_TURN: () => plainAction(({ battle }) => (battle.endsTurn = true)),
  EXTRA_TURN: () => plainAction(({ self }) => (self.extraTurns += 1), 15),
  NEEDS_CODE: ({ text }, { origin: { id } }) =>
    plainAction(
      ({ battle, self }) => {
        battle.tally?.fired('needsCode', id);
        battle.emit?.({ type: 'needsCode', unit: self.id, card: id, text });
      },
      0,
      { needsCode: true },
    ),
};
