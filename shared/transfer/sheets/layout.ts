// How any table stands in a sheet: the order of its columns, their headers, and what tells its rows apart.
import { foldName, freeId, idFault, snakeCase } from '../../base/ids';
import { sameJson } from '../../base/json/value';
import { verbatim, type Language, type Text } from '../../base/text';
import { standardColumn } from '../../schema/built-in';
import type { Column } from '../../schema/column';
import type { Table } from '../../schema/table';
import { commonColumns } from '../../schema/tables/role';

/** The team added it, or made a built-in column another type. */
export const isTeamColumn = (table: Table, { key, type }: Column): boolean =>
  type !== 'id' && standardColumn(table, key)?.type !== type;

/** In a table of the team's own, the id goes last until they give it a place. */
export function sheetColumns({ role, isOrdered, columns }: Table): readonly Column[] {
  if (isOrdered) return columns;
  const leading = role ? (leadingKeys[role] ?? []) : columns.flatMap(({ key }) => (key === 'id' ? [] : key));
  const placeOf = ({ key }: Column): number => (leading.includes(key) ? leading.indexOf(key) : leading.length);
  return columns.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** What a designer looks at comes first. */
const leadingKeys: Partial<Record<string, readonly string[]>> = {
  cards: ['id', 'name', 'nameKo', 'pool', 'rarity', 'cost', 'range', 'target', 'effects', 'tags'],
};

/** A team's table may have an "ID" of its own beside its `id`. */
const headerOf = ({ role }: Table, { key, name }: Column): Text =>
  !role && key === 'id' && sameJson(name, commonColumns.id.name) ? verbatim(key) : name;

export const loosely = (word: string): string => foldName(word).replace(/[\s_]+/g, '');

/** The column that each header means. Of headers that are alike, the first means the first such column. */
export function bindHeaders(table: Table, headers: readonly string[]): (Column | undefined)[] {
  const free = new Set(sheetColumns(table));
  const names = (column: Column): string[] => Object.values(headerOf(table, column));
  const ways: [spellings: (column: Column) => readonly string[], fold: (word: string) => string][] = [
    [names, String],
    [({ key }) => [key], String],
    [({ was = [] }) => was, String],
    [(column) => [...names(column), column.key], loosely],
  ];
  const bound = headers.map((): Column | undefined => undefined);
  for (const [spellings, fold] of ways) {
    const words = new Map([...free].map((column) => [column, spellings(column).map(fold)]));
    headers.forEach((header, at) => {
      const word = fold(header);
      const column = bound[at] ?? [...free].find((each) => words.get(each)?.includes(word));
      if (column) free.delete(column);
      bound[at] = column;
    });
  }
  return bound;
}

/** A column's name, or its key where the name would be read as another column. */
export function headersOf(table: Table, columns: readonly Column[], language: Language): string[] {
  const all = sheetColumns(table);
  const names = all.map((column) => headerOf(table, column)[language]);
  const meant = bindHeaders(table, names);
  return columns.map((column) => (meant[all.indexOf(column)] === column && names[all.indexOf(column)]) || column.key);
}

export const saysId = (header: string): boolean => /^(?:id|아이디)$/i.test(header);

export const endsInId = (header: string): boolean =>
  /(?:ids?|(?<![a-z])(?:key|code)|번호|코드|아이디)$/i.test(header) &&
  !/(?<![a-z])(?:gr|val|ac|[pr]?a|vo|flu|liqu|sol|rap|hybr|dru|m|l|b|k)ids?$/i.test(header);

const holdsIds = ({ key, name, unique }: Column): boolean =>
  key !== 'id' && (saysId(name.en) || (unique === true && endsInId(name.en)));

/** Without an `id`, rows are known by an id of the team's own, or else by their titles. */
export const keyColumnOf = (table: Table, present: readonly Column[]): Column | undefined =>
  present.find(
    (column) => holdsIds(column) && (saysId(column.name.en) || column.key === sheetColumns(table)[0]?.key),
  ) ?? present.find(({ key }) => key !== 'id' && key === table.title);

/** Makes the ids of new rows from what they hold in the key column. */
export function idMaker(column: Column | undefined, isTaken: (id: string) => boolean): (word: string) => string {
  const [made, counts] = [new Set<string>(), new Map<string, number>()];
  const isUsed = (id: string): boolean => made.has(foldName(id)) || isTaken(id);
  return (word) => {
    const isId = column !== undefined && holdsIds(column) && !idFault(word) && !isUsed(word);
    // Counting on from the last of its name keeps ten thousand namesakes quick.
    const stem = snakeCase(word).slice(0, 50) || 'row';
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    const id = isId ? word : freeId(count === 1 ? stem : `${stem}_${count}`, isUsed);
    made.add(foldName(id));
    return id;
  };
}
