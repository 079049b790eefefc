import { memo } from 'react';
import { faultOf, type Entry } from '#shared/workspace/entry';
import { tableMessages as messages } from '../i18n/records';
import type { Column, Reading } from './column';
import { rowHeight } from './grid-model';
import { troubleOf, type Marks } from './use-marks';

interface Props {
  index: number;
  /** Undefined in the empty last row. */
  entry: Entry | undefined;
  columns: readonly Column[];
  reading: Reading;
  marks: Marks;
  /** The selected columns, or −1 where the row is outside the selection. */
  left: number;
  right: number;
}

const classes = (...names: unknown[]): string => names.filter((name) => typeof name === 'string').join(' ');

export const GridRow = memo(function GridRow({ index, entry, columns, reading, marks, left, right }: Props) {
  const { language } = reading;
  const change = entry && marks.changeOf(entry);
  const problems = entry ? marks.problemsOf(entry) : [];
  const isNew = change !== undefined && !change.before;
  const isCut = entry?.kind === 'cards' && entry.value.state === 'cut';

  const cells = columns.map((column, at) => {
    const draft = entry && marks.draftOf(entry, column.id);
    const trouble = entry && troubleOf(marks, entry, column, reading);
    const severity = draft ? 'draft' : problems.find(({ field }) => field === column.id)?.severity;
    const before = change?.fields.some((key) => key === column.id) ? change.before : undefined;
    const text = entry ? (draft?.text ?? column.text(entry, reading)) : at === 0 ? messages.newRow[language] : '';
    const isPlain = !entry || draft !== undefined || faultOf(entry, column.id) !== undefined;
    const notes = [trouble, before && messages.inHead(column.text(before, reading))].flatMap(
      (note) => note?.[language] ?? [],
    );
    return (
      <div
        key={column.id}
        role="gridcell"
        aria-selected={at >= left && at <= right}
        data-column={column.id}
        data-changed={before ? true : undefined}
        className={classes(
          'cell',
          at === 0 && 'frozen',
          column.numeric && 'numeric',
          !column.field && 'computed',
          severity,
        )}
        style={{ width: column.width }}
        title={notes.join('\n') || (text.length * 7 > column.width ? text : undefined)}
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
      className={classes('row', !entry && 'blank', isCut && 'cut', left >= 0 && 'current')}
      style={{ top: (index + 1) * rowHeight }}
    >
      <div
        role="rowheader"
        className={classes('gutter', change && (isNew ? 'added' : 'changed'), problems[0]?.severity)}
        title={isNew ? messages.notCommitted[language] : problems[0]?.message[language]}
      >
        {entry ? index + 1 : '+'}
      </div>
      {cells}
    </div>
  );
});
