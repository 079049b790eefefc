// What an export cannot bring to players, because the game has it in its code.
import { asObject, own } from '../../base/json/value';
import { goesToGame } from '../../schema/tables/cards';
import { tresString } from '../../storage/godot/print';
import type { Entry } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import type { GodotMapping } from './mapping';
import { isScript, listingsOf, mentionsIn, mentionsOf, type CardListing } from './mentions';
import type { MappedGame } from './read-game';
import { propertiesOf } from './read-record';

/** The file of each card that the game has or is about to get, by the card's id. */
export type CardPaths = ReadonlyMap<string, string>;

export interface UnlistedCard extends CardListing {
  card: Entry<'cards'>;
  path: string;
}

export const hasScripts = ({ files }: MappedGame): boolean => files.some(({ path }) => isScript(path));

/** The game loads only the cards that it names. Where no script is in sight, only new files are known to be unnamed. */
export function unlistedCards(workspace: Workspace, game: MappedGame, paths: CardPaths): UnlistedCard[] {
  const mentions = mentionsIn(game.files);
  const listingFor = listingsOf(mentions);
  const records = new Map(game.records.map((record) => [record.path, record]));
  const canTell = hasScripts(game);
  return entriesOf(workspace, 'cards').flatMap((card) => {
    const path = paths.get(card.key);
    if (path === undefined || !goesToGame(card.value)) return [];
    const record = records.get(path);
    const isListed = record ? !canTell || mentionsOf(mentions, record).length > 0 : mentions.has(`res://${path}`);
    return isListed ? [] : [{ card, path, ...listingFor(path) }];
  });
}

/** A card that has no file in the game is left out. */
function deckLines(deck: readonly string[], paths: CardPaths, indent: string): string[] {
  return [...new Set(deck)].flatMap((id) => {
    const path = paths.get(id);
    if (path === undefined) return [];
    return indent + deck.flatMap((each) => (each === id ? `${tresString(`res://${path}`)},` : [])).join(' ');
  });
}

const dictionary = (name: string, lines: readonly string[]): string | undefined =>
  lines.length === 0 ? undefined : [`const ${name} := {`, ...lines, '}'].join('\n');

/** GDScript for the decks of these units. */
export const deckSnippet = (units: readonly Entry<'units'>[], paths: CardPaths): string | undefined =>
  dictionary(
    'DECKS',
    units.flatMap(({ id, value: { deck } }) =>
      deck.length === 0 ? [] : [`\t${tresString(id)}: [`, ...deckLines(deck, paths, '\t\t'), '\t],'],
    ),
  );

/** GDScript for the summons, with the names that the game's characters have for stats. A stand-in has no deck yet. */
export function summonSnippet(workspace: Workspace, paths: CardPaths, mapping: GodotMapping): string | undefined {
  const keyOf = (field: string): string => tresString(propertiesOf(mapping.units)[field]?.key ?? field);
  const lines = entriesOf(workspace, 'summons').flatMap(({ id, value, faults }) => {
    if (value.deck.length === 0 || faults.length > 0) return [];
    const stats = ['hp', 'speed', 'energy', 'move'].map(
      (key) => `${keyOf(key)}: ${Number(own(asObject(value), key))},`,
    );
    return [
      `\t${tresString(id)}: {`,
      `\t\t${keyOf('name')}: ${tresString(value.name || value.nameKo)}, ${stats.join(' ')}`,
      `\t\t${keyOf('deck')}: [`,
      ...deckLines(value.deck, paths, '\t\t\t'),
      '\t\t],',
      '\t},',
    ];
  });
  return dictionary('SUMMONS', lines);
}
