import { createContext, use } from 'react';
import { create } from 'zustand';
import type { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import type { GitState } from '#shared/contract/calls';
import type { GitOperation, HeldEdit } from '#shared/contract/held';
import type { Draft, FileChange } from '#shared/storage/files';
import type { ParsedFile } from '#shared/storage/parse-file';
import type { Committed } from '#shared/workspace/changes/against-head';
import { openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { draftedWorkspace } from './locked-drafts';
import type { Autosaver } from './autosaver';

export type DraftPatch = ReadonlyMap<string, Draft | undefined>;

/** One press of undo. */
export interface UndoStep {
  changes: FileChange[];
  /** The files that `changes` replaced, so that undo need not read them again. */
  replaced?: readonly ParsedFile[];
  draftsBefore: DraftPatch;
  draftsAfter: DraftPatch;
  /** Steps with one `typingIn`, close in time, are one step. */
  typingIn?: string;
  time: number;
}

/** The open workspace. `root` is empty while there is none. */
export interface SessionState {
  root: string;
  /** The part of a large workspace that is on screen before it is open. See `arrival.ts`. */
  arriving?: { root: string; workspace: Workspace };
  autosaver?: Autosaver;
  /** As its files have it. Screens mostly want `useWorkspace`, which adds the drafts of locked values. */
  workspace: Workspace;
  artVersions: ReadonlyMap<string, string>;
  drafts: ReadonlyMap<string, Draft>;
  undo: readonly UndoStep[];
  redo: readonly UndoStep[];
  /** Edits that no longer fit their file. They wait for the user's choice. */
  conflicts: readonly FileChange[];
  /** The branch that `workspace` is from. `git` may lag behind it. */
  branch?: string;
  operation?: GitOperation;
  held: readonly HeldEdit[];
  saving: boolean;
  saveFailure?: Failure;
  unwritten?: Text;
  git?: GitState;
  head?: { commit: string | null; game?: string; files: Committed };
}

export const noSession: SessionState = {
  root: '',
  workspace: openWorkspace([]),
  artVersions: new Map(),
  drafts: new Map(),
  undo: [],
  redo: [],
  conflicts: [],
  held: [],
  saving: false,
};

export const useSession = create<SessionState>(() => noSession);
const withLockedDrafts = ({ workspace, drafts }: SessionState): Workspace => draftedWorkspace(workspace, drafts);

/** What is inside sees this workspace, and is not drawn again until it is given another. */
export const PinnedWorkspace = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const pinned = use(PinnedWorkspace);
  return useSession((session) => pinned ?? withLockedDrafts(session));
}

export const isArriving = (): boolean => useSession.getState().arriving !== undefined;
export const useIsArriving = (): boolean => useSession((session) => session.arriving !== undefined);

export const currentWorkspace = (): Workspace => withLockedDrafts(useSession.getState());
export const useSavedWorkspace = (): Workspace => useSession((session) => session.workspace);
export const savedWorkspace = (): Workspace => useSession.getState().workspace;
