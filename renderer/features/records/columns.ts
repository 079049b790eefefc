// A table's columns: one for every field, and the computed ones.
import { verbatim, type Language, type Text } from '#shared/base/text';
import { roleOf, standardColumn } from '#shared/schema/built-in';
import { isNumeric, typeOf, type Column } from '#shared/schema/column';
import type { Schema } from '#shared/schema/schema';
import { findColumn, type Table } from '#shared/schema/table';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { givesNumber, isFormula } from '#shared/workspace/formulas/compile';
import { meaningOf } from '#shared/workspace/meaning';
import { userCount } from '#shared/workspace/references';
import { cellContent } from './cell-content';
import type { GridColumn, CellContext } from './grid/column';
import { recordMessages as messages } from './messages';
import { withKoreanNames } from './name-columns';
import { inShownOrder, isOnScreen, isOwnColumn, keepsColumn } from './own-columns';
import { recordSlots } from './slots';
import { widthOf } from './text-width';

function sortValueOf(field: Column): GridColumn['sortValue'] {
  const { rank } = typeOf(field);
  return (
    rank &&
    ((entry) => {
      const value = fieldValue(entry, field.key);
      return value === undefined ? undefined : rank(value, field);
    })
  );
}

const widths: Partial<Record<Column['type'], number>> = {
  whole: 72,
  decimal: 72,
  boolean: 56,
  range: 72,
  dice: 84,
  formula: 96,
  color: 104,
  choice: 110,
  vector: 110,
  image: 150,
  sprite: 160,
  file: 160,
  rgba: 116,
  reference: 150,
  text: 160,
  id: 160,
  choices: 180,
  longText: 240,
  list: 260,
  record: 260,
  object: 240,
  dictionary: 240,
};

const roomFor = (words: Text | undefined): number =>
  7 * Math.ceil(Math.max(widthOf(words?.en ?? ''), widthOf(words?.ko ?? '')));

/** Room for its values, and for its heading unless that is a sentence. */
const widthFor = (column: Column): number =>
  Math.max(
    (widths[column.type] ?? 130) + ('unit' in column ? roomFor(column.unit) : 0),
    Math.min(200, 30 + roomFor(column.name)),
  );

const fieldColumn = (field: Column): GridColumn => ({
  id: field.key,
  field,
  label: field.name,
  help: field.help ?? (isFormula(field) ? verbatim(`= ${field.formula}`) : undefined),
  width: widthFor(field),
  numeric: isNumeric(field) || field.type === 'range',
  shownByDefault: false,
  text: (entry, { workspace, language }) => fieldText(workspace, entry, field, language),
  render: (entry, reading) =>
    cellContent(entry, field, fieldText(reading.workspace, entry, field, reading.language), reading),
  sortValue: sortValueOf(field),
});

export const showNumber = (value: number): string => (value === Infinity ? '∞' : value.toFixed(1));

export const computed = (
  id: string,
  label: Text,
  help: Text,
  value: (entry: Entry, reading: CellContext) => number | undefined,
  show = showNumber,
): GridColumn => ({
  id,
  label,
  help,
  width: 70,
  numeric: true,
  shownByDefault: false,
  sortValue: value,
  text(entry, reading) {
    const number = value(entry, reading);
    return number === undefined ? '' : show(number);
  },
});

const computedColumns: GridColumn[] = [
  computed(
    'standard',
    messages.standard,
    messages.standardHelp,
    ({ table, id }) => Number(roleOf(table)?.fixed?.[id]?.value),
    String,
  ),
  computed('uses', messages.uses, messages.usesHelp, (entry, { workspace }) => userCount(workspace, entry), String),
  {
    id: 'meaning',
    label: messages.meaning,
    width: 300,
    shownByDefault: false,
    text: (entry, { workspace, language }) => meaningOf(workspace, entry)?.[language] ?? '',
  },
];

/** The ids of the columns from left to right. A computed one stays after the one that the role has it follow. */
function orderOf(table: Table, laidOut: readonly string[]): string[] {
  const keys = inShownOrder(table).map(({ key }) => key);
  if (table.role && !table.isOrdered) {
    const own = table.columns.filter((column) => isOwnColumn(table, column)).map(({ key }) => key);
    // Before the computed columns and the id, past which they would be off the screen.
    const end = laidOut.findIndex((id) => id === 'id' || !standardColumn(table, id));
    const shown = laidOut.toSpliced(end < 0 ? laidOut.length : end, 0, ...own);
    return [...new Set([table.title, ...shown, ...keys])];
  }
  return laidOut.reduce(
    (order, id, at) =>
      order.includes(id) ? order : order.toSpliced(order.indexOf(laidOut[at - 1] ?? '') + 1 || 1, 0, id),
    keys,
  );
}

export function columnsOf(schema: Schema, table: Table, language: Language): readonly GridColumn[] {
  const computedHere = [...recordSlots.list((slots) => slots.computedColumns?.(table)), ...computedColumns];
  // A team may call a column of its own `damage`, and then has both.
  const idOf = (id: string): string =>
    findColumn(table, id) && computedHere.some((column) => column.id === id) ? ` ${id}` : id;
  const layout = new Map(Object.entries(roleOf(table)?.grid ?? {}).map(([id, width]) => [idOf(id), width]));
  const plain = table.columns.map((field) => ({
    ...fieldColumn(field),
    ...(givesNumber(schema, table, field) && { numeric: true }),
  }));
  const candidates = [
    ...(recordSlots.first((slots) => slots.gridColumns?.(table, plain)) ?? plain),
    ...computedHere.map((column) => ({ ...column, id: idOf(column.id) })),
  ];
  const columns = orderOf(table, [...layout.keys()]).flatMap((id) => {
    const column = candidates.find((candidate) => candidate.id === id);
    if (!column || !isOnScreen(schema, table, id, language)) return [];
    const isOwn = column.field !== undefined && !keepsColumn(table, id);
    return {
      ...column,
      width: (isOwn ? undefined : layout.get(id)) ?? column.width,
      // A game that is built on the sample's rules has not filled the language's columns.
      shownByDefault: isOwn || (layout.has(id) && !(column.field?.isNew && schema.uses.has('sample'))),
    };
  });
  return language === 'ko' ? withKoreanNames(columns) : columns;
}
