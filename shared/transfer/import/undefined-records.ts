import type { Kind } from '../../schema/kind';
import { nameOf, type Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { importMessages as messages } from '../messages';
import type { Place, Remark } from './reading';
import { termKey } from './unknown-terms';

/** The kinds that a name alone cannot make. */
const definedKinds: readonly Kind[] = ['cards', 'summons', 'statuses'];

/** A note on each record that names something which neither the source nor the workspace has. */
export function undefinedRecords(workspace: Workspace, planned: readonly { after: Entry; place: Place }[]): Remark[] {
  const imported = new Set(planned.map(({ after }) => termKey(after)));
  return planned.flatMap(({ after, place }) =>
    definedKinds.flatMap((kind) => {
      const ids = referencesOf(after).flatMap(({ to, id }) =>
        to === kind && !imported.has(termKey({ kind, id })) && !findEntry(workspace, kind, id) ? id : [],
      );
      if (ids.length === 0) return [];
      const names = [...new Set(ids)].join(', ');
      const cause =
        kind === 'cards'
          ? messages.undefinedCards(nameOf(after), names)
          : messages.undefinedRecords(nameOf(after), names);
      return { place, cause };
    }),
  );
}
