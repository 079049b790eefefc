import { asList, own, type Json, type JsonObject, type JsonPath } from '../base/json/value';
import { text, type Text } from '../base/text';
import type { Action } from '../rules/tree';
import type { Kind } from '../schema/kind';
import type { RecordReading } from '../schema/read-record';
import type { Table } from '../schema/table';
import type { StoredRecord } from '../storage/records';

export interface EntryOf<K extends Kind> extends RecordReading<K> {
  kind: K;
  table: Table;
  id: string;
  /** Finds the entry: its id, or its file where another record has the same id. */
  key: string;
  file: string;
  /** For a record of a game: the workspace's file with its values of the team's own columns. */
  ownFile?: string;
  readOnly?: StoredRecord['readOnly'];
  /** Its place in the file. */
  at: JsonPath;
  /** As stored, with the keys that we do not know. */
  raw: JsonObject;
  /** For a record based on another: what its base stores or inherits, which `fields` has where `raw` says nothing. */
  inherited?: JsonObject;
  /** The columns under whose keys a file of format 1 holds someone else's data. */
  foreignKeys?: readonly string[];
  /** Nothing stores this record: it is how battles read that row of a table with a role. */
  standsFor?: Entry;
  /** Why such a row, or a part of it, does not play yet. */
  whyIdle?: Text;
}

/** A record as it stands in a workspace. */
export type Entry<K extends Kind = Kind> = { [Each in K]: EntryOf<Each> }[K];

export interface Address {
  kind: Kind;
  key: string;
}

export const fieldValue = ({ fields }: { fields: JsonObject }, key: string): Json | undefined => own(fields, key);

/** For a column of effects, whose values were checked as the record was read. */
export const effectsIn = (entry: { fields: JsonObject }, key: string): readonly Action[] =>
  asList(fieldValue(entry, key)) as Action[];

/** What the file has there is not a value of the column's type, so the entry holds the default in its place. */
export const isUnreadable = ({ faults }: Pick<Entry, 'faults'>, key: string): boolean =>
  faults.some(({ path, isMissing }) => path[0] === key && !(isMissing && path.length > 1));

/** What the field says: its value, or what the file has there if that is not a valid value. */
export const fieldContent = (entry: Entry, key: string): Json | undefined =>
  isUnreadable(entry, key) ? own(entry.raw, key) : fieldValue(entry, key);

const asWords = (value: Json | undefined): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

export function nameOf({ id, fields, table }: Entry): Text {
  const [name, nameKo] = [asWords(fields[table.title]), asWords(fields.nameKo)];
  return text(name || nameKo || id, nameKo || name || id);
}
