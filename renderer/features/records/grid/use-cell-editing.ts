// Editing the active cell. Its text box is always focused and is never written to when typing starts, which is what
// keeps the first syllable of an input method's composition.
import { useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Completion } from '#shared/rules/grammar/complete';
import type { Column } from '#shared/schema/column';
import type { FileState } from '#shared/storage/files';
import { hasGameFile } from '#shared/workspace/commands/rename-in-game';
import type { Entry } from '#shared/workspace/entry';
import { whyReadOnly } from '#shared/workspace/game-records';
import { textOf } from '#shared/workspace/workspace';
import { notify } from '../../../kit/app-state';
import { enterRows, enterText } from '../../../session/cells';
import { isArriving } from '../../../session/session-state';
import { askToRename } from '../game/RenameDialog';
import { tableMessages as messages } from '../messages';
import { addNamed } from '../record-actions';
import { cellCompletions, takesOneChoice } from './cell-completions';
import { isEditable, textsOf, type GridColumn } from './column';
import { select, selectedRows, type GridModel } from './grid-model';
import { fillCells, shownText } from './range-actions';

export interface Editing {
  /** Undefined in the empty last row. */
  entry?: Entry;
  column: GridColumn;
  field: Column;
  basedOn?: FileState;
  /** It began by typing, and not from the cell's own text. */
  typedOver: boolean;
  text: string;
  completions: Completion[];
  /** −1 for none: Enter then keeps what was typed. */
  highlighted: number;
}

export interface CellEditing {
  editing?: Editing;
  begin(): void;
  /** The text box has changed. */
  follow(): void;
  insert(text: string): void;
  highlight(index: number): void;
  closeCompletions(): void;
  /** Returns whether that finished the value. */
  accept(index: number): boolean;
  /** Returns the key of the record that it added, if it did. */
  commit(intoSelection?: boolean): string | undefined;
  cancel(): void;
}

export function useCellEditing(model: GridModel, boxRef: RefObject<HTMLTextAreaElement | null>): CellEditing {
  const [editing, show] = useState<Editing>();
  // Several events of one key press arrive before React renders.
  const current = useRef<Editing>(undefined);
  const set = (next: Editing | undefined): void => {
    current.current = next;
    show(next);
  };

  const start = (typedOver: boolean): Editing | undefined => {
    const [entry, column] = [model.rows[model.active.row], model.columns[model.active.column]];
    const fixed = entry && column?.field && whyReadOnly(entry, [column.field.key]);
    const isFileName = entry && column?.field?.type === 'id' && hasGameFile(entry);
    if (fixed) notify(fixed);
    else if (isFileName) askToRename(entry);
    if (fixed || isFileName) return undefined;
    if (!isEditable(column) || (!entry && column.id !== model.table.title)) {
      notify(isEditable(column) ? messages.titleFirst(model.columns[0]?.label ?? column.label) : messages.computed);
      return undefined;
    }
    // Or the first row to arrive would take the selection from under the text.
    if (isArriving()) select(model, model.active);
    const basedOn = entry && { path: entry.file, text: textOf(model.reading.workspace, entry.file) };
    const text = entry ? shownText(model, entry, column) : '';
    return { entry, column, field: column.field, basedOn, typedOver, text, completions: [], highlighted: -1 };
  };

  const update = (from: Editing, untouched: boolean): void => {
    const { value: text = '', selectionStart: caret = 0 } = boxRef.current ?? {};
    // The nearest match among some of the records may be the wrong one.
    const isUnknown = isArriving() && from.field.type !== 'choice';
    const completions = isUnknown ? [] : cellCompletions(from.field, text, caret, untouched, model.reading);
    const preferred = untouched ? completions.findIndex(({ insert }) => insert === text) : text.trim() === '' ? -1 : 0;
    set({
      ...from,
      text,
      completions,
      highlighted: takesOneChoice(from.field) && completions.length > 0 ? preferred : -1,
    });
  };

  const cancel = (): void => {
    set(undefined);
    if (boxRef.current) boxRef.current.value = '';
  };

  return {
    editing,
    cancel,
    begin() {
      const started = start(false);
      if (!started || !boxRef.current) return;
      boxRef.current.value = started.text;
      flushSync(() => update(started, true));
      if (takesOneChoice(started.field)) boxRef.current.select();
    },
    follow() {
      const from = current.current ?? start(true);
      if (from) update(from, false);
      else cancel();
    },
    insert(text) {
      const { current: box } = boxRef;
      box?.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
      if (current.current) update(current.current, false);
    },
    highlight: (highlighted) => set(current.current && { ...current.current, highlighted }),
    closeCompletions: () => set(current.current && { ...current.current, completions: [], highlighted: -1 }),
    accept(index) {
      const from = current.current;
      const completion = from?.completions[index];
      if (!from || !completion || !boxRef.current) return false;
      boxRef.current.setRangeText(completion.insert, completion.start, completion.end, 'end');
      update(from, false);
      return takesOneChoice(from.field);
    },
    commit(intoSelection = false) {
      const finished = current.current;
      const text = boxRef.current?.value ?? '';
      cancel();
      if (!finished) return undefined;
      const { entry, column, field, basedOn } = finished;
      if (!entry) return addNamed(model.kind, text.trim());
      if (field.type === 'id') enterText(entry, field, text);
      else if (intoSelection) fillCells(model, selectedRows(model), () => text);
      else enterRows(entry.kind, [{ key: entry.key, texts: textsOf(entry, [[column, text]]) }], {}, { basedOn });
      return undefined;
    },
  };
}
