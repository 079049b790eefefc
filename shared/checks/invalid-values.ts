import { idFault } from '../base/ids';
import type { Text } from '../base/text';
import { valueMessages } from '../base/value-messages';
import { nameOfPath } from '../schema/places';
import { sharedFileOf } from '../schema/table';
import type { Entry } from '../workspace/entry';
import { problemMessages as messages } from '../workspace/messages';
import { kindsOf } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

function faultOfId({ table, id, raw }: Entry): Text | undefined {
  if (table.storage.in === 'game') return undefined;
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
