// Where a person can send a column of a sheet.
import { joinTexts, type Text } from '../../../base/text';
import { offeredEffects } from '../../../rules/effects';
import { actionWords } from '../../../rules/tree';
import { storedColumnsOf, type Table } from '../../../schema/table';
import { vocabularyOf } from '../../../workspace/vocabulary';
import type { Workspace } from '../../../workspace/workspace';
import type { Destination } from '../../import/sheet-reading';
import { effectsColumnOf } from '../headers';
import { effectNamedBy } from './amounts';
import { destinationNames as names } from './reasons';

export interface OfferedDestination {
  destination: Destination;
  name: Text;
}

/** Without a `table`, they are those of a table that is to be made. */
export function destinationsFor(workspace: Workspace, table: Table | undefined): OfferedDestination[] {
  const plain = (...kinds: Exclude<Destination['to'], 'column' | 'effect'>[]) =>
    kinds.map((to) => ({ destination: { to }, name: names[to] }));
  const columns = (table ? storedColumnsOf(table) : []).flatMap(
    ({ key, name, type, readOnly }): OfferedDestination[] => {
      const ends = type === 'range' ? (['min', 'max'] as const) : [];
      const parts = ends.map((end) => ({
        destination: { to: 'column' as const, key, end },
        name: joinTexts([name, names[end]], ': '),
      }));
      return readOnly && type !== 'id' ? [] : [{ destination: { to: 'column', key }, name }, ...parts];
    },
  );
  if (!table || !effectsColumnOf(table)) return [...plain('new', 'ignore'), ...columns];
  const vocabulary = vocabularyOf(workspace);
  const types = offeredEffects(workspace.schema.uses).filter((type) => effectNamedBy(type, vocabulary) === type);
  const effects = [
    ...types.map((id) => ({ id, name: actionWords[id].name })),
    ...vocabulary.statuses.filter(({ id, isHidden }) => !isHidden && !types.some((type) => type === id)),
  ].map(({ id, name }) => ({ destination: { to: 'effect' as const, effect: id }, name }));
  return [...plain('new', 'ignore'), ...columns, ...plain('rules', 'dice', 'combo', 'hits', 'turns'), ...effects];
}
