// `cardwright set TABLE ID PATH=VALUE…`
import { Failure } from '../../base/failure';
import { jsonMessages } from '../../base/json/messages';
import { readJson } from '../../base/json/read';
import {
  isList,
  isObject,
  keysOf,
  own,
  sameJson,
  valueAt,
  withKey,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../base/json/value';
import { limits } from '../../base/limits';
import { inGame } from '../../base/paths';
import type { Text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { typeOf, type Column } from '../../schema/column';
import { baseColumnOf, wholeOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { readRecord, validatorFor } from '../../schema/read-record';
import { strayFrom } from '../../schema/schema-path';
import { findColumn, flatPath, keyOrderOf, sectionsOf, type Table } from '../../schema/table';
import { notSettable } from '../../schema/types/formula';
import type { FileChange } from '../../storage/files';
import { gameSourceOf, type GameSource } from '../../storage/game/source';
import { fieldValue, type Entry } from '../entry';
import { parseFieldText } from '../field-text';
import { isGamesKey } from '../game-records';
import { commandMessages as messages } from '../messages';
import { tableOf, type Workspace } from '../workspace';
import { assignInGame } from './assign-in-game';
import { inSequence } from './command';
import { findRecord } from './find-record';
import { withFollowingTarget } from './follow-target';
import { editWhole, BaseFamily } from './overrides';
import { renameRecord } from './rename';
import { hasGameFile, renameGameFile } from './rename-in-game';
import { assertNotHidden, withFields } from './set-fields';
import { allowBases, isFreeKey, usualBaseKey } from './variants';
import { writeRecords } from './write-records';

function reject(cause: Text): never {
  throw new Failure('invalid', cause);
}

function readAssignment({ columns }: Table, assignment: string): { path: JsonPath; typed: string } {
  // A team's own key may hold a dot or an equals sign.
  const keys = columns
    .map(({ key }) => key)
    .filter((key) => ['.', '='].some((sign) => assignment.startsWith(key + sign)));
  const [key = ''] = keys.sort((a, b) => b.length - a.length);
  const [, written = '', typed = ''] =
    /^([^=]*)=([^]*)$/.exec(assignment.slice(key.length)) ?? reject(messages.notAssignment(assignment));
  if (key + written === '') reject(messages.notAssignment(assignment));
  const path = written
    .split('.')
    .map((step, depth) => (depth === 0 ? key + step : /^\d+$/.test(step) ? Number(step) : step));
  return path.length > limits.nesting ? reject(jsonMessages.tooDeep(limits.nesting)) : { path, typed };
}

function asJson(typed: string): Json | undefined {
  const reading = readJson(typed);
  return 'value' in reading ? reading.value : undefined;
}

const faultsUnder = ({ table, id }: Entry, raw: JsonObject, path: JsonPath) =>
  readRecord(table, id, raw).faults.filter((fault) => sameJson(fault.path.slice(0, path.length), path));

/** A whole field is read as its cell would be, or as a JSON list. */
function assignField(workspace: Workspace, entry: Entry, raw: JsonObject, field: Column, typed: string): JsonObject {
  if (typeOf(field).isComputed) reject(notSettable);
  const json = !typeOf(field).keepsSpaces && /^\s*[[{]/.test(typed) ? asJson(typed) : undefined;
  const values = json === undefined ? parseFieldText(workspace, field, typed) : { [field.key]: json };
  if (!Object.hasOwn(values, field.key)) reject(valueMessages.missing);
  return withFields(entry.table, new BaseFamily(workspace, entry.table).ready({ id: entry.id, raw }, values), values);
}

/** Inside a field the value is JSON if that fits there, and otherwise text. An empty one removes the key or item. */
function assignInside(entry: Entry, raw: JsonObject, path: JsonPath, typed: string): JsonObject {
  const [key, rest] = [String(path[0]), path.slice(1)];
  const content = own(raw, key) ?? fieldValue(entry, key);
  rest.forEach((step, depth) => {
    const parent = valueAt(content, rest.slice(0, depth)) ?? (typeof step === 'number' ? [] : {});
    const fits = typeof step === 'number' ? isList(parent) : isObject(parent);
    if (!fits) reject(messages.notInside(path.slice(0, depth + 1).join('.')));
    if (isList(parent) && Number(step) > parent.length) reject(messages.noSuchItem(parent.length));
  });
  const put = (value: Json | undefined): JsonObject =>
    withKey(raw, key, withValueAt(content, rest, value), keyOrderOf(entry.table));
  if (typed === '') return valueAt(content, rest) === undefined ? raw : put(undefined);
  const json = asJson(typed);
  const candidates = json === undefined ? [] : [put(json), put(typed)];
  return candidates.find((next) => faultsUnder(entry, next, path).length === 0) ?? candidates[0] ?? put(typed);
}

/** A team's own key can be changed, but a misspelt one is not added. */
function assertKnown(entry: Entry, raw: JsonObject, path: JsonPath): void {
  assertNotHidden(entry.table, String(path[0]), own(raw, String(path[0])));
  const section = Object.entries(sectionsOf(entry.table)).find(([name]) => name === path[0]);
  if (section && path.length === 1) reject(messages.wholeSection(String(path[0])));
  // A value that the section does have was taken out of it by `flatPath`.
  if (section && valueAt(entry.raw, path.slice(0, 2)) === undefined) reject(messages.noSuchField(section[1]));
  if (section) return;
  const column = findColumn(entry.table, String(path[0]));
  if (column && typeOf(column).isComputed) reject(notSettable);
  const stray = strayFrom(validatorFor(entry.table, entry.id), raw, path);
  if (!stray || valueAt(wholeOf(entry.table, entry), path.slice(0, stray.depth + 1)) !== undefined) return;
  const { known, depth } = stray;
  reject(known.length > 0 ? messages.noSuchField(known) : messages.notInside(path.slice(0, depth).join('.')));
}

/** Faults that the field already had elsewhere do not stop it being mended one value at a time. */
function assertValid(entry: Entry, raw: JsonObject, path: JsonPath): void {
  for (const fault of faultsUnder(entry, raw, path.slice(0, 1))) {
    if (sameJson(fault.path, path)) reject(fault.message);
    const isOld = entry.faults.some((old) => sameJson(old.message, fault.message));
    if (!isOld) reject(messages.because(fault.path.join('.'), fault.message));
  }
}

/** What is left for a game's record: its id, under whichever name, and the team's own columns. */
function outsideGame({ table, raw, file }: Entry, source: GameSource, assignment: string): string {
  const [name = '', values] = [assignment.split('=')[0], source.valuesOf(raw)];
  if (name === '$id' || source.keyOf(raw, name) === 'id') return `id${assignment.slice(name.length)}`;
  const [key] = readAssignment(table, assignment).path;
  if (!isGamesKey(source, key) && findColumn(table, String(key))) return assignment;
  const owned = table.columns.flatMap((column) =>
    column.type === 'id' || isGamesKey(source, column.key) ? [] : column.key,
  );
  return reject(messages.at(inGame(file), name, messages.noSuchField([...keysOf(values), ...owned])));
}

function assignAll(workspace: Workspace, kind: Kind, id: string, written: readonly string[]): FileChange[] {
  const entry = findRecord(workspace, kind, id);
  const naming = <Result>(path: JsonPath, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Failure(error.code, messages.at(entry.file, path.join('.'), error.text));
    }
  };

  const source = gameSourceOf(entry.table);
  let { raw, id: newId } = entry;
  const others = written.flatMap((assignment) => {
    if (!source) return assignment;
    const next = assignInGame(workspace, entry, source, raw, assignment);
    raw = next ?? raw;
    return next ? [] : outsideGame(entry, source, assignment);
  });
  const assignments = others
    .map((assignment) => readAssignment(entry.table, assignment))
    .map(({ path, typed }) => ({ path: flatPath(entry.table, path), typed }));
  const follow = (before: JsonObject, after: JsonObject): JsonObject => withFollowingTarget(entry.table, before, after);
  // The base comes first. What is inferred comes last, so that the others cannot move a value that was asked for.
  const turnOf = ({ path: [key] }: { path: JsonPath }): number =>
    key === baseColumnOf(entry.table)?.key ? -1 : Number(findColumn(entry.table, String(key))?.inferred ?? false);
  const variant = (raw: JsonObject) => new BaseFamily(workspace, entry.table).ready({ id: entry.id, raw });
  for (const { path, typed } of assignments.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const field = path.length === 1 ? findColumn(entry.table, String(path[0])) : undefined;
    const edit = () =>
      field
        ? assignField(workspace, entry, raw, field, typed)
        : editWhole(entry.table, variant(raw), (whole) => follow(whole, assignInside(entry, whole, path, typed)));
    if (field?.type === 'id') newId = typed;
    else raw = naming(path, edit);
  }
  // Checked last, since one assignment may need another: `effects.1.type=DRAW effects.1.amount=2`.
  for (const check of [assertKnown, assertValid]) {
    for (const { path } of assignments) naming(path, () => check(entry, wholeOf(entry.table, variant(raw)), path));
  }

  const rename = hasGameFile(entry) ? renameGameFile : renameRecord;
  return inSequence(
    (current) => writeRecords(current, [{ kind, before: entry, after: { id: entry.id, raw } }]),
    (current) => (newId === entry.id ? [] : naming(['id'], () => rename(entry, newId)(current))),
  )(workspace);
}

/** The record whose file in a game these assignments rename, if they do. */
export function renamedBy(workspace: Workspace, kind: Kind, id: string, written: readonly string[]): Entry | undefined {
  const source = gameSourceOf(tableOf(workspace, kind));
  const names = written.flatMap((assignment) => /^\$?id(?==)/.exec(assignment) ?? []);
  const entry = source && names.length > 0 ? findRecord(workspace, kind, id) : undefined;
  return entry && hasGameFile(entry) && names.some((name) => !source?.keyOf(entry.raw, name)) ? entry : undefined;
}

/** `basedOn=…` gives the table its column of bases, if it has none and the team keeps nothing under that key. */
export function assign(workspace: Workspace, kind: Kind, id: string, written: readonly string[]): FileChange[] {
  const table = tableOf(workspace, kind);
  const needsColumn =
    table.storage.in !== 'game' &&
    written
      .map((each) => readAssignment(table, each))
      .some(({ path, typed }) => sameJson(path, [usualBaseKey]) && typed.trim() !== '') &&
    isFreeKey(workspace, table, usualBaseKey);
  return inSequence(...(needsColumn ? [allowBases(kind)] : []), (current) => assignAll(current, kind, id, written))(
    workspace,
  );
}
