// A table's columns: one for every field, and the computed ones.
import type { Language, Text } from '#shared/base/text';
import { builtIn, roleOf } from '#shared/schema/built-in';
import { isNumeric, typeOf, type Column } from '#shared/schema/column';
import { findColumn, type Table } from '#shared/schema/table';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { meaningOf } from '#shared/workspace/meaning';
import { meanMeasure, meanPerEnergy, measures } from '#shared/workspace/measures';
import { userCount } from '#shared/workspace/references';
import { cellContent } from './cell-content';
import type { GridColumn, Reading } from './grid/column';
import { measureNames, recordMessages as messages } from './messages';
import { withKoreanNames } from './name-columns';
import { recordSlots } from './slots';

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

const fieldColumn = (field: Column): GridColumn => ({
  id: field.key,
  field,
  label: field.name,
  help: field.help,
  width: field.type === 'longText' || field.type === 'list' || field.type === 'record' ? 240 : 130,
  numeric: isNumeric(field) || field.type === 'range',
  shownByDefault: false,
  text: (entry, { workspace, language }) => fieldText(workspace, entry, field, language),
  render: (entry, reading) => cellContent(entry, field, reading),
  sortValue: sortValueOf(field),
});

export const showNumber = (value: number): string => (value === Infinity ? '∞' : value.toFixed(1));

const computed = (
  id: string,
  label: Text,
  help: Text,
  value: (entry: Entry, reading: Reading) => number | undefined,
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

const measureColumns = measures.flatMap((measure) => {
  const { mean, meanHelp, perEnergy, perEnergyHelp } = measureNames[measure];
  return [
    computed(measure, mean, meanHelp, (entry) =>
      entry.kind === 'cards' ? meanMeasure(entry.value, measure) : undefined,
    ),
    computed(`${measure}PerEnergy`, perEnergy, perEnergyHelp, (entry) =>
      entry.kind === 'cards' ? meanPerEnergy(entry.value, measure) : undefined,
    ),
  ];
});

const computedColumns: GridColumn[] = [
  ...measureColumns,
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

export function columnsOf(table: Table, language: Language): readonly GridColumn[] {
  const layout = roleOf(table)?.grid ?? {};
  const plain = table.columns.map(fieldColumn);
  const fields = recordSlots.first((slots) => slots.gridColumns?.(table, plain)) ?? plain;
  const laidOut = Object.entries(layout).flatMap(([id, width]) => {
    const column = [...fields, ...computedColumns].find((candidate) => candidate.id === id);
    return column ? [{ ...column, width, shownByDefault: true }] : [];
  });
  // A team's own columns are always shown at first.
  const isOwn = (key: string): boolean => !table.role || !findColumn(builtIn[table.role], key);
  const others = fields.filter(({ id }) => !(id in layout));
  const columns = [...laidOut, ...others.map((column) => ({ ...column, shownByDefault: isOwn(column.id) }))];
  return language === 'ko' ? withKoreanNames(columns) : columns;
}
