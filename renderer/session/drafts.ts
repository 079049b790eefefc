// Text that was typed but cannot be saved yet. The host keeps it on this PC, so that it survives a restart.
import type { Draft } from '#shared/contract';
import { printInline } from '#shared/json/print';
import { findField, type Field } from '#shared/model/fields';
import { isKind } from '#shared/model/kinds';
import { fieldContent, type Address, type Entry } from '#shared/workspace/entry';
import { successorOf } from '#shared/workspace/successor';
import { findEntry, type Workspace } from '#shared/workspace/workspace';
import { call } from '../host/host';
import { useSession, type DraftPatch } from './session-state';

export const cellDraftKey = ({ kind, key }: Address, field: string): string => `cell:${kind}:${field}:${key}`;
export const fileDraftKey = (path: string): string => `file:${path}`;
export const draftedFile = (draftKey: string): string | undefined => /^file:(.+)$/.exec(draftKey)?.[1];

export function draftedCell(workspace: Workspace, draftKey: string): { entry: Entry; field: Field } | undefined {
  const [, kind = '', fieldKey = '', key = ''] = /^cell:(\w+):(\w+):([^]+)$/.exec(draftKey) ?? [];
  const [entry, field] = isKind(kind) ? [findEntry(workspace, kind, key), findField(kind, fieldKey)] : [];
  return entry && field && { entry, field };
}

export const cellDraft = (entry: Entry, field: string, text: string): Draft => ({
  text,
  base: printInline(fieldContent(entry, field)),
});

/** What an edit does to the cells' drafts: they follow a rename, and give way to a value set by other means. */
export function draftsAfterEdit(drafts: ReadonlyMap<string, Draft>, before: Workspace, after: Workspace): DraftPatch {
  const patch = new Map<string, Draft | undefined>();
  for (const [draftKey, draft] of drafts) {
    const cell = draftedCell(before, draftKey);
    if (!cell) continue;
    const { entry, field } = cell;
    const successor = successorOf(before, after, entry);
    const stands = successor && cellDraft(successor, field.key, '').base === cellDraft(entry, field.key, '').base;
    if (!stands || successor.key !== entry.key) patch.set(draftKey, undefined);
    if (stands && successor.key !== entry.key) patch.set(cellDraftKey(successor, field.key), draft);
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

export const hasUnsentDrafts = (): boolean => unsent.size > 0;
export const forgetUnsentDrafts = (): void => unsent.clear();

export function patchDrafts(patch: DraftPatch): void {
  if (patch.size === 0) return;
  const drafts = new Map(useSession.getState().drafts);
  for (const [key, draft] of patch) {
    if (draft) drafts.set(key, draft);
    else drafts.delete(key);
    unsent.set(key, draft ?? null);
  }
  useSession.setState({ drafts });
  void flushDrafts();
}
