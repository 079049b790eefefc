import { remembering } from '../base/remember';
import { manifestFile } from '../base/paths';
import { namedKinds, type NamedKind, type VocabularyTerm, type Vocabulary } from '../rules/notation/vocabulary';
import { holdsRules, isNumeric } from '../schema/column';
import { hasSchema, shownTables, type Schema } from '../schema/schema';
import type { Table } from '../schema/table';
import { nameOf } from './entry';
import { shownEntries } from './shown-entries';
import { termOf } from './terms';
import { entriesOf, type Workspace } from './workspace';

const lists = remembering<readonly VocabularyTerm[]>();
const terms = remembering<VocabularyTerm>();

function termsOf(workspace: Workspace, kind: NamedKind): readonly VocabularyTerm[] {
  const [entries, shown] = [entriesOf(workspace, kind), shownEntries(workspace, kind)];
  return lists(shown, [], () =>
    entries.map((entry) => {
      const isHidden = shown !== entries && !shown.includes(entry);
      return terms(entry, [isHidden], () => ({ ...termOf(entry), isHidden }));
    }),
  );
}

const columnsOf = (schema: Schema, table: Table | undefined): readonly VocabularyTerm[] =>
  lists(table ?? schema, [], () => {
    const tables = table ? [table] : shownTables(schema).filter(({ columns }) => columns.some(holdsRules));
    const columns = tables
      .flatMap((each) => each.columns)
      .filter((column) => isNumeric(column) || column.type === 'dice' || column.type === 'formula');
    return [...new Map(columns.map(({ key, name }) => [key, { id: key, name }])).values()];
  });

function actionsOf(workspace: Workspace): readonly VocabularyTerm[] {
  const entries = entriesOf(workspace, 'wordings');
  return lists(entries, [], () =>
    entries.map((entry) => ({
      id: entry.value.action,
      name: nameOf(entry),
      wording: { en: entry.value.text, ko: entry.value.textKo },
    })),
  );
}

const vocabularies = remembering<Vocabulary>();

/** A table is read only when a rule names one of its records. With `table`, the columns are those of that one. */
export const vocabularyOf = (workspace: Workspace, table?: Table): Vocabulary =>
  vocabularies(workspace, [table], () => {
    const getters = {
      ...Object.fromEntries(namedKinds.map((kind) => [kind, () => termsOf(workspace, kind)])),
      columns: () => columnsOf(workspace.schema, table),
      actions: () => actionsOf(workspace),
    };
    const known = {
      prefersPlain: !hasSchema(workspace.files.get(manifestFile)?.document),
      hasSampleRules: workspace.schema.uses.has('sample'),
    };
    const lazily = Object.fromEntries(
      Object.entries(getters).map(([key, read]) => {
        let found: readonly VocabularyTerm[] | undefined;
        return [key, { get: () => (found ??= read()), enumerable: true }];
      }),
    );
    return Object.defineProperties(known, lazily) as Vocabulary;
  });
