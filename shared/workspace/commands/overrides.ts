// A record that is based on another is edited as a whole, and stores what then differs from its base.
import { Failure } from '../../base/failure';
import { keysOf, own, sameJson, withKey, type Json, type JsonObject } from '../../base/json/value';
import { isEmpty } from '../../schema/column';
import { baseColumnOf, baseIdOf, inheritableKeys, wholeOf, type Heir } from '../../schema/inheritance';
import { readRecord } from '../../schema/read-record';
import { findColumn, keyOrderOf, type Table } from '../../schema/table';
import type { StoredRecord } from '../../storage/records';
import { inheritedFrom, lineOf } from '../bases';
import { fieldValue, isUnreadable, type Entry } from '../entry';
import { findEntry, type Workspace } from '../workspace';

export type Variant = StoredRecord & Heir;

function overrideOf(table: Table, { id, inherited }: Variant, whole: JsonObject, key: string): Json | undefined {
  const mine = readRecord(table, id, whole);
  const bases = inherited && readRecord(table, id, withKey(whole, key, own(inherited, key)));
  const isSound = bases && !isUnreadable(mine, key) && !isUnreadable(bases, key);
  if (isSound && sameJson(fieldValue(mine, key), fieldValue(bases, key))) return undefined;
  // Left out, it would be inherited. So a default is spelled out, and no value at all is null.
  return own(whole, key) ?? (findColumn(table, key)?.inferred ? null : (fieldValue(mine, key) ?? null));
}

/** What the record stores after `edit` has changed the whole of it. One that loses its base keeps every value. */
export function editWhole(table: Table, record: Variant, edit: (whole: JsonObject) => JsonObject): JsonObject {
  const before = wholeOf(table, record);
  const whole = edit(before);
  if (before === record.raw) return whole;
  const isBased = baseIdOf({ table, raw: whole }) !== undefined;
  const old = isBased ? before : record.raw;
  return [...new Set([...keysOf(whole), ...keysOf(old)])]
    .filter((key) => !sameJson(own(old, key), own(whole, key)))
    .reduce((raw, key) => {
      const value =
        isBased && inheritableKeys(table).has(key) ? overrideOf(table, record, whole, key) : own(whole, key);
      return withKey(raw, key, value, keyOrderOf(table));
    }, record.raw);
}

/** What its file says stays, unless that is nothing, or the same as its new base says. A new record inherits it all. */
function withBase(table: Table, record: Variant, key: string, baseId: string): Variant {
  const raw = withKey(record.raw, key, baseId, keyOrderOf(table));
  const stated = keysOf(raw).filter((each) => inheritableKeys(table).has(each));
  const blank = readRecord(table, '', {});
  const isFirst = baseIdOf({ table, raw: record.raw }) === undefined;
  const isNew = isFirst && stated.every((each) => sameJson(own(raw, each), fieldValue(blank, each)));
  const whole = wholeOf(table, { ...record, raw });
  const isIdle = (each: string): boolean =>
    isNew || (isFirst && isEmpty(own(raw, each))) || overrideOf(table, record, whole, each) === undefined;
  return { ...record, raw: stated.filter(isIdle).reduce((rest, each) => withKey(rest, each, undefined), raw) };
}

/** One edit of several records, in which a variant inherits from its base as the edit leaves it. */
export class BaseFamily {
  private readonly edited = new Map<string, { id: string; table: Table; raw: JsonObject }>();

  constructor(
    private readonly workspace: Workspace,
    private readonly table: Table,
  ) {}

  private line(id: string, baseId: string | undefined) {
    return lineOf(id, baseId, (each) => this.edited.get(each) ?? findEntry(this.workspace, this.table.id, each));
  }

  /** As `items.map(edit)`, but bases are edited before their variants, and new records last. */
  map<Item, Edit extends { after: StoredRecord }>(
    items: readonly Item[],
    entryOf: (item: Item) => Entry | undefined,
    edit: (item: Item) => Edit,
  ): Edit[] {
    if (!baseColumnOf(this.table)) return items.map(edit);
    const depthOf = (entry: Entry | undefined): number =>
      entry ? this.line(entry.id, baseIdOf(entry)).bases.length : Number.MAX_SAFE_INTEGER;
    const edits: Edit[] = [];
    const placed = items.map((item, at) => ({ item, at, depth: depthOf(entryOf(item)) }));
    for (const { item, at } of placed.sort((a, b) => a.depth - b.depth)) {
      const { after } = (edits[at] = edit(item));
      this.edited.set(after.id, { ...after, table: this.table });
    }
    return edits;
  }

  /** The record, ready to be given `values`: on the base that they name, if they do. Throws a `Failure` for a bad one. */
  ready({ id, raw }: StoredRecord, values: JsonObject = {}): Variant {
    const { table } = this;
    const column = baseColumnOf(table);
    if (!column) return { id, raw };
    const [current, wanted] = [raw, values].map((holder) => baseIdOf({ table, raw: holder }));
    const { bases, fault } = this.line(id, wanted ?? current);
    const record = { id, raw, inherited: inheritedFrom(bases) };
    if (wanted === undefined || wanted === current) return record;
    if (fault) throw new Failure('invalid', fault);
    return withBase(table, record, column.key, wanted);
  }
}
