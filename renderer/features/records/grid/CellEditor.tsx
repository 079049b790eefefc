import { useLayoutEffect, useRef, useState, type ClipboardEvent, type KeyboardEvent, type RefObject } from 'react';
import { sameJson } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { nameOf } from '#shared/workspace/entry';
import { chordOf } from '../../../kit/keys';
import { useLatest } from '../../../kit/use-latest';
import { faultOfText } from '../../../session/cells';
import { CellNote } from './CellNote';
import { handleEditingKey, isLongText } from './editing-keys';
import { handleGridKey, isMenuKey } from './grid-keys';
import { gutterWidth, leftOf, rowHeight, type GridPosition, type GridModel } from './grid-model';
import { clearCells, copySelection, pasteFrom } from './range-actions';
import type { CellEditing } from './use-cell-editing';

interface Props {
  model: GridModel;
  control: CellEditing;
  boxRef: RefObject<HTMLTextAreaElement | null>;
  /** What is wrong with the active cell as it stands. */
  trouble: Text | undefined;
  pageRows: number;
  onToggle(): void;
  /** The keyboard asks for the menu, at this place. */
  onMenu(at: { left: number; top: number }): void;
}

export function CellEditor({ model, control, boxRef, trouble, pageRows, onToggle, onMenu }: Props) {
  const { editing } = control;
  const { active, reading } = model;
  const [entry, column] = [model.rows[active.row], model.columns[active.column]];
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [focused, setFocused] = useState(false);
  const tabRun = useRef<{ from: number; reached: GridPosition }>(undefined);

  useLayoutEffect(() => {
    if (!boxRef.current) return;
    boxRef.current.style.height = '';
    if (editing) boxRef.current.style.height = `${Math.min(boxRef.current.scrollHeight, 8 * rowHeight)}px`;
  }, [boxRef, editing]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const chord = chordOf(event);
    const homeColumn = tabRun.current && sameJson(tabRun.current.reached, active) ? tabRun.current.from : active.column;
    if (chord === 'Tab') tabRun.current = { from: homeColumn, reached: { ...active, column: active.column + 1 } };
    else if (!editing && chord.startsWith('Arrow')) tabRun.current = undefined;

    if (editing) {
      if (handleEditingKey(model, control, editing, chord, homeColumn)) event.preventDefault();
    } else if (chord === 'Space' && column?.field?.type === 'boolean') {
      event.preventDefault();
      onToggle();
    } else if (isMenuKey(chord)) {
      event.preventDefault();
      const { left, bottom } = event.currentTarget.getBoundingClientRect();
      onMenu({ left, top: bottom });
    } else if (chord === 'F2' || chord.endsWith('Enter')) {
      event.preventDefault();
      control.begin();
    } else if (handleGridKey(model, chord, pageRows)) event.preventDefault();
  };

  const onCopy = (event: ClipboardEvent): void => {
    if (editing) return;
    event.preventDefault();
    copySelection(model, event.clipboardData);
    if (event.type === 'cut') clearCells(model);
  };

  const onPaste = (event: ClipboardEvent): void => {
    // Several cells are never meant for the inside of one.
    const pasted = event.clipboardData.getData('text/plain').trimEnd();
    if (editing && !pasted.includes('\t') && (isLongText(editing) || !pasted.includes('\n'))) return;
    event.preventDefault();
    control.cancel();
    pasteFrom(model, event.clipboardData);
  };

  const choose = useLatest((index: number) => control.accept(index) && control.commit());
  const isChoosing = editing !== undefined && editing.completions.length > 0;
  const fault = editing
    ? editing.entry && !isChoosing && faultOfText(reading.workspace, editing.entry, editing.field, editing.text)
    : focused && trouble;
  const width = Math.max(column?.width ?? 0, editing ? 140 : 0);

  return (
    <div className="editor-row" style={{ top: (active.row + 1) * rowHeight }}>
      <div
        ref={setAnchor}
        className={editing ? `editor editing ${editing.field.type}` : 'editor'}
        style={{
          marginLeft: leftOf(model, active.column),
          width,
          ...(active.column === 0 && { position: 'sticky', left: gutterWidth }),
        }}
      >
        <textarea
          ref={boxRef}
          rows={1}
          spellCheck={false}
          autoComplete="off"
          aria-label={[entry && nameOf(entry), column?.label]
            .flatMap((words) => words?.[reading.language] ?? [])
            .join(', ')}
          aria-invalid={Boolean(fault)}
          aria-activedescendant={
            isChoosing && editing.highlighted >= 0 ? `completions-${editing.highlighted}` : undefined
          }
          data-app-undo={!editing}
          data-enter-commits
          onKeyDown={onKeyDown}
          onInput={() => control.follow()}
          onCopy={onCopy}
          onCut={onCopy}
          onPaste={onPaste}
          onFocus={() => setFocused(true)}
          onBlur={({ currentTarget }) => {
            // Switching to another window is not leaving the cell.
            if (document.activeElement === currentTarget) return;
            setFocused(false);
            control.commit();
          }}
        />
      </div>
      {(isChoosing || fault) && (
        <CellNote
          key={`${active.row} ${active.column}`}
          anchor={anchor}
          choosing={isChoosing ? editing : undefined}
          fault={fault ? fault[reading.language] : undefined}
          isEditing={editing !== undefined}
          onChoose={choose}
        />
      )}
    </div>
  );
}
