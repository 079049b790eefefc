import type { Address, Entry } from './entry';
import { rowsOf, type Workspace } from './workspace';

/** What became of a record from one version of a workspace to the next: itself, or itself under a new id. */
export function successorOf(before: Workspace, after: Workspace, { kind, key }: Address): Entry | undefined {
  const [olds, news] = [rowsOf(before, kind), rowsOf(after, kind)];
  if (news.byKey.has(key) || !olds.byKey.has(key) || olds.entries.length !== news.entries.length)
    return news.byKey.get(key);
  const arrivals = news.entries.filter((entry) => !olds.byKey.has(entry.key));
  return arrivals.length === 1 ? arrivals[0] : undefined;
}
