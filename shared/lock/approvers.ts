// Who may sign: the root, and a chain of admissions and removals that each existing approver signed.
import type { Text } from '../base/text';
import type { LogEntry, SignedEntry } from './entries';
import { faultText } from './fault-messages';
import { keyFingerprint } from './hash';
import { byDate, distinct, type Entries, type LogFault } from './read-entries';

type Link = LogEntry<'root' | 'admission' | 'removal'>;

export interface Approver {
  name: string;
  key: string;
  since: string;
  removed: boolean;
}

export interface Trust {
  /** Absent before the first enrolment, and where several claim to be it. */
  root?: LogEntry<'root'>;
  /** Removed ones too, since their earlier entries still bear their names. */
  approvers: Approver[];
  /** The valid entries of the chain. */
  chain: Link[];
  /** What the next entry of the chain builds on. */
  heads: string[];
  /** Why a signed entry counts for nothing, if it does not count. */
  objectionTo(entry: SignedEntry): Text | undefined;
  faults: LogFault[];
}

const parentsOf = (link: Link): readonly string[] => (link.type === 'root' ? [] : link.parents);
const keysOf = (links: Iterable<Link>, ...types: Link['type'][]): string[] =>
  [...links].filter(({ type }) => types.includes(type)).map(({ key }) => key);

/** The links whose signer was an approver according to the links that they build on. */
function grounded(root: Link, links: readonly Link[]): Link[] {
  const pasts = new Map([[root.hash, new Set([root])]]);
  for (let grew = true; grew;) {
    grew = false;
    for (const link of links) {
      if (pasts.has(link.hash) || !parentsOf(link).every((parent) => pasts.has(parent))) continue;
      const past = new Set(parentsOf(link).flatMap((parent) => [...(pasts.get(parent) ?? [])]));
      const removed = keysOf(past, 'removal');
      const current = keysOf(past, 'root', 'admission').filter((key) => !removed.includes(key));
      const leavesNobody = link.type === 'removal' && current.every((key) => key === link.key);
      if (!current.includes(link.signer) || leavesNobody) continue;
      pasts.set(link.hash, past.add(link));
      grew = true;
    }
  }
  return [root, ...links.filter(({ hash }) => pasts.has(hash))];
}

export function readTrust({ ofType }: Entries): Trust {
  const all: Link[] = [...ofType('root'), ...ofType('admission'), ...ofType('removal')].sort(byDate);
  const roots = distinct(ofType('root').filter(({ authentic, key, signer }) => authentic && key === signer));
  const root = roots.length === 1 ? roots[0] : undefined;
  const links = distinct(
    all.filter(({ type, authentic, lock }) => type !== 'root' && authentic && lock === root?.lock),
  );

  // A removed key could backdate a link of its own, so a removal counts even where that link disputes it.
  const removals = (root ? grounded(root, links) : []).filter((link) => link.type === 'removal');
  const outlivesSigner = ({ signer, hash }: SignedEntry): boolean =>
    removals.every((removal) => removal.key !== signer || removal.hash === hash || removal.keeps.includes(hash));
  const chain = root ? grounded(root, links.filter(outlivesSigner)).sort(byDate) : [];

  const joined = chain.filter(({ type }) => type !== 'removal').toReversed();
  const approvers = [...new Map(joined.map((link) => [link.key, link])).values()]
    .sort(byDate)
    .map(({ name, key, date }) => ({
      name,
      key,
      since: date,
      removed: removals.some((removal) => removal.key === key),
    }));

  const objectionTo = (entry: SignedEntry): Text | undefined => {
    const signer = approvers.find(({ key }) => key === entry.signer);
    if (!entry.authentic) return faultText.badSignature;
    if (!root) return roots.length > 1 ? faultText.severalRoots : faultText.noRoot;
    if (entry.lock !== root.lock) return faultText.otherLock;
    if (!signer) return faultText.notApprover(keyFingerprint(entry.signer));
    return entry.hash === root.hash || outlivesSigner(entry) ? undefined : faultText.removedApprover(signer.name);
  };

  const valid = new Set(chain.map(({ hash }) => hash));
  const faults = all
    .filter(({ hash, authentic }) => !authentic || !valid.has(hash))
    .map((link): LogFault => ({
      rule: 'sot-approver',
      file: link.path,
      message: faultText.voidLink(link.type, link.name, objectionTo(link) ?? faultText.ungrounded),
      isVoid: root !== undefined,
    }));
  const built = new Set(chain.flatMap(parentsOf));
  return { root, approvers, chain, heads: [...valid].filter((hash) => !built.has(hash)), objectionTo, faults };
}
