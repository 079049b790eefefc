import { joined } from '../../base/lists';
import { isGameFile, isLogFile, ownFolder, rulesFile } from '../../base/paths';
import { remembering, rememberingRuns } from '../../base/remember';
import type { Kind } from '../../schema/kind';
import type { ParsedFile } from '../../storage/parse-file';
import type { Entry } from '../../workspace/entry';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import type { Check, Problem } from '../problem';

/** Stands for every name and number in rules.json. */
export const rulesOf = (workspace: Workspace): unknown => workspace.files.get(rulesFile);

/** A check of each record of these kinds. It may read the record, the rules, and what `reads` lists. */
export function eachRecord<K extends Kind>(
  ofKinds: readonly K[] | ((workspace: Workspace) => readonly K[]),
  check: (workspace: Workspace, entry: Entry<K>) => readonly Problem[],
  reads: (workspace: Workspace, kind: K) => unknown[] = () => [],
): Check {
  const known = rememberingRuns<Entry<K>, Problem>();
  return (workspace) =>
    joined(
      (typeof ofKinds === 'function' ? ofKinds(workspace) : ofKinds).map((kind) =>
        known(entriesOf(workspace, kind), [rulesOf(workspace), workspace.schema, ...reads(workspace, kind)], (entry) =>
          // What is checked of any table's records is checked of the row that it stands for.
          entry.standsFor && typeof ofKinds === 'function' ? [] : check(workspace, entry),
        ),
      ),
    );
}

const notable = rememberingRuns<ParsedFile, ParsedFile>();
const lists = remembering<readonly ParsedFile[]>();

const isNotable = ({ path, fault, repeatedKeys }: ParsedFile): boolean =>
  fault !== undefined ||
  repeatedKeys.length > 0 ||
  !(path.startsWith('cards/') || path.startsWith(`${ownFolder}/`) || isLogFile(path) || isGameFile(path));

/** All the files but the sound cards, own records, log entries and game files, of which there may be thousands. */
export const notableFiles = ({ files }: Workspace): readonly ParsedFile[] =>
  lists(files, [], () => notable([...files.values()], [], (file) => (isNotable(file) ? file : [])));
