// Typing, pasting, filling and bulk editing: texts go into cells, and those that cannot be read are handed back.
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { own, type JsonObject } from '../../base/json/value';
import { languages, type Text } from '../../base/text';
import { printNotation } from '../../rules/notation/parse';
import { baseColumnOf, originOf, wholeOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { faultOf } from '../../schema/read-record';
import { findColumn } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import type { StoredRecord } from '../../storage/records';
import { effectsIn, type Entry } from '../entry';
import { parseFieldText } from '../field-text';
import { whyReadOnly } from '../game-records';
import { vocabularyOf } from '../vocabulary';
import { tableOf, type Workspace } from '../workspace';
import { assertRoomFor, blankRecord } from './create';
import { idFor, newIdFault } from './new-ids';
import { BaseFamily } from './overrides';
import { requireEntry, withFields } from './set-fields';
import { takenFault } from './unique-values';
import { writeRecords } from './write-records';

/** Without a `key` the row is a new record, which takes the id in `texts` if that is free. Other rows keep theirs. */
export interface CellRow {
  key?: string;
  texts: Partial<Record<string, string>>;
}

export interface Rejection {
  key: string;
  field: string;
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
  family = new BaseFamily(workspace, tableOf(workspace, kind)),
): { raw: JsonObject; rejected: Omit<Rejection, 'key'>[] } {
  const table = tableOf(workspace, kind);
  let { raw } = record;
  const rejected: Omit<Rejection, 'key'>[] = [];
  /** What was given for an inferred field stands, whatever the fields after it would make of it. */
  let chosen: JsonObject = {};
  // The other values are judged against those of the base.
  const base = baseColumnOf(table);
  for (const field of base ? new Set([base, ...table.columns]) : table.columns) {
    const text = texts[field.key];
    if (text === undefined || field.type === 'id' || field.readOnly) continue;
    try {
      const values = parseFieldText(
        workspace,
        field,
        text,
        own(wholeOf(table, family.ready({ id: record.id, raw })), field.key),
      );
      const taken = takenFault(workspace, kind, values, record);
      if (taken) throw new Failure('invalid', taken);
      const next = withFields(table, family.ready({ id: record.id, raw }, values), { ...chosen, ...values });
      const fixed = next === raw ? undefined : whyReadOnly({ ...record, table }, [field.key]);
      if (fixed) throw new Failure('refused', fixed);
      raw = next;
      if (field.inferred) chosen = values;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      rejected.push({ field: field.key, text, reason: error.text });
    }
  }
  return { raw, rejected };
}

/** Notation spells out radii and tidies dice, so pasting a cell over itself would otherwise change the file. */
const showsEffects = (workspace: Workspace, entry: Entry, text: string | undefined): boolean =>
  text !== undefined &&
  findColumn(entry.table, 'effects')?.type === 'effects' &&
  !faultOf(entry, 'effects') &&
  languages.some((language) => printNotation(effectsIn(entry, 'effects'), vocabularyOf(workspace), language) === text);

/** `seed` holds the values that new records start with, such as the pool being looked at. */
export function enterCells(
  workspace: Workspace,
  kind: Kind,
  rows: readonly CellRow[],
  seed: JsonObject = {},
): CellResult {
  assertRoomFor(workspace, kind, rows.filter(({ key }) => key === undefined).length);
  const table = tableOf(workspace, kind);
  const claimed = new Set<string>();
  const rejected: Rejection[] = [];

  const newId = (wanted: string | undefined, raw: JsonObject): string => {
    const isFree = wanted && !claimed.has(foldId(wanted)) && !newIdFault(workspace, kind, wanted);
    const id = isFree ? wanted : idFor(workspace, kind, raw, claimed);
    claimed.add(foldId(id));
    return id;
  };

  const family = new BaseFamily(workspace, table);
  const entryOf = ({ key }: CellRow) => (key === undefined ? undefined : requireEntry(workspace, { kind, key }));
  const edits = family.map(rows, entryOf, (row) => {
    const [{ key, texts }, before] = [row, entryOf(row)];
    const start = before ?? {
      id: '',
      raw: withFields(table, family.ready({ id: '', raw: blankRecord(table) }, seed), seed),
    };
    const isUntouched =
      before !== undefined &&
      originOf(before, 'effects') !== 'inherited' &&
      showsEffects(workspace, before, texts.effects);
    const read = readTexts(workspace, kind, start, isUntouched ? { ...texts, effects: undefined } : texts, family);
    const id = before?.id ?? newId(texts.id?.normalize('NFC').trim(), read.raw);
    rejected.push(...read.rejected.map((rejection) => ({ ...rejection, key: key ?? id })));
    return { kind, before, after: { id, raw: read.raw } };
  });
  const keys = edits.map(({ before, after }) => before?.key ?? after.id);
  return { changes: writeRecords(workspace, edits), rejected, keys };
}
