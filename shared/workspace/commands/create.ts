import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import type { JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Language } from '../../base/text';
import { roleOf } from '../../schema/built-in';
import type { Kind } from '../../schema/kind';
import { readRecord } from '../../schema/read-record';
import { findColumn, type Table } from '../../schema/table';
import { gameSourceOf } from '../../storage/game/source';
import { fieldValue, type Address } from '../entry';
import { holderOfId } from '../lookup';
import { commandMessages as messages } from '../messages';
import { entriesOf, tableOf, type Workspace } from '../workspace';
import type { Command } from './command';
import { assertOpen, firstFreeId, newIdFault } from './new-ids';
import { BaseFamily } from './overrides';
import { requireEntry, withFields } from './set-fields';
import { takenFault } from './unique-values';
import { writeRecords, type RecordEdit } from './write-records';

export function assertRoomFor(workspace: Workspace, kind: Kind, count: number): void {
  if (count === 0) return;
  assertOpen(tableOf(workspace, kind));
  if (entriesOf(workspace, kind).length + count > limits.records) {
    throw new Failure('refused', messages.tooManyRecords(limits.records));
  }
}

/** A new record's stored form: the fields that files always show, at their defaults. */
export function blankRecord(table: Table): JsonObject {
  if (table.storage.in === 'game') return gameSourceOf(table)?.blank ?? {};
  const defaults = readRecord(table, '', {});
  const fields = table.columns.filter(({ alwaysStored, inferred, type }) => alwaysStored && !inferred && type !== 'id');
  return Object.fromEntries(fields.map(({ key }) => [key, fieldValue(defaults, key)]));
}

/** A game that gives its records an `id` of its own finds them by it, so a new one must not have another's. */
function withScriptsId(table: Table, raw: JsonObject, id: string): JsonObject {
  const source = gameSourceOf(table);
  const key = source?.keyOf(raw, 'id');
  return key !== undefined && findColumn(table, key)?.type === 'text' && !source?.whyReadOnly({ id, raw }, [key])
    ? { ...raw, [key]: id }
    : raw;
}

function addition(workspace: Workspace, kind: Kind, id: string, values: JsonObject): RecordEdit {
  const table = tableOf(workspace, kind);
  const blank = new BaseFamily(workspace, table).ready({ id, raw: blankRecord(table) }, values);
  const named = withScriptsId(table, withFields(table, blank, values), id);
  return { kind, after: { id, raw: withFields(table, { ...blank, raw: named }, values) } };
}

/** A class comes with a pool of the same name for its cards, unless it is given one. */
export const createRecord =
  (kind: Kind, id: string, values: JsonObject): Command =>
  (workspace) => {
    assertRoomFor(workspace, kind, 1);
    const fault = newIdFault(workspace, kind, id);
    if (fault) throw new Failure('invalid', fault);
    const table = tableOf(workspace, kind);
    if (table.role !== 'classes' || values.pool !== undefined)
      return writeRecords(workspace, [addition(workspace, kind, id, values)]);
    const pool = holderOfId(workspace, 'pools', id);
    const newPool = pool ? [] : [addition(workspace, 'pools', id, { name: values.name, nameKo: values.nameKo })];
    return writeRecords(workspace, [...newPool, addition(workspace, kind, id, { ...values, pool: pool?.id ?? id })]);
  };

export const duplicateRecords =
  (addresses: readonly Address[], language: Language): Command =>
  (workspace) => {
    const claimed = new Set<string>();
    const copies = addresses.map((address): RecordEdit => {
      const copyOf = requireEntry(workspace, address);
      const { kind, table, raw, fields, id: original } = copyOf;
      assertRoomFor(workspace, kind, addresses.length);
      const copyName = (key: string, name: string, inLanguage: Language, number = 1): JsonObject => {
        const numbered = { [key]: messages.copyOf(name, number)[inLanguage] };
        return takenFault(workspace, kind, numbered) ? copyName(key, name, inLanguage, number + 1) : numbered;
      };
      const { suffix = '_copy', without = [] } = roleOf(table)?.copy ?? {};
      // What was said of the original's findings was not said of the copy's.
      const left = ['dismissed', ...without, ...table.columns.flatMap(({ key, unique }) => (unique ? key : []))];
      const [name, nameKo] = [table.title === 'id' ? undefined : fields[table.title], fields.nameKo];
      const copy = {
        ...raw,
        ...Object.fromEntries(left.map((key) => [key, undefined])),
        ...(typeof name === 'string' && copyName(table.title, name || original, language)),
        ...(typeof nameKo === 'string' && nameKo !== '' && copyName('nameKo', nameKo, 'ko')),
      };
      const id = firstFreeId(workspace, kind, original + suffix, claimed);
      claimed.add(foldId(id));
      return { kind, after: { id, raw: withScriptsId(table, copy, id) }, copyOf };
    });
    return writeRecords(workspace, copies);
  };
