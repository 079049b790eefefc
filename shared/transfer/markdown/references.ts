// Where one table of a document names the cards of another.
import { foldId, snakeCase } from '../../base/ids';
import { isList, type Json, type JsonObject } from '../../base/json/value';
import { entriesOf, findEntry, type Workspace } from '../../workspace/workspace';
import { recordNamesIn } from '../import/match';
import type { ImportedRecord, Reading } from '../import/reading';
import { stringOrEmpty } from '../import/words';
import { markdownText as messages } from './messages';

function spellingsOf(id: string | undefined, values: JsonObject, pool: string): string[] {
  return [...recordNamesIn(values).map((name) => `${pool}/${name}`), ...(id === undefined ? [] : [foldId(id)])];
}

const poolOf = ({ values, defaults }: ImportedRecord): string => stringOrEmpty(values.pool ?? defaults?.pool);

/** A table of names and tags adds to cards. A slip in a name must not make an empty card. */
export function ofKnownCards(tags: Reading, cards: readonly ImportedRecord[], workspace: Workspace): Reading {
  if (tags.records.length === 0) return tags;
  const known = new Set([
    ...cards.flatMap((card) =>
      [poolOf(card) || 'shared', ''].flatMap((pool) => spellingsOf(card.id, card.values, pool)),
    ),
    ...entriesOf(workspace, 'cards').flatMap(({ id, raw, value }) =>
      [value.pool, ''].flatMap((pool) => spellingsOf(id, raw, pool)),
    ),
  ]);
  const notUnderstood = [...tags.notUnderstood];
  const records = tags.records.filter((record) => {
    const { id, values, place } = record;
    const isKnown = spellingsOf(id, values, poolOf(record)).some((spelling) => known.has(spelling));
    if (!isKnown) notUnderstood.push({ place, cause: messages.noSuchCard(stringOrEmpty(values.name ?? id)) });
    return isKnown;
  });
  return { ...tags, records, notUnderstood };
}

/** A deck may name a card that nobody has written yet. "Fire Touch" then stands for the id that it will get. */
export function withDeckIds(reading: Reading, workspace: Workspace): Reading {
  const idOf = (word: Json): Json =>
    typeof word === 'string' && /\s|^\p{Lu}/u.test(word) && !findEntry(workspace, 'cards', word)
      ? snakeCase(word) || word
      : word;
  const records = reading.records.map((record) => {
    const { deck } = record.values;
    return isList(deck) ? { ...record, values: { ...record.values, deck: deck.map(idOf) } } : record;
  });
  return { ...reading, records };
}
