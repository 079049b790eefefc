import { hasName, uniqueNamesIn } from '../commands/unique-names';
import { problemMessages as messages } from '../i18n/problems';
import { fieldsOf } from '../model/fields';
import { kinds } from '../model/kinds';
import { entriesOf, tableOf } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** No edit here gives two records one name, but a merge or another editor can. */
export const sharedNames = eachRecord(
  kinds.filter((kind) => fieldsOf(kind).some(({ unique }) => unique)),
  (workspace, entry) => {
    const { kind } = entry;
    const others = entriesOf(workspace, kind).filter(({ id }) => id !== entry.id);
    const shared = uniqueNamesIn(kind, entry.raw).flatMap(({ key, name }) => {
      const twin = others.find(({ raw }) => hasName(kind, raw, name));
      const message = twin && messages.sharedName(name, twin.id);
      return message ? inRecord(workspace, entry, [key], { severity: 'warning', rule: 'shared-name', message }) : [];
    });
    return shared.slice(0, 1);
  },
  (workspace, kind) => [tableOf(workspace, kind)],
);
