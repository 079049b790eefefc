import type { Entry } from '../../workspace/entry';
import { claimsOf, holdersOf } from '../../workspace/commands/unique-values';
import { commandMessages } from '../../workspace/messages';
import type { Workspace } from '../../workspace/workspace';
import type { SourcePlace, Remark } from './reading';

/** Without the records that would repeat a value of a unique column, each of which is named. They are of one table. */
export function withoutRepeats<Planned extends { place: SourcePlace; before?: Entry; after: Entry }>(
  workspace: Workspace,
  planned: readonly Planned[],
  remarks: Remark[],
): Planned[] {
  const marksOf = (entry?: Entry): string[] => (entry ? claimsOf(entry.table, entry.raw).map(({ mark }) => mark) : []);
  const becomes = new Map(planned.map(({ before, after }) => [before?.key, after]));
  const given = new Set<string>();
  return planned.filter(({ place, before, after }) => {
    const claims = claimsOf(after.table, after.raw).filter(({ mark }) => !marksOf(before).includes(mark));
    const isKeptBy = (holder: Entry, mark: string): boolean =>
      marksOf(becomes.get(holder.key) ?? holder).includes(mark);
    const taken = claims.find(
      (claim) =>
        given.has(claim.mark) || holdersOf(workspace, after.kind, claim).some((other) => isKeptBy(other, claim.mark)),
    );
    if (taken) remarks.push({ place, cause: commandMessages.valueTaken(after.table, taken.column.name, taken.shown) });
    else for (const { mark } of claims) given.add(mark);
    return !taken;
  });
}
