// What a control edits: a value of some shape, at a path in a record or in values that are not saved yet.
import { Failure } from '#shared/base/failure';
import { asObject, keysOf, own, sameJson, withKey, type Json, type JsonPath } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import type { Fault } from '#shared/rules/faults';
import { defaultOf, type Column, type ColumnTraits, type Shape } from '#shared/schema/column';
import { keepsColumn } from '../own-columns';
import { inSequence, type Command } from '#shared/workspace/commands/command';
import { setPart } from '#shared/workspace/commands/set-part';
import { fieldContent, type Entry } from '#shared/workspace/entry';
import { tryEdit, type EditOptions } from '../../../session/edit';
import { currentWorkspace } from '../../../session/session-state';

export interface SetOptions extends Pick<EditOptions, 'typingIn' | 'basedOn' | 'drafts'> {
  /** Runs in the same undo step, to add what the value names. */
  first?: Command;
}

export interface Holder {
  id: string;
  /** Absent in a dialog. */
  entry?: Entry;
  faults: readonly Fault[];
  set(path: JsonPath, value: Json | undefined, options?: SetOptions): void;
  /** Why a value of the right shape still cannot go there. */
  refusalOf?(path: JsonPath, value: Json | undefined): Text | undefined;
}

export interface FormPart {
  holder: Holder;
  path: JsonPath;
  shape: Shape & Partial<ColumnTraits>;
  /** As stored, so it may have faults, and keys that no column has. */
  value: Json | undefined;
  label: Text;
  /** Its help and limits are only a tooltip, since the built-in forms are dense. */
  isTerse?: boolean;
  /** A heading above it says the same. */
  hidesLabel?: boolean;
  placeholder?: string;
  parent?: FormPart;
}

export type PartOf<Type extends Shape['type']> = Omit<FormPart, 'shape'> & {
  shape: Extract<Shape, { type: Type }> & Partial<ColumnTraits>;
};

export function refusalIn(work: () => unknown): Text | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Failure) return error.text;
    throw error;
  }
}

const holderOf = (entry: Entry): Holder => ({
  id: `${entry.kind}/${entry.key}`,
  entry,
  faults: entry.faults,
  set(path, value, { first, ...options } = {}) {
    const command = setPart(entry, path, value);
    tryEdit(first ? inSequence(first, command) : command, options);
  },
  refusalOf: (path, value) => refusalIn(() => setPart(entry, path, value)(currentWorkspace())),
});

export function partOfField(entry: Entry, column: Column): FormPart {
  const content = fieldContent(entry, column.key);
  return {
    holder: holderOf(entry),
    path: [column.key],
    shape: column,
    value: typeof content === 'object' && !column.readOnly ? (own(entry.raw, column.key) ?? content) : content,
    label: column.name,
    isTerse: column.type === 'id' ? column.readOnly : keepsColumn(entry.table, column.key),
  };
}

export const partOfRecord = (parent: FormPart, column: Column): FormPart => ({
  holder: parent.holder,
  path: [...parent.path, column.key],
  shape: column,
  value: own(asObject(parent.value), column.key) ?? defaultOf(column),
  label: column.name,
  parent,
});

/** Names the value, so that what was typed for it never follows the control to another. */
export const partIdOf = ({ holder, path }: FormPart): string => JSON.stringify([holder.id, ...path]);

export const helpOf = ({ shape, isTerse }: FormPart): Text | undefined => (isTerse ? undefined : shape.help);
export const tooltipOf = ({ shape, isTerse }: FormPart): Text | undefined => (isTerse ? shape.help : undefined);

export const isItem = ({ path }: FormPart): boolean => typeof path.at(-1) === 'number';

/** Emptying it leaves it with no value. An item is taken out of its list instead. */
export const canBeUnset = (part: FormPart): boolean =>
  !isItem(part) && !part.shape.required && !part.shape.alwaysStored && part.shape.default === undefined;

/** With `isDeep`, also a fault of something inside it, for a control whose parts do not show their own. */
export function troubleOf({ holder, path }: FormPart, isDeep = true): Text | undefined {
  const isHere = (fault: Fault): boolean => sameJson(isDeep ? fault.path.slice(0, path.length) : fault.path, path);
  return holder.faults.find(isHere)?.message;
}

/** As in a record, a key at its default leaves a nested one, and the last key takes the record with it. */
export function setValue(part: FormPart, value: Json | undefined, options?: SetOptions): void {
  const { holder, path, shape, parent } = part;
  const key = path.at(-1);
  if (!parent || typeof key !== 'string') return holder.set(path, value, options);
  const kept =
    !shape.alwaysStored && sameJson(value, defaultOf({ ...shape, key, name: part.label })) ? undefined : value;
  const isLast = keysOf(withKey(asObject(parent.value), key, kept)).length === 0;
  if (isLast && canBeUnset(parent)) setValue(parent, undefined, options);
  else holder.set(path, kept, options);
}
