import type { Fault } from '../../rules/faults';
import { nameOf } from '../../workspace/entry';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { setupText } from '../messages';
import { boardSizeOf, isWithin, lineups, terrains } from './arena';
import type { Arena } from './encounter-setup';
import { encounterText as messages } from './messages';

function boardFaults(workspace: Workspace, arena: Arena): Fault[] {
  const size = boardSizeOf(workspace, arena);
  const taken = new Set([...arena.walls, ...arena.pits].map(String));
  const placed = [
    ...terrains.flatMap((key) => arena[key].map((tile, index) => ({ tile, path: [key, index], stands: false }))),
    ...lineups.flatMap((key) =>
      arena[key].map(({ at }, index) => ({ tile: at, path: [key, index, 'at'], stands: true })),
    ),
  ];
  return placed.flatMap(({ tile, path, stands }) => {
    if (!tile) return [];
    if (!isWithin(size, tile)) return [{ path, message: setupText.offBoard(tile, size.width, size.height) }];
    if (stands && taken.has(String(tile))) return [{ path, message: setupText.tileTaken(tile) }];
    if (stands) taken.add(String(tile));
    return [];
  });
}

const idleMonsters = (workspace: Workspace, { enemies }: Arena): Fault[] =>
  enemies.flatMap(({ unit, intents }, index) => {
    const entry = findEntry(workspace, 'units', unit);
    const isIdle = entry && (intents ?? [...entry.value.intents, ...entry.value.moves]).length === 0;
    return isIdle ? [{ path: ['enemies', index], message: messages.noIntents(nameOf(entry)) }] : [];
  });

/** On the grid a unit with no moves plays its deck, and so does a hero in a lane. */
const emptyHanded = (workspace: Workspace, arena: Arena): Fault[] =>
  (arena.mode === 'grid' ? lineups : (['party'] as const)).flatMap((key) =>
    arena[key].flatMap((member, index) => {
      const entry = findEntry(workspace, 'units', member.unit);
      const given = member.deck ?? findEntry(workspace, 'decks', member.readyDeck ?? '')?.value.deck;
      const isIdle = entry && (given ?? entry.value.deck).length + entry.value.moves.length === 0;
      return isIdle ? [{ path: [key, index], message: messages.noDeck(nameOf(entry)) }] : [];
    }),
  );

function repeatedIds(arena: Arena): Fault[] {
  const ids = lineups.flatMap((key) =>
    arena[key].flatMap(({ id }, index) => (id ? [{ id, path: [key, index, 'id'] }] : [])),
  );
  return ids
    .filter(({ id }, at) => ids.findIndex((other) => other.id === id) < at)
    .map(({ id, path }) => ({ path, message: setupText.repeatedId(id) }));
}

/** What keeps an encounter from being played as it is written, apart from names of what does not exist. */
export const arenaFaults = (workspace: Workspace, arena: Arena): Fault[] => [
  ...lineups.flatMap((key) => (arena[key].length === 0 ? [{ path: [key], message: messages.nobody[key] }] : [])),
  ...repeatedIds(arena),
  ...(arena.mode === 'grid' ? boardFaults : idleMonsters)(workspace, arena),
  ...emptyHanded(workspace, arena),
];
