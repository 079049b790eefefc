import { Failure } from '../../base/failure';
import type { Kind } from '../../schema/kind';
import type { StoredRecord } from '../../storage/records';
import type { Entry } from '../entry';
import { commandMessages as messages } from '../messages';
import type { Workspace } from '../workspace';

/** Without `before` it adds a record, and without `after` it deletes one. */
export interface RecordEdit {
  kind: Kind;
  before?: Entry;
  after?: StoredRecord;
  /** Moves the record to the file that its id and pool call for, even if they did not change. */
  relocate?: boolean;
  /** The record of a game whose file a new one starts from. */
  copyOf?: Entry;
  /** The new file of a game's record. */
  movesTo?: string;
}

export function assertReadable(workspace: Workspace, path: string): void {
  const fault = workspace.files.get(path)?.fault;
  if (fault) throw new Failure('invalid', messages.brokenFile(path, fault.line, fault.message));
}
