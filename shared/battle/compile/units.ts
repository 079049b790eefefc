// Which units.
import type { NodeOf, UnitSelector } from '../../rules/tree';
import { distanceTo } from '../board';
import type { Landing } from '../compiled';
import type { RuleFrame } from '../core/frame';
import { victimOf } from '../core/moves';
import { pickAtRandom } from '../core/numbers';
import { Offset } from '../core/statuses';
import type { Ints } from '../list';
import type { Fighter } from '../state';
import { compileCondition } from './conditions';
import { compileBy, idIn, type Compilers, type RuleScope } from './scope';
import { compileValue } from './values';

export interface Units {
  /** Where it is never more than one. That one may be dead. */
  one: ((frame: RuleFrame) => Fighter | undefined) | undefined;
  /** Adds their indexes. Of a group, only the living are in it. */
  collect(frame: RuleFrame, into: Ints): void;
  /** Whether an event about this unit counts, even if it has just died. */
  includes(frame: RuleFrame, unit: Fighter): boolean;
  /** The nearest that the AI and the checks can say of it. */
  landing: Landing;
}

export const everywhere = 1 << 16;

const landingOn = (on: Landing['on'], radius = everywhere, aroundCaster = true): Landing => ({
  on,
  radius,
  aroundCaster,
});

const single = (one: NonNullable<Units['one']>, landing: Landing): Units => ({
  one,
  collect(frame, into) {
    const unit = one(frame);
    if (unit) into.push(unit.index);
  },
  includes: (frame, unit) => one(frame) === unit,
  landing,
});

const group = (includes: Units['includes'], landing: Landing): Units => ({
  one: undefined,
  collect(frame, into) {
    const { units } = frame.battle;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index] as Fighter;
      if (unit.alive && includes(frame, unit)) into.push(index);
    }
  },
  includes,
  landing,
});

const onTarget = landingOn('target', 0, false);
export const caster = single(({ self }) => self, landingOn('caster', 0, false));
const opponents = group(({ self }, { side }) => side !== self.side, landingOn('opponents'));
const allies = group(({ self }, { side }) => side === self.side, landingOn('allies'));
export const aimedAt = single(({ target }) => target, onTarget);

/** In an ability, the target is the other party of its event, or else the nearest opponent. */
const otherParty = single((frame) => {
  const { self, target, source, grant, battle } = frame;
  if (target && target !== self) return target;
  if (source !== self) return source;
  return (grant && battle.units[grant.target]) ?? victimOf(battle, self);
}, onTarget);

/** An area of the grid. In a lane it covers a side. */
export function inArea(on: 'opponents' | 'allies' | 'everyone', radius: number, aroundCaster: boolean): Units {
  return group(
    ({ battle, self }, unit) => {
      const isOnSide = (unit.side === self.side) === (on === 'allies');
      if (battle.isLane) return isOnSide;
      if (!isOnSide && on !== 'everyone') return false;
      return (aroundCaster ? distanceTo(unit, self.x, self.y) : distanceTo(unit, battle.aimX, battle.aimY)) <= radius;
    },
    landingOn(on, radius, aroundCaster),
  );
}

export function usualTarget({ aim }: RuleScope): Units {
  if (!aim) return otherParty;
  if (aim.target === 'self') return caster;
  return aim.target === 'allEnemies' ? opponents : aim.target === 'allAllies' ? allies : aimedAt;
}

/** For what a card with no unit as its target does to its caster instead. */
export const targetOrCaster = (scope: RuleScope): Units =>
  !scope.aim || ['area', 'tile', 'none'].includes(scope.aim.target) ? caster : usualTarget(scope);

export const allyOrCaster = (scope: RuleScope): Units =>
  scope.aim?.target === 'ally' || scope.aim?.target === 'allAllies' ? usualTarget(scope) : caster;

/** Works something out with `unit` as "that unit". */
export function about<Result>(frame: RuleFrame, unit: Fighter, work: (frame: RuleFrame) => Result): Result {
  const { that } = frame;
  frame.that = unit;
  const result = work(frame);
  frame.that = that;
  return result;
}

function narrowed(all: Units, fits: Units['includes'], landing = all.landing): Units {
  return {
    one: undefined,
    collect(frame, into) {
      const first = into.size;
      all.collect(frame, into);
      for (let at = first; at < into.size; at++)
        if (!fits(frame, frame.battle.units[into.at(at)] as Fighter)) into.remove(at--);
    },
    includes: (frame, unit) => all.includes(frame, unit) && fits(frame, unit),
    landing,
  };
}

/** One of a group. */
function picked(all: Units, pick: (frame: RuleFrame, indexes: Ints) => number): Units {
  return single((frame) => {
    const { battle } = frame;
    const indexes = battle.borrowInts();
    all.collect(frame, indexes);
    const unit = indexes.size === 0 ? undefined : battle.units[pick(frame, indexes)];
    battle.borrowed--;
    return unit;
  }, all.landing);
}

function extreme({ of, by }: NodeOf<'units', 'lowest' | 'highest'>, scope: RuleScope, sign: number): Units {
  const { run } = compileValue(by, scope);
  return picked(compileUnits(of, scope), (frame, indexes) => {
    let [best, most] = [indexes.at(0), -Infinity];
    for (let at = 0; at < indexes.size; at++) {
      const value = sign * about(frame, frame.battle.units[indexes.at(at)] as Fighter, run);
      if (value > most) [best, most] = [indexes.at(at), value];
    }
    return best;
  });
}

const compilers: Compilers<UnitSelector, Units> = {
  target: (_, scope) => usualTarget(scope),
  self: () => caster,
  enemies: () => opponents,
  allies: () => allies,
  otherAllies: () => group(({ self }, unit) => unit.side === self.side && unit !== self, allies.landing),
  everyone: () => group(() => true, landingOn('everyone')),
  thatUnit(_, { notes }) {
    if (notes.loops > 0) notes.isLate = true;
    return single(({ that }) => that, onTarget);
  },
  source: () => single(({ source }) => source, onTarget),
  owner: () =>
    single(({ battle, self }) => (self.owner === undefined ? undefined : battle.unit(self.owner)), allies.landing),
  applier({ status: id, on }, scope) {
    const [status, holders] = [scope.rules.status(idIn(scope, id)), compileUnits(on, scope)];
    return single((frame) => {
      const giver = status && firstOf(frame, holders)?.values[status.slot + Offset.giver];
      return giver ? frame.battle.units[giver - 1] : undefined;
    }, onTarget);
  },
  random: ({ of }, scope) =>
    picked(compileUnits(of, scope), ({ battle, self }, indexes) =>
      indexes.at(pickAtRandom(battle, self, indexes.size)),
    ),
  lowest: (node, scope) => extreme(node, scope, -1),
  highest: (node, scope) => extreme(node, scope, 1),
  where(node, scope) {
    const { test } = compileCondition(node.if, scope);
    return narrowed(compileUnits(node.of, scope), (frame, unit) => about(frame, unit, test));
  },
  within(node, scope) {
    const [all, centres] = [compileUnits(node.of, scope), compileUnits(node.centre, scope)];
    const radius = compileValue(node.radius, scope);
    const isAimed = node.centre.type === 'target' && scope.aim !== undefined && centres !== caster;
    return narrowed(
      all,
      (frame, unit) => {
        const { battle } = frame;
        if (battle.isLane) return true;
        const centre = isAimed && !frame.target ? { x: battle.aimX, y: battle.aimY } : firstOf(frame, centres);
        return centre !== undefined && distanceTo(unit, centre.x, centre.y) <= radius.run(frame);
      },
      { ...all.landing, radius: Math.floor(radius.mean), aroundCaster: !isAimed },
    );
  },
};

export const compileUnits = (node: UnitSelector, scope: RuleScope): Units => compileBy(compilers, node, scope);

export function firstOf(frame: RuleFrame, units: Units): Fighter | undefined {
  if (units.one) return units.one(frame);
  const { battle } = frame;
  const indexes = battle.borrowInts();
  units.collect(frame, indexes);
  battle.borrowed--;
  return indexes.size === 0 ? undefined : battle.units[indexes.at(0)];
}

/** Adds up something over them, from `start`. With `isActing`, those that are dead by then are left out. */
export function sumOver(
  frame: RuleFrame,
  units: Units,
  of: (frame: RuleFrame, unit: Fighter) => number,
  isActing: boolean,
  start = 0,
): number {
  if (units.one) {
    const unit = units.one(frame);
    return unit && (unit.alive || !isActing) ? start + of(frame, unit) : start;
  }
  const { battle } = frame;
  const indexes = battle.borrowInts();
  units.collect(frame, indexes);
  let sum = start;
  for (let at = 0; at < indexes.size; at++) {
    const unit = battle.units[indexes.at(at)] as Fighter;
    if (unit.alive || !isActing) sum += of(frame, unit);
  }
  battle.borrowed--;
  return sum;
}
