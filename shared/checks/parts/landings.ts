// Whom each effect of a card reaches. The engine is asked, so that no check can disagree with a battle.
import { remembering } from '../../base/remember';
import type { Landing } from '../../battle/compiled';
import { gameDataOf, type GameData } from '../../battle/data';
import { compileCard } from '../../battle/compile/records';
import { rulebookOf } from '../../battle/rulebook';
import type { Preset } from '../../battle/setup';
import { plainEffects, type Effect } from '../../rules/effects';
import type { Card } from '../../schema/tables/cards';
import { findEntry, type Workspace } from '../../workspace/workspace';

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

const known = { designed: remembering<Landed[]>(), shipped: remembering<Landed[]>() };

export const landingsOf = (workspace: Workspace, card: Card, preset: Preset = 'designed'): readonly Landed[] =>
  known[preset](card, [], () => {
    const { traits } = compileCard(rulebookOf(dataWithoutCards(workspace), preset), card, 'cards', undefined, 0);
    // Each plain effect has one of the traits.
    return (plainEffects(card.effects) ?? []).flatMap((effect, index) => {
      const { landing } = traits[index] ?? {};
      return landing ? { effect, index, landing, whom: whomOf(landing, card) } : [];
    });
  });

/** The status that an effect gives, if it gives any stacks of it for any time. */
export function statusGiven(effect: Effect): string | undefined {
  if (effect.type === 'SHIELD') return effect.turns > 0 ? 'SHIELD' : undefined;
  return 'stacks' in effect && effect.stacks > 0 && effect.turns > 0 ? effect.status : undefined;
}

/** These change nothing except during their holder's own turn. */
const actingOnOwnTurn = ['STRENGTH', 'BERSERK', 'WEAKNESS', 'HASTE', 'SLOW', 'ROOT'];

/** For a status given to another unit: how many of that unit's turns it affects, where the countdown decides it. */
export function turnsActing(workspace: Workspace, { effect, whom }: Landed, preset: Preset): number | undefined {
  if (!('stacks' in effect) || !statusGiven(effect) || !actingOnOwnTurn.includes(effect.status)) return undefined;
  if (whom === 'caster' || whom === 'nobody') return undefined;
  const countdown =
    preset === 'shipped' ? 'turnStart' : findEntry(workspace, 'statuses', effect.status)?.value.countdown;
  return countdown === 'never' ? Infinity : effect.turns - Number(countdown === 'turnStart');
}
