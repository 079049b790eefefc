// Text that was typed but cannot be saved yet. The host keeps it on this PC, so that it survives a restart.
import { sameJson, valueAt, type JsonPath } from '#shared/base/json/value';
import type { Column } from '#shared/schema/column';
import { asKind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import type { Draft } from '#shared/storage/files';
import { fieldContent, type Address, type Entry } from '#shared/workspace/entry';
import { successorColumn, successorOf } from '#shared/workspace/successor';
import { findEntry, type Workspace } from '#shared/workspace/workspace';
import { call } from '../kit/host/host';
import { followPath } from './follow-path';
import { useSession, type DraftPatch, type SessionState } from './session-state';

/** `path` leads to a box inside the field, such as a part of a list's item. */
export function cellDraftKey({ kind, key }: Address, field: string, path: JsonPath = []): string {
  const inner = path.length > 0 ? `/${encodeURIComponent(JSON.stringify(path))}` : '';
  return `cell:${kind}:${encodeURIComponent(field)}${inner}:${key}`;
}
export const fileDraftKey = (path: string): string => `file:${path}`;
export const draftedFile = (draftKey: string): string | undefined => /^file:(.+)$/.exec(draftKey)?.[1];

export function draftedCell(
  workspace: Workspace,
  draftKey: string,
): { entry: Entry; field: Column; path: JsonPath } | undefined {
  const [, kind = '', fieldKey = '', inner = '[]', key = ''] =
    /^cell:([^:]+):([^:/]+)(?:\/([^:]+))?:([^]+)$/.exec(draftKey) ?? [];
  const entry = findEntry(workspace, asKind(kind), key);
  const field = entry && findColumn(entry.table, decodeURIComponent(fieldKey));
  return entry && field && { entry, field, path: JSON.parse(decodeURIComponent(inner)) as JsonPath };
}

/** Each cell's draft, with the key of what became of its place, and whether another value was put there. */
const followed = (drafts: ReadonlyMap<string, Draft>, before: Workspace, after: Workspace) =>
  [...drafts].flatMap(([draftKey, draft]): { draftKey: string; draft: Draft; next?: string; isSet?: boolean }[] => {
    const cell = draftedCell(before, draftKey);
    if (!cell) return [];
    const entry = successorOf(before, after, cell.entry);
    const field = entry && successorColumn(cell.entry.table, entry.table, cell.field.key);
    if (!entry || !field) return [{ draftKey, draft }];
    const [old, now] = [fieldContent(cell.entry, cell.field.key), fieldContent(entry, field.key)];
    const path = followPath({ shape: cell.field, value: old }, { shape: field, value: now }, cell.path);
    if (!path) return [{ draftKey, draft }];
    const held = valueAt(old, cell.path);
    // Typing in the box beside an empty one may fill that in, as in a vector.
    const isSet = !sameJson(held, valueAt(now, path)) && (path.length === 0 || held !== undefined);
    return [{ draftKey, draft, next: cellDraftKey(entry, field.key, path), isSet }];
  });

/** All leave before any arrives, since two may change places. */
function patchOf(moves: readonly { draftKey: string; draft: Draft; next?: string }[]): DraftPatch {
  const moved = moves.filter(({ draftKey, next }) => next !== draftKey);
  const patch = new Map<string, Draft | undefined>(moved.map(({ draftKey }) => [draftKey, undefined]));
  for (const { next, draft } of moved) if (next) patch.set(next, draft);
  return patch;
}

/** Drafts follow their record, column, table or item to a new name or place, whoever changed it. */
export const draftsAfterRenames = (
  drafts: ReadonlyMap<string, Draft>,
  before: Workspace,
  after: Workspace,
): DraftPatch =>
  patchOf(
    // A record may come back, as with another branch. An item's place would be taken by the next one.
    followed(drafts, before, after).filter(({ draftKey, next }) => next ?? draftedCell(after, draftKey)?.path.length),
  );

/** After the user's own edit, a draft also gives way if its value was set by other means, or its cell is gone. */
export const draftsAfterEdit = (drafts: ReadonlyMap<string, Draft>, before: Workspace, after: Workspace): DraftPatch =>
  patchOf(followed(drafts, before, after).map((move) => (move.isSet ? { ...move, next: undefined } : move)));

const unsent = new Map<string, Draft | null>();
let sending: Promise<void> | undefined;

async function sendDrafts(root: string): Promise<void> {
  while (unsent.size > 0) {
    const batch = [...unsent];
    await call('drafts.update', { root, drafts: Object.fromEntries(batch) });
    for (const [key, draft] of batch) if (unsent.get(key) === draft) unsent.delete(key);
  }
}

/** A failure is not shown: the drafts stay on screen, and go again after the next exchange with the host. */
export function flushDrafts(): Promise<void> {
  const { root, arriving } = useSession.getState();
  sending ??= sendDrafts(arriving?.root ?? root)
    .catch(() => undefined)
    .finally(() => (sending = undefined));
  return sending;
}

/** For a draft that no screen reads from the session. */
export function sendDraft(key: string, draft: Draft | undefined): void {
  unsent.set(key, draft ?? null);
  void flushDrafts();
}

export const hasUnsentDrafts = (): boolean => unsent.size > 0;
export const forgetUnsentDrafts = (): void => unsent.clear();

/** `alongside` changes in the same step, so that no screen sees one without the other. */
export function patchDrafts(patch: DraftPatch, alongside?: Partial<SessionState>): void {
  if (patch.size === 0) return alongside && useSession.setState(alongside);
  const drafts = new Map(useSession.getState().drafts);
  for (const [key, draft] of patch) {
    if (draft) drafts.set(key, draft);
    else drafts.delete(key);
    unsent.set(key, draft ?? null);
  }
  useSession.setState({ ...alongside, drafts });
  void flushDrafts();
}
