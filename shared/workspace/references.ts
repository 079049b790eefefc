import { asList, valueAt, type Json, type JsonPath } from '../json/value';
import type { AnyEffect } from '../model/effects';
import { fieldsOf, reservedIds, type Field } from '../model/fields';
import type { Kind } from '../model/kinds';
import { fieldContent, type Entry } from './entry';
import type { Table, Workspace } from './workspace';

export interface Reference {
  to: Kind;
  id: string;
  /** Within the record that refers. */
  path: JsonPath;
  /** What can be taken out of the record, leaving it whole, if the target is deleted. */
  removable?: JsonPath;
}

export interface Use extends Reference {
  by: Entry;
}

type Site = Omit<Reference, 'id'>;

function effectSites(effect: Json, at: JsonPath): Site[] {
  const site = (to: Kind, path: [keyof AnyEffect, ...JsonPath], removable: JsonPath): Site => ({
    to,
    path: [...at, ...path],
    removable: [...at, ...removable],
  });
  const combos = asList(valueAt(effect, ['combos']));
  return [
    site('statuses', ['status'], []),
    site('summons', ['summon'], []),
    site('elements', ['scale', 'element'], ['scale']),
    ...combos.map((_, index) => site('tags', ['combos', index, 'tag'], ['combos', index])),
  ];
}

/** A unit of an encounter or a scenario. What it holds comes after it, so that both can be removed. */
export function memberSites(member: Json, at: JsonPath): Site[] {
  const part = (to: Kind, ...path: JsonPath): Site => ({ to, path: [...at, ...path], removable: [...at, ...path] });
  const each = (key: string) => asList(valueAt(member, [key])).map((_, index) => index);
  return [
    { to: 'units', path: [...at, 'unit'], removable: at },
    part('decks', 'readyDeck'),
    part('classes', 'class'),
    ...each('deck').map((index) => part('cards', 'deck', index)),
    ...each('relics').map((index) => part('relics', 'relics', index)),
    ...each('statuses').flatMap((index) => [
      part('statuses', 'statuses', index, 'status'),
      part('classes', 'statuses', index, 'by'),
    ]),
  ];
}

const floorSites = (floor: Json, at: JsonPath): Site[] =>
  asList(floor).map((_, index) => {
    const path = [...at, index, 'encounter'];
    return { to: 'encounters', path, removable: path };
  });

const items: Partial<Record<Field['type'], { sites: (item: Json, at: JsonPath) => Site[]; to: readonly Kind[] }>> = {
  effects: { sites: effectSites, to: ['statuses', 'summons', 'elements', 'tags'] },
  lineup: { sites: memberSites, to: ['units', 'decks', 'classes', 'cards', 'relics', 'statuses'] },
  map: { sites: floorSites, to: ['encounters'] },
};

/** The kinds that a record of this kind can name. */
export const referredKinds = (kind: Kind): Kind[] => [
  ...new Set(
    fieldsOf(kind).flatMap((field): readonly Kind[] => {
      if (field.type === 'reference' || field.type === 'references') return [field.to];
      return field.type === 'deck' ? ['cards'] : (items[field.type]?.to ?? []);
    }),
  ),
];

function sitesOf(entry: Entry): Site[] {
  return fieldsOf(entry.kind).flatMap((field): Site[] => {
    const { key } = field;
    if (field.type === 'reference') return [{ to: field.to, path: [key], removable: field.optional && [key] }];
    const sitesIn = items[field.type]?.sites;
    if (sitesIn) return asList(entry.raw[key]).flatMap((item, at) => sitesIn(item, [key, at]));
    const to = field.type === 'deck' ? 'cards' : field.type === 'references' ? field.to : undefined;
    return to ? asList(entry.raw[key]).map((_, at) => ({ to, path: [key, at], removable: [key, at] })) : [];
  });
}

const cache = new WeakMap<Entry, readonly Reference[]>();

/** Read from what is stored, so that a field with a fault elsewhere in it still has its references renamed. */
export function referencesOf(entry: Entry): readonly Reference[] {
  let references = cache.get(entry);
  if (!references) {
    references = sitesOf(entry).flatMap((site) => {
      const id = site.path.length === 1 ? fieldContent(entry, String(site.path[0])) : valueAt(entry.raw, site.path);
      return typeof id === 'string' && id !== '' && id !== reservedIds[site.to] ? [{ ...site, id }] : [];
    });
    cache.set(entry, references);
  }
  return references;
}

const tablesThatName = (workspace: Workspace, kind: Kind): Table[] =>
  [...workspace.tables].flatMap(([by, table]) => (referredKinds(by).includes(kind) ? [table] : []));

export function usesOf(workspace: Workspace, kind: Kind, ids: ReadonlySet<string>): Use[] {
  const uses: Use[] = [];
  for (const { entries } of tablesThatName(workspace, kind)) {
    for (const by of entries) {
      for (const reference of referencesOf(by)) {
        if (reference.to === kind && ids.has(reference.id)) uses.push({ ...reference, by });
      }
    }
  }
  return uses;
}

const counts = new WeakMap<Table, Map<string, number>>();

function usersIn(table: Table): Map<string, number> {
  let users = counts.get(table);
  if (users) return users;
  counts.set(table, (users = new Map<string, number>()));
  for (const by of table.entries) {
    for (const target of new Set(referencesOf(by).map(({ to, id }) => `${to}/${id}`)))
      users.set(target, (users.get(target) ?? 0) + 1);
  }
  return users;
}

/** How many records name this one. */
export const userCount = (workspace: Workspace, { kind, id }: Entry): number =>
  tablesThatName(workspace, kind).reduce((sum, table) => sum + (usersIn(table).get(`${kind}/${id}`) ?? 0), 0);
