// An action of the lock is a pure function from a workspace to one commit. The host makes that commit whole or not at all.
import { Failure } from '../../base/failure';
import { printJson } from '../../base/json/print';
import { asObject } from '../../base/json/value';
import type { Text } from '../../base/text';
import type { FileChange } from '../../storage/files';
import { composeChanges } from '../../workspace/commands/command';
import { textOf, withFiles, type Workspace } from '../../workspace/workspace';
import { regenerateDocument } from '../document/derive';
import { entryPath, lockFormat, type EntryContent } from '../entries';
import { hashOf, keyFingerprint, shortHash, signedTextOf } from '../hash';
import { currentApprovers, type Log } from '../log';
import { refusalText } from '../refusals';

export interface Plan {
  changes: FileChange[];
  message: string;
  /** Files that the commit needs too, should they not be committed yet. */
  restsOn: string[];
  /** The proposal that it is about. */
  id?: string;
  /** It ends that proposal, which someone else may have done in commits that are not merged yet. */
  closes?: boolean;
  /** It brings back what the log had, so a root among that is no new one. */
  isRepair?: boolean;
}

export interface Authorship {
  /** ISO 8601, with this PC's offset. */
  date: string;
  /** From git. It says who asked, and grants nothing. */
  author: { name: string; email: string };
}

export interface Signer {
  /** The public key, in hex. */
  key: string;
  /** The Ed25519 signature of the text's UTF-8, in hex. */
  sign(signedText: string): string;
}

export function refuse(reason: Text): never {
  throw new Failure('refused', reason);
}

/** Each type of entry, without what `addEntry` fills in. */
type Unfinished<Content = EntryContent> = Content extends unknown
  ? Omit<Content, 'format' | 'signer' | 'signature'>
  : never;

/** The changes of a plan so far, and the workspace as they leave it. */
export class PlanSoFar {
  changes: FileChange[] = [];

  constructor(public workspace: Workspace) {}

  apply(changes: readonly FileChange[], authentic?: true): void {
    this.changes = composeChanges(this.changes, changes);
    this.workspace = withFiles(
      this.workspace,
      changes.map(({ path, to }) => ({ path, text: to, authentic })),
    );
  }

  write(path: string, to: string | null, authentic?: true): void {
    this.apply([{ path, from: textOf(this.workspace, path), to }], authentic);
  }

  addEntry(content: Unfinished, signer?: Signer): { hash: string; path: string } {
    // As it will be read back: no undefined, and no half of a surrogate pair, which RFC 8785 cannot write.
    const stored = JSON.stringify({ format: lockFormat, ...content, signer: signer?.key }, (_, value: unknown) =>
      typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value,
    );
    const entry = asObject(JSON.parse(stored));
    const hash = hashOf(entry);
    const path = entryPath(content.type, shortHash(hash));
    this.write(path, printJson({ ...entry, signature: signer?.sign(signedTextOf(entry)) }), signer && true);
    return { hash, path };
  }

  updateDocument(): void {
    this.apply(regenerateDocument(this.workspace));
  }
}

/** Refuses to build on a part of the log that is in doubt. */
export function assertSound({ faults, usable }: Log, skills: readonly string[]): void {
  const fault = faults.find((found) => !usable || (found.skills?.some((skill) => skills.includes(skill)) ?? true));
  if (fault) refuse(refusalText.unsoundLog(fault.file, fault.message));
  if (!usable) refuse(refusalText.noBaseline);
}

/** Refuses where nothing can be said to be approved. */
export function assertUsableLog(log: Log): void {
  if (!log.usable) assertSound(log, []);
}

/** The lock's id, if this key may sign for it. */
export function lockOf(log: Log, { key }: Signer): string {
  const { root, approvers } = log.trust;
  if (!root) return refuse(refusalText.nobodyEnrolled);
  if (currentApprovers(log).some((approver) => approver.key === key)) return root.lock;
  const removed = approvers.find((approver) => approver.key === key);
  return refuse(removed ? refusalText.removedKey(removed.name) : refusalText.notApprover(keyFingerprint(key)));
}

/** A subject line that git's tools show whole, with the rest below it. */
export function commitMessage(verb: string, subject: string, short: string, ...paragraphs: string[]): string {
  const line = `${verb} ${subject}`.replace(/\s+/g, ' ');
  const lines = line.length <= 72 ? [line] : [`${verb} ${short}`.slice(0, 72), subject];
  return [...lines, ...paragraphs]
    .filter(Boolean)
    .join('\n\n')
    .replace(/[^\P{Cc}\n\t]/gu, '');
}
