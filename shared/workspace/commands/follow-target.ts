// A file with no target means "an ally" for a card that only helps, and stored cards keep that meaning. So a card that
// comes to help only its caster has that written down, until its effects need someone else.
import { asList, asObject, own, sameJson, withKey, type JsonObject } from '../../base/json/value';
import { hasKey, isEffectType, isHelpful, isPlainEffect, type EffectType } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { inferTarget } from '../../rules/targets';
import { findColumn, keyOrderOf, type Table } from '../../schema/table';
import { cardColumns } from '../../schema/tables/cards';

const usualRange = cardColumns.range.default;

interface Aim {
  hasEffects: boolean;
  /** With no target, it would go to an ally. */
  isFriendly: boolean;
  needsOthers: boolean;
  hasReach: boolean;
}

/** From the types alone, so that an amount which is half typed changes nothing. */
function aimOf(card: JsonObject): Aim {
  const stored = asList(card.effects);
  const isPlain = stored.every((effect) => isPlainEffect(effect));
  const effects = stored
    .map(asObject)
    .flatMap(({ type, self }) => (typeof type === 'string' && isEffectType(type) ? { type, self } : []));
  const [min, max] = asList(own(card, 'range') ?? usualRange);
  const range = [Number(min), Number(max)] as const;
  // Healing or a status is for an ally if the card was given a range of its own.
  const isAimed = ({ type, self }: { type: EffectType; self: unknown }): boolean => {
    const { whom } = actionWords[type];
    if (whom === 'tile' || hasKey(type, 'radius')) return true;
    return whom === undefined && self !== true && !(isHelpful(type) && sameJson(range, usualRange));
  };
  return {
    hasEffects: stored.length > 0,
    isFriendly: isPlain && inferTarget(effects, range) === 'ally',
    needsOthers: isPlain ? effects.some(isAimed) : inferTarget(stored, [1, 1]) !== 'self',
    hasReach: range[1] > 0,
  };
}

/** The stored record `after`, with its target brought into line. An edit that sets the target itself is left alone. */
export function withFollowingTarget(table: Table, before: JsonObject, after: JsonObject): JsonObject {
  const isSame = (key: string): boolean => sameJson(before[key], after[key]);
  if (
    table.role !== 'cards' ||
    !findColumn(table, 'target')?.inferred ||
    !isSame('target') ||
    (isSame('effects') && isSame('range'))
  )
    return after;
  const [old, now] = [aimOf(before), aimOf(after)];
  if (after.target === undefined && now.isFriendly && !now.needsOthers && !old.isFriendly)
    return withKey(after, 'target', 'self', keyOrderOf(table));
  const wasOwn = after.target === 'self' && old.hasEffects && !old.needsOthers;
  return wasOwn && now.hasReach && (now.needsOthers || !now.hasEffects) ? withKey(after, 'target', undefined) : after;
}
