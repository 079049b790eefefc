// A row's values as a role names them: inside its lists and objects, behind its links, and in its script.
import { asObject, isList, isObject, own, type Json, type JsonObject } from '../../base/json/value';
import { fileStem, inGame, underGame } from '../../base/paths';
import { remembering } from '../../base/remember';
import { asKind, type Kind } from '../../schema/kind';
import { classKey } from '../../schema/types/objects';
import type { GameSchema } from '../../storage/game/tables';
import { tablesAt } from '../../storage/records';
import type { Entry } from '../entry';
import type { Rows } from '../rows';

/** A workspace's tables, each with only the rows that it stores. */
export interface StoredTables {
  schema: GameSchema;
  rows(kind: Kind): Rows;
}

/** A row, or an object inside one. What it lacks is looked for in `outer`. */
export interface RowScope {
  values: JsonObject;
  outer?: RowScope;
}

const byFile = remembering<Map<string, Entry>>();

/** The game's record that a value links to. */
export function linkedEntry(stored: StoredTables, link: Json | undefined): Entry | undefined {
  const records = stored.schema.game?.model.records ?? {};
  if (typeof link !== 'string' || !Object.hasOwn(records, link)) return undefined;
  const [table] = tablesAt(stored.schema, underGame(link));
  const rows = table && stored.rows(table.id);
  return rows && byFile(rows, [], () => new Map(rows.entries.map((entry) => [inGame(entry.file), entry]))).get(link);
}

const scopes = remembering<RowScope>();

export function scopeOfRow({ schema: { game } }: StoredTables, entry: Entry): RowScope {
  return scopes(entry, [game], () => {
    const className = game?.model.records[inGame(entry.file)]?.class;
    const numbers = className === undefined ? {} : game?.model.classes[className]?.numbers;
    // A column goes on being found under the keys that it had.
    const renamed = entry.table.columns.flatMap(({ key, was = [] }) =>
      was.map((old) => [old, entry.fields[key]] as const),
    );
    return { values: { ...numbers, ...Object.fromEntries(renamed), [classKey]: className, ...entry.fields } };
  });
}

/** The objects that a value is, holds as a list, or links to. */
export const scopesIn = (stored: StoredTables, value: Json | undefined, outer: RowScope): RowScope[] =>
  (isList(value) ? value : [value]).flatMap((item) => {
    const linked = linkedEntry(stored, item);
    return linked ? { ...scopeOfRow(stored, linked), outer } : isObject(item) ? { values: item, outer } : [];
  });

/** A key may itself have dots. */
function firstStep({ values }: RowScope, path: string): [key: string, rest?: string] {
  const dot = path.indexOf('.');
  return dot < 0 || Object.hasOwn(values, path) ? [path] : [path.slice(0, dot), path.slice(dot + 1)];
}

/** The objects at the end of a path, in one group for each item of its first step. */
export function groupsAt(stored: StoredTables, scope: RowScope, path: string): RowScope[][] {
  const [key, rest] = firstStep(scope, path);
  return scopesIn(stored, own(scope.values, key), scope).map((inner) =>
    rest === undefined ? [inner] : groupsAt(stored, inner, rest).flat(),
  );
}

function valueInside(stored: StoredTables, scope: RowScope, path: string): Json | undefined {
  const [key, rest] = firstStep(scope, path);
  const value = own(scope.values, key);
  if (rest === undefined) return value;
  return scopesIn(stored, value, scope)
    .map((inner) => valueInside(stored, inner, rest))
    .find((found) => found !== undefined);
}

export function valueNamed(stored: StoredTables, scope: RowScope, path: string | undefined): Json | undefined {
  if (path === undefined) return undefined;
  for (let at: RowScope | undefined = scope; at; at = at.outer) {
    const value = valueInside(stored, at, path);
    if (value !== undefined) return value;
  }
  const [, table = '', id = '', inner = ''] = /^([^/]+)\/(.+)\/([^/]+)$/.exec(path) ?? [];
  const holder = table === '' ? undefined : stored.rows(asKind(table)).byKey.get(id);
  return holder && valueInside(stored, scopeOfRow(stored, holder), inner);
}

/** As one word: a link by its file's name, and an object by its class. */
export function asWord(value: Json | undefined): string {
  if (isObject(value)) return asWord(value[classKey]);
  if (isList(value)) return value.map(asWord).join(', ');
  if (typeof value === 'string') return /^[^\n]+\/[^\n/]+\.[a-z]{2,6}$/.test(value) ? fileStem(value) : value;
  return String(value ?? '');
}

/** Without the tags of Godot's and Unity's rich text. */
export const withoutRichText = (written: string): string =>
  written
    .replace(/\[\/?(?:[bius]|center|left|right|color|font\w*|url|wave|shake|hint|outline\w*)(?:[= ][^\]]*)?\]/gi, '')
    .replace(/<\/?(?:[bius]|color|size|sprite|link|style|align|font|mark|nobr)(?:[= ][^>]*)?>/gi, '')
    .replaceAll('%%', '%')
    .trim();

const mostCopies = 99;

/** The records in a value: by link, by id, with a count beside them, or in the one pile that it links to. */
export function recordsIn(
  stored: StoredTables,
  value: Json | undefined,
  idOf: (named: Entry | string) => string | undefined,
  depth = 0,
): string[] {
  const inside = (part: Json | undefined): string[] => recordsIn(stored, part, idOf, depth + 1);
  if (isList(value)) return value.flatMap(inside);
  const linked = linkedEntry(stored, value);
  const id = typeof value === 'string' ? idOf(linked ?? value) : undefined;
  if (id !== undefined) return [id];
  if (linked) {
    const lists = depth > 0 ? [] : Object.values(linked.fields).filter(isList);
    return lists.map(inside).find((ids) => ids.length > 0) ?? [];
  }
  const parts = Object.entries(asObject(value));
  const [, count] = parts.find(([key]) => /count|amount|copies|quantity/i.test(key)) ?? [];
  const ids = parts.flatMap(([, part]) => inside(part));
  return typeof count === 'number' && ids.length === 1
    ? Array.from({ length: Math.min(count, mostCopies) }, () => ids).flat()
    : ids;
}

/** The paths to the numbers, words and yes-or-nos of some objects, with the values that they have there. */
export function valuesByPath(objects: readonly RowScope[], depth = 2): Map<string, Json[]> {
  const leaves = new Map<string, Json[]>();
  const visit = (value: Json | undefined, path: string, left: number): void => {
    if (isObject(value) || isList(value)) {
      const parts = (isList(value) ? value : [value]).flatMap((item) => Object.entries(asObject(item)));
      if (left > 0) for (const [key, part] of parts) visit(part, path === '' ? key : `${path}.${key}`, left - 1);
    } else if (value !== undefined && !leaves.get(path)?.push(value)) leaves.set(path, [value]);
  };
  for (const { values } of objects) visit(values, '', depth);
  return leaves;
}
