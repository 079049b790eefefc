// Drafts of locked values are kept with the other drafts, and laid over the saved workspace for every screen to edit.
import { draftedText, withDrafts, type LockedDrafts } from '#shared/lock/drafts';
import type { Draft } from '#shared/storage/files';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { lastResult } from './last-result';

const prefix = 'locked:';
export const lockedDraftKey = (path: string): string => prefix + path;

const lockedDraftsIn = (drafts: ReadonlyMap<string, Draft>): LockedDrafts =>
  new Map([...drafts].flatMap(([key, draft]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), draft]] : [])));

/** The saved workspace itself while there are no such drafts. */
export const draftedWorkspace = lastResult((saved: Workspace, drafts: ReadonlyMap<string, Draft>) =>
  withDrafts(saved, lockedDraftsIn(drafts)),
);

/** A draft whose values have been approved is done with, and must not come back when they next change. */
export const fulfilledDrafts = (saved: Workspace, drafts: ReadonlyMap<string, Draft>): [string, undefined][] =>
  [...lockedDraftsIn(drafts)]
    .filter(
      ([path, draft]) =>
        (draft.text === '' || saved.files.get(path)?.document) &&
        draftedText(saved, path, draft) === textOf(saved, path),
    )
    .map(([path]) => [lockedDraftKey(path), undefined]);
