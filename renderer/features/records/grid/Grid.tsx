import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { fieldValue } from '#shared/workspace/entry';
import { ActionMenu } from '../../../kit/ActionMenu';
import { useApp } from '../../../kit/app-state';
import { enterRows } from '../../../session/cells';
import { useView } from '../../../session/navigation';
import { steadyReading } from './cell-texts';
import { CellEditor } from './CellEditor';
import { gridMenu } from './grid-menu';
import { leftOf, rowHeight, selectedRows, type GridModel } from './grid-model';
import { GridFrame } from './grid-style';
import { AddColumnButton, GridHeader } from './GridHeader';
import { GridRow } from './GridRow';
import { endWidth } from './layout';
import { useCellEditing } from './use-cell-editing';
import { cellAt, useGridPointer } from './use-grid-pointer';
import { rowMarks, cellTroubleOf, useMarks } from './use-marks';
import { useRowsInView } from './use-rows-in-view';

function toggleActive(model: GridModel): void {
  const [entry, field] = [model.rows[model.active.row], model.columns[model.active.column]?.field];
  if (!entry || field?.type !== 'boolean') return;
  const texts = { [field.key]: String(!fieldValue(entry, field.key)) };
  enterRows(
    model.kind,
    selectedRows(model).map(({ key }) => ({ key, texts })),
  );
}

export function Grid({ model, children }: { model: GridModel; children: ReactNode }) {
  const { kind, rows, columns, rowCount, range, active, reading } = model;
  const marks = useMarks(kind);
  const steady = steadyReading(kind, reading);
  const frame = useRef<HTMLDivElement>(null);
  const boxRef = useRef<HTMLTextAreaElement>(null);
  const [menuAt, setMenuAt] = useState<{ top: number; left: number }>();
  const control = useCellEditing(model, boxRef);
  const pointer = useGridPointer(model, boxRef);
  const { rows: rowsInView, reach, isScrolledSideways, page } = useRowsInView(frame, model);
  const { arriving } = useView(kind);

  const hasDialog = useApp((app) => app.dialog !== undefined);
  const wantsFocus = useRef(true);
  useEffect(() => {
    wantsFocus.current ||= arriving === true;
    if (!wantsFocus.current || hasDialog) return;
    wantsFocus.current = false;
    boxRef.current?.focus({ preventScroll: true });
  }, [arriving, hasDialog]);

  const [entry, column] = [rows[active.row], columns[active.column]];
  const isActiveInView = rowsInView.some(({ index }) => index === active.row);
  const onContextMenu = (event: MouseEvent): void => {
    if (control.editing) return;
    event.preventDefault();
    setMenuAt({ top: event.clientY, left: event.clientX });
  };

  return (
    <GridFrame ref={frame} className={isScrolledSideways ? 'sideways' : undefined}>
      <div
        style={{
          position: 'relative',
          height: (rowCount + 1) * rowHeight,
          width: leftOf(model, columns.length) + endWidth,
        }}
        onMouseDown={(event) => pointer.onMouseDown(event)}
        onMouseMove={(event) => pointer.onMouseMove(event)}
        onClick={({ target, shiftKey }) =>
          !shiftKey && target instanceof Element && target.closest('.tick') && toggleActive(model)
        }
        onDoubleClick={({ target }) =>
          (cellAt(model, target)?.column ?? -1) >= 0 && column?.field?.type !== 'boolean' && control.begin()
        }
        onContextMenu={onContextMenu}
      >
        <AddColumnButton model={model} />
        <div
          role="grid"
          aria-label={model.table.name[reading.language]}
          aria-rowcount={rowCount + 1}
          aria-colcount={columns.length + 1}
          aria-multiselectable
          style={{ height: '100%' }}
        >
          <GridHeader model={model} />
          {/* One spacer: with a position on each row, every leap of the scroll bar would restyle every cell. */}
          <div style={{ height: (rowsInView[0]?.index ?? 0) * rowHeight }} />
          {rowsInView.map(({ index, key }) => {
            const shown = rows[index];
            const isSelected = index >= range.top && index <= range.bottom;
            const selection = isSelected ? { left: range.left, right: range.right } : { left: -1, right: -1 };
            return (
              // By place, so that a search or a sort changes the rows' texts and does not build them anew.
              <GridRow
                key={key}
                index={index}
                entry={shown}
                columns={columns}
                reach={reach}
                reading={steady}
                marks={shown && rowMarks(marks, shown, columns, reading)}
                {...selection}
              />
            );
          })}
        </div>
        <CellEditor
          model={model}
          control={control}
          boxRef={boxRef}
          trouble={isActiveInView ? entry && column && cellTroubleOf(marks, entry, column, reading) : undefined}
          pageRows={page}
          onMenu={setMenuAt}
          onToggle={() => toggleActive(model)}
        />
      </div>
      {children && <div style={{ position: 'sticky', left: 0, height: 280 }}>{children}</div>}
      {menuAt && (
        <ActionMenu anchorPosition={menuAt} items={gridMenu(model, marks)} onClose={() => setMenuAt(undefined)} />
      )}
    </GridFrame>
  );
}
