import type { RelicEffect, RelicHook } from '../schema/tables/relics';
import type { Battle, Fighter } from './state';
import { SHIELD } from './status-index';
import { giveStatus } from './statuses';
import { heal } from './vitals';

export function gainGold(battle: Battle, change: number): void {
  battle.gold += change;
  battle.emit?.({ type: 'gold', change, gold: battle.gold });
}

const relicEffects: Record<RelicEffect, (battle: Battle, holder: Fighter, value: number) => void> = {
  block: (battle, holder, value) => giveStatus(battle, holder, SHIELD, value, 1, holder.blueprint.classBit),
  energy(battle, holder, value) {
    const before = holder.energy;
    holder.energy = Math.max(0, before + value);
    battle.emit?.({ type: 'energy', unit: holder.id, change: holder.energy - before, energy: holder.energy });
  },
  healOnAttack: (battle, holder, value) => heal(battle, holder, value, battle.emit && [{ kind: 'flat', add: value }]),
  gold: (battle, _holder, value) => gainGold(battle, value),
};

export function fireRelics(battle: Battle, holder: Fighter, hook: RelicHook): void {
  const { relics } = holder.blueprint;
  if (relics.length === 0 || !holder.alive) return;
  for (const relic of relics) {
    if (relic.hook !== hook) continue;
    const { id, effect, value } = relic;
    battle.tally?.fired('relics', id);
    battle.emit?.({ type: 'relic', unit: holder.id, relic: id, hook, effect, value });
    relicEffects[effect](battle, holder, value);
  }
}
