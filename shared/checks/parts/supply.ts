// What cards need of other cards, and what they provide, as keys that can be put in sets.
import type { JsonPath } from '../../base/json/value';
import { remembering, rememberingRuns } from '../../base/remember';
import { hasKey, isHit, plainEffects, type AnyEffect } from '../../rules/effects';
import type { Action } from '../../rules/tree';
import { nodesOf } from '../../rules/walk';
import { allElements } from '../../rules/words/slots';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';
import { factsBesideCards } from './facts';
import { landingsOf, simpleEffectsOf, statusGiven } from './landings';
import { poolsOf, rulesOf, type CardEntry, type Pool } from './scope';
import { shieldIdOf } from './status-roles';

/** `has` is a status on its own side, and `inflicts` one on an opponent. `reads` is a combo's tag. */
export type Supply = `${'has' | 'inflicts' | 'element' | 'tag' | 'reads'}:${string}` | 'hit' | 'areaHit';

export interface Need {
  what: 'requires' | 'elementCost' | 'scale' | 'shield';
  /** A status or an element. */
  id: string;
  supply: Supply;
  path: JsonPath;
}

const elementsIn = (workspace: Workspace, element: string): string[] =>
  element === allElements ? entriesOf(workspace, 'elements').map(({ id }) => id) : [element];

/** Whom an action with a target or a condition of its own reaches is known only in a battle. */
const mayProvide = (action: Action, shield = ''): Supply[] => [
  ...('status' in action ? ([`has:${action.status}`, `inflicts:${action.status}`] as const) : []),
  ...(action.type === 'SHIELD' ? ([`has:${shield}`] as const) : []),
  ...(isHit(action.type) ? (['hit', 'areaHit'] as const) : []),
  ...('combos' in action ? action.combos.map(({ tag }) => `reads:${tag}` as const) : []),
];

const supplies = remembering<Supply[]>();

/** A card cannot be the first to provide what it needs in order to be played. */
export const suppliesOf = (workspace: Workspace, { value: card }: CardEntry): readonly Supply[] =>
  supplies(card, [rulesOf(workspace)], () => {
    const gained =
      card.element === undefined || card.elementCount === 0 || card.elementCost > 0 ? undefined : card.element;
    const elements = gained === undefined ? [] : [...elementsIn(workspace, gained), allElements];
    const ofEffects = landingsOf(workspace, card).flatMap(({ effect, whom }): Supply[] => {
      const status = statusGiven(workspace, effect);
      const found: Supply[] = 'combos' in effect ? effect.combos.map(({ tag }) => `reads:${tag}` as const) : [];
      if (whom === 'nobody') return found;
      if (status !== undefined && whom === 'opponent') found.push(`inflicts:${status}`);
      else if (status !== undefined && status !== card.requires) found.push(`has:${status}`);
      if (isHit(effect.type) && hasKey(effect.type, 'radius')) found.push('hit', 'areaHit');
      else if (isHit(effect.type) && whom === 'opponent') found.push('hit');
      return found;
    });
    return [
      ...ofEffects,
      ...(simpleEffectsOf(workspace, card)
        ? []
        : nodesOf('action', 'action', card.effects).flatMap((action) => mayProvide(action, shieldIdOf(workspace)))),
      ...card.tags.map((tag) => `tag:${tag}` as const),
      ...elements.map((id) => `element:${id}` as const),
    ];
  });

const needs = remembering<Need[]>();

/** A name that is not in the rules is an error already, and is left out. */
export const cardNeedsOf = (workspace: Workspace, { value: card }: CardEntry): readonly Need[] =>
  needs(card, [rulesOf(workspace)], () => {
    const found: Need[] = [];
    const needElement = (what: Need['what'], id: string, path: JsonPath): void => {
      if (id === allElements || findEntry(workspace, 'elements', id))
        found.push({ what, id, supply: `element:${id}`, path });
    };
    if (card.requires !== undefined && findEntry(workspace, 'statuses', card.requires))
      found.push({ what: 'requires', id: card.requires, supply: `has:${card.requires}`, path: ['requires'] });
    if (card.element !== undefined && card.elementCost > 0)
      for (const id of elementsIn(workspace, card.element)) needElement('elementCost', id, ['elementCost']);
    plainEffects(card.effects)?.forEach(({ type, scale }: AnyEffect, index) => {
      if (scale) needElement('scale', scale.element, ['effects', index]);
      const id = type === 'SHIELD_STRIKE' ? shieldIdOf(workspace) : undefined;
      if (id !== undefined) found.push({ what: 'shield', id, supply: `has:${id}`, path: ['effects', index] });
    });
    return found;
  });

export const suppliedBy = (workspace: Workspace, cards: readonly CardEntry[]): ReadonlySet<Supply> =>
  new Set(cards.flatMap((card) => suppliesOf(workspace, card)));

const listed = rememberingRuns<CardEntry, Supply>();
const sets = remembering<ReadonlySet<Supply>>();

function suppliedIn(workspace: Workspace, { cards }: Pool): ReadonlySet<Supply> {
  const inputs = [rulesOf(workspace)];
  return sets(cards, inputs, () => new Set(listed(cards, inputs, (card) => suppliesOf(workspace, card), true)));
}

export const isSupplied = (workspace: Workspace, pools: readonly Pool[], supply: Supply): boolean =>
  pools.some((pool) => suppliedIn(workspace, pool).has(supply));

/** The pools whose cards can be in one deck with this pool's. */
export function poolsBeside(workspace: Workspace, pool: Pool): Pool[] {
  if (pool.owner === 'others') return poolsOf(workspace).filter(({ owner }) => owner !== 'class');
  return poolsOf(workspace).filter(
    (other) => other === pool || other.owner === 'common' || (pool.owner === 'common' && other.owner === 'class'),
  );
}

/** A status needs no card of one's own, if the other side inflicts it or some ability gives it. */
export function comesFromElsewhere(workspace: Workspace, { what, id }: Need, isHero: boolean): boolean {
  if ((what === 'requires' || what === 'shield') && factsBesideCards(workspace).has(`gives:${id}`)) return true;
  const opposing = poolsOf(workspace).filter(({ owner }) => (owner === 'others') === isHero);
  return what === 'requires' && isSupplied(workspace, opposing, `inflicts:${id}`);
}
