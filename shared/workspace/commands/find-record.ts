import { closestWord } from '../../base/closest-word';
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import { fileStem } from '../../base/paths';
import type { Kind } from '../../schema/kind';
import { sharedFileOf } from '../../schema/table';
import { holds } from '../../storage/records';
import type { Entry } from '../entry';
import { commandMessages as messages } from '../messages';
import { entriesOf, tableOf, type Workspace } from '../workspace';
import { assertReadable } from './write-records';

/** The one record with a typed id, in any case. Otherwise it throws, blaming a broken file where one may hold it. */
export function findRecord(workspace: Workspace, kind: Kind, id: string): Entry {
  const table = tableOf(workspace, kind);
  const entries = entriesOf(workspace, kind);
  const [entry, ...others] = entries.filter((candidate) => foldId(candidate.id) === foldId(id));
  const files = [entry, ...others].flatMap((found) => found?.file ?? []);
  if (others.length > 0) throw new Failure('invalid', messages.ambiguousId(id, files));
  if (entry) return entry;
  for (const path of workspace.files.keys()) {
    const mayHoldIt = sharedFileOf(table) !== undefined || foldId(fileStem(path)) === foldId(id);
    if (holds(table, path) && mayHoldIt) assertReadable(workspace, path);
  }
  const guess = closestWord(
    id,
    entries.map((known) => known.id),
  );
  throw new Failure('invalid', messages.noSuchRecord(table, id, guess));
}
