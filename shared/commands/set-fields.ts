import { Failure } from '../failure';
import { fieldNames } from '../i18n/fields';
import { commandMessages as messages } from '../i18n/problems';
import { sameJson, withKey, withValueAt, type Json, type JsonObject, type JsonPath } from '../json/value';
import { fieldsOf, keyOrderOf, type Field } from '../model/fields';
import { idFault } from '../model/ids';
import type { Kind } from '../model/kinds';
import { faultOf, fieldValue, readRecord, type Address, type Entry } from '../workspace/entry';
import type { StoredRecord } from '../workspace/storage';
import { findEntry, type Workspace } from '../workspace/workspace';
import type { Command } from './command';
import { withFollowingTarget } from './follow-target';
import { storeEffects } from './store-effects';
import { writeRecords } from './write-records';

export function requireEntry(workspace: Workspace, { kind, key }: Address): Entry {
  const entry = findEntry(workspace, kind, key);
  if (!entry) throw new Failure('invalid', messages.noSuchRecord(kind, key));
  return entry;
}

const readings = new WeakMap<JsonObject, { kind: Kind; id: string; reading: ReturnType<typeof readRecord> }>();

/** Each field of a row starts from the record that the field before it has just read. */
function readOnce(kind: Kind, id: string, raw: JsonObject): ReturnType<typeof readRecord> {
  const known = readings.get(raw);
  if (known?.kind === kind && known.id === id) return known.reading;
  const reading = readRecord(kind, id, raw);
  readings.set(raw, { kind, id, reading });
  return reading;
}

function withField(kind: Kind, { id, raw }: StoredRecord, field: Field, value: Json | undefined): JsonObject {
  const { key } = field;
  const read = (content: Json | undefined) => readRecord(kind, id, withKey(raw, key, content));
  const [current, wanted] = [readOnce(kind, id, raw), read(value)];
  const fault =
    faultOf(wanted, key)?.message ?? (key === 'pool' && typeof value === 'string' ? idFault(value) : undefined);
  if (fault) throw new Failure('invalid', fault);
  if (!faultOf(current, key) && sameJson(fieldValue(current, key), fieldValue(wanted, key))) return raw;
  if (field.readOnly) throw new Failure('refused', messages.readOnly(fieldNames[key]));

  const isDefault = !field.alwaysStored && sameJson(fieldValue(read(undefined), key), fieldValue(wanted, key));
  const stored = 'effects' in wanted.value && key === 'effects' ? storeEffects(raw[key], wanted.value.effects) : value;
  const next = withKey(raw, key, isDefault ? undefined : stored, keyOrderOf(kind));
  if (!isDefault && stored === value) readings.set(next, { kind, id, reading: wanted });
  return next;
}

/** The stored record with some fields set; `undefined` sets one back to its default. The id is not among them. */
export function withFields(kind: Kind, record: StoredRecord, values: JsonObject): JsonObject {
  const fields = fieldsOf(kind).filter(({ key, type }) => type !== 'id' && Object.hasOwn(values, key));
  // What is inferred is set last, against the values that it would follow.
  const raw = fields
    .toSorted((a, b) => Number(a.inferred ?? false) - Number(b.inferred ?? false))
    .reduce((sofar, field) => withField(kind, { id: record.id, raw: sofar }, field, values[field.key]), record.raw);
  return values.target === undefined ? withFollowingTarget(kind, record.raw, raw) : raw;
}

export const setFields =
  (addresses: readonly Address[], values: JsonObject): Command =>
  (workspace) =>
    writeRecords(
      workspace,
      addresses.map((address) => {
        const before = requireEntry(workspace, address);
        return { kind: before.kind, before, after: { id: before.id, raw: withFields(before.kind, before, values) } };
      }),
    );

/** Sets one value inside a field, such as `effects.0.amount`; `undefined` removes it. */
export const setPart =
  (address: Address, [key, ...rest]: JsonPath, value: Json | undefined): Command =>
  (workspace) => {
    const entry = requireEntry(workspace, address);
    const whole = entry.raw[String(key)] ?? fieldValue(entry, String(key));
    return setFields([address], { [String(key)]: withValueAt(whole, rest, value) })(workspace);
  };
