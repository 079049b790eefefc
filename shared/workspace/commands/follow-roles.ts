// A table's role follows the new ids and keys of all that it names.
import { asObject, own, sameJson } from '../../base/json/value';
import { verbatim } from '../../base/text';
import { findTerm, namedKinds, type Vocabulary } from '../../rules/notation/vocabulary';
import type { Column, Shape } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import type { TableRole } from '../../schema/table-role';
import { effectGroupsOf, lineKeyOf, lineVocabulary, type RoleTable } from '../roles/cast';
import { placeholder, withIdInLine } from '../roles/lines';
import { sortOfRole } from '../roles/played';
import { asWord, scopeOfRow, valueNamed, type StoredTables } from '../roles/values';
import { storedTables, tableOf } from '../workspace';
import { editTable } from './add-to-schema';
import { inSequence, type Command } from './command';

const editRoles =
  (edit: (table: RoleTable, stored: StoredTables) => TableRole): Command =>
  (workspace) =>
    inSequence(
      ...workspace.schema.tables.flatMap((table) => {
        const { plays } = table;
        if (!plays) return [];
        const role = edit({ ...table, plays }, storedTables(workspace));
        const changed = Object.entries(role).filter(([key, value]) => !sameJson(value, own(plays, key)));
        if (changed.length === 0) return [];
        return editTable(table.id, (stored) => ({
          ...stored,
          role: { ...asObject(stored.role), ...Object.fromEntries(changed) },
        }));
      }),
    )(workspace);

type Respell = (word: string) => string;

const withValues = (words: Record<string, string>, respell: Respell) =>
  Object.fromEntries(Object.entries(words).map(([key, word]) => [key, respell(word)]));

const withKeys = <Value>(values: Record<string, Value> | undefined, respell: Respell) =>
  values && Object.fromEntries(Object.entries(values).map(([key, value]) => [respell(key), value]));

/** `inEffect` is for the paths that are looked for in an effect first. */
function withPaths(role: TableRole, inRow: Respell, inEffect = inRow): TableRole {
  const inLine = (respell: Respell) => (line: string) =>
    line.replace(placeholder, (_, path: string) => `[${respell(path)}]`);
  return {
    ...role,
    columns: withValues(role.columns, inRow),
    effects: role.effects?.map(inRow),
    by: role.by && inEffect(role.by),
    line: role.line && inLine(inRow)(role.line),
    lines: role.lines && withValues(role.lines, inLine(inEffect)),
  };
}

/** For `TABLE/ID/PATH`. */
const withStart =
  (from: string, to: string): Respell =>
  (path) =>
    path.startsWith(from) ? to + path.slice(from.length) : path;

export const rolesFollowTable = (from: Kind, to: string): Command =>
  editRoles(({ plays }) => withPaths(plays, withStart(`${from}/`, `${to}/`)));

function scopesOf(stored: StoredTables, { id, plays }: RoleTable) {
  const rows = stored.rows(id).entries.map((row) => scopeOfRow(stored, row));
  return { rows, effects: rows.flatMap((row) => effectGroupsOf(stored, plays, row).flat()) };
}

/** A row's own word for a status, as in a game's file, stays, and the role says what it now stands for. */
function statusWords(stored: StoredTables, table: RoleTable, { statuses }: Vocabulary, from: string): string[] {
  const [{ line = '', lines = {} }, { rows, effects }] = [table.plays, scopesOf(stored, table)];
  const paths = new Set([...[line, ...Object.values(lines)].join('\n').matchAll(placeholder)].map(([, path]) => path));
  const words = [...rows, ...effects].flatMap((scope) =>
    [...paths].map((path) => asWord(valueNamed(stored, scope, path))),
  );
  return [...new Set(words)].filter((word) => findTerm(statuses, word)?.id === from);
}

function withIdInLines(stored: StoredTables, table: RoleTable, kind: Kind, from: string, to: string): TableRole {
  const [role, named] = [table.plays, namedKinds.find((each) => each === kind)];
  if (!named) return role;
  const now = lineVocabulary(stored, table);
  const vocabulary = {
    ...now,
    [named]: [...now[named], { ...findTerm(now[named], to), id: from, name: verbatim(from) }],
  };
  const renaming = { vocabulary, kind: named, from, to };
  const sort = sortOfRole[role.as];
  const followed = {
    ...role,
    line: role.line && withIdInLine(sort, role.line, renaming),
    lines:
      role.lines && withValues(role.lines, (line) => withIdInLine(sort === 'step' ? 'action' : sort, line, renaming)),
  };
  if (named !== 'statuses') return followed;
  const statuses = {
    ...Object.fromEntries(statusWords(stored, table, vocabulary, from).map((word) => [word, to])),
    ...withValues(role.statuses ?? {}, (id) => (id === from ? to : id)),
  };
  return Object.keys(statuses).length > 0 ? { ...followed, statuses } : followed;
}

/** After the records that refer to it have followed. */
export const rolesFollowRecord = (kind: Kind, from: string, to: string): Command =>
  editRoles((table, stored) => {
    const role = withPaths(
      withIdInLines(stored, table, kind, from, to),
      withStart(`${kind}/${from}/`, `${kind}/${to}/`),
    );
    const { lines = {} } = role;
    if (!Object.hasOwn(lines, from) || Object.hasOwn(lines, to)) return role;
    // A line may be chosen by a record's id.
    const keys = scopesOf(stored, table).effects.map((effect) => lineKeyOf(stored, role, effect));
    const hasMoved = keys.includes(to) && !keys.includes(from);
    return hasMoved ? { ...role, lines: withKeys(lines, (key) => (key === from ? to : key)) } : role;
  });

const partsOf = (shape: Shape | undefined): readonly Column[] =>
  shape?.type === 'list' ? partsOf(shape.of) : shape?.type === 'record' ? shape.columns : [];

/** Today's spelling of a path, and the column that it ends in if that is known. */
function located(columns: readonly Column[], path: string): { path: string; column?: Column } | undefined {
  const find = (word: string) =>
    columns.find(({ key }) => key === word) ?? columns.find(({ was }) => was?.includes(word));
  const whole = find(path);
  if (whole) return { path: whole.key, column: whole };
  const [first = '', ...steps] = path.split('.');
  const [outer, rest] = [find(first), steps.join('.')];
  const inner = outer && located(partsOf(outer), rest);
  return outer && { path: `${outer.key}.${inner?.path ?? rest}`, column: inner?.column };
}

const choiceNow =
  (column: Column | undefined): Respell =>
  (word) => {
    const choices = column?.type === 'choice' ? column.choices : [];
    return (
      (choices.find(({ value }) => value === word) ?? choices.find(({ was }) => was?.includes(word)))?.value ?? word
    );
  };

/** The keys of a table's columns and their parts, and the values of its choices. */
export const rolesFollowColumns =
  (kind: Kind): Command =>
  (workspace) =>
    editRoles((table, stored) => {
      const { columns } = tableOf(workspace, kind);
      const elsewhere: Respell = (path) => {
        const cut = path.lastIndexOf('/') + 1;
        const inner = path.startsWith(`${kind}/`) ? located(columns, path.slice(cut)) : undefined;
        return inner ? path.slice(0, cut) + inner.path : path;
      };
      const role = withPaths(table.plays, elsewhere);
      if (table.id !== kind) return role;

      const parts = (role.effects ?? []).flatMap((path) => partsOf(located(columns, path)?.column));
      const effects = role.effects?.length ? scopesOf(stored, table).effects : [];
      const inRow = (path = '') => located(columns, path);
      const inEffect = (path = '') =>
        located(parts, path) ??
        (effects.some(({ values }) => valueNamed(stored, { values }, path) !== undefined) ? undefined : inRow(path));
      const { lines, aims, heroes, by, columns: fields } = role;
      return withPaths(
        {
          ...role,
          lines: withKeys(lines, choiceNow(inEffect(by)?.column)),
          aims: withKeys(aims, choiceNow(inEffect(fields.aim)?.column)),
          heroes: heroes === true ? heroes : heroes?.map(choiceNow(inRow(fields.side)?.column)),
        },
        (path) => inRow(path)?.path ?? path,
        (path) => inEffect(path)?.path ?? path,
      );
    })(workspace);
