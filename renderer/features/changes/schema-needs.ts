// How changes to tables and columns depend on one another and on records, when only some are committed.
import { own, valueAt } from '#shared/base/json/value';
import { rootFiles } from '#shared/base/paths';
import { typeOf, type Column } from '#shared/schema/column';
import { faultOf } from '#shared/schema/read-record';
import { holdSameValues } from '#shared/workspace/changes/lineage';
import type { SchemaChange } from '#shared/workspace/changes/schema-changes';
import { referredKinds } from '#shared/workspace/references';
import type { ChangeItem } from '../../session/change-items';

/** The records, as `kind/id`, that the defaults of new and changed columns name. */
export function namedByDefaults({ before, after, column }: SchemaChange): string[] {
  const columns = (before ? [column?.after] : after?.columns) ?? [];
  return columns.flatMap((each) => {
    const sites = each?.default === undefined ? [] : (typeOf(each).sites?.(each.default, each, []) ?? []);
    return sites.flatMap(({ to, path }) => {
      const id = valueAt(each?.default, path);
      return typeof id === 'string' ? `${to}/${id}` : [];
    });
  });
}

/** The changes to one table, which the manifest holds as one and so are committed as one. */
interface Group {
  items: ChangeItem[];
  change: SchemaChange;
  /** The table is new, gone, or has another id. */
  isMoved: boolean;
  /** Those that a record can hold a value for only once this is committed. */
  newKeys: string[];
  changed: Column[];
  rewritten: ReadonlySet<string>;
  /** The committed values that a changed column cannot hold, as `id/key`. */
  losing: ReadonlySet<string>;
}

function groupsOf(items: readonly ChangeItem[]): Group[] {
  const lines = items.flatMap((item) => (item.schema ? { item, change: item.schema } : []));
  return [...new Map(lines.map(({ change }) => [change.table, change])).values()].map((change) => {
    const ofTable = lines.filter((line) => line.change.table === change.table);
    const columns = ofTable.flatMap((line) => line.change.column ?? []);
    return {
      items: ofTable.map(({ item }) => item),
      change,
      isMoved: change.before?.id !== change.after?.id,
      newKeys: columns.flatMap(({ before, after }) =>
        after && (before?.key !== after.key || !holdSameValues(before, after)) ? after.key : [],
      ),
      changed: columns.flatMap(({ after }) => after ?? []),
      rewritten: new Set(change.carried.map(({ path }) => path)),
      losing: new Set(
        change.carried.flatMap(({ losses }) =>
          losses.flatMap(({ entry, column }) =>
            columns.flatMap(({ before, after }) =>
              after && before?.key === column?.key ? `${entry.id}/${after.key}` : [],
            ),
          ),
        ),
      ),
    };
  });
}

/** One table's columns may name another's id, and its formulas another's keys. */
function areTied(one: Group, other: Group): boolean {
  const names = ({ change: { before, after } }: Group, target: Group): boolean =>
    (target.isMoved || target.newKeys.length > 0) &&
    [before, after].some(
      (table) =>
        table &&
        referredKinds(table).some((kind) => [target.change.before?.id, target.change.after?.id].includes(kind)),
    );
  const sharesFile = rootFiles.some((path) => one.rewritten.has(path) && other.rewritten.has(path));
  const isReader = (group: Group) => group.changed.some((column) => typeOf(column).isComputed);
  const leans = (group: Group, target: Group) => names(group, target) && (target.isMoved || isReader(group));
  return sharesFile || leans(one, other) || leans(other, one);
}

/** Its edit is written in terms of the changed table. */
function needsGroup({ record, files }: ChangeItem, { change, isMoved, newKeys, rewritten }: Group): boolean {
  if (files.some((path) => rewritten.has(path))) return true;
  if (record?.kind !== change.after?.id || !record?.after) return false;
  const { raw } = record.after;
  return (
    isMoved || newKeys.some((key) => record.fields.includes(key) || (!record.before && own(raw, key) !== undefined))
  );
}

/** Without its edit, the record as committed would not fit the changed table. */
function mendsFor({ record }: ChangeItem, { change, changed, losing }: Group): boolean {
  const { before, after, fields = [] } = record ?? {};
  if (!before || before.kind !== change.after?.id) return false;
  return changed.some(
    ({ key, unique }) =>
      (!after || fields.includes(key)) &&
      Boolean(faultOf(before, key) ?? (unique || losing.has(`${before.id}/${key}`))),
  );
}

export function schemaNeedsOf(items: readonly ChangeItem[]): (item: ChangeItem) => ChangeItem[] {
  const groups = groupsOf(items);
  return (item) => {
    const group = groups.find((each) => each.items.includes(item));
    if (!group) return groups.flatMap((each) => (needsGroup(item, each) ? each.items : []));
    const tied = groups.filter((other) => other === group || areTied(group, other));
    return [...tied.flatMap((other) => other.items), ...items.filter((other) => mendsFor(other, group))];
  };
}
