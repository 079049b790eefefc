// Effects that land on no unit but the caster.
import { nearestOpponent } from '../ai/worth';
import { freeTileNear, tileAt } from '../board';
import { resetFighter } from '../fighter';
import { onCaster } from '../landing';
import { hasRoomForSummon } from '../legal';
import { draw as drawCards } from '../piles';
import { seedOfWord } from '../random';
import { costOf, Fighter } from '../state';
import type { EffectRule } from './rule';

export const draw: EffectRule<'DRAW'> = ({ amount }, { card }) => ({
  landing: onCaster,
  run: (battle, caster) => drawCards(battle, caster, amount),
  worth(_battle, caster) {
    const cards = Math.min(amount, caster.drawPile.size + caster.discards.size, 3);
    // New cards are worth much only where the hand cannot use up the energy.
    let demand = 0;
    for (let slot = 0; slot < caster.hand.size; slot++) demand += caster.hand.at(slot).card.cost;
    return caster.energy <= costOf(caster, card) ? 0.1 * cards : demand < caster.energy ? 3 * cards : cards;
  },
  traits: { draws: amount },
});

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

/** It does nothing but say so. */
export const needsCode: EffectRule<'NEEDS_CODE'> = ({ text }, { card }) => ({
  landing: onCaster,
  run(battle, caster) {
    battle.tally?.fired('needsCode', card.id);
    battle.emit?.({ type: 'needsCode', unit: caster.id, card: card.id, text });
  },
  worth: () => 0,
  traits: {},
});
