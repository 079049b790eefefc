// Actions that move units, bring them in and take them out, and change what they own.
import type { NodeOf } from '../../rules/tree';
import { newcomerWorth, placeWorth } from '../ai/worth';
import { canWalkTo, distanceTo, slide, walkTo } from '../board';
import { idIn, type RuleScope } from '../compile/scope';
import { caster, compileUnits, inArea, usualTarget } from '../compile/units';
import { compileCount, compileValue } from '../compile/values';
import type { CompiledAction } from '../compiled';
import { kill, removeUnit } from '../core/damage';
import { heard, preventerOf, wouldPrevent } from '../core/dispatch';
import { bringIn } from '../core/fighter';
import { noCard, type RuleFrame } from '../core/frame';
import { Hook } from '../core/hooks';
import { asBattleNumber, pickAtRandom } from '../core/numbers';
import { gainGold } from '../core/turn';
import { hasRoomForSummon } from '../legal';
import type { Fighter } from '../state';
import { onEach, plainAction, unitsOr, type ActionRules } from './landing';

function sliding(node: NodeOf<'action', 'PUSH' | 'PULL'>, scope: RuleScope, how: 'push' | 'pull'): CompiledAction {
  const amount = compileCount(node.amount, scope);
  return onEach(
    node.aroundCaster === undefined
      ? unitsOr(node.to, scope, usualTarget(scope))
      : inArea('opponents', node.aroundCaster, true),
    (frame, unit) => slide(frame.battle, frame.self, unit, amount(frame), how),
    (frame, unit) => {
      const { battle, self } = frame;
      if (battle.isLane || unit.side === self.side) return 0;
      // Whoever fights from further away gains by a push, and the other by a pull.
      const wantsRoom = self.blueprint.style.distance >= unit.blueprint.style.distance;
      return wantsRoom === (how === 'push') ? 0.3 * Math.min(amount(frame), 3) : 0;
    },
  );
}

type Stat = NodeOf<'action', 'GAIN_STAT'>['stat'];

const statChanges: Record<Stat, (frame: RuleFrame, unit: Fighter, change: number) => void> = {
  energy({ battle }, unit, change) {
    const before = unit.energy;
    if (unit.turn === 0) unit.earlyEnergy = asBattleNumber(unit.earlyEnergy + change);
    unit.energy = Math.max(0, asBattleNumber(before + change));
    battle.emit?.({ type: 'energy', unit: unit.id, change: unit.energy - before, energy: unit.energy });
  },
  gold: ({ battle }, unit, change) => gainGold(battle, unit, change),
  /** A gain heals as much. */
  maxHp({ battle, self }, unit, asked) {
    const before = unit.maxHp;
    unit.maxHp = Math.max(0, asBattleNumber(before + asked));
    const change = unit.maxHp - before;
    unit.hp = Math.min(unit.maxHp, unit.hp + Math.max(0, change));
    battle.emit?.({ type: 'maxHp', unit: unit.id, change, maxHp: unit.maxHp });
    if (unit.maxHp === 0) kill(battle, self, unit, noCard);
  },
};

/** In HP, for each point. */
const statWorths: Record<Stat, number> = { energy: 4, gold: 0.1, maxHp: 2 };

function changingStat(node: NodeOf<'action', 'GAIN_STAT' | 'LOSE_STAT'>, scope: RuleScope): CompiledAction {
  const amount = compileCount(node.amount, scope);
  const [change, sign] = [statChanges[node.stat], node.type === 'GAIN_STAT' ? 1 : -1];
  return onEach(
    unitsOr(node.type === 'GAIN_STAT' ? node.to : node.from, scope, caster),
    (frame, unit) => change(frame, unit, 0 + sign * amount(frame)),
    (frame, unit) => sign * amount(frame) * statWorths[node.stat] * (unit.side === frame.self.side ? 1 : -1),
    { draws: node.stat === 'energy' && sign > 0 ? 1 : undefined },
  );
}

function needNewcomer({ part, rules }: RuleScope, kind: 'units' | 'summons', id: string): void {
  for (const side of ['hero', 'enemy'] as const)
    for (const isLane of [true, false]) part.needs.push(() => rules.newcomer(kind, id, side, isLane)?.part);
}

/** One of these ids, or the one that the action names. */
function obtaining(named: string | undefined, scope: RuleScope, offered: (unit: Fighter) => readonly string[]) {
  return ({ battle, self }: RuleFrame): string | undefined => {
    const ids = named === undefined ? offered(self) : [idIn(scope, named)];
    return ids[pickAtRandom(battle, self, ids.length)];
  };
}

export const fieldActionRules: ActionRules<
  'PUSH' | 'PULL' | 'MOVE' | 'SUMMON' | 'SPAWN' | 'LEAVE' | 'GAIN_STAT' | 'LOSE_STAT' | 'GAIN_RELIC' | 'GAIN_POTION'
> = {
  PUSH: (node, scope) => sliding(node, scope, 'push'),
  PULL: (node, scope) => sliding(node, scope, 'pull'),
  MOVE(node, scope) {
    const amount = compileCount(node.amount, scope);
    return onEach(
      caster,
      (frame, unit) => {
        const { battle } = frame;
        const { aimX, aimY } = battle;
        if (battle.isLane || !scope.aim || distanceTo(unit, aimX, aimY) === 0) return;
        const [preventer, most] = [preventerOf(battle, heard(battle, Hook.toWalk), unit), amount(frame)];
        if (preventer) battle.emit?.({ type: 'prevented', unit: unit.id, what: 'walking', by: preventer.origin });
        else if (canWalkTo(battle, unit, aimX, aimY, most)) walkTo(battle, unit, aimX, aimY, most);
      },
      ({ battle, target }, unit) =>
        battle.isLane || target || wouldPrevent(battle, heard(battle, Hook.toWalk), unit)
          ? 0
          : placeWorth(battle, unit, battle.aimX, battle.aimY) - placeWorth(battle, unit, unit.x, unit.y),
      { walks: Math.floor(compileValue(node.amount, scope).mean) },
    );
  },
  SUMMON(node, scope) {
    const id = idIn(scope, node.summon);
    const isAimed = scope.aim?.by === 'card';
    const blueprintFor = ({ battle, self }: RuleFrame) =>
      battle.rules.newcomer('summons', id, self.side, battle.isLane);
    needNewcomer(scope, 'summons', id);
    return onEach(
      caster,
      (frame, owner) => {
        const { battle } = frame;
        const blueprint = blueprintFor(frame);
        if (!blueprint || !hasRoomForSummon(battle, owner)) return;
        bringIn(battle, owner, blueprint, isAimed ? battle.aimX : owner.x, isAimed ? battle.aimY : owner.y);
      },
      (frame, owner) => newcomerWorth(frame.battle, owner, blueprintFor(frame)),
      { summons: id },
    );
  },
  SPAWN(node, scope) {
    const id = idIn(scope, node.unit);
    const hp = node.hp === undefined ? undefined : compileCount(node.hp, scope);
    const blueprintFor = ({ battle, self }: RuleFrame) => battle.rules.newcomer('units', id, self.side, battle.isLane);
    needNewcomer(scope, 'units', id);
    return {
      ...plainAction((frame) => {
        const { battle, self } = frame;
        const blueprint = blueprintFor(frame);
        if (blueprint) bringIn(battle, self, blueprint, self.x, self.y, hp?.(frame));
      }),
      worth: (frame, sofar) => sofar + newcomerWorth(frame.battle, frame.self, blueprintFor(frame)),
    };
  },
  LEAVE: ({ who }, scope) => onEach(compileUnits(who, scope), ({ battle }, unit) => removeUnit(battle, unit, 'left')),
  GAIN_STAT: changingStat,
  LOSE_STAT: changingStat,
  GAIN_RELIC(node, scope) {
    const pool = scope.rules.data.relics.flatMap(({ id, inPool }) => (inPool ? id : []));
    const pick = obtaining(node.relic, scope, ({ blueprint, obtained }) =>
      pool.filter((id) => !blueprint.relics.includes(id) && !obtained.includes(id)),
    );
    return plainAction((frame) => {
      const [{ battle, self }, id] = [frame, pick(frame)];
      if (id === undefined) return;
      self.obtained = [...self.obtained, id];
      battle.emit?.({ type: 'obtained', unit: self.id, what: { kind: 'relics', id } });
    }, 10);
  },
  GAIN_POTION(node, scope) {
    const { rules } = scope;
    const pool = node.potion === undefined ? rules.data.battlePotions.map(({ id }) => id) : [idIn(scope, node.potion)];
    const pick = obtaining(node.potion, scope, () => pool);
    scope.part.needs.push(() => pool.flatMap((id) => rules.potion(id)?.part ?? []));
    return plainAction((frame) => {
      const [{ battle, self }, id] = [frame, pick(frame)];
      const potion = id === undefined ? undefined : rules.potion(id);
      if (
        !potion ||
        self.potions.length >= rules.potionSlots ||
        preventerOf(battle, heard(battle, Hook.toObtainPotion), self)
      )
        return;
      self.potions = [...self.potions, potion.id];
      self.values[potion.heldAt] = 1;
      battle.emit?.({ type: 'obtained', unit: self.id, what: { kind: 'battlePotions', id: potion.id } });
    }, 5);
  },
};
