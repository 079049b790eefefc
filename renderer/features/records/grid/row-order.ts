import { differenceOf } from '#shared/base/difference';
import type { Kind } from '#shared/schema/kind';
import type { Entry } from '#shared/workspace/entry';
import { successorOf } from '#shared/workspace/successor';
import { rowsOf, type Workspace } from '#shared/workspace/workspace';
import type { TableView } from '../../../session/navigation';

export interface Query {
  /** Changes when the search, the filters or the sort do. */
  signature: string;
  matches(entry: Entry): boolean;
  /** The entries that match, in order. */
  run(): readonly Entry[];
}

const mostPatched = 20;

/** As in a spreadsheet, an edited row neither moves nor vanishes until the user sorts or filters again. */
export class RowOrder {
  /** Deleted records' keys stay, so that undo puts their rows back in place. */
  private keys: string[] = [];
  private last:
    { signature: string; workspace: Workspace; added: TableView['added']; rows: readonly Entry[] } | undefined;

  constructor(private readonly kind: Kind) {}

  arrange(workspace: Workspace, query: Query, added: TableView['added']): readonly Entry[] {
    const rows = this.rowsOf(workspace, query, added);
    this.last = { signature: query.signature, workspace, added, rows };
    return rows;
  }

  private rowsOf(workspace: Workspace, query: Query, added: TableView['added']): readonly Entry[] {
    const { entries, byKey } = rowsOf(workspace, this.kind);
    const { last } = this;
    if (last?.signature !== query.signature) {
      const rows = query.run();
      this.keys = rows.map(({ key }) => key);
      return rows;
    }
    const isPlacing = added && added !== last.added;
    const edited = isPlacing ? undefined : this.withEdits(last.rows, last.workspace, workspace, query);
    if (edited) return edited;
    if (rowsOf(last.workspace, this.kind).entries !== entries) this.takeIn(last.workspace, workspace, query);
    if (isPlacing) this.place(added);
    return this.keys.map((key) => byKey.get(key)).filter((entry) => entry !== undefined);
  }

  /** Undefined unless a few records were edited, and none came, went, or came into the filter. */
  private withEdits(rows: readonly Entry[], before: Workspace, after: Workspace, query: Query) {
    const [olds, news] = [rowsOf(before, this.kind), rowsOf(after, this.kind)];
    const { gone, come } = differenceOf(olds.entries, news.entries);
    if (gone.length !== come.length || gone.length > mostPatched) return undefined;
    for (const old of gone) {
      const [entry, at] = [news.byKey.get(old.key), rows.indexOf(old)];
      if (!entry || (at < 0 && query.matches(entry))) return undefined;
      if (at >= 0) rows = rows.with(at, entry);
    }
    return rows;
  }

  private takeIn(before: Workspace, after: Workspace, query: Query): void {
    const { kind } = this;
    const [olds, { entries, byKey }] = [rowsOf(before, kind).byKey, rowsOf(after, kind)];
    const [gone, ...moreGone] = this.keys.filter((key) => olds.has(key) && !byKey.has(key));
    const renamed =
      gone !== undefined && moreGone.length === 0 ? successorOf(before, after, { kind, key: gone })?.key : undefined;
    if (renamed !== undefined)
      this.keys = this.keys.filter((key) => key !== renamed).map((key) => (key === gone ? renamed : key));
    const known = new Set(this.keys);
    const unseen = entries.filter((entry) => !known.has(entry.key) && olds.get(entry.key) !== entry);
    if (!unseen.some((entry) => query.matches(entry))) return;

    // Each newcomer goes after the row that a fresh sort would put before it.
    const followers = new Map<string | undefined, string[]>();
    let previous: string | undefined;
    for (const { key } of query.run()) {
      if (known.has(key)) previous = key;
      else if (!followers.get(previous)?.push(key)) followers.set(previous, [key]);
    }
    this.keys = [
      ...(followers.get(undefined) ?? []),
      ...this.keys.flatMap((key) => [key, ...(followers.get(key) ?? [])]),
    ];
  }

  private place({ keys, after }: NonNullable<TableView['added']>): void {
    const placed = new Set(keys);
    const others = this.keys.filter((key) => !placed.has(key));
    const at = others.indexOf(after ?? '') + 1 || others.length;
    this.keys = [...others.slice(0, at), ...keys, ...others.slice(at)];
  }
}
