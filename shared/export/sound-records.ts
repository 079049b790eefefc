import { fieldNames } from '../i18n/fields';
import { problemMessages } from '../i18n/problems';
import { leftOut } from '../i18n/relic-files';
import { joinTexts, verbatim, type Text } from '../i18n/text';
import { findField } from '../model/fields';
import type { Kind } from '../model/kinds';
import { type Entry, type EntryOf } from '../workspace/entry';
import { holdsKind } from '../workspace/storage';
import { entriesOf, nameOfId, type Workspace } from '../workspace/workspace';

function flawOf(entry: EntryOf<Kind>): Text | undefined {
  if (entry.key !== entry.id) return leftOut.repeatedId(entry.id);
  const [fault] = entry.faults;
  const field = findField(entry.kind, String(fault?.path[0]));
  return fault && field ? problemMessages.inField(fieldNames[field.key], fault.message) : fault?.message;
}

/** The files that should hold records of this kind and cannot be read, each with its line and the cause. */
export const brokenFiles = (workspace: Workspace, kind: Kind): Text[] =>
  [...workspace.files.values()].flatMap(({ path, fault }) =>
    fault && holdsKind(path, kind) ? [joinTexts([verbatim(`${path}:${fault.line}`), fault.message], ': ')] : [],
  );

/** A field with a fault holds its default, which an export must not pass off as the record's value. */
export function soundRecords<K extends Kind>(
  workspace: Workspace,
  kind: K,
  isWanted: (entry: Entry<K>) => boolean = () => true,
): { entries: Entry<K>[]; skipped: Text[] } {
  const skipped = brokenFiles(workspace, kind);
  const entries = entriesOf(workspace, kind)
    .filter(isWanted)
    .filter((entry) => {
      const flaw = flawOf(entry);
      if (flaw) skipped.push(problemMessages.inRecord(nameOfId(workspace, kind, entry.key), flaw));
      return !flaw;
    });
  return { entries, skipped };
}
