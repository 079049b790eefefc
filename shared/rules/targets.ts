import { asObject, type Json, type JsonObject } from '../base/json/value';
import { text } from '../base/text';
import { isPlainEffect } from './effects';
import { findWord } from './tree';
import { nodesIn } from './walk';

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

export const waitsForEvent = ({ type }: JsonObject): boolean => type === 'GRANT' || type === 'LATER';

/** Whether a tree, as stored or as read, lands on the card's target or asks about it. */
function namesTarget(effects: readonly Json[]): boolean {
  // A rule that waits for an event has that event's target.
  const waiting = nodesIn('action', effects).filter(({ node }) => waitsForEvent(node));
  return nodesIn('action', effects).some(({ sort, node, path }) => {
    if (waiting.some((rule) => rule.path.every((step, at) => path[at] === step))) return false;
    const word = findWord(sort, node.type);
    const landsThere = word?.does !== undefined && word.does !== 'help' && !word.whom && !node.to && !node.self;
    const byDefault = Object.entries(word?.slots ?? {}).some(
      ([key, slot]) => node[key] === undefined && asObject(slot.default).type === 'target',
    );
    return (sort === 'units' && node.type === 'target') || landsThere || byDefault;
  });
}

export function inferTarget(effects: readonly Json[], range: readonly [number, number]): Target {
  const isPlain = effects.every(isPlainEffect);
  const actions = isPlain
    ? effects
    : nodesIn('action', effects).flatMap(({ sort, node }) => (sort === 'action' ? node : []));
  const words = actions.flatMap((action) => findWord('action', asObject(action).type) ?? []);
  if (words.some(({ slots }) => 'radius' in slots)) return 'area';
  if (words.some(({ whom }) => whom === 'tile')) return 'tile';
  if (range[1] === 0) return 'self';
  if (!isPlain)
    return namesTarget(effects) || actions.some((action) => asObject(action).type === 'SACRIFICE') ? 'enemy' : 'self';
  return words.length > 0 && words.every(({ does }) => does === 'help') ? 'ally' : 'enemy';
}
