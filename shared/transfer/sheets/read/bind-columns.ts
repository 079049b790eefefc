// The column of the table behind each column of a block, with what the table has to gain for that.
import { Failure } from '../../../base/failure';
import type { JsonObject } from '../../../base/json/value';
import { limits } from '../../../base/limits';
import type { Column } from '../../../schema/column';
import type { Table } from '../../../schema/table';
import { storedColumn } from '../../../workspace/commands/add-to-schema';
import type { Growth } from '../../import/reading';
import { goesTo, type ColumnReading, type Destination } from '../../import/sheet-reading';
import { remarkText } from '../../import/words';
import { foldHeader, meaningOfHeader } from '../headers';
import { bindHeaders, isTeamColumn } from '../layout';
import { sheetMessages as messages } from '../messages';
import { cellsUnder, headerAt, type Block } from './blocks';
import { choiceValuesIn } from './choice-values';
import { storedColumnOf } from './destinations';
import { columnMaker, tableForSheet, type SheetSurroundings } from './new-columns';

export interface BoundColumns {
  /** With all that it gains. */
  table: Table;
  /** None where the cells are ignored, or become effects. */
  columns: (Column | undefined)[];
  isNew: boolean[];
  values: ColumnReading['values'][];
  growth: Growth[];
}

interface Binding extends SheetSurroundings {
  block: Block;
  destinations: readonly Destination[];
  /** The other blocks that go into the table, whose cells a new column has to hold too. */
  others: readonly Block[];
}

/** The column that an earlier import made for a header that means one of ours. */
export const columnKeptFor = (table: Table, header: string, destinations: readonly Destination[]): Column | undefined =>
  table.columns.find(
    (column) =>
      isTeamColumn(table, column) &&
      [column.key, column.key.replace(/ \d+$/, '')].map(foldHeader).includes(foldHeader(header) || header) &&
      !destinations.some((destination) => goesTo(destination, column.key)),
  );

/** `name` is that of a table that is not there yet. */
export function bindColumns(given: Table, name: string | undefined, binding: Binding): BoundColumns {
  const { block, destinations, workspace } = binding;
  const allCellsUnder = (at: number): string[] => [
    ...cellsUnder(block, at),
    ...binding.others.flatMap((other) => cellsUnder(other, other.headers.indexOf(headerAt(block, at))).filter(Boolean)),
  ];
  const wanted = destinations.map((destination, at) =>
    destination.to === 'new'
      ? {
          header: headerAt(block, at),
          cells: allCellsUnder(at),
          ...destination,
          type: destination.type ?? block.types?.[at],
        }
      : undefined,
  );
  if (given.columns.length + wanted.filter(Boolean).length > limits.columns + Number(name !== undefined))
    throw new Failure('invalid', remarkText({ place: block.place, cause: messages.tooManyColumns }));
  const made = name === undefined ? undefined : tableForSheet(name, given.id, wanted, binding);
  const make = columnMaker(given, binding);
  const isNamesake = (header: string): boolean => {
    const key = given.role && (bindHeaders(given, [header])[0] ?? meaningOfHeader(given, header));
    return (
      header === 'id' ||
      (key !== undefined && (!('rank' in key) || (key.rank === 0 && storedColumnOf(given, key.key) !== undefined)))
    );
  };
  const plain =
    made?.bound ??
    destinations.map((destination, at) => {
      const wish = wanted[at];
      if (wish) return make(wish, { ...wish, isNamesake: isNamesake(wish.header) });
      return destination.to === 'column' ? storedColumnOf(given, destination.key) : undefined;
    });

  const table = made?.table ?? given;
  const read = plain.map(
    (column, at) =>
      column && choiceValuesIn(workspace, table, column, cellsUnder(block, at), block.correction.values?.[at]),
  );
  const columns = read.map((each) => each?.column);
  const added = plain.flatMap((column, at): JsonObject[] =>
    !column || !wanted[at] ? [] : [column.key === 'id' ? { key: 'id' } : storedColumn(column)],
  );
  const choices = read.flatMap((each) => (each?.added.length ? { key: each.column.key, values: each.added } : []));
  const growth: Growth = {
    kind: table.id,
    made: name === undefined ? undefined : { name, title: table.title },
    columns: added,
    choices,
  };
  const gained = columns.filter(
    (column, at): column is Column => !made && column !== undefined && wanted[at] !== undefined,
  );
  return {
    table: gained.length > 0 ? { ...table, columns: [...table.columns, ...gained] } : table,
    columns,
    isNew: wanted.map(Boolean),
    values: read.map((each) => each?.values ?? []),
    growth: made || added.length + choices.length > 0 ? [growth] : [],
  };
}
