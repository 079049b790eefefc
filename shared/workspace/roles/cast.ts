// Which rows play as cards, units, statuses and relics, under which ids, and the words that lines may use.
import { nameFromId } from '../../base/ids';
import { sameJson } from '../../base/json/value';
import { remembering } from '../../base/remember';
import { verbatim } from '../../base/text';
import {
  findTerm,
  namedKinds,
  type NamedKind,
  type VocabularyTerm,
  type Vocabulary,
} from '../../rules/notation/vocabulary';
import type { Kind } from '../../schema/kind';
import type { Schema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import type { TableRole } from '../../schema/table-role';
import type { Entry } from '../entry';
import { termOf } from '../terms';
import {
  valuesByPath,
  scopeOfRow,
  valueNamed,
  withoutRichText,
  asWord,
  groupsAt,
  type RowScope,
  type StoredTables,
} from './values';

/** Enough to tell what a table is like. */
export const sampledRows = 400;

export type RoleTable = Table & { plays: TableRole };

export const tablesPlaying = ({ tables }: Schema, kind: Kind): RoleTable[] =>
  tables.filter((table): table is RoleTable => table.plays?.as === kind);

const casts = remembering<Map<Entry, string>>();

/** A row keeps its id, unless a record of that kind has it already. */
export function castOf(stored: StoredTables, kind: Kind): ReadonlyMap<Entry, string> {
  const [own, sources] = [stored.rows(kind), tablesPlaying(stored.schema, kind).map(({ id }) => stored.rows(id))];
  return casts(own, sources, () => {
    const taken = new Set(own.byKey.keys());
    const rows = sources.flatMap(({ entries }) => entries.filter(({ id, key }) => id === key));
    return new Map(
      rows.map((row) => {
        const id = taken.has(row.id) ? `${row.kind}.${row.id}` : row.id;
        taken.add(id);
        return [row, id];
      }),
    );
  });
}

/** For `recordsIn`. */
export function idsAmong(stored: StoredTables, kind: Kind): (named: Entry | string) => string | undefined {
  const cast = castOf(stored, kind);
  const sources = tablesPlaying(stored.schema, kind).map(({ id }) => stored.rows(id));
  return (named) => {
    const row = typeof named === 'string' ? sources.find(({ byKey }) => byKey.has(named))?.byKey.get(named) : named;
    return row ? cast.get(row) : typeof named === 'string' ? stored.rows(kind).byKey.get(named)?.id : undefined;
  };
}

export const nameInPlay = (stored: StoredTables, row: Entry): string =>
  withoutRichText(asWord(valueNamed(stored, scopeOfRow(stored, row), row.table.plays?.columns.name))) ||
  nameFromId(row.id);

/** A row's effects, in one group for each of an enemy's moves. */
export const effectGroupsOf = (stored: StoredTables, { effects, by }: TableRole, row: RowScope): RowScope[][] =>
  effects?.length ? effects.flatMap((path) => groupsAt(stored, row, path)) : by === undefined ? [] : [[row]];

export const lineKeyOf = (stored: StoredTables, { by }: TableRole, { values }: RowScope): string =>
  asWord(valueNamed(stored, { values }, by));

export const lineNamed = ({ lines = {} }: TableRole, key: string): string =>
  (Object.hasOwn(lines, key) && lines[key]?.trim()) || '';

const storedTerms = remembering<VocabularyTerm[]>();

const ownTermsOf = (stored: StoredTables, kind: Kind): VocabularyTerm[] =>
  storedTerms(stored.rows(kind), [], () => stored.rows(kind).entries.map(termOf));

/** The line of a status may be the name of one of the workspace's own, whose rules it then has. */
export function statusLike(stored: StoredTables, row: Entry): Entry | undefined {
  const role = row.table.plays;
  const line = role ? lineNamed(role, lineKeyOf(stored, role, scopeOfRow(stored, row))) : '';
  return stored.rows('statuses').byKey.get(findTerm(ownTermsOf(stored, 'statuses'), line)?.id ?? '');
}

/** The game's come first, so that a name that both have means the game's. */
function termsOf(stored: StoredTables, kind: NamedKind): VocabularyTerm[] {
  const played = [...castOf(stored, kind)].map(([row, id]): VocabularyTerm => {
    const like = kind === 'statuses' ? statusLike(stored, row) : undefined;
    return { ...(like && termOf(like)), id, name: verbatim(nameInPlay(stored, row)) };
  });
  return [...played, ...ownTermsOf(stored, kind)];
}

const paths = remembering<Map<string, boolean>>();

/** All that a line of the table can name, and whether each is a number. */
export function pathsOf(stored: StoredTables, { id, plays, columns }: RoleTable): ReadonlyMap<string, boolean> {
  return paths(stored.rows(id), [plays, stored.schema.game], () => {
    const rows = stored
      .rows(id)
      .entries.slice(0, sampledRows)
      .map((row) => scopeOfRow(stored, row));
    const effects = rows.flatMap((row) => effectGroupsOf(stored, plays, row).flat());
    return new Map([
      ...columns.map(({ key }) => [key, false] as const),
      ...[...valuesByPath([...rows, ...effects, ...effects.flatMap(({ outer }) => (outer?.outer ? outer : []))])].map(
        ([path, values]) => [path, values.some((value) => typeof value === 'number')] as const,
      ),
    ]);
  });
}

const vocabularies = new WeakMap<TableRole, Vocabulary>();

/** The same object while the words are the same, since lines that were read are kept with it. */
export function lineVocabulary(stored: StoredTables, table: RoleTable): Vocabulary {
  const columns = [...pathsOf(stored, table)].flatMap(([id, isNumber]) => (isNumber ? { id, name: verbatim(id) } : []));
  const named = Object.fromEntries(
    namedKinds.map((kind): [string, readonly VocabularyTerm[]] => [kind, termsOf(stored, kind)]),
  );
  // Object.fromEntries widens the keys.
  const words = { ...(named as Record<NamedKind, VocabularyTerm[]>), columns, actions: [], prefersPlain: false };
  const known = vocabularies.get(table.plays);
  if (known && sameJson(known, words)) return known;
  vocabularies.set(table.plays, words);
  return words;
}
