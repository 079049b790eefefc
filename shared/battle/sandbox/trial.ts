// "Try this" for every kind of record that a battle can show.
import { encounterSchema } from '../../schema/standalone';
import type { Encounter } from '../../schema/tables/encounters';
import type { Unit } from '../../schema/tables/units';
import type { LineupMember } from '../../schema/types/lineup';
import type { Entry } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { gameDataOf, recordIn } from '../data';
import type { Setup } from '../setup';
import { foesOf, heroesOf } from './cast';
import { heroOfClass } from './class-kit';
import { setupOfEncounter, usualMode } from './encounter-setup';
import { tryCard, type Trial } from './try-card';
import { tryPotion, tryRelic, tryStatus, type Duel } from './try-rules';

export const triableKinds = [
  'cards',
  'relics',
  'statuses',
  'battlePotions',
  'summons',
  'units',
  'encounters',
  'decks',
  'classes',
] as const;
export type Triable = Entry<(typeof triableKinds)[number]>;
export const isTriable = (entry: Entry): entry is Triable => triableKinds.some((kind) => kind === entry.kind);

/** The first easy encounter of a mode, or else one made of what units there are. */
export function firstEncounter(workspace: Workspace, mode: Encounter['mode']): Encounter {
  const saved = entriesOf(workspace, 'encounters')
    .map(({ value }) => value)
    .filter((each) => each.mode === mode && each.party.length > 0 && each.enemies.length > 0);
  const data = gameDataOf(workspace);
  const members = (units: Unit[], most: number): LineupMember[] => units.slice(0, most).map(({ id }) => ({ unit: id }));
  const party = members(heroesOf(data), mode === 'lane' ? 1 : 3);
  return (
    saved.find(({ tier }) => tier === 'easy') ??
    saved[0] ??
    encounterSchema.parse({ mode, party, enemies: members(foesOf(data), party.length) })
  );
}

/** In a lane, where there is nothing to walk to first. */
function inDuel(workspace: Workspace, arrange: (duel: Duel) => Trial): Trial | undefined {
  const data = gameDataOf(workspace);
  const usual = recordIn(data.units, firstEncounter(workspace, 'lane').party[0]?.unit ?? '');
  const [hero, foe] = [usual ?? data.units[0], foesOf(data)[0]];
  return hero && foe && arrange({ hero, foe });
}

/** The usual encounter, with this member in its party, or as its only enemy. */
function tryMember(workspace: Workspace, member: LineupMember, side: Unit['side']): Trial {
  const usual = firstEncounter(workspace, usualMode(workspace));
  const place = usual.party.findIndex(({ unit }) => unit === member.unit);
  const party =
    place < 0 ? [...usual.party, member] : usual.party.with(place, { ...member, at: usual.party[place]?.at });
  const lineups = side === 'hero' ? { party } : { enemies: [{ ...member, at: usual.enemies[0]?.at }] };
  return { arena: { ...usual, ...lineups }, steps: [] };
}

/** Its hero alone, so that every turn is the class's, against one hero's share of the usual enemies. */
function tryClass(workspace: Workspace, hero: Unit): Trial {
  const usual = firstEncounter(workspace, usualMode(workspace));
  const party = [{ unit: hero.id, at: usual.party[0]?.at }];
  const enemies = usual.enemies.slice(0, Math.ceil(usual.enemies.length / Math.max(1, usual.party.length)));
  return { arena: { ...usual, party, enemies }, steps: [] };
}

/** The card that summons it and the fewest others. Without one, it starts beside the party. */
function trySummon(workspace: Workspace, id: string): Trial | undefined {
  const [card] = gameDataOf(workspace)
    .cards.filter(({ effects }) => effects.some((effect) => effect.type === 'SUMMON' && effect.summon === id))
    .sort((a, b) => a.effects.length - b.effects.length);
  return card ? tryCard(workspace, card) : tryMember(workspace, { unit: id }, 'hero');
}

function anyTrial(workspace: Workspace, { kind, id, value }: Triable): Trial | undefined {
  switch (kind) {
    case 'cards':
      return tryCard(workspace, value);
    case 'relics':
      return inDuel(workspace, (duel) => tryRelic(workspace, duel, id));
    case 'statuses':
      return inDuel(workspace, (duel) => tryStatus(workspace, duel, value));
    case 'battlePotions':
      return inDuel(workspace, (duel) => tryPotion(duel, id));
    case 'summons':
      return trySummon(workspace, id);
    case 'units':
      return tryMember(workspace, { unit: id }, value.side);
    case 'encounters':
      return { arena: value, steps: [] };
    case 'classes': {
      const hero = heroOfClass(gameDataOf(workspace), value);
      return hero && tryClass(workspace, hero);
    }
    case 'decks': {
      const unit = value.hero ?? heroesOf(gameDataOf(workspace))[0]?.id;
      return unit === undefined ? undefined : tryMember(workspace, { unit, readyDeck: id }, 'hero');
    }
  }
}

/** Undefined if there is nobody to fight. */
export function trialOf(workspace: Workspace, entry: Triable): (Trial & { setup: Setup }) | undefined {
  const trial = anyTrial(workspace, entry);
  const setup = trial && setupOfEncounter(workspace, trial.arena);
  return setup && setup.units.length > 1 ? { ...trial, setup } : undefined;
}
