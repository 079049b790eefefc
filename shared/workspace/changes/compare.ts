// What differs between two versions of some files, record by record and field by field.
import { keysOf, sameJson } from '../../base/json/value';
import { isEmpty } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { keyOrderOf } from '../../schema/table';
import { folderColumnOf } from '../../storage/records';
import { fieldContent, type Entry } from '../entry';
import { entriesOf, kindsOf, type Workspace } from '../workspace';

/** Without `before` the record is new, and without `after` it is gone. A rename has `id` among its fields. */
export interface RecordChange {
  kind: Kind;
  before?: Entry;
  after?: Entry;
  fields: string[];
}

export const differingFields = (before: Entry, after: Entry): string[] =>
  [...new Set([...keyOrderOf(after.table), ...keyOrderOf(before.table)])].filter(
    (key) => !sameJson(fieldContent(before, key), fieldContent(after, key)),
  );

const unnamed = { id: '', name: '', nameKo: '' };

/** Git has no record of a rename, so a record that went and one that came are the same if these match. */
const likenesses: ((entry: Entry) => string | undefined)[] = [
  ({ id, file }) => `${id}\n${file}`,
  ({ id }) => id,
  ({ fields }) => JSON.stringify({ ...fields, id: '' }),
  ({ table, fields }) =>
    isEmpty(fields[table.title])
      ? undefined
      : JSON.stringify([fields[folderColumnOf(table)?.key ?? ''], fields[table.title]]),
  // A new name often comes with a new id. A record that is little more than its name could be any other.
  ({ raw, fields }) =>
    keysOf(raw).filter((key) => !(key in unnamed)).length < 3 ? undefined : JSON.stringify({ ...fields, ...unnamed }),
  ({ at, file }) => (at.length === 0 ? file : undefined),
];

export function compareKind(kind: Kind, olds: readonly Entry[], news: readonly Entry[]): RecordChange[] {
  const origins = new Map<Entry, Entry>();
  const gone = new Set(olds);
  for (const likeness of likenesses) {
    const waiting = new Map([...gone].map((entry) => [likeness(entry), entry]));
    waiting.delete(undefined);
    for (const after of waiting.size === 0 ? [] : news) {
      const before = origins.has(after) ? undefined : waiting.get(likeness(after));
      if (before && gone.delete(before)) origins.set(after, before);
    }
  }
  const present = news.flatMap((after): RecordChange[] => {
    const before = origins.get(after);
    const fields = before ? differingFields(before, after) : [];
    return before && fields.length === 0 ? [] : [{ kind, before, after, fields }];
  });
  return [...present, ...[...gone].map((before) => ({ kind, before, fields: [] }))];
}

export const compareRecords = (before: Workspace, after: Workspace): RecordChange[] =>
  kindsOf(before, after).flatMap((kind) => compareKind(kind, entriesOf(before, kind), entriesOf(after, kind)));

export const filesOfChange = ({ before, after }: RecordChange): string[] => [
  ...new Set([before?.file, after?.file].filter((file) => file !== undefined)),
];
