import type { FileChange } from '../../storage/files';
import { withChanges, type Workspace } from '../workspace';

/** Every edit, from whichever screen or the command line. It throws a `Failure` rather than do part of its job. */
export type Command = (workspace: Workspace) => FileChange[];

/** The changes that do what `first` and then `second` do. */
export function composeChanges(first: readonly FileChange[], second: readonly FileChange[]): FileChange[] {
  const byPath = new Map(first.map((change) => [change.path, change]));
  for (const change of second) byPath.set(change.path, { ...(byPath.get(change.path) ?? change), to: change.to });
  return [...byPath.values()].filter(({ from, to }) => from !== to);
}

/** Runs each command on the result of those before it, as one edit. */
export const inSequence =
  (...commands: Command[]): Command =>
  (workspace) =>
    commands.reduce<FileChange[]>((done, command) => composeChanges(done, command(withChanges(workspace, done))), []);
