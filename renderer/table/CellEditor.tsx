import { Paper, Popper, Typography } from '@mui/material';
import { useLayoutEffect, useState, type ClipboardEvent, type KeyboardEvent, type RefObject } from 'react';
import type { Text } from '#shared/i18n/text';
import { nameOf } from '#shared/workspace/entry';
import { faultOfText } from '../session/cells';
import { isComposing } from '../shell/ime';
import { chordOf } from '../shell/keys';
import { OptionList } from '../widgets/OptionList';
import { handleGridKey } from './grid-keys';
import { gutterWidth, leftOf, rowHeight, select, type GridModel } from './grid-model';
import { clearCells, clipboardForms, pasteText, selectedCells } from './range-actions';
import type { CellEditing, Editing } from './use-cell-editing';

interface Props {
  model: GridModel;
  control: CellEditing;
  boxRef: RefObject<HTMLTextAreaElement | null>;
  /** What is wrong with the active cell as it stands. */
  trouble: Text | undefined;
  pageRows: number;
  onToggle(): void;
}

const moves: Partial<Record<string, [number, number]>> = {
  Enter: [1, 0],
  'Shift+Enter': [-1, 0],
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  Tab: [0, 1],
  'Shift+Tab': [0, -1],
};

/** Returns whether the key was handled. */
function handleEditingKey(chord: string, { model, control, boxRef }: Props, editing: Editing): boolean {
  const { completions, highlighted, field, entry } = editing;
  const isChoosing = completions.length > 0;
  if (isChoosing && (chord === 'ArrowDown' || chord === 'ArrowUp')) {
    control.highlight(
      chord === 'ArrowDown'
        ? (highlighted + 1) % completions.length
        : (highlighted > 0 ? highlighted : completions.length) - 1,
    );
    return true;
  }
  if (chord === 'Escape') {
    if (isChoosing && field.type === 'effects') control.closeCompletions();
    else control.cancel();
    return true;
  }
  if (chord === 'Alt+Enter' && field.type === 'text' && field.multiline && boxRef.current) {
    boxRef.current.setRangeText('\n', boxRef.current.selectionStart, boxRef.current.selectionEnd, 'end');
    control.follow();
    return true;
  }
  const move = moves[chord];
  if (!move && chord !== 'Ctrl+Enter') return false;

  // Tab completes a word that was begun. A number is only turned into dice when one is picked.
  const begun = completions[0] && /\p{L}/u.test(editing.text.slice(completions[0].start, completions[0].end));
  const chosen = highlighted >= 0 ? highlighted : chord === 'Tab' && begun ? 0 : -1;
  if (chosen >= 0 && !control.accept(chosen)) return true;
  control.commit(chord === 'Ctrl+Enter');
  if (move && entry) select(model, { row: model.active.row + move[0], column: model.active.column + move[1] });
  return true;
}

export function CellEditor(props: Props) {
  const { model, control, boxRef, trouble, pageRows, onToggle } = props;
  const { editing } = control;
  const { active, reading } = model;
  const [entry, column] = [model.rows[active.row], model.columns[active.column]];
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [focused, setFocused] = useState(false);

  useLayoutEffect(() => {
    if (!boxRef.current) return;
    boxRef.current.style.height = '';
    if (editing) boxRef.current.style.height = `${Math.min(boxRef.current.scrollHeight, 8 * rowHeight)}px`;
  }, [boxRef, editing]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event.nativeEvent)) return;
    const chord = chordOf(event);
    if (editing) {
      if (handleEditingKey(chord, props, editing)) event.preventDefault();
    } else if (chord === 'Space' && column?.field?.type === 'boolean') {
      event.preventDefault();
      onToggle();
    } else if (chord === 'F2' || chord.endsWith('Enter')) {
      event.preventDefault();
      control.begin();
    } else if (handleGridKey(model, chord, pageRows)) event.preventDefault();
  };

  const onCopy = (event: ClipboardEvent): void => {
    if (editing) return;
    event.preventDefault();
    for (const [type, content] of clipboardForms(selectedCells(model, false)))
      event.clipboardData.setData(type, content);
    if (event.type === 'cut') clearCells(model);
  };

  const onPaste = (event: ClipboardEvent): void => {
    if (editing) return;
    event.preventDefault();
    if (event.clipboardData.types.includes('text/plain')) pasteText(model, event.clipboardData.getData('text/plain'));
  };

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
        <Popper
          open
          key={`${active.row} ${active.column}`}
          anchorEl={anchor}
          placement="bottom-start"
          sx={{ zIndex: 'tooltip', pointerEvents: isChoosing ? 'auto' : 'none' }}
        >
          <Paper
            elevation={6}
            sx={{
              my: 0.5,
              minWidth: 180,
              maxWidth: 460,
              border: 1,
              borderColor: fault && !editing ? 'error.main' : 'divider',
            }}
          >
            {isChoosing && (
              <OptionList
                id="completions"
                maxHeight={230}
                options={editing.completions}
                highlighted={editing.highlighted}
                onChoose={(index) => control.accept(index) && control.commit()}
              />
            )}
            {fault && (
              <Typography
                role="alert"
                variant="body2"
                color={editing ? 'textSecondary' : 'error'}
                sx={{ px: 1.25, py: 0.75 }}
              >
                {fault[reading.language]}
              </Typography>
            )}
          </Paper>
        </Popper>
      )}
    </div>
  );
}
