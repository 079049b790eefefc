import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { kindNames } from '#shared/i18n/fields';
import { fieldValue } from '#shared/workspace/entry';
import { enterRows } from '../session/cells';
import { useApp } from '../shell/app-state';
import { useView } from '../shell/navigation';
import { ActionMenu } from '../widgets/ActionMenu';
import { clamp } from '../widgets/drag';
import { CellEditor } from './CellEditor';
import { steadyReading } from './cell-texts';
import { gridMenu } from './grid-menu';
import { leftOf, rowHeight, selectedRows, selectsWholeRows, type GridModel } from './grid-model';
import { GridFrame } from './grid-style';
import { GridHeader } from './GridHeader';
import { GridRow } from './GridRow';

import { useCellEditing } from './use-cell-editing';
import { cellAt, useGridPointer } from './use-grid-pointer';
import { rowMarks, troubleOf, useMarks } from './use-marks';

/** A step scrolls as little as it must. A jump to a row out of view puts it in the middle. */
function scrollToCorner(frame: HTMLElement, model: GridModel, isJump: boolean): void {
  const { corner, range, rows } = model;
  // Selecting whole columns is no reason to leave the place.
  if (range.top === 0 && range.bottom === rows.length - 1 && range.bottom > 0) return;
  const top = corner.row * rowHeight;
  const nearest = clamp(frame.scrollTop, top + 2 * rowHeight - frame.clientHeight, top);
  frame.scrollTop = isJump && nearest !== frame.scrollTop ? top - frame.clientHeight / 2 : nearest;
  if (corner.column === 0 && isJump) frame.scrollLeft = 0;
  if (corner.column === 0 || selectsWholeRows(model)) return;
  const [left, right] = [leftOf(model, corner.column), leftOf(model, corner.column + 1)];
  frame.scrollLeft = Math.min(left - leftOf(model, 1), Math.max(frame.scrollLeft, right - frame.clientWidth));
}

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
  const { kind, rows, columns, rowCount, range, active, corner, reading } = model;
  const marks = useMarks(kind);
  const steady = steadyReading(kind, reading);
  const frame = useRef<HTMLDivElement>(null);
  const boxRef = useRef<HTMLTextAreaElement>(null);
  const [menuAt, setMenuAt] = useState<{ top: number; left: number }>();
  const control = useCellEditing(model, boxRef);
  const pointer = useGridPointer(model, boxRef);
  const virtual = useVirtualizer({
    count: rowCount,
    getScrollElement: () => frame.current,
    estimateSize: () => rowHeight,
    paddingStart: rowHeight,
    overscan: 6,
  });

  const { arriving, sort, search, filters } = useView(kind);
  useLayoutEffect(() => {
    if (frame.current) scrollToCorner(frame.current, model, arriving === true);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- only a new selection or order scrolls, never an edit
  }, [corner.row, corner.column, arriving, sort, search, filters]);

  const hasDialog = useApp((app) => app.dialog !== undefined);
  const wantsFocus = useRef(true);
  useEffect(() => {
    wantsFocus.current ||= arriving === true;
    if (!wantsFocus.current || hasDialog) return;
    wantsFocus.current = false;
    boxRef.current?.focus({ preventScroll: true });
  }, [arriving, hasDialog]);

  const [entry, column] = [rows[active.row], columns[active.column]];
  const onContextMenu = (event: MouseEvent): void => {
    if (control.editing) return;
    event.preventDefault();
    setMenuAt({ top: event.clientY, left: event.clientX });
  };

  return (
    <GridFrame ref={frame}>
      <div
        style={{ position: 'relative', height: virtual.getTotalSize(), width: leftOf(model, columns.length) }}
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
        <div
          role="grid"
          aria-label={kindNames[kind].many[reading.language]}
          aria-rowcount={rowCount + 1}
          aria-multiselectable
          style={{ height: '100%' }}
        >
          <GridHeader model={model} />
          {virtual.getVirtualItems().map(({ index }) => {
            const shown = rows[index];
            const isSelected = index >= range.top && index <= range.bottom;
            const selection = isSelected ? { left: range.left, right: range.right } : { left: -1, right: -1 };
            return (
              // By place, so that a search or a sort changes the rows' texts and does not build them anew.
              <GridRow
                key={index}
                index={index}
                entry={shown}
                columns={columns}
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
          trouble={entry && column && troubleOf(marks, entry, column, reading)}
          pageRows={Math.max(1, Math.floor((virtual.scrollRect?.height ?? 0) / rowHeight) - 2)}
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
