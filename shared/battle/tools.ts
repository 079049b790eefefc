// The designer's tools. They set the state outright: no relic fires, and no status stands in the way.
import { positionOf, recordIn } from './data';
import { plainRefusal, refuseUnknown, type Refusal } from './refusals';
import { classBitOf } from './rulebook';
import type { Battle, Fighter } from './state';
import { statusIndex } from './status-index';
import { dropStatus, stackStatus } from './statuses';
import type { ToolStep } from './steps';
import { resolveDeaths } from './turn';
import { die, hasGauge, offerUltimate } from './vitals';

const unitIdOf = (step: ToolStep): string | undefined => ('unit' in step ? step.unit : undefined);

export function toolRefusal(battle: Battle, active: Fighter, step: ToolStep): Refusal | undefined {
  const { rules } = battle;
  const id = unitIdOf(step) ?? active.id;
  const unit = battle.unit(id);
  if (!unit) return refuseUnknown('units', id);
  if (!unit.alive) return plainRefusal('deadUnit');
  if ('setGauge' in step && !hasGauge(battle, unit)) return plainRefusal('noGauge');
  if ('setStatus' in step) {
    if (statusIndex(step.setStatus) < 0) return refuseUnknown('statuses', step.setStatus);
    if (step.by && !recordIn(rules.data.classes, step.by)) return refuseUnknown('classes', step.by);
  }
  if ('setElement' in step && !recordIn(rules.data.elements, step.setElement))
    return refuseUnknown('elements', step.setElement);
  if ('addCard' in step && rules.card(step.addCard).flaw === 'missingCard') return refuseUnknown('cards', step.addCard);
  return undefined;
}

/** The step with the number that the unit can really take. */
function withinLimits({ rules }: Battle, unit: Fighter, step: ToolStep): ToolStep {
  if ('setHp' in step) return { ...step, setHp: Math.min(step.setHp, unit.blueprint.maxHp) };
  if ('setGauge' in step) return { ...step, setGauge: Math.min(step.setGauge, rules.gaugeMax) };
  return 'setStatus' in step && step.turns === 0 ? { ...step, stacks: 0 } : step;
}

function change(battle: Battle, unit: Fighter, step: ToolStep): void {
  const { rules } = battle;
  if ('setHp' in step) unit.hp = step.setHp;
  else if ('setEnergy' in step) unit.energy = step.setEnergy;
  else if ('setGauge' in step) {
    unit.gauge = step.setGauge;
    if (unit.ultimate === 'spent') unit.ultimate = 'charging';
  } else if ('setStatus' in step) {
    const status = statusIndex(step.setStatus);
    dropStatus(unit, status);
    stackStatus(unit, status, step.stacks, step.turns, classBitOf(rules, step.by));
  } else if ('setElement' in step) unit.elements[positionOf(rules.data.elements, step.setElement)] = step.stacks;
  else if ('addTag' in step) {
    if (!unit.tags.includes(step.addTag)) unit.tags.push(step.addTag);
  } else if ('addCard' in step) {
    unit.hand.push({ key: unit.blueprint.deck.length + ++unit.addedCards, card: rules.card(step.addCard) });
  } else battle.dice = step.setDice;
}

export function applyTool(battle: Battle, active: Fighter, asked: ToolStep): void {
  const unit = battle.unit(unitIdOf(asked) ?? active.id) ?? active;
  const step = withinLimits(battle, unit, asked);
  change(battle, unit, step);
  battle.emit?.({ type: 'tool', unit: 'setDice' in step ? undefined : unit.id, step });
  if (unit.hp === 0) die(battle, unit);
  offerUltimate(battle, unit);
  resolveDeaths(battle);
}
