import { TextField, type TextFieldProps } from '@mui/material';
import { memo, useMemo, useState, type ChangeEvent, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { FileState } from '#shared/storage/files';
import { textOf } from '#shared/workspace/workspace';
import { chordOf } from '../../../kit/keys';
import { useTranslate } from '../../../kit/use-language';
import { useLatest } from '../../../kit/use-latest';
import { currentWorkspace } from '../../../session/session-state';

interface Props extends Pick<TextFieldProps, 'multiline' | 'placeholder' | 'disabled' | 'title' | 'required'> {
  /** Names the value being edited. Typed text never follows the box to another. */
  subject: string;
  adornment?: ReactNode;
  endAdornment?: ReactNode;
  label: Text;
  /** The label stands elsewhere, so here it is for screen readers only. */
  hidesLabel?: boolean;
  value: string;
  /** The file that the value is in. */
  file: string;
  /** What is wrong with `value` itself. */
  trouble?: Text;
  help?: Text;
  /** Entered on Enter or on leaving, and not at every key. */
  waits?: boolean;
  /** Arrow up and down add this. */
  step?: number;
  faultOf(text: string): Text | undefined;
  /** `basedOn` is the file as it was when the text stopped being saved. */
  onEnter(text: string, basedOn?: FileState): void;
  /**
   * The user left while the text had a fault, and the value is back to what it was before the typing.
   * Unless this takes the text and returns true, it stays in the box.
   */
  onAbandon?(text: string): boolean;
}

interface Typed {
  subject: string;
  text: string;
  /** The value before the typing began. */
  original: string;
  /** Set while the text is not in the workspace. */
  unsavedSince?: FileState;
  /** How the workspace shows the last text that it took. */
  savedAs?: string;
  /** The user has left it with a fault. */
  isLeft?: boolean;
}

/** A form has dozens, and an edit changes one. */
const SteadyTextField = memo(TextField);

/** MUI's growing box lays the whole page out each time that it is drawn. Most browsers can size one themselves. */
const growsItself = CSS.supports('field-sizing', 'content');
const growing = { rows: 1, style: { fieldSizing: 'content', height: 'auto', resize: 'none' } };

/** A text box that edits the workspace at every key that leaves it valid, so the face follows the typing. */
export function LiveInput({
  subject,
  adornment,
  endAdornment,
  required,
  label,
  hidesLabel,
  value,
  file,
  trouble,
  help,
  waits,
  step,
  faultOf,
  onEnter,
  onAbandon,
  ...field
}: Props) {
  const t = useTranslate();
  const [typed, setTyped] = useState<Typed>();
  if (typed && (typed.subject !== subject || (typed.isLeft && value !== typed.original))) setTyped(undefined);
  else if (typed && !typed.unsavedSince && typed.savedAs !== value) {
    // First the workspace takes the text up; a later change is undo's or someone else's, and replaces it.
    setTyped(typed.savedAs === undefined ? { ...typed, savedAs: value } : undefined);
  }
  const isUnsaved = typed?.unsavedSince !== undefined;
  const fault = typed ? (isUnsaved ? faultOf(typed.text) : undefined) : trouble;

  const fileNow = (): FileState => ({ path: file, text: textOf(currentWorkspace(), file) });
  // Text that was left stands beside the value in plain sight, so what replaces it crosses no edit made since.
  const basedOn = typed?.isLeft ? undefined : typed?.unsavedSince;

  const type = (text: string): void => {
    const original = typed?.original ?? value;
    if (waits || faultOf(text)) {
      setTyped({ ...typed, subject, text, original, unsavedSince: basedOn ?? fileNow(), isLeft: false });
    } else {
      onEnter(text, basedOn);
      setTyped({ subject, text, original });
    }
  };
  /** On the way to `1.5`, the `1` was saved. Nobody meant it. */
  const takeBack = (): void => {
    if (typed?.savedAs === value && value !== typed.original) onEnter(typed.original);
    setTyped(undefined);
  };
  const finish = (): void => {
    if (typed && fault) {
      takeBack();
      const isDealtWith = onAbandon?.(typed.text) === true || typed.text.trim() === '';
      if (!isDealtWith) setTyped({ ...typed, savedAs: undefined, isLeft: true });
      return;
    }
    if (typed && isUnsaved) onEnter(typed.text, basedOn);
    setTyped(undefined);
  };
  const shown = typed?.text ?? value;
  const note = fault ?? help;

  const onChange = useLatest(({ target }: ChangeEvent<HTMLInputElement>) => type(target.value));
  const onBlur = useLatest(({ currentTarget }: FocusEvent) => {
    if (document.activeElement !== currentTarget) finish();
  });
  const onKeyDown = useLatest((event: KeyboardEvent) => {
    const chord = chordOf(event);
    if (chord === 'Enter' && field.multiline && waits) event.preventDefault();
    if (chord === 'Enter' && (!field.multiline || waits)) finish();
    if (chord === 'Escape') takeBack();
    if (!step || !['ArrowUp', 'ArrowDown'].includes(chord) || !Number.isFinite(Number(shown))) return;
    event.preventDefault();
    const next = String(Number((Number(shown) + (chord === 'ArrowUp' ? step : -step)).toFixed(6)));
    if (!faultOf(next)) type(next);
  });
  const hiddenLabel = hidesLabel ? t(label) : undefined;
  const grows = field.multiline === true && growsItself;
  const slotProps = useMemo(
    () => ({
      inputLabel: { shrink: true, required },
      input: { startAdornment: adornment, endAdornment, ...(grows && { inputComponent: 'textarea' as const }) },
      htmlInput: { 'aria-label': hiddenLabel, 'aria-required': required, ...(grows && growing) },
    }),
    [adornment, endAdornment, required, hiddenLabel, grows],
  );

  return (
    <SteadyTextField
      {...field}
      multiline={field.multiline && !grows}
      {...{ slotProps, onChange, onBlur, onKeyDown }}
      label={hidesLabel ? undefined : t(label)}
      value={shown}
      error={fault !== undefined}
      helperText={note && t(note)}
      data-app-undo={!isUnsaved}
      data-unreadable={isUnsaved && fault !== undefined}
    />
  );
}
