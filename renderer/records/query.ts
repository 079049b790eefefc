// Searching, filtering and sorting a kind's records.
import { fieldNames } from '#shared/i18n/fields';
import type { Text } from '#shared/i18n/text';
import { isList, type Json, type JsonObject } from '#shared/json/value';
import { printInline } from '#shared/json/print';
import { fieldsOf, findField, type Field } from '#shared/model/fields';
import type { Kind } from '#shared/model/kinds';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { nameOfId } from '#shared/workspace/workspace';
import { lastResult } from '../session/last-result';
import type { View } from '../shell/navigation';
import { remembered, steadyReading } from '../table/cell-texts';
import type { Column, Reading } from '../table/column';
import type { Query } from '../table/row-order';
import { searchable, termsOf } from '../widgets/matching';
import { byColumn, inNaturalOrder } from './sorting';

const asWord = (value: Json): string => (typeof value === 'string' ? value : printInline(value));

/** The values under which a filter on this field finds the record. */
export function facetValues(entry: Entry, key: string): string[] {
  if (key === 'effects' && entry.kind === 'cards') return entry.value.effects.map(({ type }) => type);
  const value = fieldValue(entry, key);
  return value === undefined ? [] : isList(value) ? value.map(asWord) : [asWord(value)];
}

export const isFacet = ({ type, key }: Field): boolean =>
  ['choice', 'reference', 'references', 'boolean', 'effects'].includes(type) || key === 'cost';

/** A record added under a filter such as "Mage" starts as one of those, and so belongs where it appears. */
export function seedFromFilters(kind: Kind, { filters }: View): JsonObject {
  const single = Object.entries(filters).filter(
    ([key, values]) => values.length === 1 && ['choice', 'reference'].includes(findField(kind, key)?.type ?? ''),
  );
  return Object.fromEntries(single.map(([key, [value]]) => [key, value]));
}

/** The choices and ticked boxes that a term names. Only a word's start counts, so "common" is not "uncommon". */
function valuesNamedBy(kind: Kind, term: string): { key: string; value: Json }[] {
  const isNamed = ({ en, ko }: Text): boolean => termsOf(`${en} ${ko}`).some((word) => word.startsWith(term));
  return fieldsOf(kind).flatMap((field) => {
    const { key } = field;
    const choices: [Json, Text][] =
      field.type === 'choice'
        ? Object.entries(field.choices)
        : field.type === 'boolean'
          ? [[true, fieldNames[key]]]
          : [];
    return choices.filter(([, label]) => isNamed(label)).map(([value]) => ({ key, value }));
  });
}

/** The free text that a search finds a record by. */
export function searchTexts(kind: Kind, current: Reading): (entry: Entry) => string {
  const reading = steadyReading(kind, current);
  const { workspace, language } = reading;
  const fields = fieldsOf(kind).filter(({ type }) => !['boolean', 'number', 'range', 'choice'].includes(type));
  const texts = fields.map((field) => {
    const read = (entry: Entry): string => fieldText(workspace, entry, field, language);
    // Notation is slow to print, and sorting by it wants the same texts.
    return field.type === 'effects' ? remembered(reading, field.key, read) : read;
  });
  return remembered(reading, 'all that is searched', (entry) => {
    // Notation has a status's id, but people search by its name.
    const statuses =
      entry.kind === 'cards'
        ? entry.value.effects.flatMap((effect) => ('status' in effect ? [effect.status] : []))
        : [];
    const names = statuses.map((id) => nameOfId(workspace, 'statuses', id)[language]);
    return searchable([...texts.map((textOf) => textOf(entry)), ...names].join('\n'));
  });
}

/** Kept while only the search or the filters change. */
const sorted = lastResult((kind: Kind, reading: Reading, column: Column | undefined, descending: boolean) => {
  const natural = inNaturalOrder(kind, reading);
  return column ? byColumn(natural, column, descending, steadyReading(kind, reading)) : natural;
});

export function queryOf(
  kind: Kind,
  { search, filters, sort }: Pick<View, 'search' | 'filters' | 'sort'>,
  columns: readonly Column[],
  reading: Reading,
): Query {
  const terms = termsOf(search).map((term) => ({ term, values: valuesNamedBy(kind, term) }));
  const facets = Object.entries(filters).filter(([, values]) => values.length > 0);
  const column = columns.find(({ id }) => id === sort?.column);
  const searchTextOf = searchTexts(kind, reading);
  const matches = (entry: Entry): boolean =>
    facets.every(([key, wanted]) => facetValues(entry, key).some((value) => wanted.includes(value))) &&
    terms.every(
      ({ term, values }) =>
        searchTextOf(entry).includes(term) || values.some(({ key, value }) => fieldValue(entry, key) === value),
    );
  return {
    signature: JSON.stringify([search, filters, sort, reading.language]),
    matches,
    run: () => sorted(kind, reading, column, sort?.descending ?? false).filter(matches),
  };
}
