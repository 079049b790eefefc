// Actions that give, take and set statuses.
import type { Formula, NodeOf } from '../../rules/tree';
import { stacksGained } from '../ai/synergy';
import { statusWorth } from '../ai/worth';
import { idIn, needCounter, needStatus, type RuleScope } from '../compile/scope';
import { allyOrCaster, caster, compileUnits, sumOver, usualTarget, targetOrCaster, type Units } from '../compile/units';
import { compileAmount, compileCount, compileValue, signOf } from '../compile/values';
import type { CompiledAction } from '../compiled';
import { heard, modify } from '../core/dispatch';
import { Hook, Mood } from '../core/hooks';
import { newTerms, gameRounded, finalAmount } from '../core/numbers';
import { endStatus, giveStatus, setStacks } from '../core/statuses';
import { positionOf } from '../data';
import { addBonuses, announceCombos, compileBonuses, happens } from './bonuses';
import { areaOn, fixedAtPlay, onEach, plainAction, unitsOr, type ActionRules, type ForUnit } from './landing';

interface Giving {
  status: string;
  stacks: Formula;
  turns?: Formula;
  class?: string;
}

const nowhere = (units: Units): CompiledAction => onEach(units, () => undefined);

function applying(node: Giving, scope: RuleScope, units: Units): CompiledAction {
  const status = needStatus(scope, node.status);
  if (!status) return nowhere(units);
  const [amount, turns] = [compileAmount(node.stacks, scope), compileCount(node.turns ?? status.duration, scope)];
  const giver = node.class === undefined ? -1 : positionOf(scope.rules.data.classes, idIn(scope, node.class));
  const { constant } = amount;
  return onEach(
    units,
    (frame, unit) => {
      const { battle, self } = frame;
      const terms = newTerms(battle);
      const stacks = gameRounded(battle, constant ?? amount.run(frame, terms));
      if (constant !== undefined && heard(battle, Hook.statusGain).length > 0)
        terms?.push({ kind: 'flat', add: stacks });
      giveStatus(
        battle,
        self,
        unit,
        status,
        stacks,
        turns(frame),
        giver < 0 ? self.blueprint.classIndex : giver,
        frame.thisCard,
        terms,
      );
    },
    (frame, unit) => statusWorth(frame.battle, frame.self, unit, status, amount.run(frame, undefined), turns(frame)),
    { gives: { status, stacks: amount.mean } },
  );
}

function shielding(node: NodeOf<'action', 'SHIELD'>, scope: RuleScope): CompiledAction {
  const { shield: status } = scope.rules;
  const units = unitsOr(node.to, scope, caster);
  if (!status) return nowhere(units);
  needCounter(scope, status);
  const turns = compileCount(node.turns, scope);
  const isTimed = status.hasDuration && node.turns !== 1;
  const bonuses = compileBonuses(node, scope);
  const gained = stacksGained(scope.rules, scope.aim?.card, bonuses);
  let mean = 0;
  const stacksFor = fixedAtPlay(scope, units, node.to, () => {
    const amount = compileAmount(node.amount, scope);
    const { run, constant } = amount;
    ({ mean } = amount);
    return (frame, unit, terms) => {
      const { battle, self } = frame;
      let stacks = constant === undefined || terms ? run(frame, terms) : constant;
      if (bonuses) stacks = addBonuses(self, stacks, bonuses, terms, battle.mood === Mood.guess ? gained : 0);
      const modifiers = heard(battle, Hook.block);
      if (modifiers.length > 0 && !node.unmodified)
        stacks = modify(battle, modifiers, stacks, terms, unit, self, unit, frame.thisCard);
      return finalAmount(battle, stacks, terms);
    };
  });
  const action = onEach(
    units,
    (frame, unit) => {
      const { battle, self } = frame;
      if (bonuses) announceCombos(frame, bonuses);
      if (bonuses && !happens(self, bonuses)) return;
      const terms = newTerms(battle);
      giveStatus(
        battle,
        self,
        unit,
        status,
        stacksFor(frame, unit, terms),
        isTimed ? turns(frame) : 1,
        self.blueprint.classIndex,
        frame.thisCard,
        terms,
      );
    },
    (frame, unit) =>
      happens(frame.self, bonuses)
        ? statusWorth(frame.battle, frame.self, unit, status, stacksFor(frame, unit, undefined), turns(frame))
        : 0,
    { bonuses, gives: { status, stacks: mean } },
  );
  return {
    ...action,
    preview(frame, intent) {
      if (units.includes(frame, frame.self))
        intent.block += gameRounded(frame.battle, stacksFor(frame, frame.self, undefined));
    },
  };
}

/** The stacks that it took are the frame's result. */
function removing(units: Units, remove: ForUnit, worth: ForUnit): CompiledAction {
  return {
    run: (frame) => void (frame.result = sumOver(frame, units, remove, true)),
    worth: (frame, sofar) => sumOver(frame, units, worth, true, sofar),
    traits: [{ landing: units.landing }],
  };
}

export const statusActionRules: ActionRules<
  | 'SHIELD'
  | 'APPLY'
  | 'GAIN'
  | 'BUFF'
  | 'DEBUFF'
  | 'AREA_BUFF'
  | 'AREA_DEBUFF'
  | 'REMOVE'
  | 'CLEANSE'
  | 'SET_STATUS'
  | 'SET_STACKS'
> = {
  SHIELD: shielding,
  APPLY: (node, scope) => applying(node, scope, unitsOr(node.to, scope, usualTarget(scope))),
  GAIN: (node, scope) => applying(node, scope, caster),
  BUFF: (node, scope) =>
    applying(
      node,
      scope,
      scope.rules.preset === 'shipped' && scope.aim?.by === 'card' ? targetOrCaster(scope) : allyOrCaster(scope),
    ),
  DEBUFF: (node, scope) => applying(node, scope, node.self ? caster : usualTarget(scope)),
  AREA_BUFF: (node, scope) => applying(node, scope, areaOn('allies', node.radius, scope)),
  AREA_DEBUFF: (node, scope) => applying(node, scope, areaOn('opponents', node.radius, scope)),
  REMOVE(node, scope) {
    const [status, units] = [scope.rules.status(idIn(scope, node.status)), unitsOr(node.from, scope, caster)];
    if (!status) return nowhere(units);
    const most = node.stacks === undefined ? () => Infinity : compileCount(node.stacks, scope);
    const taken: ForUnit = (frame, unit) => Math.max(0, Math.min(most(frame), Math.abs(unit.stacks(status))));
    return removing(
      units,
      (frame, unit) => {
        const [stacks, count] = [unit.stacks(status), taken(frame, unit)];
        setStacks(frame.battle, unit, status, stacks - Math.sign(stacks) * count);
        return count;
      },
      (frame, unit) =>
        -0.5 *
        statusWorth(frame.battle, frame.self, unit, status, taken(frame, unit) * Math.sign(unit.stacks(status)), 1),
    );
  },
  CLEANSE({ sign, from }, scope) {
    const over =
      (end: boolean): ForUnit =>
      ({ battle }, unit) => {
        let stacks = 0;
        for (const status of battle.listeners.counters) {
          if (signOf(status, unit.stacks(status)) !== sign) continue;
          stacks += Math.abs(unit.stacks(status));
          if (end) endStatus(battle, unit, status);
        }
        return stacks;
      };
    const held = over(false);
    return removing(
      unitsOr(from, scope, caster),
      over(true),
      (frame, unit) => held(frame, unit) * ((unit.side === frame.self.side) === (sign === 'debuff') ? 1 : -1),
    );
  },
  SET_STATUS(node, scope) {
    const [status, units] = [needStatus(scope, node.status), compileUnits(node.of, scope)];
    if (!status) return nowhere(units);
    const stacks = compileCount(node.stacks, scope);
    return onEach(
      units,
      (frame, unit) => setStacks(frame.battle, unit, status, stacks(frame)),
      (frame, unit) =>
        statusWorth(frame.battle, frame.self, unit, status, stacks(frame) - unit.stacks(status), status.duration),
    );
  },
  SET_STACKS(node, scope) {
    const [counter, { run }] = [scope.counter(), compileValue(node.stacks, scope)];
    return plainAction((frame) => setStacks(frame.battle, frame.self, counter, gameRounded(frame.battle, run(frame))));
  },
};
