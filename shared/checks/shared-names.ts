import { claimsOf, holdersOf } from '../workspace/commands/unique-values';
import { problemMessages as messages } from '../workspace/messages';
import { rowsOf } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

/** No edit here gives two records one value in a unique column, but a merge or another editor can. */
export const sharedNames = eachRecord(
  ({ schema }) => schema.tables.flatMap(({ id, columns }) => (columns.some(({ unique }) => unique) ? id : [])),
  (workspace, entry) => {
    const shared = claimsOf(entry.table, entry.raw).flatMap((claim) => {
      const twin = holdersOf(workspace, entry.kind, claim).find(({ id }) => id !== entry.id);
      if (!twin) return [];
      const message = messages.sharedName(claim.shown, twin.id);
      return inRecord(workspace, entry, [claim.column.key], { severity: 'warning', rule: 'shared-name', message });
    });
    return shared.slice(0, 1);
  },
  (workspace, kind) => [rowsOf(workspace, kind)],
);
