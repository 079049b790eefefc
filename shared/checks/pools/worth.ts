// A rough worth of a card, without playing it. docs/checks.md lists these weights.
import { meanOf } from '../../rules/distribution';
import { isHelpful, rolls, type AnyEffect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { allElements } from '../../rules/words/slots';
import type { Card } from '../../schema/tables/cards';
import type { PlayStyle } from '../../schema/tables/statuses';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { isSimpleCard, landingsOf, type Landed } from '../parts/landings';
import { statusRoleOf, type StatusRole } from '../parts/status-roles';

/** What has no size in HP is counted in energy, so that the estimate suits a game of any scale. */
export interface Worth {
  hp: number;
  energy: number;
}

const usualStacks = 2;
const comboChance = 0.5;
const hitsPerTurn = 1.5;
const longestSpan = 3;
const energyPerUnit = { DRAW: 0.5, MOVE: 0.15, PUSH: 0.2, PULL: 0.2, stack: 0.2 };
const energyPerTurn: Partial<Record<PlayStyle, number>> = {
  damageFactor: 0.35,
  exposure: 0.35,
  delayFactor: 0.4,
  noWalking: 0.3,
};

const inHp = (hp: number): Worth => ({ hp, energy: 0 });
const inEnergy = (energy: number): Worth => ({ hp: 0, energy });
const lasting = (turns: number): number => (turns > 1 ? 1.25 : 1);

function turnsLasting({ countdown, decay }: StatusRole, stacks: number, turns: number): number {
  if (decay === 'turns') return turns;
  return countdown === 'never' ? Infinity : decay === 'all' ? 1 : stacks;
}

/** Undefined where its hint does not say what it does. */
function statusWorth(status: StatusRole, stacks: number, turns: number): Worth | undefined {
  const { playsAs, value, weight, isMixed } = status;
  const span = Math.min(turnsLasting(status, stacks, turns), longestSpan);
  if (playsAs === 'block') return inHp(stacks * value * lasting(span));
  if (playsAs === 'damageOverTime' || playsAs === 'healingOverTime') return inHp(0.7 * stacks * value * span);
  if (playsAs === 'moreDamage') return inHp((isMixed ? 0.4 : 0.7) * stacks * value * hitsPerTurn * span);
  if (playsAs === 'dodging') return inEnergy(0.02 * stacks * value);
  if (playsAs === 'lostTurns') return inEnergy(1.5 * stacks);
  // A weight under 1 was set by the designer, and is not just the usual one.
  const perTurn = energyPerTurn[playsAs] ?? (playsAs === 'perTurn' && weight < 1 ? weight / 3 : undefined);
  return perTurn === undefined ? undefined : inEnergy(perTurn * span);
}

/** To its caster, for one unit. Undefined where it depends on the rest of the deck. */
function effectWorth(workspace: Workspace, { effect, whom }: Landed): [Worth, sign: number] | undefined {
  const { type, amount = 0, status, stacks = 1, turns = 1, scale, combos = [], comboOnly, lowHp }: AnyEffect = effect;
  if (scale?.multiply) return undefined;
  const onOpponent = whom === 'opponent' ? 1 : -1;
  if (status !== undefined) {
    const role = statusRoleOf(workspace, status);
    const worth = role && statusWorth(role, stacks || 1, turns || 1);
    return worth && [worth, role.helpful ? -onOpponent : onOpponent];
  }
  if (type === 'DRAW' || type === 'MOVE' || type === 'PUSH' || type === 'PULL')
    return [inEnergy(energyPerUnit[type] * meanOf(amount)), 1];
  // Only what is rolled in HP has a worth that needs no weight of its own.
  if (!rolls(type) || !actionWords[type].counts) return undefined;
  const ofCombos = combos.reduce((sum, { bonus }) => sum + comboChance * bonus, 0);
  const rolled = (meanOf(amount) + usualStacks * (scale?.perStack ?? 0)) * (comboOnly ? comboChance : 1) + ofCombos;
  const finishing = lowHp ? 1 + ((lowHp.multiplier - 1) * lowHp.percent) / 100 : 1;
  return [inHp(rolled * finishing * lasting(turns)), isHelpful(type) ? -onOpponent : onOpponent];
}

export function worthOf(workspace: Workspace, card: Card): Worth | undefined {
  if (!isSimpleCard(workspace, card) || card.consumes || card.elementCost > 0) return undefined;
  const elements =
    card.element === allElements ? entriesOf(workspace, 'elements').length : Number(card.element !== undefined);
  const total = inEnergy(energyPerUnit.stack * elements * card.elementCount);
  for (const landed of landingsOf(workspace, card)) {
    const [worth, sign] = effectWorth(workspace, landed) ?? [];
    if (!worth || sign === undefined) return undefined;
    const units = landed.whom === 'nobody' ? 0 : 1 + 0.5 * Math.min(landed.landing.radius, 3);
    total.hp += sign * units * worth.hp;
    total.energy += sign * units * worth.energy;
  }
  return total;
}
