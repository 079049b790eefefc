// A table as a game sees it: without the built-in columns and choices of the parts that are off.
import { isUsed, type Uses } from '../rules/game-parts';
import { builtIn } from './built-in';
import type { Column } from './column';
import type { Table } from './table';

function withOfferedChoices(column: Column, uses: Uses): Column {
  if (column.type !== 'choice' || column.choices.every(isUsed(uses))) return column;
  const choices = column.choices.filter(isUsed(uses));
  return { ...column, choices, hiddenChoices: column.choices.filter((choice) => !choices.includes(choice)) };
}

/** The very same table, if none of it is off. */
export function hideParts(table: Table, uses: Uses): Table {
  if (!table.role) return table;
  const isOn = isUsed(uses);
  const columns = table.columns.filter(isOn).map((column) => withOfferedChoices(column, uses));
  const hidden = table.columns.filter((column) => !isOn(column));
  // The team's own column has taken such a key, and means nothing to the sandbox.
  const replaced = builtIn[table.role].columns.filter(
    (standard) => !isOn(standard) && columns.some(({ key }) => key === standard.key),
  );
  const inherited = uses.has('sample') ? table.inherited : undefined;
  const isSame =
    isOn(table) &&
    inherited === table.inherited &&
    replaced.length === 0 &&
    table.columns.every((column, at) => column === columns[at]);
  return isSame
    ? table
    : { ...table, columns, hidden, inherited, replaced: replaced.map(({ key }) => key), isHidden: !isOn(table) };
}
