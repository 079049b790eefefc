import { Failure } from '../../base/failure';
import { idFault } from '../../base/ids';
import { own, sameJson, withKey, type Json, type JsonObject } from '../../base/json/value';
import type { Text } from '../../base/text';
import { switchedOff } from '../../rules/game-parts';
import { defaultOf, isEmpty, typeOf, type Column } from '../../schema/column';
import { faultOf, readRecord, type RecordReading } from '../../schema/read-record';
import { findHidden, keyOrderOf, type Table } from '../../schema/table';
import { notSettable } from '../../schema/types/formula';
import { gameSourceOf, type GameSource } from '../../storage/game/source';
import { folderColumnOf, type StoredRecord } from '../../storage/records';
import { fieldValue, isUnreadable, type Address, type Entry } from '../entry';
import { isGamesKey } from '../game-records';
import { commandMessages as messages } from '../messages';
import { findEntry, tableOf, type Workspace } from '../workspace';
import type { Command } from './command';
import { withFollowingTarget } from './follow-target';
import { editWhole, BaseFamily, type Variant } from './overrides';
import { writeRecords } from './write-records';

export function requireEntry(workspace: Workspace, { kind, key }: Address): Entry {
  const entry = findEntry(workspace, kind, key);
  if (!entry) throw new Failure('invalid', messages.noSuchRecord(tableOf(workspace, kind), key));
  return entry;
}

const readings = new WeakMap<JsonObject, { table: Table; id: string; reading: RecordReading }>();

/** Each field of a row starts from the record that the field before it has just read. */
function readOnce(table: Table, id: string, raw: JsonObject): RecordReading {
  const known = readings.get(raw);
  if (known?.table === table && known.id === id) return known.reading;
  const reading = readRecord(table, id, raw);
  readings.set(raw, { table, id, reading });
  return reading;
}

/** Why a field cannot be given the value that `reading` was read with. A part that is still empty does not stop it. */
export function refusalOf(table: Table, reading: RecordReading, key: string): Text | undefined {
  const value = fieldValue(reading, key);
  const fault = isUnreadable(reading, key) ? faultOf(reading, key) : undefined;
  return (
    fault?.message ?? (key === folderColumnOf(table)?.key && typeof value === 'string' ? idFault(value) : undefined)
  );
}

/** A game's file always has a value, so one that is taken away becomes the script's default. */
function withGameField(source: GameSource, record: StoredRecord, { key }: Column, value: Json | undefined): JsonObject {
  const { raw } = record;
  const columns = source.strictColumnsFor(raw);
  const column = columns.find((each) => each.key === key);
  const fallback = column && defaultOf(column);
  const [old, wanted] = [own(raw, key), value].map((each) => (each === undefined ? fallback : each));
  if (sameJson(old, wanted) || (!column && (isEmpty(value) || value === false || value === null))) return raw;
  const next = withKey(raw, key, wanted);
  const refusal = source.whyReadOnly(record, [key]) ?? source.faultIn(raw, next);
  if (refusal) throw new Failure('invalid', refusal);
  return next;
}

function withField(table: Table, { id, raw }: StoredRecord, column: Column, value: Json | undefined): JsonObject {
  const { key } = column;
  if (typeOf(column).isComputed) throw new Failure('invalid', notSettable);
  const source = gameSourceOf(table);
  if (source && isGamesKey(source, key)) return withGameField(source, { id, raw }, column, value);
  const read = (content: Json | undefined) => readRecord(table, id, withKey(raw, key, content));
  const [current, wanted] = [readOnce(table, id, raw), read(value)];
  const refusal = refusalOf(table, wanted, key);
  if (refusal) throw new Failure('invalid', refusal);
  const checked = fieldValue(wanted, key);
  if (!isUnreadable(current, key) && sameJson(fieldValue(current, key), checked)) return raw;
  if (column.readOnly) throw new Failure('refused', messages.readOnly(column.name));

  const isDefault = !column.alwaysStored && sameJson(fieldValue(read(undefined), key), checked);
  const stored = (checked !== undefined && typeOf(column).store?.(checked, own(raw, key))) || value;
  const next = withKey(raw, key, isDefault ? undefined : stored, keyOrderOf(table));
  if (!isDefault && stored === value) readings.set(next, { table, id, reading: wanted });
  return next;
}

/** A value for a column that is switched off would be lost. */
export function assertNotHidden(table: Table, key: string, value: Json | undefined): void {
  const hidden = findHidden(table, key);
  if (hidden?.part && value !== undefined && !sameJson(value, hidden.whenOff ?? defaultOf(hidden)))
    throw new Failure('refused', switchedOff(hidden.name, hidden.part));
}

/** The stored record with some fields set; `undefined` sets one back to its default. The id is not among them. */
export function withFields(table: Table, record: Variant, values: JsonObject): JsonObject {
  for (const [key, value] of Object.entries(values)) assertNotHidden(table, key, value);
  const columns = table.columns.filter(({ key, type }) => type !== 'id' && Object.hasOwn(values, key));
  return editWhole(table, record, (whole) => {
    // What is inferred is set last, against the values that it would follow.
    const raw = columns
      .toSorted((a, b) => Number(a.inferred ?? false) - Number(b.inferred ?? false))
      .reduce((sofar, column) => withField(table, { id: record.id, raw: sofar }, column, values[column.key]), whole);
    return values.target === undefined ? withFollowingTarget(table, whole, raw) : raw;
  });
}

export const setFields =
  (addresses: readonly Address[], values: JsonObject): Command =>
  (workspace) => {
    const entries = addresses.map((address) => requireEntry(workspace, address));
    const edits = [...new Set(entries.map(({ table }) => table))].flatMap((table) => {
      const family = new BaseFamily(workspace, table);
      return family.map(
        entries.filter((entry) => entry.table === table),
        (entry) => entry,
        (before) => {
          const raw = withFields(table, family.ready(before, values), values);
          return { kind: before.kind, before, after: { id: before.id, raw } };
        },
      );
    });
    return writeRecords(workspace, edits);
  };
