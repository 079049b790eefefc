import { joinTexts, verbatim, type Text } from '../../base/text';
import type { Kind } from '../../schema/kind';
import { findColumn } from '../../schema/table';
import { holds } from '../../storage/records';
import type { Entry, EntryOf } from '../../workspace/entry';
import { problemMessages } from '../../workspace/messages';
import { entriesOf, nameOfId, tableOf, type Workspace } from '../../workspace/workspace';
import { leftOut } from '../relics/messages';

function flawOf(entry: EntryOf<Kind>): Text | undefined {
  if (entry.key !== entry.id) return leftOut.repeatedId(entry.id);
  const [fault] = entry.faults;
  const field = findColumn(entry.table, String(fault?.path[0]));
  return fault && field ? problemMessages.inField(field.name, fault.message) : fault?.message;
}

/** The files that should hold records of this kind and cannot be read, each with its line and the cause. */
export const brokenFileNotes = (workspace: Workspace, kind: Kind): Text[] =>
  [...workspace.files.values()].flatMap(({ path, fault }) =>
    fault && holds(tableOf(workspace, kind), path)
      ? [joinTexts([verbatim(`${path}:${fault.line}`), fault.message], ': ')]
      : [],
  );

/** A field with a fault holds its default, which an export must not pass off as the record's value. */
export function soundRecords<K extends Kind>(
  workspace: Workspace,
  kind: K,
  isWanted: (entry: Entry<K>) => boolean = () => true,
): { entries: Entry<K>[]; skipped: Text[] } {
  const skipped = brokenFileNotes(workspace, kind);
  const entries = entriesOf(workspace, kind)
    .filter(isWanted)
    .filter((entry) => {
      const flaw = flawOf(entry);
      if (flaw) skipped.push(problemMessages.inRecord(nameOfId(workspace, kind, entry.key), flaw));
      return !flaw;
    });
  return { entries, skipped };
}
