// Every save, from any window or command, is admitted here or not at all.
import { Failure, type FailureCode } from '#shared/base/failure';
import { fileTooLarge, limits } from '#shared/base/limits';
import { isGameFile, manifestFile } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { assertLockHolds, touchesLock } from '#shared/lock/guard';
import { dataPathSchema, type FileChange } from '#shared/storage/files';
import { faultInGameFile } from '#shared/storage/game/parse';
import type { Workspace } from '#shared/workspace/workspace';
import { isUsableName } from '../disk/names';
import { whyNotWritable } from '../game/content/disk';
import type { GameFiles } from '../game/content/game-files';
import { contentText } from '../game/content/messages';
import { hostFaultText, workspaceText } from './messages';
import { skimManifest, supportedFormat } from './manifest';
import { Places } from './places';
import { foldCase } from './tree';

export interface Admission {
  /** Files that hold neither their change's `from` nor its `to`. If there is one, nothing may be saved. */
  conflicts: string[];
  /** The changes that have not been made already. */
  needed: FileChange[];
}

/** Reads what the PD's lock covers. Null for the lock's own actions. */
export type Locked = (() => Workspace) | null;

const refusal = (path: string, reason: Text, code: FailureCode = 'refused'): Failure =>
  new Failure(code, workspaceText.notSaved(path, reason));

/** Compares `changes` with the disk as it is now, `backlog` laid over it. Throws if they may never be saved. */
export function admitChanges(
  root: string,
  backlog: readonly FileChange[],
  changes: readonly FileChange[],
  locked: Locked,
  game?: GameFiles,
): Admission {
  const tree = new Places(root);
  const journalled = new Map(backlog.map(({ path, to }) => [path, to]));
  const currentText = (path: string): string | null => {
    const waiting = journalled.get(path);
    if (waiting !== undefined) return waiting;
    const found = tree.read(path);
    if (found.kind === 'fault') throw refusal(path, found.fault, found.transient ? 'io' : 'refused');
    return found.kind === 'file' ? found.text : null;
  };

  const admission: Admission = { conflicts: [], needed: [] };
  const seen = new Set<string>();
  for (const change of changes) {
    if (seen.has(change.path)) throw refusal(change.path, hostFaultText.changedTwice, 'invalid');
    seen.add(change.path);
    assertStorable(change);
    const current = currentText(change.path);
    if (current === change.to) continue;
    if (current === change.from) admission.needed.push(change);
    else admission.conflicts.push(change.path);
  }
  if (admission.conflicts.length > 0) return admission;
  for (const change of admission.needed) if (isGameFile(change.path)) assertFitsGame(tree, change, game);
  if (locked && touchesLock(admission.needed)) assertLockHolds(locked(), admission.needed);
  assertNoCaseTwins(tree, [...backlog, ...admission.needed]);
  return admission;
}

/** Refuses what could never be written, or never be read back. */
function assertStorable({ path, to }: FileChange): void {
  if (!dataPathSchema.safeParse(path).success) throw refusal(path, hostFaultText.unusableName);
  if (to === null) return;
  if (!path.split('/').every((name) => isUsableName(name))) throw refusal(path, hostFaultText.unusableName);
  if (Buffer.byteLength(to) > limits.fileBytes) throw refusal(path, fileTooLarge);
  if (to.includes('\0')) throw refusal(path, hostFaultText.undecodable);
  if (path === manifestFile && skimManifest(to).format > supportedFormat)
    throw refusal(path, hostFaultText.raisesFormat);
}

/** Only its content is written, never over a file that cannot be parsed, and never so that one cannot. */
function assertFitsGame(places: Places, { path, from, to }: FileChange, game: GameFiles | undefined): void {
  if (!game?.admits(path, from === null)) throw refusal(path, contentText.notContent);
  const fault = [from, to]
    .map((text) => (text === null ? undefined : faultInGameFile(path, text)?.message))
    .find(Boolean);
  const reason = fault ?? (to === null ? undefined : whyNotWritable(places.read(path), to));
  if (reason) throw refusal(path, reason);
}

/** Refused on every system, since one such pair in a repository breaks it for everyone on Windows. */
function assertNoCaseTwins(tree: Places, changes: readonly FileChange[]): void {
  const outcome = new Map(changes.map(({ path, to }) => [path, to]));
  const created = new Map<string, string>();
  for (const [path, text] of outcome) {
    const located = tree.locate(path);
    if (text === null || located.kind !== 'missing') continue;
    const staysOnDisk = located.twin !== undefined && outcome.get(located.twin) !== null;
    const twin = staysOnDisk ? located.twin : created.get(foldCase(path));
    if (twin !== undefined) throw refusal(path, hostFaultText.caseTwin(twin));
    created.set(foldCase(path), path);
  }
}
