// A dismissal is kept in the record that it is about, as `"dismissed": { rule: { reason, finding } }`. So it follows the
// record through renames and moves, goes when the record goes, and merges key by key.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Failure } from '../base/failure';
import { asObject, isObject, keysOf, own, withKey, type Json } from '../base/json/value';
import { keyOrderOf } from '../schema/table';
import type { Command } from '../workspace/commands/command';
import { requireEntry } from '../workspace/commands/set-fields';
import { writeRecords } from '../workspace/commands/write-records';
import type { Address } from '../workspace/entry';
import { findEntry, type Workspace } from '../workspace/workspace';
import { checkNames, dismissalText as messages } from './messages';
import type { Problem } from './problem';

export interface Dismissed extends Problem {
  reason: string;
}

const storedKey = 'dismissed';

export const canDismiss = (problem: Problem): problem is Problem & Address =>
  problem.severity !== 'error' &&
  problem.kind !== null &&
  problem.key !== undefined &&
  Object.hasOwn(checkNames, problem.rule);

const fingerprintOf = ({ severity, gist }: Problem): string =>
  bytesToHex(sha256(utf8ToBytes(`${severity} ${gist}`))).slice(0, 8);

/** A dismissal that is only a reason, as one written by hand is, holds whatever the check finds. */
export function reasonIn(dismissal: Json | undefined): string | undefined {
  const reason = isObject(dismissal) ? dismissal.reason : dismissal;
  return typeof reason === 'string' && reason.trim() !== '' ? reason : undefined;
}

function storedFor(workspace: Workspace, problem: Problem): Json | undefined {
  const stored = canDismiss(problem) ? findEntry(workspace, problem.kind, problem.key)?.raw[storedKey] : undefined;
  return own(asObject(stored), problem.rule);
}

export function reasonFor(workspace: Workspace, problem: Problem): string | undefined {
  const dismissal = storedFor(workspace, problem);
  return isObject(dismissal) && dismissal.finding !== fingerprintOf(problem) ? undefined : reasonIn(dismissal);
}

/** What was said when the finding was a different one. */
export const earlierReason = (workspace: Workspace, problem: Problem): string | undefined =>
  reasonIn(storedFor(workspace, problem));

const withReason =
  (problem: Problem, reason: string | undefined): Command =>
  (workspace) => {
    if (!canDismiss(problem)) throw new Failure('refused', messages.notDismissible);
    if (reason === '') throw new Failure('invalid', messages.needsReason);
    const before = requireEntry(workspace, problem);
    const reasons = withKey(
      asObject(before.raw[storedKey]),
      problem.rule,
      reason && { reason, finding: fingerprintOf(problem) },
    );
    // Ahead of the last key, so that git sees added lines and no changed one.
    const order = keyOrderOf(before.table).flatMap((key) =>
      key === 'notes' || key === 'hook' ? [storedKey, key] : key,
    );
    const raw = withKey(before.raw, storedKey, keysOf(reasons).length > 0 ? reasons : undefined, order);
    return writeRecords(workspace, [{ kind: before.kind, before, after: { id: before.id, raw } }]);
  };

export const dismiss = (problem: Problem, reason: string): Command => withReason(problem, reason.trim());
export const undismiss = (problem: Problem): Command => withReason(problem, undefined);
