import Add from '@mui/icons-material/Add';
import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import ExpandMore from '@mui/icons-material/ExpandMore';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { useState, type MouseEvent } from 'react';
import { ActionMenu } from '../../../kit/ActionMenu';
import { clamp, dragHorizontally } from '../../../kit/drag';
import { repeatable } from '../../../kit/gestures';
import { updateView, useView } from '../../../session/navigation';
import { askToAddColumn, columnActions, takesColumns } from '../schema/column-actions';
import { columnWords } from '../schema/messages';
import type { GridColumn } from './column';
import { selectRows, type GridModel } from './grid-model';
import { setColumnWidth } from './layout';
import { useHeaderDrag } from './use-header-drag';

/** After the last header, and at the table's edge while that is out of view. */
export function AddColumnButton({ model: { table, reading } }: { model: GridModel }) {
  const label = columnWords.add[reading.language];
  return (
    takesColumns(table) && (
      <div className="header-end">
        <button type="button" tabIndex={-1} aria-label={label} title={label} onClick={() => askToAddColumn(table)}>
          <Add />
        </button>
      </div>
    )
  );
}

export function GridHeader({ model }: { model: GridModel }) {
  const { kind, columns, range, reading } = model;
  const { sort } = useView(kind);
  const { drag, onPress, row } = useHeaderDrag(model);
  const [menu, setMenu] = useState<{ at: number; top: number; left: number }>();
  const openMenu = (at: number, event: MouseEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const { bottom = 0, left = 0 } = event.currentTarget.closest('.cell')?.getBoundingClientRect() ?? {};
    setMenu({ at, top: bottom, left });
  };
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
    <div role="row" aria-rowindex={1} className="row header" {...row}>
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
            className={`cell${at === 0 ? ' frozen' : ''}${column.numeric ? ' numeric' : ''}${column.width < 64 ? ' narrow' : ''}${at >= range.left && at <= range.right ? ' current' : ''}`}
            style={{ width: column.width }}
            data-drag={drag && (drag.at === at ? 'moved' : drag.gap === at + 1 ? 'after' : undefined)}
            onContextMenu={(event) => openMenu(at, event)}
          >
            <button
              type="button"
              tabIndex={-1}
              {...repeatable}
              onPointerDown={(press) => onPress(at, press)}
              onClick={() => cycleSort(column)}
            >
              {column.padlock && <LockOutlined className="padlock" titleAccess={column.padlock[reading.language]} />}
              <span>{column.label[reading.language]}</span>
              {direction && <Arrow />}
            </button>
            {/* For the mouse. The keyboard has the same actions in the table's menu. */}
            <div
              aria-hidden
              className="opener"
              title={columnWords.menu(column.label)[reading.language]}
              onClick={(event) => openMenu(at, event)}
            >
              <ExpandMore />
            </div>
            <div className="resizer" onPointerDown={(press) => dragHorizontally(press, resize(false), resize(true))} />
          </div>
        );
      })}
      {menu && (
        <ActionMenu anchorPosition={menu} items={columnActions(model, menu.at)} onClose={() => setMenu(undefined)} />
      )}
    </div>
  );
}
