// Text that was typed but cannot be saved yet. The host keeps it on this PC, so that it survives a restart.
import { sameJson } from '#shared/base/json/value';
import type { Column } from '#shared/schema/column';
import { asKind } from '#shared/schema/kind';
import { findColumn } from '#shared/schema/table';
import type { Draft } from '#shared/storage/files';
import { fieldContent, type Address, type Entry } from '#shared/workspace/entry';
import { successorColumn, successorOf } from '#shared/workspace/successor';
import { findEntry, type Workspace } from '#shared/workspace/workspace';
import { call } from '../kit/host/host';
import { useSession, type DraftPatch, type SessionState } from './session-state';

export const cellDraftKey = ({ kind, key }: Address, field: string): string =>
  `cell:${kind}:${encodeURIComponent(field)}:${key}`;
export const fileDraftKey = (path: string): string => `file:${path}`;
export const draftedFile = (draftKey: string): string | undefined => /^file:(.+)$/.exec(draftKey)?.[1];

export function draftedCell(workspace: Workspace, draftKey: string): { entry: Entry; field: Column } | undefined {
  const [, kind = '', fieldKey = '', key = ''] = /^cell:([^:]+):([^:]+):([^]+)$/.exec(draftKey) ?? [];
  const entry = findEntry(workspace, asKind(kind), key);
  const field = entry && findColumn(entry.table, decodeURIComponent(fieldKey));
  return entry && field && { entry, field };
}

/** Each cell's draft, with what became of its cell. */
const followed = (drafts: ReadonlyMap<string, Draft>, before: Workspace, after: Workspace) =>
  [...drafts].flatMap(([draftKey, draft]) => {
    const cell = draftedCell(before, draftKey);
    if (!cell) return [];
    const entry = successorOf(before, after, cell.entry);
    const field = entry && successorColumn(cell.entry.table, entry.table, cell.field.key);
    return { ...cell, draftKey, draft, next: entry && field && { entry, field, key: cellDraftKey(entry, field.key) } };
  });

/** Drafts follow their record, column or table to a new name, whoever renamed it. */
export function draftsAfterRenames(
  drafts: ReadonlyMap<string, Draft>,
  before: Workspace,
  after: Workspace,
): DraftPatch {
  const patch = new Map<string, Draft | undefined>();
  for (const { draftKey, draft, next } of followed(drafts, before, after))
    if (next && next.key !== draftKey) patch.set(draftKey, undefined).set(next.key, draft);
  return patch;
}

/** After the user's own edit, a draft also gives way if its value was set by other means, or its cell is gone. */
export function draftsAfterEdit(drafts: ReadonlyMap<string, Draft>, before: Workspace, after: Workspace): DraftPatch {
  const patch = new Map(draftsAfterRenames(drafts, before, after));
  for (const { entry, field, draftKey, next } of followed(drafts, before, after)) {
    const stands = next && sameJson(fieldContent(next.entry, next.field.key), fieldContent(entry, field.key));
    if (!stands) patch.set(next?.key ?? draftKey, undefined);
  }
  return patch;
}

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
  sending ??= sendDrafts(useSession.getState().root)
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
