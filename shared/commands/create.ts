import { Failure } from '../failure';
import { commandMessages as messages } from '../i18n/problems';
import type { Language } from '../i18n/text';
import type { JsonObject } from '../json/value';
import { limits } from '../limits';
import { fieldsOf } from '../model/fields';
import { foldId } from '../model/ids';
import type { Kind } from '../model/kinds';
import { fieldValue, readRecord, type Address } from '../workspace/entry';
import { holderOfId } from '../workspace/lookup';
import { entriesOf, type Workspace } from '../workspace/workspace';
import type { Command } from './command';
import { assertOpenKind, firstFreeId, newIdFault } from './new-ids';
import { requireEntry, withFields } from './set-fields';
import { newNameFault } from './unique-names';
import { writeRecords, type RecordEdit } from './write-records';

export function assertRoomFor(workspace: Workspace, kind: Kind, count: number): void {
  if (count === 0) return;
  assertOpenKind(kind);
  if (entriesOf(workspace, kind).length + count > limits.records) {
    throw new Failure('refused', messages.tooManyRecords(limits.records));
  }
}

/** A new record's stored form: the fields that files always show, at their defaults. */
export function blankRecord(kind: Kind): JsonObject {
  const defaults = readRecord(kind, '', {});
  const fields = fieldsOf(kind).filter(
    ({ alwaysStored, inferred, type }) => alwaysStored && !inferred && type !== 'id',
  );
  return Object.fromEntries(fields.map(({ key }) => [key, fieldValue(defaults, key)]));
}

const addition = (kind: Kind, id: string, values: JsonObject): RecordEdit => ({
  kind,
  after: { id, raw: withFields(kind, { id, raw: blankRecord(kind) }, values) },
});

/** A class comes with a pool of the same name for its cards, unless it is given one. */
export const createRecord =
  (kind: Kind, id: string, values: JsonObject): Command =>
  (workspace) => {
    assertRoomFor(workspace, kind, 1);
    const fault = newIdFault(workspace, kind, id);
    if (fault) throw new Failure('invalid', fault);
    if (kind !== 'classes' || values.pool !== undefined) return writeRecords(workspace, [addition(kind, id, values)]);
    const pool = holderOfId(workspace, 'pools', id);
    const newPool = pool ? [] : [addition('pools', id, { name: values.name, nameKo: values.nameKo })];
    return writeRecords(workspace, [...newPool, addition(kind, id, { ...values, pool: pool?.id ?? id })]);
  };

export const duplicateRecords =
  (addresses: readonly Address[], language: Language): Command =>
  (workspace) => {
    const claimed = new Set<string>();
    const copies = addresses.map((address): RecordEdit => {
      const { kind, raw, value, id: original } = requireEntry(workspace, address);
      assertRoomFor(workspace, kind, addresses.length);
      const copyName = (name: string, inLanguage: Language, number = 1): string => {
        const numbered = messages.copyOf(name, number)[inLanguage];
        return newNameFault(workspace, kind, numbered) ? copyName(name, inLanguage, number + 1) : numbered;
      };
      const copy = {
        ...raw,
        name: copyName(value.name || original, language),
        ...('nameKo' in value && value.nameKo !== '' && { nameKo: copyName(value.nameKo, 'ko') }),
        // What was said of the original's findings was not said of the copy's.
        dismissed: undefined,
        ...(kind === 'relics' && { starting: undefined }),
      };
      const id = firstFreeId(workspace, kind, `${original}${kind === 'relics' ? 'Copy' : '_copy'}`, claimed);
      claimed.add(foldId(id));
      return { kind, after: { id, raw: copy } };
    });
    return writeRecords(workspace, copies);
  };
