// How the greedy policy sees a status: as its hint says, or else as its abilities suggest.
import type { Ability, Formula } from '../../rules/tree';
import type { PlayStyle, Status } from '../../schema/tables/statuses';
import type { CompiledCounter } from '../compiled';

const usualWeights: Record<PlayStyle, number> = {
  block: 1,
  moreDamage: 0.7,
  damageFactor: 1,
  exposure: 0.7,
  delayFactor: 0.7,
  damageOverTime: 0.8,
  healingOverTime: 0.8,
  lostTurns: 1.2,
  noWalking: 0.6,
  dodging: 1,
  perTurn: 2,
  other: 1.5,
};

/** For one stack. */
function numberIn(formula: Formula): number {
  if (typeof formula !== 'object') return Number(formula) || 1;
  if (formula.type === 'either') return numberIn(formula.no);
  return formula.type === 'multiply' ? numberIn(formula.left) * numberIn(formula.right) : 1;
}

const factors: Partial<Record<string, PlayStyle>> = {
  damageDealt: 'damageFactor',
  damageTaken: 'exposure',
  delay: 'delayFactor',
};
const preventions: Partial<Record<string, PlayStyle>> = { acting: 'lostTurns', walking: 'noWalking' };

function styleOf(ability: Ability): [PlayStyle | undefined, number] {
  if (ability.type === 'prevent') return [preventions[ability.attempt.type], 1];
  if (ability.type === 'multiply') return [factors[ability.quantity.type], numberIn(ability.value)];
  if ((ability.type === 'add' || ability.type === 'subtract') && ability.quantity.type === 'damageDealt')
    return ['moreDamage', numberIn(ability.value) * (ability.type === 'add' ? 1 : -1)];
  const [action] = ability.type === 'trigger' && /^(?:turn|round)/.test(ability.event.type) ? ability.do : [];
  if (action?.type === 'HEAL') return ['healingOverTime', numberIn(action.amount)];
  const isOwnLoss =
    action?.type === 'LOSE_HP'
      ? !action.from || action.from.type === 'self'
      : action?.type === 'DAMAGE' && action.to?.type === 'self';
  return isOwnLoss && action && 'amount' in action ? ['damageOverTime', numberIn(action.amount)] : [undefined, 1];
}

export function hintOf(status: Status): CompiledCounter['hint'] {
  const styles = status.abilities.map(styleOf);
  // A helpful status that costs HP does so for something else.
  const found = styles.find(
    ([style]) => style && (status.playsAs ?? style) === style && !(status.helpful && style === 'damageOverTime'),
  );
  const playsAs =
    status.playsAs ?? (status.absorbs ? 'block' : (found?.[0] ?? (status.measure === 'stacks' ? 'other' : 'perTurn')));
  const value = status.playsAs && status.value !== undefined ? status.value : (found?.[1] ?? status.value ?? 1);
  return { playsAs, weight: status.weight ?? usualWeights[playsAs], value, cap: status.cap ?? 100 };
}
