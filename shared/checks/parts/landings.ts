// Whom each effect of a card reaches. The engine is asked, so that no check can disagree with a battle.
import { remembering } from '../../base/remember';
import type { Landing } from '../../battle/compiled';
import { gameDataOf, type GameData } from '../../battle/data';
import { compileCard } from '../../battle/compile/records';
import { rulebookOf } from '../../battle/rulebook';
import type { Preset } from '../../battle/setup';
import { plainEffects, type Effect } from '../../rules/effects';
import type { Action } from '../../rules/tree';
import type { Card } from '../../schema/tables/cards';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { rulesOf } from './records';
import { actsOnOwnTurn, shieldIdOf, statusRoleOf } from './status-roles';

export type Affected = 'caster' | 'ally' | 'opponent' | 'everyone' | 'nobody';

export interface Landed {
  effect: Effect;
  index: number;
  whom: Affected;
  landing: Landing;
}

function whomOf({ on }: Landing, { target }: Card): Affected {
  if (on === 'allies') return 'ally';
  if (on === 'opponents') return 'opponent';
  if (on !== 'target') return on;
  if (target === 'ally') return 'ally';
  return target === 'enemy' || target === 'area' ? 'opponent' : 'nobody';
}

const data = remembering<GameData>();

/** An effect names no card, and gathering them all after each edit would be slow. */
const dataWithoutCards = (workspace: Workspace): GameData =>
  data(workspace.shelves, [], () =>
    gameDataOf({ ...workspace, shelves: new Map([...workspace.shelves].filter(([kind]) => kind !== 'cards')) }),
  );

const isGiving = (action: Action) => action.type === 'APPLY' || action.type === 'GAIN';

/** The effects, if all are plain. APPLY and GAIN of so many stacks are, as the DEBUFF and BUFF that they amount to. */
export const simpleEffectsOf = (workspace: Workspace, { effects }: Card): readonly Effect[] | undefined =>
  plainEffects(effects) ??
  plainEffects(
    effects.map((action): Action => {
      if (!isGiving(action) || 'to' in action || 'class' in action || Number(action.stacks) < 0) return action;
      const { status, stacks, turns = statusRoleOf(workspace, status)?.duration ?? 1 } = action;
      return {
        status,
        stacks,
        turns,
        ...(action.type === 'GAIN' ? { type: 'BUFF' } : { type: 'DEBUFF', self: false }),
      };
    }),
  );

/** Whether its effects are all that it does, so that it can be judged without playing it. */
export const isSimpleCard = (workspace: Workspace, card: Card): boolean =>
  card.abilities.length + card.keywords.length === 0 &&
  !card.playableIf &&
  !card.costsX &&
  !findEntry(workspace, 'cardTypes', card.cardType ?? '')?.value.abilities.length &&
  simpleEffectsOf(workspace, card) !== undefined;

const known = { designed: remembering<Landed[]>(), shipped: remembering<Landed[]>() };

export const landingsOf = (workspace: Workspace, card: Card, preset: Preset = 'designed'): readonly Landed[] =>
  known[preset](card, card.effects.some(isGiving) ? [rulesOf(workspace)] : [], () => {
    const { traits } = compileCard(rulebookOf(dataWithoutCards(workspace), preset), card, 'cards', undefined, 0);
    // Each plain effect has one of the traits.
    return (simpleEffectsOf(workspace, card) ?? []).flatMap((effect, index) => {
      const { landing } = traits[index] ?? {};
      return landing ? { effect, index, landing, whom: whomOf(landing, card) } : [];
    });
  });

/** The status that an effect is about. */
export const statusNamedBy = (workspace: Workspace, effect: Effect): string | undefined =>
  effect.type === 'SHIELD' ? shieldIdOf(workspace) : 'status' in effect ? effect.status : undefined;

/** Turns mean nothing to a status that wears off in another way. */
export const lastsNoTurn = (workspace: Workspace, effect: Effect): boolean =>
  'turns' in effect &&
  effect.turns === 0 &&
  (statusRoleOf(workspace, statusNamedBy(workspace, effect))?.decay ?? 'turns') === 'turns';

/** The status that an effect gives, if it gives any stacks of it for any time. */
export const statusGiven = (workspace: Workspace, effect: Effect): string | undefined =>
  ('stacks' in effect && effect.stacks === 0) || lastsNoTurn(workspace, effect)
    ? undefined
    : statusNamedBy(workspace, effect);

/** For a status given to another unit: how many of that unit's turns it affects, where the countdown decides it. */
export function turnsActing(workspace: Workspace, { effect, whom }: Landed, preset: Preset): number | undefined {
  const status = statusRoleOf(workspace, statusGiven(workspace, effect));
  if (!('stacks' in effect) || status?.decay !== 'turns' || !actsOnOwnTurn(status)) return undefined;
  if (whom === 'caster' || whom === 'nobody') return undefined;
  const countdown = preset === 'shipped' ? 'turnStart' : status.countdown;
  return countdown === 'never' ? Infinity : effect.turns - Number(countdown === 'turnStart');
}
