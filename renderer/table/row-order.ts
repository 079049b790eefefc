import type { Kind } from '#shared/model/kinds';
import type { Entry } from '#shared/workspace/entry';
import { successorOf } from '#shared/workspace/successor';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import type { View } from '../shell/navigation';

export interface Query {
  /** Changes when the search, the filters or the sort do. */
  signature: string;
  /** The entries that match, in order. */
  run(entries: readonly Entry[]): Entry[];
}

/** As in a spreadsheet, an edited row neither moves nor vanishes until the user sorts or filters again. */
export class RowOrder {
  /** Deleted records' keys stay, so that undo puts their rows back in place. */
  private keys: string[] = [];
  private last: { signature: string; workspace: Workspace; added: View['added'] } | undefined;

  constructor(private readonly kind: Kind) {}

  arrange(workspace: Workspace, query: Query, added: View['added']): Entry[] {
    const { entries, byKey } = tableOf(workspace, this.kind);
    const { last } = this;
    if (last?.signature !== query.signature) {
      this.keys = query.run(entries).map(({ key }) => key);
    } else {
      if (tableOf(last.workspace, this.kind).entries !== entries) this.takeIn(last.workspace, workspace, query);
      if (added && added !== last.added) this.place(added);
    }
    this.last = { signature: query.signature, workspace, added };
    return this.keys.flatMap((key) => byKey.get(key) ?? []);
  }

  private takeIn(before: Workspace, after: Workspace, query: Query): void {
    const { kind } = this;
    const [olds, { entries, byKey }] = [tableOf(before, kind).byKey, tableOf(after, kind)];
    const [gone, ...moreGone] = this.keys.filter((key) => olds.has(key) && !byKey.has(key));
    const renamed =
      gone !== undefined && moreGone.length === 0 ? successorOf(before, after, { kind, key: gone })?.key : undefined;
    if (renamed !== undefined)
      this.keys = this.keys.filter((key) => key !== renamed).map((key) => (key === gone ? renamed : key));
    const known = new Set(this.keys);
    const unseen = entries.filter((entry) => !known.has(entry.key) && olds.get(entry.key) !== entry);
    if (query.run(unseen).length === 0) return;

    // Each newcomer goes after the row that a fresh sort would put before it.
    const followers = new Map<string | undefined, string[]>();
    let previous: string | undefined;
    for (const { key } of query.run(entries)) {
      if (known.has(key)) previous = key;
      else if (!followers.get(previous)?.push(key)) followers.set(previous, [key]);
    }
    this.keys = [
      ...(followers.get(undefined) ?? []),
      ...this.keys.flatMap((key) => [key, ...(followers.get(key) ?? [])]),
    ];
  }

  private place({ keys, after }: NonNullable<View['added']>): void {
    const placed = new Set(keys);
    const others = this.keys.filter((key) => !placed.has(key));
    const at = others.indexOf(after ?? '') + 1 || others.length;
    this.keys = [...others.slice(0, at), ...keys, ...others.slice(at)];
  }
}
