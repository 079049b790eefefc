// What differs between two versions of some files, record by record and field by field.
import { keysOf, own, sameJson } from '../../base/json/value';
import { isEmpty, typeOf } from '../../schema/column';
import { baseIdOf, originOf } from '../../schema/inheritance';
import type { Kind } from '../../schema/kind';
import { findColumn, keyOrderOf } from '../../schema/table';
import { folderColumnOf } from '../../storage/records';
import { fieldContent, type Entry } from '../entry';
import { filesOfEntry } from '../game-records';
import { kindsOf, storedEntriesOf, type Workspace } from '../workspace';

/** Without `before` the record is new, and without `after` it is gone. A rename has `id` among its fields. */
export interface RecordChange {
  kind: Kind;
  before?: Entry;
  after?: Entry;
  fields: string[];
  /** Of a game's record, those of its files that differ. */
  files?: string[];
}

/** Its value is its base's, whose file is not among those that were read. */
export const isUnknown = (entry: Entry, key: string): boolean =>
  entry.inherited === undefined && originOf(entry, key) === 'inherited';

const isPlainlySame = (before: Entry, after: Entry, key: string): boolean =>
  own(before.raw, key) === own(after.raw, key) && fieldContent(before, key) === fieldContent(after, key);

/** What a formula or a base gives a record has changed elsewhere, and is told there. */
function differs(before: Entry, after: Entry, key: string): boolean {
  const sides = [before, after];
  const columns = sides.flatMap(({ table }) => findColumn(table, key) ?? []);
  if (columns.some((column) => typeOf(column).isComputed)) return false;
  const isFollowing = sides.every((entry) => originOf(entry, key) === 'inherited');
  if (isFollowing && baseIdOf(before) === baseIdOf(after)) return false;
  const isRaw = sides.some((entry) => isUnknown(entry, key));
  const [was, is] = sides.map((entry) => (isRaw ? own(entry.raw, key) : fieldContent(entry, key)));
  return !sameJson(was, is);
}

export const differingFields = (before: Entry, after: Entry): string[] =>
  [...new Set([...keyOrderOf(after.table), ...keyOrderOf(before.table)])].filter(
    (key) => !isPlainlySame(before, after, key) && differs(before, after, key),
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

export function compareKind(kind: Kind, allOlds: readonly Entry[], allNews: readonly Entry[]): RecordChange[] {
  // Most rows of a file that many share are the very same on both sides.
  const [wereThere, areThere] = [new Set(allOlds), new Set(allNews)];
  const [olds, news] = [allOlds.filter((each) => !areThere.has(each)), allNews.filter((each) => !wereThere.has(each))];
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

export const compareRecords = (before: Workspace, after: Workspace, entries = storedEntriesOf): RecordChange[] =>
  kindsOf(before, after).flatMap((kind) => compareKind(kind, entries(before, kind), entries(after, kind)));

export const filesOfChange = ({ before, after, files }: RecordChange): string[] =>
  files ?? [...new Set([before, after].flatMap((entry) => (entry ? filesOfEntry(entry) : [])))];
