// Searching, filtering and sorting a kind's records.
import type { Json, JsonObject } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { findColumn, type Table } from '#shared/schema/table';
import { choiceName } from '#shared/schema/types/choice';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { isShown } from '#shared/workspace/shown-entries';
import { tableOf } from '#shared/workspace/workspace';
import { searchable, termsOf } from '../../kit/matching';
import { lastResult } from '../../session/last-result';
import type { TableView } from '../../session/navigation';
import { empty, filtersOn, matcherOf } from './filtering';
import { remembered, steadyReading } from './grid/cell-texts';
import type { GridColumn, CellContext } from './grid/column';
import type { Query } from './grid/row-order';
import { recordSlots } from './slots';
import { byColumn, inNaturalOrder } from './sorting';

/** A record added under a filter such as "Mage" starts as one of those, and so belongs where it appears. */
export function seedFromFilters(table: Table, { filters }: TableView): JsonObject {
  const single = Object.entries(filters).filter(
    ([key, values]) =>
      values.length === 1 &&
      values[0] !== empty &&
      ['choice', 'reference'].includes(findColumn(table, key)?.type ?? ''),
  );
  return Object.fromEntries(single.map(([key, [value]]) => [key, value]));
}

/** The choices and ticked boxes that a term names. Only a word's start counts, so "common" is not "uncommon". */
function valuesNamedBy(table: Table, term: string): { key: string; value: Json }[] {
  const isNamed = ({ en, ko }: Text): boolean => termsOf(`${en} ${ko}`).some((word) => word.startsWith(term));
  return table.columns.flatMap((field) => {
    const { key } = field;
    const choices: [Json, Text][] =
      field.type === 'choice'
        ? field.choices.map((choice) => [choice.value, choiceName(choice)])
        : field.type === 'boolean'
          ? [[true, field.name]]
          : [];
    return choices.filter(([, label]) => isNamed(label)).map(([value]) => ({ key, value }));
  });
}

/** The free text that a search finds a record by. */
export function searchTexts(kind: Kind, current: CellContext): (entry: Entry) => string {
  const reading = steadyReading(kind, current);
  const { workspace, language } = reading;
  const { columns, title } = tableOf(workspace, kind);
  const fields = columns.filter(
    ({ key, type }) => key === title || !['boolean', 'whole', 'decimal', 'range', 'choice'].includes(type),
  );
  const texts = fields.map((field) => {
    const read = (entry: Entry): string => fieldText(workspace, entry, field, language);
    // Notation is slow to print, and sorting by it wants the same texts.
    return field.type === 'effects' ? remembered(reading, field.key, read) : read;
  });
  return remembered(reading, 'all that is searched', (entry) => {
    const names = recordSlots.list((slots) => slots.searchWords?.(entry, reading));
    return searchable([...texts.map((textOf) => textOf(entry)), ...names].join('\n'));
  });
}

/** Kept while only the search or the filters change. */
const sorted = lastResult((kind: Kind, reading: CellContext, column: GridColumn | undefined, descending: boolean) => {
  const natural = inNaturalOrder(kind, reading);
  return column ? byColumn(natural, column, descending, steadyReading(kind, reading)) : natural;
});

export function queryOf(
  kind: Kind,
  { search, filters, sort }: Pick<TableView, 'search' | 'filters' | 'sort'>,
  columns: readonly GridColumn[],
  reading: CellContext,
): Query {
  const table = tableOf(reading.workspace, kind);
  const terms = termsOf(search).map((term) => ({
    term,
    values: valuesNamedBy(table, term),
  }));
  const facets = filtersOn(table, filters).map(({ facet, wanted }) => matcherOf(facet, wanted));
  const column = columns.find(({ id }) => id === sort?.column);
  const searchTextOf = searchTexts(kind, reading);
  const matches = (entry: Entry): boolean =>
    (!(table.fixedIds ?? table.inherited) || isShown(reading.workspace, kind, entry.id)) &&
    facets.every((isFound) => isFound(entry)) &&
    terms.every(
      ({ term, values }) =>
        searchTextOf(entry).includes(term) || values.some(({ key, value }) => fieldValue(entry, key) === value),
    );
  return {
    signature: JSON.stringify([search, filters, sort, reading.language, [...reading.workspace.schema.uses]]),
    matches,
    run: () => sorted(kind, reading, column, sort?.descending ?? false).filter(matches),
  };
}
