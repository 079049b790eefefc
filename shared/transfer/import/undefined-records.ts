import { isDeck, targetOfColumn } from '../../schema/column';
import { nameOf, type Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { importMessages as messages } from '../messages';
import type { Place, Remark } from './reading';
import { termKey, termKindsOf } from './unknown-terms';

/** A note on each record that names something which neither the source nor the workspace has. */
export function undefinedRecords(workspace: Workspace, planned: readonly { after: Entry; place: Place }[]): Remark[] {
  const imported = new Set(planned.map(({ after }) => termKey(after)));
  const termKinds = termKindsOf(workspace);
  return planned.flatMap(({ after, place }) => {
    const lacking = referencesOf(after).filter(
      ({ to: kind, id }) =>
        !termKinds.includes(kind) && !imported.has(termKey({ kind, id })) && !findEntry(workspace, kind, id),
    );
    const inDecks = after.table.columns.filter(isDeck).map(targetOfColumn);
    return [...new Set(lacking.map(({ to }) => to))].map((kind) => {
      const names = [...new Set(lacking.flatMap(({ to, id }) => (to === kind ? id : [])))].join(', ');
      const say = inDecks.includes(kind) ? messages.undefinedCards : messages.undefinedRecords;
      return { place, cause: say(nameOf(after), names) };
    });
  });
}
