import { memo } from 'react';
import { sameJson } from '#shared/base/json/value';
import { typeOf } from '#shared/schema/column';
import { originOf } from '#shared/schema/inheritance';
import { isUnreadable, type Entry } from '#shared/workspace/entry';
import { hasColumn, whyReadOnly } from '#shared/workspace/game-records';
import { tableMessages as messages } from '../messages';
import { recordSlots } from '../slots';
import { columnTexts } from './cell-texts';
import type { GridColumn, CellContext } from './column';
import type { RowMarks } from './use-marks';

interface Props {
  index: number;
  /** Undefined in the empty last row. */
  entry: Entry | undefined;
  columns: readonly GridColumn[];
  /** How many of them are drawn. */
  reach: number;
  reading: CellContext;
  marks: RowMarks | undefined;
  /** The selected columns, or −1 where the row is outside the selection. */
  left: number;
  right: number;
}

const classes = (...names: unknown[]): string => names.filter((name) => typeof name === 'string').join(' ');

function Row({ index, entry, columns, reach, reading, marks, left, right }: Props) {
  const isCut = entry && recordSlots.first((slots) => slots.isStruck?.(entry));
  const cells = columns.slice(0, reach).map((column, at) => {
    const mark = marks?.cells[column.id];
    const blank = at === 0 ? messages.newRow[reading.language] : '';
    const text = entry ? (mark?.draft ?? columnTexts(column, reading)(entry)) : blank;
    const fixed = entry && column.field && whyReadOnly(entry, [column.field.key]);
    const isAbsent = fixed && entry && column.field && !hasColumn(entry, column.field.key);
    const isPlain = !entry || isAbsent || mark?.draft !== undefined || isUnreadable(entry, column.id);
    return (
      <div
        key={column.id}
        role="gridcell"
        aria-selected={at >= left && at <= right}
        data-column={column.id}
        data-changed={mark?.isChanged || undefined}
        className={classes(
          'cell',
          at === 0 && 'frozen',
          column.numeric && 'numeric',
          (!column.field || typeOf(column.field).isComputed || fixed) && 'computed',
          isAbsent && 'absent',
          entry && column.field && originOf(entry, column.field.key) === 'inherited' && 'inherited',
          mark?.look,
        )}
        style={{ width: column.width }}
        title={mark?.note || fixed?.[reading.language] || (text.length * 7 > column.width ? text : undefined)}
      >
        {isPlain || !column.render ? text : column.render(entry, reading)}
      </div>
    );
  });

  return (
    <div
      role="row"
      aria-rowindex={index + 2}
      data-row={index}
      data-key={entry?.key}
      className={classes('row', !entry && 'blank', entry?.inherited && 'based', isCut && 'cut', left >= 0 && 'current')}
    >
      <div
        role="rowheader"
        className={classes('gutter', marks?.gutter.change, marks?.gutter.severity)}
        title={marks?.gutter.note}
      >
        {entry ? index + 1 : '+'}
      </div>
      {cells}
    </div>
  );
}

const plainProps = ['index', 'entry', 'columns', 'reach', 'reading', 'left', 'right'] as const;

export const GridRow = memo(Row, (a, b) => plainProps.every((key) => a[key] === b[key]) && sameJson(a.marks, b.marks));
