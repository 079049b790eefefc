// "To all enemies" is said of an effect, but a card has one target for all of its effects.
import { hasKey, isHelpful, type EffectType } from '../effects';
import { notationMessages as messages } from './messages';
import { actionWords } from '../tree';
import type { Target } from '../targets';
import type { Sketch } from './build';
import { NotationError, type Whom } from './tokens';

const opponents: Whom[] = ['enemy', 'allEnemies', 'target'];
const friends: Whom[] = ['ally', 'allAllies', 'target', 'self'];

/** Whom an effect can be said to land on, unless it chooses for itself. */
function reachOf(type: EffectType): readonly Whom[] | undefined {
  const { whom } = actionWords[type];
  if (whom) return whom === 'anyone' ? [...opponents, ...friends] : undefined;
  if (hasKey(type, 'radius')) return [isHelpful(type) ? 'allAllies' : 'allEnemies'];
  return isHelpful(type) ? friends : opponents;
}

/** The card's target that the effect needs. `own` is any that is not an ally. */
function needOf({ type, whom, values }: Sketch): Target | 'own' | undefined {
  if (whom && (!reachOf(type)?.includes(whom.is) || values.self)) {
    throw new NotationError(messages.doesNotTake(type, whom.token.source), whom.token);
  }
  if (hasKey(type, 'radius')) return 'area';
  if (actionWords[type].whom === 'tile') return 'tile';
  if (!reachOf(type) || values.self || values.aroundCaster !== undefined || values.comboOnly) return undefined;
  if (!isHelpful(type)) return !whom || whom.is === 'target' ? 'enemy' : whom.is;
  return whom?.is === 'self' ? 'own' : whom?.is === 'target' ? 'ally' : whom?.is;
}

/** The target that the words ask for, where it is not one that follows from the effects. */
export function targetOf(sketches: readonly Sketch[]): Target | undefined {
  const needs = sketches.map(needOf);
  const at = needs.findIndex((need) => ['allEnemies', 'allAllies', 'ally', 'self'].includes(need ?? ''));
  const [target, token] = [needs[at], sketches[at]?.whom?.token];
  if (!token || target === 'own') return undefined;
  const suitsCaster = target === 'allEnemies' || target === 'self';
  if (needs.every((need) => need === undefined || need === target || (need === 'own' && suitsCaster))) return target;
  throw new NotationError(messages.otherTarget(token.source), token);
}
