// A value as text in a box, which reads and writes as a cell of its type does.
import { printInline } from '#shared/base/json/print';
import type { Json } from '#shared/base/json/value';
import type { Language, Text } from '#shared/base/text';
import { valueMessages } from '#shared/base/value-messages';
import { firstFault } from '#shared/rules/faults';
import { needsValue, typeOf, type Column } from '#shared/schema/column';
import { reject } from '#shared/schema/column-type';
import type { FileState } from '#shared/storage/files';
import type { Entry } from '#shared/workspace/entry';
import { fieldText, parseFieldText, valueText } from '#shared/workspace/field-text';
import type { Workspace } from '#shared/workspace/workspace';
import { useLanguage } from '../../../kit/use-language';
import { enterText, faultOfText } from '../../../session/cells';
import { cellDraftKey } from '../../../session/drafts';
import { useWorkspace } from '../../../session/session-state';
import { partIdOf, isItem, refusalIn, setValue, troubleOf, type FormPart } from './form-part';
import { usePartDraft, type PartDraft } from './part-draft';

/** What `LiveInput` needs to edit one value. */
export interface TypedText {
  subject: string;
  file: string;
  value: string;
  trouble: Text | undefined;
  faultOf(text: string): Text | undefined;
  onEnter(text: string, basedOn?: FileState): void;
  onAbandon(text: string): boolean;
}

const isMissing = (column: Column, text: string): boolean => needsValue(column) && text.trim() === '';

/** A whole field is its cell: text that cannot be read stays as that cell's draft. */
function ofCell(
  workspace: Workspace,
  entry: Entry,
  column: Column,
  language: Language,
  draft: string | undefined,
  trouble: Text | undefined,
): TypedText {
  const typingIn = cellDraftKey(entry, column.key);
  return {
    subject: typingIn,
    file: entry.file,
    value: draft ?? fieldText(workspace, entry, column, language),
    trouble: draft === undefined ? trouble : faultOfText(workspace, entry, column, draft),
    faultOf: (text) => (isMissing(column, text) ? valueMessages.missing : faultOfText(workspace, entry, column, text)),
    onEnter: (text, basedOn) => enterText(entry, column, text, { typingIn, basedOn }),
    onAbandon(text) {
      if (!isMissing(column, text)) enterText(entry, column, text, { typingIn });
      return true;
    },
  };
}

/** Text for a value that is not a cell. `set` is where the value goes, if not simply to the part's path. */
function ofPart(
  workspace: Workspace,
  part: FormPart,
  language: Language,
  draft: PartDraft | undefined,
  set: typeof setValue,
): TypedText {
  const { holder, shape, value, label, path } = part;
  const values = typeOf(shape).values(shape);
  const column = { ...shape, key: 'value', name: label, alwaysStored: shape.alwaysStored ?? isItem(part) };
  const read = (text: string): Json | undefined => {
    if (isMissing(column, text)) reject(valueMessages.missing);
    const typed = parseFieldText(workspace, column, text, value).value;
    const error = typed === undefined ? undefined : values.safeParse(typed).error;
    return error ? reject(firstFault(error, typed ?? null).message) : typed;
  };
  const checked = value === undefined ? undefined : values.safeParse(value).data;
  const asStored = typeof value === 'string' || value === undefined ? (value ?? '') : printInline(value);
  const typingIn = partIdOf(part);
  const faultOf = (text: string) => refusalIn(() => read(text)) ?? holder.refusalOf?.(path, read(text));
  return {
    subject: typingIn,
    file: holder.entry?.file ?? '',
    value: draft?.text ?? (checked === undefined ? asStored : valueText(workspace, shape, checked, language)),
    trouble: draft?.text === undefined ? troubleOf(part) : faultOf(draft.text),
    faultOf,
    onEnter(text, basedOn) {
      // Only taking typing back gives text with a fault: what was there before was nothing, or could not be read.
      if (!refusalIn(() => read(text))) set(part, read(text), { typingIn, basedOn, drafts: draft?.cleared });
      else if (text === '') set(part, undefined, { typingIn });
    },
    onAbandon(text) {
      draft?.keep(text, typingIn);
      return draft !== undefined;
    },
  };
}

export function useTypedText(part: FormPart, set = setValue): TypedText {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const { entry } = part.holder;
  const column = part.path.length > 1 ? undefined : entry?.table.columns.find(({ key }) => key === part.path[0]);
  const draft = usePartDraft(entry, part.path);
  return entry && column
    ? ofCell(workspace, entry, column, language, draft?.text, troubleOf(part))
    : ofPart(workspace, part, language, draft, set);
}
