import { nearestOpponent } from '../ai/worth';
import { freeTileNear, tileAt } from '../board';
import { resetFighter } from '../fighter';
import { onCaster } from '../landing';
import { hasRoomForSummon } from '../legal';
import { seedOfWord } from '../random';
import { Fighter } from '../state';
import type { EffectRule } from './rule';

export const summon: EffectRule<'SUMMON'> = ({ summon: summonId }) => ({
  landing: onCaster,
  run(battle, owner) {
    const blueprint = battle.plan.summon(summonId, owner.side);
    const tile = freeTileNear(battle, battle.aimX, battle.aimY);
    if (!blueprint || tile < 0 || !hasRoomForSummon(battle, owner)) return;
    let id: string;
    do id = `${owner.id}:${++owner.summoned}`;
    while (battle.unit(id));
    const unit = new Fighter(id, blueprint, battle.rules, owner.id);
    const at = tileAt(battle, tile);
    resetFighter(battle, unit, seedOfWord(id), ...at);
    unit.tick = owner.tick + blueprint.speed;
    battle.units.push(unit);
    battle.emit?.({ type: 'summoned', unit: id, by: owner.id, at });
  },
  worth(battle, owner) {
    const blueprint = battle.plan.summon(summonId, owner.side);
    if (!blueprint) return 0;
    const { power, distance } = blueprint.style;
    return (
      2 * power +
      0.4 * blueprint.maxHp -
      0.1 * Math.abs(nearestOpponent(battle, owner, battle.aimX, battle.aimY) - distance)
    );
  },
  traits: { summons: summonId },
});
