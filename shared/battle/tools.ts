// The designer's tools. They set the state outright: no relic fires, and no status stands in the way.
import { gaugeOf } from './blueprint';
import { addCopy, freshCopy } from './core/copies';
import { removeUnit } from './core/damage';
import { fire, heard } from './core/dispatch';
import { makeRoom } from './core/fighter';
import { noCard } from './core/frame';
import { Hook } from './core/hooks';
import { settle } from './core/play';
import { dropStatus, stackStatus } from './core/statuses';
import { moveOn } from './core/turn';
import { positionOf, recordIn } from './data';
import { plainRefusal, refuseUnknown, type Refusal } from './refusals';
import type { Battle, Fighter } from './state';
import type { Step, ToolStep } from './steps';

const unitIdOf = (step: ToolStep): string | undefined => ('unit' in step ? step.unit : undefined);

export function toolRefusal(battle: Battle, active: Fighter, step: ToolStep): Refusal | undefined {
  const { rules } = battle;
  const id = unitIdOf(step) ?? active.id;
  const unit = battle.unit(id);
  if (!unit) return refuseUnknown('units', id);
  if (!unit.alive) return plainRefusal('deadUnit');
  if ('setGauge' in step && !gaugeOf(unit.blueprint)) return plainRefusal('noGauge');
  if ('setStatus' in step) {
    if (!rules.status(step.setStatus)) return refuseUnknown('statuses', step.setStatus);
    if (step.by && !recordIn(rules.data.classes, step.by)) return refuseUnknown('classes', step.by);
  }
  if ('setElement' in step && !recordIn(rules.data.elements, step.setElement))
    return refuseUnknown('elements', step.setElement);
  if ('addCard' in step && rules.card(step.addCard).flaw === 'missingCard') return refuseUnknown('cards', step.addCard);
  return undefined;
}

function counterOf({ rules }: Battle, step: Step) {
  if ('setStatus' in step) return rules.status(step.setStatus);
  return 'setElement' in step ? rules.counter({ kind: 'elements', id: step.setElement }) : undefined;
}

/** Lets the battle hear the abilities of a card or a status that the step brings in. */
export function prepareTool(battle: Battle, step: Step): void {
  const { rules, listeners } = battle;
  const part = 'addCard' in step ? rules.card(step.addCard).part : counterOf(battle, step)?.part();
  if (part) listeners.admit([part]);
  for (const unit of battle.units) makeRoom(unit, rules.slots.count);
}

/** The step with the number that the unit can really take. */
function withinLimits(battle: Battle, unit: Fighter, step: ToolStep): ToolStep {
  if ('setHp' in step) return { ...step, setHp: Math.min(step.setHp, unit.maxHp) };
  if ('setGauge' in step) return { ...step, setGauge: Math.min(step.setGauge, gaugeOf(unit.blueprint)?.most ?? 0) };
  const status = counterOf(battle, step);
  if (!status || !('setStatus' in step)) return step;
  return {
    ...step,
    stacks: step.turns === 0 && status.hasDuration ? 0 : Math.max(status.least, Math.min(step.stacks, status.most)),
  };
}

function change(battle: Battle, unit: Fighter, step: ToolStep): void {
  const { rules } = battle;
  const counter = 'setGauge' in step ? gaugeOf(unit.blueprint) : counterOf(battle, step);
  if (counter) dropStatus(unit, counter);
  if ('setHp' in step) unit.hp = step.setHp;
  else if ('setEnergy' in step) unit.energy = step.setEnergy;
  else if ('addTag' in step) {
    if (!unit.tags.includes(step.addTag)) unit.tags.push(step.addTag);
  } else if ('addCard' in step) unit.hand.push(addCopy(unit, freshCopy(rules, rules.card(step.addCard))));
  else if ('setDice' in step) battle.dice = step.setDice;
  else if (counter && 'setStatus' in step)
    stackStatus(unit, counter, step.stacks, step.turns, positionOf(rules.data.classes, step.by ?? ''));
  else if (counter) stackStatus(unit, counter, 'setGauge' in step ? step.setGauge : step.stacks, 0, -1);
}

export function applyTool(battle: Battle, active: Fighter, asked: ToolStep): void {
  const unit = battle.unit(unitIdOf(asked) ?? active.id) ?? active;
  const step = withinLimits(battle, unit, asked);
  change(battle, unit, step);
  battle.emit?.({ type: 'tool', unit: 'setDice' in step ? undefined : unit.id, step });
  if (unit.hp === 0) removeUnit(battle, unit, 'died');
  // A gauge that is set to full must still do what a full one does.
  if ('setGauge' in step)
    fire(battle, heard(battle, Hook.counterChanged), unit, unit, unit, noCard, 0, gaugeOf(unit.blueprint));
  settle(battle);
  moveOn(battle);
}
