// The workspace as it was at a commit, and what has changed since that a battle reads.
import { isBattleKind, recordIn } from '../battle/data';
import { underIdsOf } from '../battle/sandbox/renames';
import { heirsOf } from '../workspace/bases';
import { differingFiles, type Committed } from '../workspace/changes/against-head';
import { compareRecords, type RecordChange } from '../workspace/changes/compare';
import type { Entry } from '../workspace/entry';
import { entriesOf, rowsOf, withFiles, type Workspace } from '../workspace/workspace';
import { battleFieldsOf } from './impact';
import type { Matchup } from './matchup';
import type { Study } from './study';
import { whyUnread } from './unread';

/** Under today's ids. Only the files that differ are read again. */
export const workspaceAtCommit = (committed: Committed, workspace: Workspace): Workspace =>
  underIdsOf(
    workspace,
    withFiles(
      workspace,
      differingFiles(committed, workspace).map((path) => committed.get(path) ?? { path, text: null }),
    ),
  );

/** Each with only the fields that the study's battles read. `matchups` are those that its arms were made from. */
export function changesBehind(
  { arms }: Study,
  matchups: readonly Matchup[],
  before: Workspace,
  now: Workspace,
): RecordChange[] {
  function isRead({ kind, id }: Entry, field: string): boolean {
    const [record, sources] = [`${kind}/${id}`, matchups.flatMap((matchup) => matchup.sources)];
    const isCopied = sources.includes(`${record}/${field}`) || (field === '' && sources.includes(`${record}/deck`));
    const takesPart = ({ data }: Study['arms'][number]): boolean =>
      sources.includes(record) || (isBattleKind(kind) && !!recordIn<{ id: string }>(data[kind], id));
    return isCopied || arms.some((arm) => takesPart(arm) && !whyUnread(arm, kind, id, field));
  }
  return compareRecords(before, now, entriesOf).flatMap((change) => {
    const entry = change.after ?? change.before;
    if (!entry) return [];
    if (!change.before || !change.after) return isRead(entry, '') ? change : [];
    const fields = battleFieldsOf(now, change).filter((field) =>
      [entry, ...heirsOf(rowsOf(now, entry.kind), entry.id, field)].some((each) => isRead(each, field)),
    );
    return fields.length > 0 ? { ...change, fields } : [];
  });
}
