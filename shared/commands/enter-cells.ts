// Typing, pasting, filling and bulk editing: texts go into cells, and those that cannot be read are handed back.
import { Failure } from '../failure';
import type { FieldKey } from '../i18n/fields';
import { languages, type Text } from '../i18n/text';
import { own, type JsonObject } from '../json/value';
import { fieldsOf } from '../model/fields';
import { foldId } from '../model/ids';
import type { Kind } from '../model/kinds';
import { printNotation } from '../model/notation/print';
import { faultOf, type Entry } from '../workspace/entry';
import type { FileChange } from '../workspace/files';
import { parseFieldText } from '../workspace/parse-field-text';
import type { StoredRecord } from '../workspace/storage';
import { vocabularyOf } from '../workspace/vocabulary';
import type { Workspace } from '../workspace/workspace';
import { assertRoomFor, blankRecord } from './create';
import { idFor, newIdFault } from './new-ids';
import { requireEntry, withFields } from './set-fields';
import { hasName, newNameFault } from './unique-names';
import { writeRecords, type RecordEdit } from './write-records';

/** Without a `key` the row is a new record, which takes the id in `texts` if that is free. Other rows keep theirs. */
export interface CellRow {
  key?: string;
  texts: Partial<Record<FieldKey, string>>;
}

export interface Rejection {
  key: string;
  field: FieldKey;
  text: string;
  reason: Text;
}

export interface CellResult {
  changes: FileChange[];
  rejected: Rejection[];
  /** Each row's record, new ones included. */
  keys: string[];
}

export function readTexts(
  workspace: Workspace,
  kind: Kind,
  record: StoredRecord,
  texts: CellRow['texts'],
): { raw: JsonObject; rejected: Omit<Rejection, 'key'>[] } {
  let { raw } = record;
  const rejected: Omit<Rejection, 'key'>[] = [];
  /** What was given for an inferred field stands, whatever the fields after it would make of it. */
  let chosen: JsonObject = {};
  for (const field of fieldsOf(kind)) {
    const text = texts[field.key];
    if (text === undefined || field.type === 'id' || field.readOnly) continue;
    const isNewName = field.unique && !hasName(kind, record.raw, text);
    try {
      const taken = isNewName && newNameFault(workspace, kind, text, record.id);
      if (taken) throw new Failure('invalid', taken);
      const values = parseFieldText(workspace, field, text, own(raw, field.key));
      raw = withFields(kind, { id: record.id, raw }, { ...chosen, ...values });
      if (field.inferred) chosen = values;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      rejected.push({ field: field.key, text, reason: error.text });
    }
  }
  return { raw, rejected };
}

/** Notation spells out radii and tidies dice, so pasting a cell over itself would otherwise change the file. */
const showsEffects = (workspace: Workspace, card: Entry<'cards'>, text: string | undefined): boolean =>
  text !== undefined &&
  !faultOf(card, 'effects') &&
  languages.some((language) => printNotation(card.value.effects, vocabularyOf(workspace), language) === text);

/** `seed` holds the values that new records start with, such as the pool being looked at. */
export function enterCells(
  workspace: Workspace,
  kind: Kind,
  rows: readonly CellRow[],
  seed: JsonObject = {},
): CellResult {
  assertRoomFor(workspace, kind, rows.filter(({ key }) => key === undefined).length);
  const claimed = new Set<string>();
  const rejected: Rejection[] = [];

  const newId = (wanted: string | undefined, raw: JsonObject): string => {
    const isFree = wanted && !claimed.has(foldId(wanted)) && !newIdFault(workspace, kind, wanted);
    const id = isFree ? wanted : idFor(workspace, kind, raw, claimed);
    claimed.add(foldId(id));
    return id;
  };

  const edits = rows.map(({ key, texts }): RecordEdit => {
    const before = key === undefined ? undefined : requireEntry(workspace, { kind, key });
    const start = before ?? { id: '', raw: withFields(kind, { id: '', raw: blankRecord(kind) }, seed) };
    const isUntouched = before?.kind === 'cards' && showsEffects(workspace, before, texts.effects);
    const read = readTexts(workspace, kind, start, isUntouched ? { ...texts, effects: undefined } : texts);
    const id = before?.id ?? newId(texts.id?.normalize('NFC').trim(), read.raw);
    rejected.push(...read.rejected.map((rejection) => ({ ...rejection, key: key ?? id })));
    return { kind, before, after: { id, raw: read.raw } };
  });
  const keys = edits.map(({ before, after }) => before?.key ?? after?.id ?? '');
  return { changes: writeRecords(workspace, edits), rejected, keys };
}
