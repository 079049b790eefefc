import { fieldNames } from '../i18n/fields';
import { problemMessages as messages } from '../i18n/problems';
import { verbatim, type Text } from '../i18n/text';
import { valueMessages } from '../i18n/values';
import type { JsonPath } from '../json/value';
import { findField } from '../model/fields';
import { idFault } from '../model/ids';
import { kinds, type Kind } from '../model/kinds';
import type { Entry } from '../workspace/entry';
import { storageOf } from '../workspace/storage';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** A field by its name, and a part of one by its path in the file. */
export function nameOfPath(kind: Kind, path: JsonPath): Text {
  const field = path.length === 1 ? findField(kind, String(path[0])) : undefined;
  return field ? fieldNames[field.key] : verbatim(path.join('.'));
}

function faultOfId({ kind, id, raw }: Entry): Text | undefined {
  if (storageOf[kind].sharedFile !== undefined) return kind === 'pools' ? idFault(id) : undefined;
  return raw.id === undefined || typeof raw.id === 'string' ? idFault(id) : valueMessages.notText;
}

export const invalidValues = eachRecord(kinds, (workspace, entry) => {
  const unsafeId = faultOfId(entry);
  return [...entry.faults, ...(unsafeId ? [{ path: ['id'], message: unsafeId }] : [])].map(({ path, message }) =>
    inRecord(workspace, entry, path, {
      severity: 'error',
      rule: 'invalid-value',
      message: messages.inField(nameOfPath(entry.kind, path), message),
    }),
  );
});
