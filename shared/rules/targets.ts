import { text } from '../base/text';
import { effectTraits, hasKey, isHelpful, type Effect } from './effects';

export const targetNames = {
  enemy: text('Enemy', '적'),
  self: text('Self', '자신'),
  ally: text('Ally', '아군'),
  area: text('Area', '범위'),
  tile: text('Free tile', '빈 칸'),
  allEnemies: text('All enemies', '모든 적'),
  allAllies: text('All allies', '모든 아군'),
  none: text('None', '없음'),
};

export type Target = keyof typeof targetNames;

export function inferTarget(effects: readonly Pick<Effect, 'type'>[], range: readonly [number, number]): Target {
  if (effects.some(({ type }) => hasKey(type, 'radius'))) return 'area';
  if (effects.some(({ type }) => effectTraits[type].whom === 'tile')) return 'tile';
  if (range[1] === 0) return 'self';
  return effects.length > 0 && effects.every(({ type }) => isHelpful(type)) ? 'ally' : 'enemy';
}
