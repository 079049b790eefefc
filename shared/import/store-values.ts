// A source's values as the record that would be stored.
import { blankRecord } from '../commands/create';
import { withFollowingTarget } from '../commands/follow-target';
import { withFields } from '../commands/set-fields';
import { Failure } from '../failure';
import { fieldNames } from '../i18n/fields';
import { problemMessages } from '../i18n/problems';
import { sameJson, type JsonObject } from '../json/value';
import { fromDice, toDice } from '../model/dice';
import { radiusOf, storedEffect, type AnyEffect } from '../model/effects';
import { fieldsOf, type Field } from '../model/fields';
import { idFault } from '../model/ids';
import type { Kind } from '../model/kinds';
import { faultOf, fieldValue, readRecord, type Entry } from '../workspace/entry';

type Read = Pick<Entry, 'value' | 'faults'>;

const blanks = new Map<Kind, { raw: JsonObject; read: Read }>();

function blankOf(kind: Kind) {
  const blank = blanks.get(kind) ?? { raw: blankRecord(kind), read: readRecord(kind, '', {}) };
  blanks.set(kind, blank);
  return blank;
}

const withoutNulls = (values: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value ?? undefined]));

const givenFields = (kind: Kind, values: JsonObject): Field[] =>
  fieldsOf(kind).filter(({ key, type, readOnly }) => type !== 'id' && !readOnly && Object.hasOwn(values, key));

/** Reads the record once, however many fields are set, which is what keeps a large import quick. */
function readChecked(kind: Kind, id: string, raw: JsonObject, values: JsonObject): Read {
  const read = readRecord(kind, id, { ...raw, ...values });
  for (const { key } of givenFields(kind, values)) {
    const value = values[key];
    const fault = faultOf(read, key)?.message ?? (key === 'pool' && typeof value === 'string' && idFault(value));
    if (fault) throw new Failure('invalid', problemMessages.inField(fieldNames[key], fault));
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
export function sameField(key: string, one: Read, other: Read): boolean {
  if (faultOf(one, key) ?? faultOf(other, key)) return Boolean(faultOf(one, key) && faultOf(other, key));
  return key === 'effects' && 'effects' in one.value && 'effects' in other.value
    ? sameJson(spelledOut(one.value.effects), spelledOut(other.value.effects))
    : sameJson(fieldValue(one, key), fieldValue(other, key));
}

/** Throws a `Failure` that names the field if a value is not valid. */
export function newRecord(kind: Kind, given: JsonObject): Read & { raw: JsonObject } {
  const values = withoutNulls(given);
  const blank = blankOf(kind);
  const read = readChecked(kind, '', blank.raw, values);
  const stored = fieldsOf(kind).flatMap(({ key, type, alwaysStored, inferred }) => {
    if (type === 'id' || (inferred && values[key] === undefined)) return [];
    if (!alwaysStored && sameJson(fieldValue(read, key), fieldValue(blank.read, key))) return [];
    const value = 'effects' in read.value && key === 'effects' ? read.value.effects.map(storedEffect) : undefined;
    return [[key, value ?? fieldValue(read, key)] as const];
  });
  const plain = Object.fromEntries(stored);
  const raw = withFollowingTarget(kind, blank.raw, plain);
  return { ...(raw === plain ? read : readRecord(kind, '', raw)), raw };
}

export function changedRecord(before: Entry, given: JsonObject): Read & { raw: JsonObject } {
  const { kind, id } = before;
  const values = withoutNulls(given);
  const wanted = readChecked(kind, id, before.raw, values);
  const changed = givenFields(kind, values).filter(({ key }) => !sameField(key, before, wanted));
  const raw = withFields(kind, before, Object.fromEntries(changed.map(({ key }) => [key, values[key]])));
  if (raw === before.raw) return before;
  // A target that is not stored follows the effects, so it is settled after them.
  const settled = values.target === undefined ? raw : withFields(kind, { id, raw }, { target: values.target });
  return { ...readRecord(kind, id, settled), raw: settled };
}
