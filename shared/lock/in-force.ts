// A game can do without approvals, but not once it has a log: no switch in the manifest opens a lock.
import { isLogFile } from '../base/paths';
import type { Workspace } from '../workspace/workspace';
import { logOf } from './log';

export const hasLog = ({ lockFiles }: Workspace): boolean => lockFiles.some(({ path }) => isLogFile(path));

export const isLockInForce = (workspace: Workspace): boolean =>
  workspace.schema.uses.has('approvals') || hasLog(workspace);

/** Its log holds more than a baseline: a key, a proposal or a decision. */
export const isLockInUse = ({ lockFiles }: Workspace): boolean =>
  lockFiles.filter(({ path }) => isLogFile(path)).length > 1;

export const showsApprovals = (workspace: Workspace): boolean =>
  isLockInUse(workspace) || (workspace.schema.uses.has('stage') && isLockInForce(workspace));

/** The log is a baseline that nobody has signed or added to, and which tells no earlier history. */
export const isLockUntouched = (workspace: Workspace): boolean =>
  !isLockInUse(workspace) && logOf(workspace).baseline?.history.length === 0;
