// `cardwright set KIND ID PATH=VALUE…`
import { Failure } from '../failure';
import { commandMessages as messages } from '../i18n/problems';
import type { Text } from '../i18n/text';
import { readJson } from '../json/read';
import { asObject, isList, keysOf, sameJson, valueAt, withKey, withValueAt } from '../json/value';
import type { Json, JsonObject, JsonPath } from '../json/value';
import { closestWord } from '../model/closest-word';
import { effectKeys, isEffectType } from '../model/effects';
import { findField, keyOrderOf, type Field } from '../model/fields';
import { foldId } from '../model/ids';
import type { Kind } from '../model/kinds';
import { fieldValue, readRecord, type Entry } from '../workspace/entry';
import type { FileChange } from '../workspace/files';
import { parseFieldText } from '../workspace/parse-field-text';
import { fileStem } from '../workspace/paths';
import { holdsKind, storageOf } from '../workspace/storage';
import { entriesOf, type Workspace } from '../workspace/workspace';
import { inSequence } from './command';
import { renameRecord } from './rename';
import { withFields } from './set-fields';
import { assertReadable, writeRecords } from './write-records';

function findRecord(workspace: Workspace, kind: Kind, id: string): Entry {
  const entries = entriesOf(workspace, kind);
  const [entry, ...others] = entries.filter((candidate) => foldId(candidate.id) === foldId(id));
  const files = [entry, ...others].flatMap((found) => found?.file ?? []);
  if (others.length > 0) throw new Failure('invalid', messages.ambiguousId(id, files));
  if (entry) return entry;
  for (const path of workspace.files.keys()) {
    const mayHoldIt = storageOf[kind].sharedFile !== undefined || foldId(fileStem(path)) === foldId(id);
    if (holdsKind(path, kind) && mayHoldIt) assertReadable(workspace, path);
  }
  const guess = closestWord(
    id,
    entries.map((known) => known.id),
  );
  throw new Failure('invalid', messages.noSuchRecord(kind, id, guess));
}

function asJson(typed: string): Json | undefined {
  const reading = readJson(typed);
  return 'value' in reading ? reading.value : undefined;
}

function reject(cause: Text): never {
  throw new Failure('invalid', cause);
}

const faultUnder = ({ kind, id }: Entry, raw: JsonObject, path: JsonPath) =>
  readRecord(kind, id, raw).faults.find((fault) => sameJson(fault.path.slice(0, path.length), path));

function assignField(workspace: Workspace, entry: Entry, raw: JsonObject, field: Field, typed: string): JsonObject {
  const json = field.type !== 'text' && typed.trimStart().startsWith('[') ? asJson(typed) : undefined;
  const values = json === undefined ? parseFieldText(workspace, field, typed) : { [field.key]: json };
  return withFields(
    entry.kind,
    { id: entry.id, raw },
    Object.keys(values).length > 0 ? values : { [field.key]: typed },
  );
}

/** Inside a field the value is JSON if that fits there, and otherwise text. An empty one removes the key or item. */
function assignInside(entry: Entry, raw: JsonObject, path: JsonPath, typed: string): JsonObject {
  const [key, ...rest] = path;
  const field = String(key);
  const content = raw[field] ?? fieldValue(entry, field);
  rest.forEach((step, depth) => {
    const parent = valueAt(content, rest.slice(0, depth));
    if (typeof step === 'number' ? !isList(parent) : parent !== undefined && typeof parent !== 'object') {
      if (parent !== undefined || step !== 0) reject(messages.notInside(path.slice(0, depth + 1).join('.')));
    }
    if (isList(parent) && (typeof step !== 'number' || step > parent.length))
      reject(messages.noSuchItem(parent.length));
  });
  const put = (value: Json | undefined): JsonObject =>
    withKey(raw, field, withValueAt(content, rest, value), keyOrderOf(entry.kind));
  const json = asJson(typed);
  if (typed === '') return put(undefined);
  if (json === undefined) return put(typed);
  return faultUnder(entry, put(json), path) && !faultUnder(entry, put(typed), path) ? put(typed) : put(json);
}

/** Checked last, since one assignment may need another: `effects.1.type=DRAW effects.1.amount=2`. */
function assertValid(entry: Entry, raw: JsonObject, path: JsonPath): void {
  const fault = faultUnder(entry, raw, path.slice(0, 2));
  if (fault && !entry.faults.some((old) => sameJson(old, fault) && !sameJson(old.path, path))) {
    reject(sameJson(fault.path, path) ? fault.message : messages.because(fault.path.join('.'), fault.message));
  }
  const value = asObject(readRecord(entry.kind, entry.id, raw).value);
  const isKnown = valueAt(value, path) !== undefined || valueAt(entry.raw, path) !== undefined;
  if (fault || isKnown || valueAt(raw, path) === undefined) return;
  const parent = asObject(valueAt(value, path.slice(0, -1)));
  const { type } = parent;
  const known =
    path.length === 1
      ? keyOrderOf(entry.kind)
      : typeof type === 'string' && isEffectType(type)
        ? effectKeys(type)
        : keysOf(parent);
  reject(messages.noSuchField(known));
}

export function assign(workspace: Workspace, kind: Kind, id: string, assignments: readonly string[]): FileChange[] {
  const entry = findRecord(workspace, kind, id);
  const naming = <Result>(path: JsonPath, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw error instanceof Failure
        ? new Failure(error.code, messages.at(entry.file, path.join('.'), error.text))
        : error;
    }
  };

  let { raw, id: newId } = entry;
  const paths = assignments.map((assignment) => {
    const [, written, typed = ''] = /^([^=]+)=([^]*)$/.exec(assignment) ?? reject(messages.notAssignment(assignment));
    const path = (written ?? '')
      .split('.')
      .map((step, depth) => (depth > 0 && /^\d+$/.test(step) ? Number(step) : step));
    const field = path.length === 1 ? findField(kind, String(path[0])) : undefined;
    if (field?.type === 'id') newId = typed;
    else
      raw = naming(path, () =>
        field ? assignField(workspace, entry, raw, field, typed) : assignInside(entry, raw, path, typed),
      );
    return path;
  });
  for (const path of paths) naming(path, () => assertValid(entry, raw, path));

  return inSequence(
    (current) => writeRecords(current, [{ kind, before: entry, after: { id: entry.id, raw } }]),
    (current) => naming(['id'], () => renameRecord(entry, newId)(current)),
  )(workspace);
}
