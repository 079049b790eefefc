// A source's values as the record that would be stored.
import { Failure } from '../../base/failure';
import { sameJson, type JsonObject } from '../../base/json/value';
import { fromDice, toDice } from '../../rules/dice';
import { radiusOf } from '../../rules/effects';
import type { Action } from '../../rules/tree';
import { holdsRules, typeOf, type Column } from '../../schema/column';
import { wholeOf } from '../../schema/inheritance';
import { faultOf, readRecord, type RecordReading } from '../../schema/read-record';
import { findColumn, type Table } from '../../schema/table';
import { blankRecord } from '../../workspace/commands/create';
import { withFollowingTarget } from '../../workspace/commands/follow-target';
import type { BaseFamily } from '../../workspace/commands/overrides';
import { refusalOf, withFields } from '../../workspace/commands/set-fields';
import { effectsIn, fieldValue, type Entry } from '../../workspace/entry';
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

const picked = (values: JsonObject, columns: readonly Column[]): JsonObject =>
  Object.fromEntries(columns.map(({ key }) => [key, values[key]]));

/** Reads the record once, however many fields are set, which is what keeps a large import quick. */
function readChecked(table: Table, id: string, raw: JsonObject, values: JsonObject): Read {
  const read = readRecord(table, id, { ...raw, ...values });
  for (const { key, name } of givenFields(table, values)) {
    const refusal = refusalOf(table, read, key);
    if (refusal) throw new Failure('invalid', problemMessages.inField(name, refusal));
  }
  return read;
}

const spelledOut = (effects: readonly Action[]) =>
  effects.map((effect) => ({
    ...effect,
    amount:
      'amount' in effect
        ? typeof effect.amount === 'string'
          ? fromDice(toDice(effect.amount))
          : effect.amount
        : undefined,
    radius: radiusOf(effect, effects),
  }));

/** Formats spell out radii and tidy dice, which changes nothing. */
export function sameField({ key, type }: Column, one: Read, other: Read): boolean {
  if (faultOf(one, key) ?? faultOf(other, key)) return Boolean(faultOf(one, key) && faultOf(other, key));
  return type === 'effects'
    ? sameJson(spelledOut(effectsIn(one, key)), spelledOut(effectsIn(other, key)))
    : sameJson(fieldValue(one, key), fieldValue(other, key));
}

/** Throws a `Failure` that names the field if a value is not valid. */
export function newRecord(table: Table, given: JsonObject): Read & { raw: JsonObject } {
  const values = withoutNulls(given);
  const blank = blankOf(table);
  const read = readChecked(table, '', blank.raw, values);
  const stored = table.columns.flatMap((column) => {
    const { key, type, alwaysStored, inferred, readOnly } = column;
    if (type === 'id' || (readOnly && !alwaysStored) || (inferred && values[key] === undefined)) return [];
    if (!alwaysStored && sameJson(fieldValue(read, key), fieldValue(blank.read, key))) return [];
    const value = fieldValue(read, key);
    const trees = value !== undefined && holdsRules(column) ? typeOf(column).store?.(value, undefined) : undefined;
    return [[key, trees ?? value] as const];
  });
  const plain = Object.fromEntries(stored);
  const raw = withFollowingTarget(table, blank.raw, plain);
  return { ...(raw === plain ? read : readRecord(table, '', raw)), raw };
}

/** A new record that names a base. It stores only what differs from that. */
export function newVariant(
  table: Table,
  id: string,
  given: JsonObject,
  family: BaseFamily,
): Read & { raw: JsonObject } {
  const values = withoutNulls(given);
  const record = family.ready({ id, raw: blankOf(table).raw }, values);
  const raw = withFields(table, record, picked(values, givenFields(table, values)));
  return { ...readRecord(table, id, wholeOf(table, { ...record, raw })), raw };
}

/** Only what differs from the record is set, so a value that it inherits goes on following its base. */
export function changedRecord(before: Entry, given: JsonObject, family: BaseFamily): Read & { raw: JsonObject } {
  const { table, id } = before;
  if (Object.keys(given).length === 0) return before;
  const values = withoutNulls(given);
  const wanted = readChecked(table, id, wholeOf(table, before), values);
  const changed = givenFields(table, values).filter((column) => !sameField(column, before, wanted));
  if (changed.length === 0) return before;
  const record = family.ready(before, values);
  const raw = withFields(table, record, picked(values, changed));
  if (raw === before.raw) return before;
  // A target that is not stored follows the effects, so it is settled after them.
  const follows = values.target !== undefined && findColumn(table, 'target')?.inferred;
  const settled = follows ? withFields(table, { ...record, raw }, { target: values.target }) : raw;
  return { ...readRecord(table, id, wholeOf(table, { ...record, raw: settled })), raw: settled };
}
