import { idFault } from '../base/ids';
import type { JsonPath } from '../base/json/value';
import { verbatim, type Text } from '../base/text';
import { valueMessages } from '../base/value-messages';
import { findColumn, sharedFileOf, type Table } from '../schema/table';
import type { Entry } from '../workspace/entry';
import { problemMessages as messages } from '../workspace/messages';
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
