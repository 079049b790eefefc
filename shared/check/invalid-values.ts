import { fieldNames } from '../i18n/fields';
import { problemMessages as messages } from '../i18n/problems';
import { verbatim, type Text } from '../i18n/text';
import type { JsonPath } from '../json/value';
import { findField } from '../model/fields';
import { idFault } from '../model/ids';
import type { Kind } from '../model/kinds';
import { storageOf } from '../workspace/storage';
import { allEntries, inRecord, type Check } from './problem';

/** A field by its name, and a part of one by its path in the file. */
export function nameOfPath(kind: Kind, path: JsonPath): Text {
  const field = path.length === 1 ? findField(kind, String(path[0])) : undefined;
  return field ? fieldNames[field.key] : verbatim(path.join('.'));
}

export const invalidValues: Check = (workspace) =>
  allEntries(workspace).flatMap((entry) => {
    const namesAFile = entry.kind === 'pools' || storageOf[entry.kind].sharedFile === undefined;
    const unsafeId = namesAFile ? idFault(entry.id) : undefined;
    return [...entry.faults, ...(unsafeId ? [{ path: ['id'], message: unsafeId }] : [])].map(({ path, message }) =>
      inRecord(workspace, entry, path, {
        severity: 'error',
        rule: 'invalid-value',
        message: messages.inField(nameOfPath(entry.kind, path), message),
      }),
    );
  });
