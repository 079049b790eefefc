import type { Term, Vocabulary } from '../rules/notation/vocabulary';
import { nameOf, type Entry } from './entry';
import { shownEntries } from './shown-entries';
import { entriesOf, type Workspace } from './workspace';

const cache = new WeakMap<object, readonly Term[]>();

function termsOf(workspace: Workspace, kind: keyof Vocabulary): readonly Term[] {
  const [entries, shown] = [entriesOf(workspace, kind), shownEntries(workspace, kind)];
  const toTerm = (entry: Entry): Term => ({
    id: entry.id,
    name: nameOf(entry),
    helpful: entry.kind === 'statuses' && entry.value.helpful,
    ...(shown !== entries && !shown.some(({ id }) => id === entry.id) && { isHidden: true }),
  });
  const terms = cache.get(shown) ?? entries.map(toTerm);
  cache.set(shown, terms);
  return terms;
}

export const vocabularyOf = (workspace: Workspace): Vocabulary => ({
  statuses: termsOf(workspace, 'statuses'),
  elements: termsOf(workspace, 'elements'),
  tags: termsOf(workspace, 'tags'),
  summons: termsOf(workspace, 'summons'),
});
