// Actions that take HP, and those that give it back.
import type { NodeOf, UnitSelector } from '../../rules/tree';
import { stacksGained } from '../ai/synergy';
import { healingWorth, hitWorth } from '../ai/worth';
import type { RuleScope } from '../compile/scope';
import {
  aimedAt,
  allyOrCaster,
  caster,
  compileUnits,
  sumOver,
  usualTarget,
  targetOrCaster,
  type Units,
} from '../compile/units';
import { compileAmount, compileCount, compileValue, type Worked } from '../compile/values';
import type { CompiledAction } from '../compiled';
import { heal, kill, loseHp, powerOf, takeDamage } from '../core/damage';
import { noCard } from '../core/frame';
import { Flag, Mood } from '../core/hooks';
import { newTerms, gameRounded, finalAmount } from '../core/numbers';
import { addBonuses, announceCombos, compileBonuses, happens } from './bonuses';
import { areaOn, fixedAtPlay, onEach, unitsOr, type ActionRules, type ForUnit } from './landing';

type Hit = Pick<NodeOf<'action', 'DAMAGE'>, 'scale' | 'combos' | 'comboOnly' | 'lowHp' | 'to' | 'unmodified'>;

/** What the units lost, and how many died, are the frame's result. */
function takingHp(units: Units, take: ForUnit): CompiledAction['run'] {
  const isAimed = units === aimedAt;
  return (frame) => {
    const { battle, target } = frame;
    const { deaths } = battle;
    frame.result =
      isAimed === false ? sumOver(frame, units, take, true) : target?.alive === true ? take(frame, target) : 0;
    frame.kills = battle.deaths - deaths;
  };
}

function hitting(
  node: Hit,
  scope: RuleScope,
  units: Units,
  isArea: boolean,
  compile: () => Worked,
  shieldShare?: number,
): CompiledAction {
  const { lowHp, unmodified = false } = node;
  const bonuses = compileBonuses(node, scope);
  const gained = stacksGained(scope.rules, scope.aim?.card, bonuses);
  const flags = (unmodified ? 0 : Flag.attack) | (isArea ? Flag.area : 0);
  const cause = scope.aim?.by ?? 'ability';
  let mean = 0;
  const power = fixedAtPlay(scope, units, node.to, () => {
    const amount = compile();
    const { run, constant } = amount;
    ({ mean } = amount);
    return (frame, victim, terms) => {
      const { battle, self } = frame;
      let base = constant === undefined || terms !== undefined ? run(frame, terms) : constant;
      if (bonuses !== undefined) base = addBonuses(self, base, bonuses, terms, battle.mood === Mood.guess ? gained : 0);
      return unmodified === true
        ? finalAmount(battle, base, terms)
        : powerOf(battle, self, victim, frame.thisCard, base, lowHp, flags, terms);
    };
  });
  const isMove = cause === 'intent';
  const run = takingHp(units, (frame, victim) => {
    const { battle, self } = frame;
    if (
      battle.isHalted === true ||
      (isMove === true && self.alive === false) ||
      (bonuses !== undefined && !happens(self, bonuses))
    )
      return 0;
    const terms = newTerms(battle);
    return takeDamage(battle, self, victim, power(frame, victim, terms), frame.thisCard, flags, cause, terms);
  });
  const worth: ForUnit = (frame, victim) =>
    happens(frame.self, bonuses)
      ? hitWorth(frame.battle, frame.self, victim, power(frame, victim, undefined), flags)
      : 0;
  return {
    run: bonuses?.combos.length
      ? (frame) => {
          if (sumOver(frame, units, () => 1, true) > 0) announceCombos(frame, bonuses);
          run(frame);
        }
      : run,
    worth: (frame, sofar) => sumOver(frame, units, worth, true, sofar),
    preview(frame, { hits }) {
      const { target } = frame;
      if (target && units.includes(frame, target))
        hits.push(gameRounded(frame.battle, power(frame, target, undefined)));
    },
    traits: [{ landing: units.landing, hit: shieldShare === undefined ? mean : 0, shieldShare, bonuses }],
  };
}

function losing(
  node: NodeOf<'action', 'LOSE_HP' | 'SACRIFICE'>,
  scope: RuleScope,
  units: Units,
  leaves: number,
): CompiledAction {
  const amount = compileAmount(node.amount, scope);
  const worth: ForUnit = (frame, unit) =>
    Math.min(amount.run(frame, undefined), unit.hp - leaves) *
    (unit.side !== frame.self.side ? 1 : leaves === 0 && amount.mean >= unit.hp ? -100 : -0.8);
  return {
    run: takingHp(units, (frame, unit) => {
      const { battle } = frame;
      const terms = newTerms(battle);
      if (battle.isHalted) return 0;
      return loseHp(
        battle,
        frame.self,
        unit,
        finalAmount(battle, amount.run(frame, terms), terms),
        leaves,
        frame.thisCard,
        terms,
      );
    }),
    worth: (frame, sofar) => sumOver(frame, units, worth, true, sofar),
    traits: [{ landing: units.landing }],
  };
}

const isGroup = (to: UnitSelector | undefined, units: Units): boolean => to !== undefined && !units.one;

export const hpActionRules: ActionRules<
  'DAMAGE' | 'AREA_DAMAGE' | 'SHIELD_STRIKE' | 'LOSE_HP' | 'SACRIFICE' | 'HEAL' | 'SET_HP' | 'KILL'
> = {
  DAMAGE(node, scope) {
    const units = unitsOr(node.to, scope, usualTarget(scope));
    return hitting(node, scope, units, isGroup(node.to, units), () => compileAmount(node.amount, scope));
  },
  AREA_DAMAGE(node, scope) {
    const units = areaOn(scope.rules.preset === 'shipped' ? 'everyone' : 'opponents', node.radius, scope);
    return hitting(node, scope, units, true, () => compileAmount(node.amount, scope));
  },
  SHIELD_STRIKE(node, scope) {
    const { shield: status } = scope.rules;
    const share = compileValue(node.multiplier, scope);
    const run: Worked['run'] = (frame, terms) => {
      const { battle, self } = frame;
      const [shield, multiplier] = [status ? self.stacks(status) : 0, share.run(frame)];
      const add = battle.mood === Mood.guess ? shield * multiplier : gameRounded(battle, shield * multiplier);
      terms?.push({ kind: 'shieldStrike', add, shield, multiplier });
      return add;
    };
    return hitting(node, scope, usualTarget(scope), false, () => ({ run, constant: undefined, mean: 0 }), share.mean);
  },
  LOSE_HP: (node, scope) => losing(node, scope, unitsOr(node.from, scope, caster), 0),
  SACRIFICE: (node, scope) => losing(node, scope, targetOrCaster(scope), 1),
  HEAL(node, scope) {
    const amount = compileAmount(node.amount, scope);
    return onEach(
      unitsOr(node.to, scope, allyOrCaster(scope)),
      (frame, unit) => {
        const { battle } = frame;
        const terms = newTerms(battle);
        heal(battle, frame.self, unit, finalAmount(battle, amount.run(frame, terms), terms), frame.thisCard, terms);
      },
      (frame, unit) =>
        healingWorth(frame.battle, unit, amount.run(frame, undefined)) * (unit.side === frame.self.side ? 1 : -1),
    );
  },
  SET_HP(node, scope) {
    const amount = compileCount(node.amount, scope);
    const hpOf: ForUnit = (frame, unit) => Math.max(0, Math.min(unit.maxHp, amount(frame)));
    return onEach(
      compileUnits(node.of, scope),
      (frame, unit) => {
        const { battle } = frame;
        const wasStanding = unit.hp > 0;
        unit.hp = hpOf(frame, unit);
        battle.emit?.({ type: 'hpSet', unit: unit.id, hp: unit.hp });
        if (unit.hp === 0 && wasStanding) kill(battle, frame.self, unit, noCard);
      },
      (frame, unit) => (hpOf(frame, unit) - unit.hp) * (unit.side === frame.self.side ? 1 : -1),
    );
  },
  KILL(node, scope) {
    const units = compileUnits(node.to, scope);
    const worth: ForUnit = ({ self }, unit) => (unit.side === self.side ? -3 : 2) * unit.hp;
    return {
      run: takingHp(units, ({ battle, self, thisCard }, unit) => {
        const { hp } = unit;
        if (hp === 0) return 0;
        unit.hp = 0;
        kill(battle, self, unit, thisCard);
        return hp;
      }),
      worth: (frame, sofar) => sumOver(frame, units, worth, true, sofar),
      traits: [{ landing: units.landing }],
    };
  },
};
