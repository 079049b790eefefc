import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { clamp, dragHorizontally } from '../../../kit/drag';
import { repeatable } from '../../../kit/gestures';
import { updateView, useView } from '../../../session/navigation';
import type { GridColumn } from './column';
import { selectRows, type GridModel } from './grid-model';
import { setColumnWidth } from './layout';

export function GridHeader({ model }: { model: GridModel }) {
  const { kind, columns, range, reading } = model;
  const { sort } = useView(kind);
  const cycleSort = ({ id }: GridColumn): void =>
    updateView(kind, {
      active: { column: id },
      corner: undefined,
      sort:
        sort?.column !== id
          ? { column: id, descending: false }
          : sort.descending
            ? undefined
            : { column: id, descending: true },
    });

  return (
    <div role="row" aria-rowindex={1} className="row header">
      <div role="columnheader" className="gutter" onClick={() => selectRows(model, 0, model.rows.length - 1)}>
        #
      </div>
      {columns.map((column, at) => {
        const direction = sort?.column === column.id ? (sort.descending ? 'descending' : 'ascending') : undefined;
        const Arrow = direction === 'ascending' ? ArrowUpward : ArrowDownward;
        const resize = (keep: boolean) => (distance: number) =>
          setColumnWidth(kind, column.id, clamp(column.width + distance, 40, 1200), keep);
        return (
          <div
            key={column.id}
            role="columnheader"
            aria-sort={direction}
            title={(column.help ?? column.label)[reading.language]}
            className={`cell${at === 0 ? ' frozen' : ''}${column.numeric ? ' numeric' : ''}${at >= range.left && at <= range.right ? ' current' : ''}`}
            style={{ width: column.width }}
          >
            <button type="button" tabIndex={-1} {...repeatable} onClick={() => cycleSort(column)}>
              {column.padlock && <LockOutlined className="padlock" titleAccess={column.padlock[reading.language]} />}
              <span>{column.label[reading.language]}</span>
              {direction && <Arrow />}
            </button>
            <div className="resizer" onPointerDown={(press) => dragHorizontally(press, resize(false), resize(true))} />
          </div>
        );
      })}
    </div>
  );
}
