// What a win rate needs besides cards: a hero, a deck and an opponent. They are the game's where it has them.
import { isList, isObject, type Json, type JsonObject } from '../../base/json/value';
import { withoutHidden } from '../../schema/table';
import { inSequence, type Command } from '../../workspace/commands/command';
import { createRecord } from '../../workspace/commands/create';
import { idFor } from '../../workspace/commands/new-ids';
import { nameOf, type Entry } from '../../workspace/entry';
import { idsAmong } from '../../workspace/roles/cast';
import { castableTables, deckPaths } from '../../workspace/roles/suggest';
import { linkedEntry, recordsIn, valueNamed } from '../../workspace/roles/values';
import { entriesOf, findEntry, nameOfId, storedTables, tableOf, type Workspace } from '../../workspace/workspace';
import { addUnit, filledDeck } from './class-kit';

const mostEncounters = 12;
const mostEnemies = 6;

const standInEnemy = {
  name: 'Stand-in Enemy',
  nameKo: '임시 적',
  hp: 40,
  intents: [
    { kind: 'Attack', value: 9 },
    { kind: 'Defend', value: 6 },
    { kind: 'Attack', value: 12 },
  ],
};

const unitsOn = (workspace: Workspace, side: string): Entry<'units'>[] =>
  entriesOf(workspace, 'units').filter(({ value }) => value.side === side);

const add =
  (kind: 'decks' | 'encounters', values: JsonObject): Command =>
  (workspace) =>
    createRecord(kind, idFor(workspace, kind, values), withoutHidden(tableOf(workspace, kind), values))(workspace);

function standInDeck(workspace: Workspace): string[] {
  const stored = storedTables(workspace);
  const path = deckPaths(stored).find((each) => /deck|덱/i.test(each));
  const listed = recordsIn(stored, valueNamed(stored, { values: {} }, path), idsAmong(stored, 'cards'));
  const playing = entriesOf(workspace, 'cards').flatMap(({ whyIdle, value }) => (whyIdle ? [] : value));
  return listed.length > 0 ? listed : filledDeck(workspace, [], playing);
}

/** The lists of enemies that the game's records hold, wherever in them. */
function lineupsOf(workspace: Workspace): { enemies: string[]; tier: string }[] {
  const stored = storedTables(workspace);
  const idOf = idsAmong(stored, 'units');
  const enemyAt = (link: Json): string[] => {
    const unit = findEntry(workspace, 'units', idOf(linkedEntry(stored, link) ?? '') ?? '');
    return unit?.value.side === 'enemy' ? [unit.id] : [];
  };
  const visit = (value: Json | undefined, place: string): ReturnType<typeof lineupsOf> => {
    if (isObject(value)) return Object.entries(value).flatMap(([key, part]) => visit(part, `${place} ${key}`));
    const enemies = isList(value) ? value.flatMap(enemyAt) : [];
    if (enemies.length === 0) return isList(value) ? value.flatMap((item) => visit(item, place)) : [];
    const tier = /boss/i.test(place) ? 'boss' : /elite/i.test(place) ? 'elite' : 'easy';
    return enemies.length <= mostEnemies && /encounter|battle|wave|fight|stage|group/i.test(place)
      ? [{ enemies, tier }]
      : [];
  };
  return castableTables(stored).flatMap(({ id, plays }) =>
    plays ? [] : stored.rows(id).entries.flatMap((row) => visit(row.fields, `${id} ${row.id}`)),
  );
}

/** The one that the game has said most about. */
function likeliestHero(workspace: Workspace): Entry<'units'> | undefined {
  const weightOf = ({ value, standsFor }: Entry<'units'>): number =>
    (value.deck.length > 0 ? 100 : 0) + Object.values(standsFor?.fields ?? {}).filter(Boolean).length;
  return unitsOn(workspace, 'hero').sort((a, b) => weightOf(b) - weightOf(a))[0];
}

const addEncounters: Command = (workspace) => {
  const hero = likeliestHero(workspace);
  if (!hero || entriesOf(workspace, 'encounters').length > 0) return [];
  const stored = storedTables(workspace);
  const links = Object.values(hero.standsFor?.fields ?? {}).flatMap((value) =>
    value && linkedEntry(stored, value) ? [value] : [],
  );
  const relics = recordsIn(stored, links, idsAmong(stored, 'relics'));
  const readyDeck = hero.value.deck.length > 0 ? undefined : entriesOf(workspace, 'decks')[0]?.id;
  const party = [{ unit: hero.id, readyDeck, relics: relics.length > 0 ? relics : undefined }];
  const listed = lineupsOf(workspace);
  const alone = unitsOn(workspace, 'enemy').map(({ id }) => ({ enemies: [id], tier: 'easy' }));
  const named = (listed.length > 0 ? listed : alone).map(
    (lineup) =>
      [
        lineup.enemies
          .map((id) => nameOfId(workspace, 'units', id).en)
          .join(' + ')
          .slice(0, 60),
        lineup,
      ] as const,
  );
  return inSequence(
    ...[...new Map(named)]
      .slice(0, mostEncounters)
      .map(([name, { enemies, tier }]) =>
        add('encounters', { name, tier, mode: 'lane', party, enemies: enemies.map((unit) => ({ unit })) }),
      ),
  )(workspace);
};

const addStandInHero: Command = (workspace) => {
  const hero = likeliestHero(workspace);
  if (!hero)
    return addUnit({ name: 'Stand-in Hero', nameKo: '임시 영웅', side: 'hero', deck: standInDeck(workspace) })(
      workspace,
    );
  if (hero.value.deck.length > 0 || entriesOf(workspace, 'decks').length > 0) return [];
  return add('decks', { name: `${nameOf(hero).en} (stand-in deck)`, hero: hero.id, deck: standInDeck(workspace) })(
    workspace,
  );
};

export const hasPlayingCards = (workspace: Workspace): boolean =>
  entriesOf(workspace, 'cards').some(({ whyIdle }) => !whyIdle);

/** An easy one is always won, which says little. */
export function hardestEncounter(workspace: Workspace): string | undefined {
  const hpOf = ({ value }: Entry<'encounters'>): number =>
    value.enemies.reduce((sum, { unit }) => sum + (findEntry(workspace, 'units', unit)?.value.hp ?? 0), 0);
  return entriesOf(workspace, 'encounters').toSorted((a, b) => hpOf(b) - hpOf(a))[0]?.id;
}

/** It adds only what the workspace lacks, so the second time it adds nothing. */
export const addFirstBattles: Command = (workspace) =>
  !hasPlayingCards(workspace)
    ? []
    : inSequence(
        addStandInHero,
        ...(unitsOn(workspace, 'enemy').length > 0 ? [] : [addUnit(standInEnemy)]),
        addEncounters,
      )(workspace);
