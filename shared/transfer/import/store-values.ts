// A source's values as the record that would be stored.
import { Failure } from '../../base/failure';
import { sameJson, type JsonObject } from '../../base/json/value';
import { fromDice, toDice } from '../../rules/dice';
import { radiusOf, storedEffect, type AnyEffect } from '../../rules/effects';
import type { Column } from '../../schema/column';
import { faultOf, readRecord, type RecordReading } from '../../schema/read-record';
import type { Table } from '../../schema/table';
import { blankRecord } from '../../workspace/commands/create';
import { withFollowingTarget } from '../../workspace/commands/follow-target';
import { refusalOf, withFields } from '../../workspace/commands/set-fields';
import { fieldValue, type Entry } from '../../workspace/entry';
import { problemMessages } from '../../workspace/messages';

type Read = RecordReading;

const blanks = new WeakMap<Table, { raw: JsonObject; read: Read }>();

function blankOf(table: Table) {
  const blank = blanks.get(table) ?? { raw: blankRecord(table), read: readRecord(table, '', {}) };
  blanks.set(table, blank);
  return blank;
}

const withoutNulls = (values: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value ?? undefined]));

const givenFields = (table: Table, values: JsonObject): Column[] =>
  table.columns.filter(({ key, type, readOnly }) => type !== 'id' && !readOnly && Object.hasOwn(values, key));

/** Reads the record once, however many fields are set, which is what keeps a large import quick. */
function readChecked(table: Table, id: string, raw: JsonObject, values: JsonObject): Read {
  const read = readRecord(table, id, { ...raw, ...values });
  for (const { key, name } of givenFields(table, values)) {
    const refusal = refusalOf(table, read, key);
    if (refusal) throw new Failure('invalid', problemMessages.inField(name, refusal));
  }
  return read;
}

const spelledOut = (effects: readonly AnyEffect[]) =>
  effects.map((effect) => ({
    ...effect,
    amount: effect.amount === undefined ? undefined : fromDice(toDice(effect.amount)),
    radius: radiusOf(effect, effects),
  }));

/** Formats spell out radii and tidy dice, which changes nothing. */
export function sameField({ key, type }: Column, one: Read, other: Read): boolean {
  if (faultOf(one, key) ?? faultOf(other, key)) return Boolean(faultOf(one, key) && faultOf(other, key));
  return type === 'effects' && 'effects' in one.value && 'effects' in other.value
    ? sameJson(spelledOut(one.value.effects), spelledOut(other.value.effects))
    : sameJson(fieldValue(one, key), fieldValue(other, key));
}

/** Throws a `Failure` that names the field if a value is not valid. */
export function newRecord(table: Table, given: JsonObject): Read & { raw: JsonObject } {
  const values = withoutNulls(given);
  const blank = blankOf(table);
  const read = readChecked(table, '', blank.raw, values);
  const stored = table.columns.flatMap(({ key, type, alwaysStored, inferred, readOnly }) => {
    if (type === 'id' || (readOnly && !alwaysStored) || (inferred && values[key] === undefined)) return [];
    if (!alwaysStored && sameJson(fieldValue(read, key), fieldValue(blank.read, key))) return [];
    const value = 'effects' in read.value && type === 'effects' ? read.value.effects.map(storedEffect) : undefined;
    return [[key, value ?? fieldValue(read, key)] as const];
  });
  const plain = Object.fromEntries(stored);
  const raw = withFollowingTarget(table, blank.raw, plain);
  return { ...(raw === plain ? read : readRecord(table, '', raw)), raw };
}

export function changedRecord(before: Entry, given: JsonObject): Read & { raw: JsonObject } {
  const { table, id } = before;
  if (Object.keys(given).length === 0) return before;
  const values = withoutNulls(given);
  const wanted = readChecked(table, id, before.raw, values);
  const changed = givenFields(table, values).filter((column) => !sameField(column, before, wanted));
  const raw = withFields(table, before, Object.fromEntries(changed.map(({ key }) => [key, values[key]])));
  if (raw === before.raw) return before;
  // A target that is not stored follows the effects, so it is settled after them.
  const settled = values.target === undefined ? raw : withFields(table, { id, raw }, { target: values.target });
  return { ...readRecord(table, id, settled), raw: settled };
}
