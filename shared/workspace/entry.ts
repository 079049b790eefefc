import { text, type Text } from '../i18n/text';
import { valueMessages } from '../i18n/values';
import { asObject, keysOf, own, type Json, type JsonObject, type JsonPath } from '../json/value';
import { faultsOf, type Fault } from '../model/faults';
import { fieldsOf } from '../model/fields';
import { defaultsOf, schemaOf, type Kind, type Value } from '../model/kinds';

export interface EntryOf<K extends Kind> {
  kind: K;
  id: string;
  /** Finds the entry: its id, or its file where another record has the same id. */
  key: string;
  file: string;
  /** Its place in the file. */
  at: JsonPath;
  /** As stored, with the keys that we do not know. */
  raw: JsonObject;
  /** With defaults filled in. A field with a fault holds its default here. */
  value: Value<K>;
  faults: readonly Fault[];
}

/** A record as it stands in a workspace. */
export type Entry<K extends Kind = Kind> = { [Each in K]: EntryOf<Each> }[K];

export interface Address {
  kind: Kind;
  key: string;
}

/** One bad field does not hide a record: the rest is read, so that the bad one can be mended in place. */
export function readRecord<K extends Kind>(kind: K, id: string, raw: JsonObject): { value: Value<K>; faults: Fault[] } {
  const schema = schemaOf(kind, id);
  const defaults = defaultsOf(kind, id);
  const inputOf = (keys: string[]): JsonObject => ({
    ...defaults,
    ...Object.fromEntries(keys.map((key) => [key, raw[key]])),
    id,
  });
  const input = keysOf(defaults).length > 0 ? inputOf(keysOf(raw)) : raw.id === id ? raw : { ...raw, id };
  const result = schema.safeParse(input);
  const faults: Fault[] = result.success ? [] : faultsOf(result.error, input);
  for (const { key, required } of fieldsOf(kind)) {
    if (required && raw[key] === undefined) faults.push({ path: [key], message: valueMessages.missing });
  }
  const value = result.data ?? schema.parse(inputOf(keysOf(raw).filter((key) => !faultOf({ faults }, key))));
  return { value, faults };
}

export const faultOf = ({ faults }: { faults: readonly Fault[] }, key: string): Fault | undefined =>
  faults.find(({ path }) => path[0] === key);

export const fieldValue = ({ value }: { value: unknown }, key: string): Json | undefined => own(asObject(value), key);

/** What the field says: its value, or what the file has there if that is not a valid value. */
export const fieldContent = (entry: Entry, key: string): Json | undefined =>
  faultOf(entry, key) ? own(entry.raw, key) : fieldValue(entry, key);

export function nameOf({ id, value }: Entry): Text {
  const nameKo = 'nameKo' in value ? value.nameKo : '';
  return text(value.name || nameKo || id, nameKo || value.name || id);
}
