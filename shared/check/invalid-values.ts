import { problemMessages as messages } from '../i18n/problems';
import { verbatim, type Text } from '../i18n/text';
import { valueMessages } from '../i18n/values';
import type { JsonPath } from '../json/value';
import { idFault } from '../model/ids';
import { findColumn, sharedFileOf, type Table } from '../schema/table';
import type { Entry } from '../workspace/entry';
import { kindsOf } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** A field by its name, and a part of one by its path in the file. */
export function nameOfPath(table: Table, path: JsonPath): Text {
  const field = path.length === 1 ? findColumn(table, String(path[0])) : undefined;
  return field ? field.name : verbatim(path.join('.'));
}

function faultOfId({ table, id, raw }: Entry): Text | undefined {
  if (sharedFileOf(table) !== undefined) return table.role === 'pools' ? idFault(id) : undefined;
  return raw.id === undefined || typeof raw.id === 'string' ? idFault(id) : valueMessages.notText;
}

export const invalidValues = eachRecord(kindsOf, (workspace, entry) => {
  const unsafeId = faultOfId(entry);
  return [...entry.faults, ...(unsafeId ? [{ path: ['id'], message: unsafeId }] : [])].map(({ path, message }) =>
    inRecord(workspace, entry, path, {
      severity: 'error',
      rule: 'invalid-value',
      message: messages.inField(nameOfPath(entry.table, path), message),
    }),
  );
});
