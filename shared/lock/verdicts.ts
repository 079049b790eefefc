// The decisions that one person should hear of.
import type { LogEntry } from './entries';
import { shortHash } from './hash';
import { isAmended, type Item } from './items';

export interface Verdict {
  /** The start of its decision's hash. */
  id: string;
  item: Item;
  /** `crossed` is a rejection by someone else that an approval has beaten, and `overruled` one's own. */
  news: 'approved' | 'amended' | 'rejected' | 'crossed' | 'overruled';
}

/** Others' decisions on the proposals of `email`, and the approvals that beat a rejection signed with one of `keys`. */
export function verdictsFor(items: readonly Item[], email: string, keys: readonly string[]): Verdict[] {
  const isOwn = ({ signer }: LogEntry<'decision'>): boolean => keys.includes(signer);
  return items.flatMap((item) => {
    const { decision, proposal, crossed } = item;
    if (!decision) return [];
    const isAuthor = proposal.email.toLowerCase() === email;
    const verdict = ({ hash }: LogEntry, news: Verdict['news']): Verdict => ({ id: shortHash(hash), item, news });
    const beaten = crossed.flatMap((entry) => {
      if (entry.type !== 'decision' || entry.verdict === decision.verdict) return [];
      // Under another id than the author knew it by, since it has come to mean something else.
      const id = `${shortHash(entry.hash)} beaten`;
      return isOwn(entry) || isAuthor ? { ...verdict(entry, isOwn(entry) ? 'overruled' : 'crossed'), id } : [];
    });
    const holding = verdict(decision, isAmended(item) ? 'amended' : decision.verdict);
    return isAuthor && !isOwn(decision) ? [holding, ...beaten] : beaten;
  });
}
