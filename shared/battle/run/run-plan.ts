// What a run needs of a workspace, as plain JSON that can be posted to a worker.
import { movesUnits } from '../../rules/effects';
import { goesToGame, type Card } from '../../schema/tables/cards';
import type { Encounter, RunRecord, Tier } from '../../schema/tables/encounters';
import type { MapNode, NodeKind } from '../../schema/types/run-map';
import { isUpgrade } from '../../workspace/bases';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';
import { actsOnlyOnDelay, gameDataOf, recordIn, type GameData } from '../data';
import { rulebookOf } from '../rulebook';
import { setupOfEncounter } from '../sandbox/encounter-setup';
import type { Preset, SetupUnit } from '../setup';

export interface Fight {
  encounter: string;
  enemies: SetupUnit[];
}

export interface PlannedNode {
  node: NodeKind;
  /** One of these is fought. A fight with none is walked past. */
  fights: Fight[];
}

export interface RunPlan {
  data: GameData;
  preset: Preset;
  hero: string;
  maxHp: number;
  gold: number;
  deck: string[];
  relics: string[];
  cardPool: string[];
  relicPool: string[];
  floors: PlannedNode[][];
}

export interface RunOptions {
  /** In place of the run's own. */
  hero?: string;
  readyDeck?: string;
  preset?: Preset;
}

export const tierOfNode: Partial<Record<NodeKind, Tier>> = { combat: 'easy', elite: 'elite', boss: 'boss' };

export const heroId = 'hero';

export const enemiesOf = (workspace: Workspace, encounter: Encounter): SetupUnit[] =>
  setupOfEncounter(workspace, { ...encounter, party: [{ id: heroId, unit: heroId }] }).units.slice(1);

export function fightsAt(workspace: Workspace, { node, encounter }: MapNode): Fight[] {
  const tier = tierOfNode[node];
  return entriesOf(workspace, 'encounters')
    .filter(({ id, key, value }) => tier && id === key && value.mode === 'lane' && value.enemies.length > 0)
    .filter(({ id, value }) => (encounter === undefined ? value.tier === tier : id === encounter))
    .map(({ id, value }) => ({ encounter: id, enemies: enemiesOf(workspace, value) }));
}

function worksInLane({ statuses }: GameData, { effects }: Card): boolean {
  const isIdle = (id: string): boolean => actsOnlyOnDelay(recordIn(statuses, id));
  const acting = effects.filter(
    (effect) =>
      !movesUnits(effect.type) && !('status' in effect && effect.status !== undefined && isIdle(effect.status)),
  );
  return acting.length > 0 && effects.every(({ type }) => type !== 'SUMMON');
}

/** Undefined if the workspace has no such hero. */
export function planRun(workspace: Workspace, run: RunRecord, options: RunOptions = {}): RunPlan | undefined {
  const data = gameDataOf(workspace);
  const readyDeck = findEntry(workspace, 'decks', options.readyDeck ?? '')?.value;
  const wanted = options.hero ?? readyDeck?.hero ?? run.hero;
  const hero = wanted === undefined ? data.units.find(({ side }) => side === 'hero') : recordIn(data.units, wanted);
  if (!hero) return undefined;
  const named = [recordIn(data.classes, hero.class ?? '')?.pool ?? [], run.pools].flat();
  // As in a game without classes.
  const pools = named.length > 0 ? named : ['shared'];
  const upgrades = new Set(
    entriesOf(workspace, 'cards')
      .filter(isUpgrade)
      .map(({ id }) => id),
  );
  const offered = data.cards.filter(
    (card) => pools.includes(card.pool) && goesToGame(card) && card.rarity !== 'ultimate' && worksInLane(data, card),
  );
  return {
    data,
    preset: options.preset ?? 'designed',
    hero: hero.id,
    maxHp: hero.hp,
    gold: run.gold,
    deck: readyDeck?.deck ?? hero.deck,
    relics: data.relics.filter(({ starting }) => starting).map(({ id }) => id),
    cardPool: offered
      .map(({ id }) => id)
      .filter(
        (id) =>
          !data.brokenCards.includes(id) && !upgrades.has(id) && rulebookOf(data, 'designed').basesOf(id).length === 0,
      ),
    relicPool: data.relics.filter(({ inPool }) => inPool).map(({ id }) => id),
    floors: run.map
      .filter((floor) => floor.length > 0)
      .map((floor) => floor.map((node) => ({ node: node.node, fights: fightsAt(workspace, node) }))),
  };
}
