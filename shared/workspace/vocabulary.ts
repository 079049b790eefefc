import type { NamedKind, Term, Vocabulary } from '../rules/notation/vocabulary';
import { nameOf, type Entry } from './entry';
import { rowsOf, type Workspace } from './workspace';

const cache = new WeakMap<object, readonly Term[]>();

function termsOf(workspace: Workspace, kind: NamedKind): readonly Term[] {
  const table = rowsOf(workspace, kind);
  const toTerm = (entry: Entry): Term => ({
    id: entry.id,
    name: nameOf(entry),
    helpful: entry.kind === 'statuses' && entry.value.helpful,
  });
  const terms = cache.get(table) ?? table.entries.map(toTerm);
  cache.set(table, terms);
  return terms;
}

export const vocabularyOf = (workspace: Workspace): Vocabulary => ({
  statuses: termsOf(workspace, 'statuses'),
  elements: termsOf(workspace, 'elements'),
  tags: termsOf(workspace, 'tags'),
  summons: termsOf(workspace, 'summons'),
});
