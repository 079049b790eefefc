import { freeId } from '../../base/ids';
import type { Encounter, Mode } from '../../schema/tables/encounters';
import type { Side } from '../../schema/tables/units';
import type { LineupMember } from '../../schema/types/lineup';
import { findEntry, type Workspace } from '../../workspace/workspace';
import type { Preset, Setup, SetupUnit } from '../setup';

/** The part of an encounter that a battle reads. */
export type Arena = Omit<Encounter, 'id' | 'name' | 'nameKo' | 'tier' | 'notes'>;

export const usualMode = ({ schema }: Workspace): Mode => (schema.uses.has('grid') ? 'grid' : 'lane');

export type BattleOptions = Partial<Pick<Setup, 'seed' | 'dice'>> & { preset?: Preset };

/** The units come in the order listed, the party first. To try another party, pass `{ ...encounter, party }`. */
export function setupOfEncounter(workspace: Workspace, arena: Arena, options: BattleOptions = {}): Setup {
  const { mode, width, height, walls, pits, hazards, party, enemies } = arena;
  const { preset = 'designed', dice = 'seeded', seed = 1 } = options;
  const taken = new Set([...party, ...enemies].flatMap(({ id }) => id ?? []));

  function unitOf({ id: given, readyDeck, at, ...member }: LineupMember, side: Side): SetupUnit {
    const id = given ?? freeId(member.unit, (candidate) => taken.has(candidate));
    taken.add(id);
    const deck = member.deck ?? findEntry(workspace, 'decks', readyDeck ?? '')?.value.deck;
    const isOnOwnSide = findEntry(workspace, 'units', member.unit)?.value.side === side;
    return {
      id,
      ...member,
      ...(mode === 'grid' && at && { at }),
      ...(!isOnOwnSide && { side }),
      ...(deck && { deck }),
    };
  }

  const units = [...party.map((member) => unitOf(member, 'hero')), ...enemies.map((member) => unitOf(member, 'enemy'))];
  const board = mode === 'grid' ? { width, height, walls, pits, hazards } : { walls: [], pits: [], hazards: [] };
  return { mode, preset, dice, seed, ...board, cards: [], units };
}
