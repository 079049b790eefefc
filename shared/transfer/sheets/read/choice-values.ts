// The values in a column of choices or references: what each is read as, and which choices the column gains.
import { limits } from '../../../base/limits';
import { targetOfColumn, type Column } from '../../../schema/column';
import type { Table } from '../../../schema/table';
import { itemsOf, unquoted } from '../../../schema/types/items';
import { lookUp } from '../../../workspace/lookup';
import type { Workspace } from '../../../workspace/workspace';
import type { ColumnReading } from '../../import/sheet-reading';
import { termKindsOf } from '../../import/unknown-terms';
import { isTeamColumn } from '../layout';
import { partsOfCell } from './cell-parts';
import { isBlankCell, saysNone } from './effects-cell';
import { choiceMeant } from './read-cell';

export type ValueMapping = Readonly<Record<string, string>>;

const mostListed = 200;
const holdsSeveral = ({ type }: Column): boolean => type === 'choices' || type === 'list';
const wordsIn = (column: Column, cell: string): string[] =>
  holdsSeveral(column) ? itemsOf(cell.normalize('NFC')).map(unquoted) : [cell.normalize('NFC').trim()];

/** The cell, with what a person chose in place of the values that she chose for. */
export function mappedCell(column: Column, cell: string, mapping: ValueMapping | undefined): string {
  const words = mapping ? wordsIn(column, cell) : [];
  if (!mapping || !words.some((word) => Object.hasOwn(mapping, word))) return cell;
  return words.map((word) => (Object.hasOwn(mapping, word) ? mapping[word] : word)).join(', ');
}

/** `column` comes back with the choices that it gains. */
export function choiceValuesIn(
  workspace: Workspace,
  table: Table,
  given: Column,
  cells: readonly string[],
  mapping: ValueMapping = {},
) {
  const to = targetOfColumn(given);
  const isOwn = isTeamColumn(table, given);
  const counts = new Map<string, number>();
  for (const cell of to || 'choices' in given ? cells : [])
    for (const word of wordsIn(given, cell))
      if (isOwn ? word !== '' : !isBlankCell(word)) counts.set(word, (counts.get(word) ?? 0) + 1);

  const isTerm = to !== undefined && termKindsOf(workspace).includes(to);
  let column = given;
  const added: string[] = [];
  const values = [...counts].map(([written, count]): ColumnReading['values'][number] => {
    const word = (Object.hasOwn(mapping, written) ? mapping[written] : undefined) ?? written;
    if (to) {
      const { own } = isOwn ? { own: word } : partsOfCell(workspace, column.key, word);
      const id = lookUp(workspace, to, own)[0]?.id;
      const isNew = id === undefined && isTerm && !saysNone(own);
      return { written, count, value: id ?? (isNew ? own : null), isNew };
    }
    const value = choiceMeant(table, column, word);
    if (value !== undefined || word === '' || !('choices' in column))
      return { written, count, value: value ?? null, isNew: added.includes(value ?? '') };
    if (!(isOwn || column.open) || column.choices.length >= limits.choices)
      return { written, count, value: null, isNew: false };
    column = { ...column, choices: [...column.choices, { value: word }] };
    added.push(word);
    return { written, count, value: word, isNew: true };
  });
  return { column, added, values: values.slice(0, mostListed) };
}
