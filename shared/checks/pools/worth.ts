// A rough worth of a card, without playing it. docs/checks.md lists these weights.
import { meanOf } from '../../rules/distribution';
import { isHelpful, rolls, type AnyEffect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { allElements } from '../../rules/words/slots';
import { plainEffectsOf, type Card } from '../../schema/tables/cards';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';
import { landingsOf, type Landed } from '../parts/landings';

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
const energyPerTurn: Partial<Record<string, number>> = {
  WEAKNESS: 0.35,
  HASTE: 0.4,
  SLOW: 0.4,
  ROOT: 0.3,
  UNHEALABLE: 0.1,
};

const inHp = (hp: number): Worth => ({ hp, energy: 0 });
const inEnergy = (energy: number): Worth => ({ hp: 0, energy });
const lasting = (turns: number): number => (turns > 1 ? 1.25 : 1);

function statusWorth(status: string, stacks: number, turns: number, value: number): Worth {
  const span = Math.min(turns, longestSpan);
  if (status === 'SHIELD') return inHp(stacks * value * lasting(turns));
  if (status === 'POISON' || status === 'REGEN') return inHp(0.7 * stacks * value * span);
  if (status === 'STRENGTH') return inHp(0.7 * stacks * value * hitsPerTurn * span);
  // It also forbids shield.
  if (status === 'BERSERK') return inHp(0.4 * stacks * value * hitsPerTurn * span);
  if (status === 'EVASION') return inEnergy(0.02 * stacks * value);
  return inEnergy(status === 'STUN' ? 1.5 * stacks : (energyPerTurn[status] ?? 0) * span);
}

/** To its caster, for one unit. Undefined where it depends on the rest of the deck. */
function effectWorth(workspace: Workspace, { effect, whom }: Landed): [Worth, sign: number] | undefined {
  const { type, amount = 0, status, stacks = 1, turns = 1, scale, combos = [], comboOnly, lowHp }: AnyEffect = effect;
  if (scale?.multiply) return undefined;
  const onOpponent = whom === 'opponent' ? 1 : -1;
  if (status !== undefined) {
    const { value = 1, helpful } = findEntry(workspace, 'statuses', status)?.value ?? {};
    return [statusWorth(status, stacks || 1, turns || 1, value), helpful ? -onOpponent : onOpponent];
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
  if (!plainEffectsOf(card) || card.consumes || card.elementCost > 0) return undefined;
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
